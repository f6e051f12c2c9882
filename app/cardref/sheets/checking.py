"""A pile of files, checked and ranked as one tournament."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from cardref import limits
from cardref.engine.errors import MAX_DEFECTS, Defect, InvalidRequest
from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.messages.message import message
from cardref.sheets.errors import UnreadableFile, unreadable
from cardref.sheets.files.allowance import Allowance
from cardref.sheets.files.reading import grids_in
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings
from cardref.sheets.layout import Checked, Layout, SheetGame, Tournament
from cardref.values import Value, updated

StandingT = TypeVar("StandingT")

_HEADINGS_SHOWN = 12


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Skipped:
    """A worksheet that is in no known layout."""

    file: str
    worksheet: str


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
    sheets: tuple[CheckedSheet, ...]
    skipped: tuple[Skipped, ...]
    standings: tuple[StandingT, ...]
    next_tables: tuple[tuple[str, ...], ...] = ()
    grids: tuple[GridAsRead, ...] = ()


class _Match(NamedTuple):
    game: SheetGame
    layout: Layout
    headings: Headings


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
        self._grids: list[GridAsRead] | None = [] if keep_cells else None

    def check(self, files: Iterable[File]) -> CheckedFiles[Any]:
        """Standings without one of the files would mislead, so any unreadable one raises."""
        defects: list[Defect] = []
        for index, file in enumerate(files):
            try:
                self._add(file)
            except UnreadableFile as problem:
                defects += _in_file(problem, index, file.name)
            if len(defects) >= MAX_DEFECTS or self._rows_left < 0:
                break
        UnreadableFile.raise_if(defects)
        if self._game is None or self._tournament is None:
            raise unreadable("no_files")
        sheets = tuple(each.sheet for each in self._checked)
        if len({name for sheet in sheets for name in sheet.names}) > self._most_names:
            raise unreadable("too_many_names", most=limits.TOURNAMENT_NAMES).under("/files")
        results = [result for each in self._checked for result in each.results]
        complete = all(sheet.complete for sheet in sheets)
        checked: CheckedFiles[Any] = CheckedFiles(
            game=self._game.name,
            agrees=complete and not any(sheet.findings for sheet in sheets),
            complete=complete,
            sheets=sheets,
            skipped=tuple(self._skipped),
            **self._game.rank(results),
        )
        return checked if self._grids is None else updated(checked, grids=tuple(self._grids))

    def _add(self, file: File) -> None:
        nearest: list[tuple[int, UnreadableFile]] = []
        has_sheet = False
        for grid in grids_in(file.data, self._worksheet, self._allowance):
            self._rows_left -= len(grid.rows)
            if self._rows_left < 0:
                raise unreadable("too_many_rows", most=limits.TOURNAMENT_ROWS)
            matches = list(self._matches(grid))
            if match := next((each for each in matches if not each.headings.missing), None):
                self._check(file.name, grid, match)
                has_sheet = True
                continue
            nearest.append(_why_not(grid, matches))
            if grid.worksheet is not None:
                self._skipped.append(Skipped(file.name, grid.worksheet))
        if not has_sheet:
            raise max(nearest, key=lambda each: each[0], default=(0, unreadable("empty_file")))[1]

    def _check(self, file: str, grid: Grid, match: _Match) -> None:
        tournament, first = self._tournament_of(match.game), len(self._checked)
        self._checked += match.layout.check(file, grid, match.headings, tournament)
        if self._grids is not None:
            sheets = tuple(range(first, len(self._checked)))
            rows = (RowOfCells(row + 1, tuple(cells)) for row, cells in paced(grid.rows.items()))
            self._grids.append(GridAsRead(file, grid.worksheet, sheets, tuple(rows)))

    def _matches(self, grid: Grid) -> Iterator[_Match]:
        for game in self._games:
            for layout in game.layouts:
                if headings := layout.headings(grid):
                    yield _Match(game, layout, headings)

    def _tournament_of(self, game: SheetGame) -> Tournament:
        self._game = self._game or game
        if game is not self._game:
            titles = (each.description.game.title for each in (game, self._game))
            raise unreadable("another_game", **dict(zip(("found", "due"), titles, strict=True)))
        if self._tournament is None:
            try:
                rules = game.description.rules.record.parse(self._rules)
            except InvalidRequest as problem:
                raise problem.under("/rules") from None
            game.description.game.rulebook.rules_in({"rules": rules})  # raises for a conflict
            self._tournament = Tournament(rules, self._players)
        return self._tournament


def _why_not(grid: Grid, matches: Sequence[_Match]) -> tuple[int, UnreadableFile]:
    """How near a grid came to a layout, and what to tell the referee."""
    if not grid.rows:
        return -1, unreadable("empty_file")
    if not matches or not any(each.headings.columns for each in matches):
        top = max(list(grid.rows.values())[:_HEADINGS_SHOWN], key=len)
        return 0, unreadable("unknown_layout.none", found=_shown(top))
    _, layout, headings = max(
        matches, key=lambda each: len(each.headings.columns) - len(each.headings.missing)
    )
    found = _shown(grid.rows[headings.row])
    said = {"found": found, "layout": layout.name, "missing": headings.missing}
    return len(headings.columns), unreadable("unknown_layout", **said)


def _shown(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(excerpt(cell) for cell in cells if cell)[:_HEADINGS_SHOWN]


def _in_file(problem: UnreadableFile, index: int, name: str) -> Iterator[Defect]:
    for each in problem.errors:
        wording = message("in_file", file=name, cause=each.wording)
        yield Defect(each.code, wording, f"/files/{index}")
