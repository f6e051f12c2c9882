"""The cells of a CSV file or a worksheet, as text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from cardref.sheets.errors import unreadable


def address(row: int, column: int) -> str:
    """As a spreadsheet shows it: `A1` for row 0 and column 0."""
    letters, rest = "", column + 1
    while rest:
        rest, letter = divmod(rest - 1, len(ascii_uppercase))
        letters = ascii_uppercase[letter] + letters
    return f"{letters}{row + 1}"


def in_reading_order(cell: str) -> tuple[int, int, str]:
    """The key that sorts addresses row by row."""
    return int(cell.lstrip(ascii_uppercase)), len(cell), cell


@dataclass(frozen=True)
class Grid:
    """`rows` has those that are not empty, by their index from 0, each with its cells trimmed."""

    rows: Mapping[int, Sequence[str]]
    worksheet: str | None = None
    # The row and the column of each formula that has no stored value.
    uncalculated: frozenset[tuple[int, int]] = frozenset()
    hidden_rows: Sequence[int] = ()
    is_hidden: bool = False
    # By row, the columns whose text is struck through.
    struck: Mapping[int, Sequence[int]] = field(default_factory=dict)
    # By row and column.
    comments: Mapping[tuple[int, int], str] = field(default_factory=dict)
    # The columns whose headings the referee has said to be names.
    players: frozenset[int] = frozenset()

    def text(self, row: int, column: int) -> str:
        """A formula without a value is a fault only here, where a layout needs that cell."""
        if (row, column) in self.uncalculated:
            raise unreadable("no_stored_value", cell=address(row, column))
        cells = self.rows.get(row, ())
        return cells[column] if column < len(cells) else ""
