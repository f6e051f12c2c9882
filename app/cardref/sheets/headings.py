"""Finding a layout's columns by their headings, and reading the rows under them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from cardref import limits
from cardref.engine.pacing import paced
from cardref.sheets.cells import UnreadableCell, is_blank, word
from cardref.sheets.errors import unreadable
from cardref.sheets.grid import Grid, address
from cardref.values import FrozenDict

T = TypeVar("T")
HeadingsT = TypeVar("HeadingsT", bound="Headings")

# How many rows of titles may stand above the headings.
_TITLE_ROWS = 50


@dataclass(frozen=True, slots=True)
class Row:
    """A row whose cells are known by what they hold. A column that the sheet lacks is blank."""

    grid: Grid
    index: int
    columns: Mapping[str, int]
    # Where a hand takes several rows: the one for each column, or None if it is lacking.
    lines: Mapping[str, int | None] = FrozenDict()

    def text(self, key: str) -> str:
        if key not in self.columns or (index := self.lines.get(key, self.index)) is None:
            return ""
        return self.grid.text(index, self.columns[key])

    def cell(self, key: str) -> str:
        return address(self.lines.get(key) or self.index, self.columns[key])

    def read(self, key: str, reader: Callable[[str], T]) -> T | None:
        """None for a blank cell."""
        if is_blank(text := self.text(key)):
            return None
        try:
            return reader(text)
        except UnreadableCell as error:
            error.cell = self.cell(key)
            raise

    def fault(self, key: str, case: str) -> UnreadableCell:
        """For a cell that does not fit the rest of its row."""
        error = UnreadableCell(case, self.text(key))
        error.cell = self.cell(key)
        return error


@dataclass(frozen=True)
class Headings:
    """The row that is most like a layout's headings, and the meanings that it is `missing`."""

    row: int
    columns: Mapping[str, int]
    missing: tuple[str, ...] = ()
    # Whether they would suit many a game, and say nothing of which it is.
    are_loose: bool = False

    def rows_in(self, grid: Grid) -> Iterator[Row]:
        """Those below that have anything in these columns, but for the headings printed again."""
        heading = Row(grid, self.row, self.columns)
        for index in paced(grid.rows):
            if index > self.row:
                row = Row(grid, index, self.columns)
                is_empty = all(is_blank(row.text(key)) for key in self.columns)
                if not is_empty and any(row.text(key) != heading.text(key) for key in self.columns):
                    yield row


def top_rows(grid: Grid) -> Iterable[tuple[int, Sequence[str]]]:
    """The rows that may be headings."""
    return islice(grid.rows.items(), _TITLE_ROWS)


def title_above(grid: Grid, row: int) -> str:
    cells = (cell for index, cells in top_rows(grid) if index < row for cell in cells if cell)
    return ", ".join(cells)[: limits.NAME_LENGTH]


def most_alike(candidates: Iterable[HeadingsT]) -> HeadingsT | None:
    """The first that lacks least, and then has most."""
    return min(candidates, key=lambda each: (len(each.missing), -len(each.columns)), default=None)


def columns_in(cells: Sequence[str], keys: Mapping[str, str]) -> dict[str, list[int]]:
    """Where each known heading stands. `keys` says what a heading's `word` means."""
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(cells):
        if key := keys.get(word(cell)):
            found.setdefault(key, []).append(column)
    return found


def sole_columns(row: int, found: Mapping[str, Sequence[int]]) -> dict[str, int]:
    """Call it once the layout is certain: two columns with one meaning refuse the file."""
    for columns in found.values():
        if len(columns) > 1:
            raise unreadable("ambiguous_columns", cells=tuple(address(row, c) for c in columns[:9]))
    return {key: columns[0] for key, columns in found.items()}
