"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from math import inf

from cardref import limits
from cardref.engine.pacing import paced
from cardref.sheets.cells import is_figure
from cardref.sheets.errors import UnreadableFile, unreadable
from cardref.sheets.grid import Grid, address

# The first that fits is meant. Among all that it knows, the library takes a short German file for
# another alphabet.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = "\t;,"
# Excel obeys this first line, and does not show it as a row.
_NAMED_SEPARATOR = re.compile(r'\A"?sep=(.)"?\r?\n', re.IGNORECASE)
_SAMPLE_LINES = 200
_TEXTS_SHARED = 4096


def delimited_grid(data: bytes, has_headings: Callable[[Grid], bool]) -> Grid:
    # Loaded here, since it takes megabytes that a worker without sheets can spare.
    from charset_normalizer import from_bytes

    # The library judges by what looks like prose, and a sheet full of signs does not.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, steps=1)
    decoded = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise unreadable("no_sheet")
    named = _NAMED_SEPARATOR.match(text)
    text = text[named.end() :] if named else text
    separator = _separator(text, named[1].strip('"\r') if named else "", has_headings)
    return Grid(dict(_rows(text, separator)))


def trimmed(index: int, cells: list[str]) -> tuple[str, ...]:
    """A row without the spaces round its cells or the empty cells at its end, within the limits."""
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if cells and (index >= limits.WORKSHEET_ROWS or len(cells) > limits.WORKSHEET_COLUMNS):
        size = {"rows": limits.WORKSHEET_ROWS, "columns": limits.WORKSHEET_COLUMNS}
        raise unreadable("sheet_too_large", cell=address(index, len(cells) - 1), **size)
    return tuple(cells)


def _rows(text: str, separator: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    is_unbalanced, line = bool(text.count('"') % 2), 0
    # Names and words come again in row after row, and one copy of each takes far less memory.
    shared = lru_cache(maxsize=_TEXTS_SHARED)(str)
    try:
        for index, cells in enumerate(paced(reader)):
            if reader.line_num > line + 1:
                for column, cell in enumerate(cells):
                    if _has_swallowed_rows(cell, separator, is_unbalanced=is_unbalanced):
                        raise unreadable("open_quote", cell=address(index, column))
            line = reader.line_num
            if any(cells) and (row := trimmed(index, cells)):
                yield index, tuple(map(shared, row))
    except csv.Error:
        raise unreadable("no_sheet") from None


def _has_swallowed_rows(cell: str, separator: str, *, is_unbalanced: bool) -> bool:
    """A ditto mark makes one cell of all up to the next. A remark may have several lines too."""
    if not re.search("[\r\n]", cell):
        return False
    if is_unbalanced and len(cell.strip().splitlines()) > 1:
        return True
    pieces = [piece.strip() for line in cell.splitlines() for piece in line.split(separator)]
    return cell.count(separator) > 1 and (not pieces[0] or any(map(is_figure, pieces)))


def _separator(text: str, named: str, has_headings: Callable[[Grid], bool]) -> str:
    """The one that gives a sheet's headings; else the one that is named, or the commonest."""
    sample = "".join(islice(filter(str.strip, io.StringIO(text, newline="")), _SAMPLE_LINES))
    unquoted = re.sub(r'"[^"]*"', "", sample)
    found = sorted(filter(unquoted.count, _SEPARATORS), key=unquoted.count, reverse=True)
    likeliest, *others = dict.fromkeys([*named, *found] or _SEPARATORS[0])
    for separator in (likeliest, *others) if others else ():
        with suppress(UnreadableFile):
            if has_headings(Grid(dict(islice(_rows(sample, separator), _SAMPLE_LINES // 2)))):
                return separator
    return likeliest
