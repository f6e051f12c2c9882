"""A pile of files, checked and ranked as one tournament."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from cardref import limits
from cardref.engine.errors import MAX_DEFECTS, Defect, InvalidRequest
from cardref.engine.pacing import paced
from cardref.messages.message import message
from cardref.schema.game_fields import fields_of
from cardref.sheets import verdict
from cardref.sheets.accounting.grids import accounted_for
from cardref.sheets.accounting.pages import Page, contradicted
from cardref.sheets.accounting.standings import apart_from_tables, tables_in
from cardref.sheets.accounting.tournament import as_one_tournament
from cardref.sheets.cells import UnreadableCell, word
from cardref.sheets.errors import UnreadableFile, in_words_of, unreadable
from cardref.sheets.files.allowance import Allowance
from cardref.sheets.files.reading import grids_in
from cardref.sheets.findings import CheckedSheet, place
from cardref.sheets.grid import Grid
from cardref.sheets.layout import Checked, SheetGame, Tournament
from cardref.sheets.recognising import Match, Stray, Vocabulary, matches_in, stray
from cardref.values import Value, updated

StandingT = TypeVar("StandingT")


class File(NamedTuple):
    name: str
    data: bytes


class OtherFile(File):
    """One that only lay in a folder. It is skipped if it is nothing like a sheet."""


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
    rows: tuple[RowOfCells, ...]


class CheckedFiles(Value, Generic[StandingT]):
    game: str
    agrees: bool
    complete: bool
    verdict: tuple[verdict.Sentence, ...]
    sheets: tuple[CheckedSheet, ...]
    skipped: tuple[Skipped, ...]
    standings: tuple[StandingT, ...]
    next_tables: tuple[tuple[str, ...], ...] = ()
    grids: tuple[GridAsRead, ...] = ()


class Checker:
    """Takes files one by one, so that only their findings are kept, unless `keep_cells`.

    `rules` are in their JSON form: unless `game` is given, the first sheet says whose they are.
    The limits hold for each file, or `as_one_request` for all of them together.
    """

    def __init__(
        self,
        games: Sequence[SheetGame],
        game: SheetGame | None = None,
        *,
        rules: Mapping[str, Any] | None = None,
        players: Sequence[str] = (),
        worksheet: str | None = None,
        keep_cells: bool = False,
        as_one_request: bool = False,
    ) -> None:
        self._games, self._game, self._worksheet = games, game, worksheet
        self._rules, self._players = rules or {}, players
        self._tournament: Tournament | None = None
        self._allowance = Allowance() if as_one_request else None
        self._rows_left = limits.TOURNAMENT_ROWS if as_one_request else inf
        self._most_names = limits.TOURNAMENT_NAMES if as_one_request else inf
        self._checked: list[Checked] = []
        self._skipped: list[Skipped] = []
        # Each grid in no known layout, with the index and the name of its file.
        self._strays: list[tuple[int, str, Stray]] = []
        self._pages: list[Page] = []
        self._vocabulary = Vocabulary()
        self._caveats: list[verdict.Sentence] = []
        self._grids: list[GridAsRead] | None = [] if keep_cells else None

    def check(self, files: Iterable[File]) -> CheckedFiles[Any]:
        """Standings without one of the files would mislead, so any unreadable one raises."""
        UnreadableFile.raise_if(self._add_all(files))
        if self._game is None or self._tournament is None:
            raise unreadable("no_files")
        if len({name for each in self._checked for name in each.sheet.names}) > self._most_names:
            raise unreadable("too_many_names", most=limits.TOURNAMENT_NAMES).under("/files")
        sheets, results = as_one_tournament(self._checked, set(self._known(self._tournament)))
        for page, found in contradicted(self._pages, self._checked, self._game):
            self._keep(page.file, page.grid, range(len(sheets), len(sheets) + 1))
            sheets += (found,)
        complete = all(sheet.complete for sheet in sheets)
        checked: CheckedFiles[Any] = CheckedFiles(
            game=self._game.name,
            agrees=complete and not any(sheet.findings for sheet in sheets),
            complete=complete,
            verdict=(*verdict.on_sheets(sheets), *self._caveats),
            sheets=sheets,
            skipped=tuple(self._skipped),
            **self._game.rank(results),
        )
        return checked if self._grids is None else updated(checked, grids=tuple(self._grids))

    def _add_all(self, files: Iterable[File]) -> Iterator[Defect]:
        refused = 0
        for index, file in enumerate(files):
            try:
                self._add(index, file)
            except UnreadableFile as problem:
                refused += 1
                yield from _in_file(problem, index, file.name)
            if refused >= MAX_DEFECTS or self._rows_left < 0:
                return
        checked = self._checked if self._strays else []
        entrants = {word(name) for each in paced(checked) for name in each.sheet.names}
        for index, name, each in paced(self._strays):
            if refusal := each.refusal_among(self._vocabulary, entrants):
                yield from _in_file(refusal, index, place(name, each.worksheet))

    def _add(self, index: int, file: File) -> None:
        strays, before = [], len(self._checked)
        pages, last = [], range(0)
        for grid in self._grids_in(file):
            self._rows_left -= len(grid.rows)
            if self._rows_left < 0:
                raise unreadable("too_many_rows", most=limits.TOURNAMENT_ROWS)
            matches = matches_in(grid, self._games)
            if match := next((each for each in matches if not each.headings.missing), None):
                first = len(self._checked)
                self._check(file.name, grid, match)
                last = range(first, len(self._checked))
            else:
                strays.append(stray(grid, matches))
                if not grid.is_hidden and (tables := tables_in(grid)):
                    pages.append(Page(file.name, grid, tables, [last]))
        if len(self._checked) == before and not isinstance(file, OtherFile):
            nearest = max(strays, key=lambda each: each.nearness, default=None)
            raise nearest.refusal if nearest else unreadable("empty_file")
        # In a file without games, they may be last year's, or what an earlier check saved.
        own = range(before, len(self._checked))
        compared = {each.grid.worksheet for each in pages if own}
        self._pages += (each._replace(spans=[own, *each.spans]) for each in pages if own)
        for each in strays:
            self._strays.append((index, file.name, each))
            self._skipped.append(Skipped(file.name, each.worksheet))
            key = "skipped.hidden" if each.is_hidden else "skipped"
            key = "skipped.standings" if each.worksheet in compared else key
            self._caveats.append(verdict.sentence(key, file=place(file.name, each.worksheet)))

    def _grids_in(self, file: File) -> Iterable[Grid]:
        def has_headings(grid: Grid) -> bool:
            return any(not each.headings.missing for each in matches_in(grid, self._games))

        try:
            return grids_in(file.data, self._worksheet, self._allowance, has_headings)
        except UnreadableFile as problem:
            if isinstance(file, OtherFile) and problem.errors[0].code == "no_sheet":
                return [Grid({})]
            raise

    def _check(self, file: str, grid: Grid, match: Match) -> None:
        tournament, first = self._tournament_of(match.game), len(self._checked)
        with in_words_of(match.game.game.rulebook.words):
            games, tables = apart_from_tables(grid, match.layout, match.headings)
            read = list(match.layout.check(file, games, match.headings, tournament))
        self._checked += accounted_for(games, read, match.game, tables)
        self._vocabulary.learn(row for _, taken in read for row in taken.rows)
        self._caveats += verdict.on_hidden_rows(place(file, grid.worksheet), grid)
        self._keep(file, grid, range(first, len(self._checked)))

    def _keep(self, file: str, grid: Grid, sheets: range) -> None:
        if self._grids is not None:
            rows = (RowOfCells(row + 1, tuple(cells)) for row, cells in paced(grid.rows.items()))
            self._grids.append(GridAsRead(file, grid.worksheet, tuple(sheets), tuple(rows)))

    def _known(self, tournament: Tournament) -> Iterator[str]:
        for name in paced(self._players):
            with suppress(UnreadableCell):
                yield tournament.roster.name(name)

    def _tournament_of(self, game: SheetGame) -> Tournament:
        self._game = self._game or game
        if game is not self._game:
            titles = (each.game.title for each in (game, self._game))
            raise unreadable("another_game", **dict(zip(("found", "due"), titles, strict=True)))
        if self._tournament is None:
            try:
                rules = fields_of(type(game.game)).rules.record.parse(self._rules)
            except InvalidRequest as problem:
                raise problem.under("/rules") from None
            game.game.rulebook.rules_in({"rules": rules})  # raises for a conflict
            self._tournament = Tournament(rules, self._players)
        return self._tournament


def _in_file(problem: UnreadableFile, index: int, name: str) -> Iterator[Defect]:
    for each in problem.errors:
        wording = message("in_file", file=name, cause=each.wording)
        yield Defect(each.code, wording, f"/files/{index}")
