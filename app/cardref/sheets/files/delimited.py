"""CSV and TSV."""

import csv
import io
import re
from itertools import islice
from math import inf

from charset_normalizer import from_bytes

from cardref import limits
from cardref.engine.pacing import paced
from cardref.sheets.errors import unreadable
from cardref.sheets.grid import Grid, address

# The first that fits is meant. Among all that it knows, the library takes a short German file for
# another alphabet.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = "\t;,"
# Excel obeys this first line, and does not show it as a row.
_NAMED_SEPARATOR = re.compile(r'\A"?sep=."?\r?\n', re.IGNORECASE)
_SAMPLE_LINES = 200


def delimited_grid(data: bytes) -> Grid:
    # The library judges by what looks like prose, and a sheet full of signs does not.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, steps=1)
    decoded = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise unreadable("no_sheet")
    text = _NAMED_SEPARATOR.sub("", text)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=_separator(text), skipinitialspace=True)
    rows = {}
    try:
        for index, cells in enumerate(paced(reader)):
            if any(cells) and (row := trimmed(index, cells)):
                rows[index] = row
    except csv.Error:
        raise unreadable("no_sheet") from None
    _require_closed_quotes(rows, text)
    return Grid(rows)


def trimmed(index: int, cells: list[str]) -> tuple[str, ...]:
    """A row without the spaces round its cells or the empty cells at its end, within the limits."""
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if cells and (index >= limits.WORKSHEET_ROWS or len(cells) > limits.WORKSHEET_COLUMNS):
        size = {"rows": limits.WORKSHEET_ROWS, "columns": limits.WORKSHEET_COLUMNS}
        raise unreadable("sheet_too_large", cell=address(index, len(cells) - 1), **size)
    return tuple(cells)


def _separator(text: str) -> str:
    """The one that most lines have most of. `csv.Sniffer` is misled by a title row."""
    lines = list(islice(filter(str.strip, io.StringIO(text, newline="")), _SAMPLE_LINES))
    unquoted = re.sub(r'"[^"]*"', "", "".join(lines))
    return max(_SEPARATORS, key=unquoted.count)


def _require_closed_quotes(rows: dict[int, tuple[str, ...]], text: str) -> None:
    """A quotation mark that is never closed makes one cell of all the rows that follow it."""
    if rows and text.count('"') % 2:
        for index, cells in rows.items():
            for column, cell in enumerate(cells):
                if len(cell.splitlines()) > 1:
                    raise unreadable("open_quote", cell=address(index, column))
