"""What a sheet has besides its games. It is passed over, but never in silence."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cardref.english import excerpt
from cardref.sheets.cells import is_blank
from cardref.sheets.findings import Note, note
from cardref.sheets.grid import Grid, address
from cardref.sheets.layouts.skat.columns import key_of
from cardref.sheets.layouts.skat.entries import MATADOR_COLUMNS, Entry

_SHOWN = 12
_SUM = re.compile(
    r"(\w*summen?|sums?|(sub)?totals?|gesamt\w*|endergebnis|endstand|[uü]e?bertrag|Σ|∑)\b",
    re.IGNORECASE,
)


def says_sum(cells: Sequence[str]) -> bool:
    return any(map(_SUM.match, cells))


def skipped_row(grid: Grid, index: int) -> Iterator[Note]:
    """A row that has only its number, or a formula's zeros, is still to be played."""
    written = [(at, cell) for at, cell in enumerate(grid.rows[index]) if not is_blank(cell)]
    figures = [cell for _, cell in written if cell != "0"]
    if len(figures) > 1 or any(not cell.rstrip(".").isdigit() for cell in figures):
        text = excerpt(" ".join(cell for _, cell in written[:_SHOWN]))
        yield note("skipped_row", address(index, written[0][0]), text=text)


def repeated_games(entries: Sequence[Entry], numbers: Sequence[int]) -> Iterator[Note]:
    """Two games may well be alike, but not in their `numbers`, which are columns."""
    first: dict[tuple[str, ...], int] = {}
    for row in (entry.row for entry in entries):
        if any(row.grid.text(row.index, column) for column in numbers):
            earlier = first.setdefault(tuple(row.grid.rows[row.index]), row.index)
            if earlier != row.index:
                yield note("same_game", address(row.index, numbers[0]), row=earlier + 1)


def about_columns(grid: Grid, row: int, columns: Mapping[str, int]) -> Iterator[Note]:
    used = set(columns.values())
    others = [
        excerpt(cell)
        for column, cell in enumerate(grid.rows[row])
        if cell and column not in used and key_of(cell) != "number"
    ]
    if others:
        yield note("other_columns", headings=tuple(others[:_SHOWN]))
    if "points" not in columns and "plus" not in columns:
        yield note("no_scores")
    elif columns.keys().isdisjoint(MATADOR_COLUMNS):
        yield note("no_matadors")
