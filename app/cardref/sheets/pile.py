"""A pile of files, read once: each grid is a sheet, an entry list, or neither."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from cardref import limits
from cardref.engine.errors import MAX_DEFECTS, Defect, InvalidRequest
from cardref.engine.pacing import paced
from cardref.messages.message import message
from cardref.schema.game_fields import fields_of
from cardref.sheets import labels, verdict
from cardref.sheets.accounting.grids import accounted_for
from cardref.sheets.accounting.pages import Page
from cardref.sheets.accounting.standings import apart_from_tables, tables_in
from cardref.sheets.cells import word
from cardref.sheets.entry_list import EntryList, EntryReader, entry_headings
from cardref.sheets.errors import UnreadableFile, in_words_of, unreadable
from cardref.sheets.explaining import explained
from cardref.sheets.files.allowance import Allowance
from cardref.sheets.files.reading import grids_in
from cardref.sheets.files.writing import is_saved_standings
from cardref.sheets.findings import Additions, CheckedSheet, Note, place
from cardref.sheets.game import SheetGame
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings
from cardref.sheets.layout import Checked, Figures, Tournament
from cardref.sheets.recognising import Match, Recogniser, Stray, Vocabulary, stray
from cardref.sheets.roster import Roster


class File(NamedTuple):
    name: str
    data: bytes


class OtherFile(File):
    """One that only lay in a folder. It is skipped if it is nothing like a sheet."""


class EntriesFile(File):
    """One that is said to be the entry list."""


@dataclass(frozen=True)
class Skipped:
    """A worksheet that is hidden or nothing like a sheet, or such a file in a folder."""

    file: str
    worksheet: str | None


@dataclass(frozen=True)
class RowOfCells:
    number: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class GridAsRead:
    """A CSV file or a worksheet. `sheets` are those that stand in it, by their index."""

    file: str
    worksheet: str | None
    sheets: tuple[int, ...]
    headings: tuple[int, ...]
    rows: tuple[RowOfCells, ...]


@dataclass(frozen=True)
class Asked:
    """`rules` are in their JSON form, since only the sheets may show whose they are.

    The limits hold for each file, or `as_one_request` for all of them together.
    """

    rules: Mapping[str, Any] = field(default_factory=dict)
    players: Sequence[str] = ()
    worksheet: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    layout: str | None = None
    figures: Figures | None = None
    keep_cells: bool = False
    as_one_request: bool = False


class Known(NamedTuple):
    """What a reading starts from, since one before it has found that out."""

    game: SheetGame | None = None
    entries: EntryList | None = None
    in_doubt: Figures = Figures.RUNNING


class _Other(NamedTuple):
    """A grid whose headings do not tell the game. `above` are the sheets before it."""

    as_read: Grid
    explained: Grid
    notes: list[Note]
    above: range


class Pile:
    """Takes files one by one, so that only their findings are kept, unless `keep_cells`."""

    def __init__(self, games: Sequence[SheetGame], asked: Asked, known: Known) -> None:
        self._games, self._asked, self._known, self.game = games, asked, known, known.game
        self._tournament: Tournament | None = None
        self._allowance = Allowance() if asked.as_one_request else None
        self._rows_left = limits.TOURNAMENT_ROWS if asked.as_one_request else inf
        self._entry_reader, self._vocabulary = EntryReader(), Vocabulary()
        self._headings = {m: h for each in reversed(games) for m, h in each.meanings.items()}
        # Each grid in no known layout, with the index and the name of its file.
        self._strays: list[tuple[int, str, Stray]] = []
        self._lacks_the_game = self._lacks_the_entries = False
        self.checked: list[Checked] = []
        self.skipped: list[Skipped] = []
        self.pages: list[Page] = []
        self.caveats: list[verdict.Sentence] = []
        self.grids: list[GridAsRead] = []
        # The files that have a pad which can be read either way, by their indexes.
        self.in_doubt: dict[int, str] = {}

    @property
    def entries(self) -> EntryList:
        return self._known.entries or self._entry_reader.entries

    @property
    def learnt_late(self) -> Known | None:
        """What later files have shown, if earlier ones would have been read otherwise with it."""
        is_late = self._lacks_the_entries or (
            self._lacks_the_game and self.game and not self._known.game
        )
        return self._known._replace(game=self.game, entries=self.entries) if is_late else None

    def read(self, files: Iterable[File]) -> Iterator[Defect]:
        refused = 0
        for index, file in enumerate(files):
            try:
                self._add(index, file)
            except UnreadableFile as problem:
                refused += 1
                yield from in_file(problem, index, file.name)
            if refused >= MAX_DEFECTS or self._rows_left < 0:
                return
        checked = self.checked if self._strays else []
        entrants = {word(name) for each in paced(checked) for name in each.sheet.names}
        for index, name, each in paced(self._strays):
            if refusal := each.refusal_among(self._vocabulary, entrants):
                yield from in_file(refusal, index, place(name, each.worksheet))

    def tournament_of(self, game: SheetGame) -> Tournament:
        self.game = game
        if self._tournament is None:
            asked, own = self._asked, game.contest.game
            try:
                rules = fields_of(type(own)).rules.record.parse(asked.rules)
            except InvalidRequest as problem:
                raise problem.under("/rules") from None
            own.rulebook.rules_in({"rules": rules})  # raises for a conflict
            roster = Roster(line.listed for line in self.entries.lines)
            self._tournament = Tournament(
                rules, asked.players, roster, asked.figures, self._known.in_doubt
            )
        return self._tournament

    def keep(self, file: str, grid: Grid, sheets: range, headings: Sequence[int]) -> None:
        if self._asked.keep_cells:
            rows = (RowOfCells(row + 1, tuple(cells)) for row, cells in paced(grid.rows.items()))
            top = tuple(row + 1 for row in headings if row in grid.rows)
            self.grids.append(GridAsRead(file, grid.worksheet, tuple(sheets), top, tuple(rows)))

    @property
    def _recogniser(self) -> Recogniser:
        return Recogniser(self._games, self.game, self._asked.layout)

    def _add(self, index: int, file: File) -> None:
        before, last, others = len(self.checked), range(0), []
        for as_read in self._grids_in(file):
            self._rows_left -= len(as_read.rows)
            if self._rows_left < 0:
                raise unreadable("too_many_rows", most=limits.TOURNAMENT_ROWS)
            if is_saved_standings(as_read.worksheet, file.data):
                self.skipped.append(Skipped(file.name, None))
                self.caveats.append(verdict.sentence("skipped.saved", file=file.name))
                return
            grid, notes = explained(as_read, self._asked.columns, self._headings)
            first = len(self.checked)
            if self._take(file, grid):
                self._noted(file.name, as_read, first, notes)
                last = range(first, len(self.checked))
            else:
                others.append(_Other(as_read, grid, notes, last))
        self._add_the_rest(index, file, others, range(before, len(self.checked)))

    def _add_the_rest(self, index: int, file: File, others: Sequence[_Other], own: range) -> None:
        """`own` are the file's sheets so far."""
        before = own.start
        has_games, strays = any(self.checked[at].meetings for at in own), []
        for as_read, grid, notes, above in others:
            first = len(self.checked)
            # In a file without games, they may be last year's, or what an earlier check saved.
            tables = tables_in(grid) if has_games and not grid.is_hidden else []
            if (
                found := self._take_loosely(file.name, grid, as_read, may_sum_up=bool(tables))
            ) is None:
                self._noted(file.name, as_read, first, notes)
                continue
            if tables and all(each.has_records for each in tables):
                found = found._replace(has_nearly_headings=False)
            strays.append((found, bool(tables)))
            if tables:
                self.pages.append(Page(file.name, grid, tables, [own, above]))
        if len(self.checked) == before and not isinstance(file, OtherFile):
            nearest = max(
                (each for each, _ in strays), key=lambda each: each.nearness, default=None
            )
            self._lacks_the_game |= self.game is None
            raise nearest.refusal if nearest else unreadable("empty_file")
        if any(each.is_in_doubt for each in self.checked[before:]):
            self.in_doubt[index] = file.name
        for each, is_compared in strays:
            self._skip(index, file.name, each, is_compared=is_compared)

    def _skip(self, index: int, file: str, found: Stray, *, is_compared: bool) -> None:
        self._strays.append((index, file, found))
        self.skipped.append(Skipped(file, found.worksheet))
        case = ".standings" if is_compared else ".hidden" if found.is_hidden else ""
        self.caveats.append(verdict.sentence(f"skipped{case}", file=place(file, found.worksheet)))

    def _grids_in(self, file: File) -> Iterable[Grid]:
        def has_headings(as_read: Grid) -> bool:
            grid, _ = explained(as_read, self._asked.columns, self._headings)
            recogniser = self._recogniser
            return bool(
                any(recogniser.plain(grid)) or entry_headings(grid) or recogniser.loose(grid)
            )

        try:
            return grids_in(file.data, self._asked.worksheet, self._allowance, has_headings)
        except UnreadableFile as problem:
            if isinstance(file, OtherFile) and problem.errors[0].code == "no_sheet":
                return [Grid({})]
            raise

    def _take(self, file: File, grid: Grid) -> bool:
        """Whether its headings show it to be a sheet or an entry list, which is then read."""
        if isinstance(file, EntriesFile):
            headings = entry_headings(grid, is_said=True)
            return bool(headings and self._enter(file.name, grid, headings))
        matches = self._recogniser.plain(grid)
        if match := next(matches, None):
            if self.game and match.game is not self.game:
                raise _another_game(self.game, [match.game, *(each.game for each in matches)])
            was_open = self.game is None
            try:
                self._check(file.name, grid, match)
            except UnreadableFile as problem:
                # Oh Hell's bids and tricks look like Spades'.
                if was_open and (others := [e.game for e in matches if e.game is not match.game]):
                    self.game = self._tournament = None
                    raise UnreadableFile(
                        *problem.errors, *self._which_game([match.game, *others]).errors
                    ) from None
                raise
            return True
        return bool((headings := entry_headings(grid)) and self._enter(file.name, grid, headings))

    def _take_loosely(
        self, file: str, grid: Grid, as_read: Grid, *, may_sum_up: bool
    ) -> Stray | None:
        """None if it is a sheet. Beside a workbook's games, a table without rounds sums them up."""
        recogniser = self._recogniser
        loose = recogniser.loose(grid)
        matches = [
            each for each in loose if not may_sum_up or each.layout.has_rounds(each.headings)
        ]
        if not matches:
            return stray(grid, as_read, recogniser.nearest(grid))
        if self.game is None:
            raise self._which_game([each.game for each in matches])
        try:
            self._check(file, grid, matches[0])
        except UnreadableFile as problem:
            if problem.errors[0].code not in ("wrong_number_of_names", "no_team_names"):
                raise
            # Any two or three columns of figures look like a pad.
            found = stray(grid, as_read, recogniser.nearest(grid))
            return found if found.nearness > 1 else found._replace(refusal=problem)
        return None

    def _which_game(self, games: Sequence[SheetGame]) -> UnreadableFile:
        self._lacks_the_game = True
        return unreadable("which_game", games=tuple(dict.fromkeys(each.name for each in games)))

    def _enter(self, file: str, grid: Grid, headings: Headings) -> bool:
        names, found = self._entry_reader.read(grid, headings)
        self._lacks_the_entries |= self._tournament is not None and self._known.entries is None
        sheet = CheckedSheet.of_grid(file, grid, "entries", names=tuple(names))
        self.checked.append(Checked(found.added_to(sheet), (), (), headings=(headings.row,)))
        return True

    def _check(self, file: str, grid: Grid, match: Match) -> None:
        tournament = self.tournament_of(match.game)
        with in_words_of(match.game.words):
            games, tables = apart_from_tables(grid, match.layout, match.headings)
            read = list(match.layout.check(file, games, match.headings, tournament))
        checked, named = accounted_for(games, read, match.game, tables), labels.in_file_name(file)
        first = len(self.checked)
        self.checked += (_labelled(each, named) for each in checked) if named else checked
        self.checked[first] = self.checked[first]._replace(headings=read[0][1].headings)
        self._vocabulary.learn(row for _, taken in read for row in taken.rows)

    def _noted(self, file: str, as_read: Grid, first: int, notes: list[Note]) -> None:
        if notes:
            own = self.checked[first]
            self.checked[first] = own._replace(sheet=Additions(notes=notes).added_to(own.sheet))
        self.caveats += verdict.on_hidden_rows(place(file, as_read.worksheet), as_read)
        self.keep(file, as_read, range(first, len(self.checked)), self.checked[first].headings)


def _another_game(due: SheetGame, fitting: Sequence[SheetGame]) -> UnreadableFile:
    """`fitting` are the games that have a sheet's headings, the likeliest first."""
    found, games = fitting[0].contest.game, tuple(dict.fromkeys(each.name for each in fitting))
    titles = {"found": found.title, "due": due.contest.game.title}
    key = "another_game.several" if len(games) > 1 else "another_game"
    return unreadable(key, **titles, game=found.name, games=games)


def _labelled(checked: Checked, by_file: labels.Label) -> Checked:
    """The file's name gives the round only if the sheet names none."""
    if any(key in each.label for each in checked.meetings for key in ("series", "round")):
        return checked
    return checked._replace(
        meetings=[e._replace(label={**e.label, **by_file}) for e in checked.meetings]
    )


def in_file(problem: UnreadableFile, index: int, name: str) -> Iterator[Defect]:
    for each in problem.errors:
        wording = message("in_file", file=name, cause=each.wording)
        yield Defect(each.code, wording, f"/files/{index}")
