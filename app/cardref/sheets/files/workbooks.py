"""Excel workbooks. Only the values that Excel stored are read, and no macro or formula is run."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL

from cardref import limits
from cardref.engine.errors import Problem
from cardref.engine.pacing import PacedFile, paced
from cardref.english import excerpt
from cardref.sheets.cells import word
from cardref.sheets.errors import unreadable
from cardref.sheets.files.delimited import trimmed
from cardref.sheets.grid import Grid

# openpyxl fills in every empty cell and row before a far-away one, so those count too.
_MOST_CELLS = limits.WORKSHEET_ROWS * limits.WORKSHEET_COLUMNS
_NAMES_SHOWN = 20

# They tell of the styles and extensions that it ignores, which mean nothing to a referee.
warnings.filterwarnings("ignore", module="openpyxl")


def worksheet_grids(data: bytes, wanted: str | None) -> Iterator[Grid]:
    with _as_damage():
        workbook = _Workbook(data)
    titles = workbook.titles
    if wanted is not None:
        alike = [title for title in titles if word(title) == word(wanted)]
        if not alike:
            shown = tuple(map(excerpt, titles[:_NAMES_SHOWN]))
            raise unreadable("no_such_worksheet", worksheet=excerpt(wanted), worksheets=shown)
        titles = [wanted] if wanted in titles else alike
    for title in titles:
        with _as_damage():
            grid = workbook.grid(title)
        yield grid


@contextmanager
def _as_damage() -> Iterator[None]:
    """On a damaged file, openpyxl and the parsers under it raise exceptions of every kind."""
    try:
        yield
    except Problem:
        raise
    except Exception:
        raise unreadable("damaged_workbook") from None


class _Workbook:
    def __init__(self, data: bytes) -> None:
        members = ZipFile(PacedFile(data)).infolist()
        # The declared sizes can be trusted: `zipfile` reads no further.
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise unreadable("file_too_large.unpacked", most=limits.UNPACKED_BYTES // 2**20)
        if not any(member.filename.endswith("workbook.xml") for member in members):
            raise unreadable("no_sheet")
        self._data, self._cells_left = data, _MOST_CELLS
        self._values = self._open(data_only=True)
        self._formulas: Any = None
        self.titles: list[str] = [sheet.title for sheet in self._values.worksheets]

    def grid(self, title: str) -> Grid:
        rows, blanks = {}, set()
        for index, cells in self._rows(self._values, title):
            if row := trimmed(index, [_text(cell.value) for cell in cells]):
                rows[index] = row
            if index < limits.WORKSHEET_ROWS and any(map(_may_be_formula, cells)):
                blanks.add(index)
        uncalculated = frozenset(self._uncalculated(title, blanks)) if blanks else frozenset()
        for index, _ in uncalculated:
            rows.setdefault(index, ())
        return Grid(dict(sorted(rows.items())), title, uncalculated)

    def _uncalculated(self, title: str, blanks: set[int]) -> Iterator[tuple[int, int]]:
        """openpyxl gives either values or formulas, so this takes a second reading."""
        self._formulas = self._formulas or self._open(data_only=False)
        both = zip(self._rows(self._values, title), self._rows(self._formulas, title), strict=True)
        for (index, values), (_, formulas) in both:
            if index in blanks:
                for column, (value, formula) in enumerate(zip(values, formulas, strict=True)):
                    if formula.data_type == "f" and _may_be_formula(value):
                        yield index, column

    def _open(self, *, data_only: bool) -> Any:
        file = PacedFile(self._data)
        return load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    def _rows(self, workbook: Any, title: str) -> Iterator[tuple[int, Any]]:
        sheet = workbook[title]
        sheet.reset_dimensions()  # some programs declare too few rows, and others far too many
        for index, cells in enumerate(paced(sheet.iter_rows())):
            self._cells_left -= len(cells) + 1
            if self._cells_left < 0:
                raise unreadable("sheet_too_large.in_all", most=_MOST_CELLS)
            if cells:
                yield index, cells


def _may_be_formula(cell: Any) -> bool:
    """A formula whose stored value is the empty text has the type `str`."""
    return cell is not EMPTY_CELL and cell.value is None and cell.data_type != "str"


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)
