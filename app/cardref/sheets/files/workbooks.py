"""Excel workbooks. Only the values that Excel stored are read, and no macro or formula is run."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from io import BytesIO
from typing import Any

from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.reader.excel import ExcelReader

from cardref import limits
from cardref.engine.errors import Problem
from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets.cells import word
from cardref.sheets.errors import unreadable
from cardref.sheets.files.allowance import Allowance
from cardref.sheets.files.archive import Archive
from cardref.sheets.files.delimited import trimmed
from cardref.sheets.grid import Grid

_NAMES_SHOWN = 20
_EXCEL_ROWS = 2**20

# They tell of the styles and extensions that it ignores, which mean nothing to a referee.
warnings.filterwarnings("ignore", module="openpyxl")


def worksheet_grids(data: bytes, wanted: str | None, allowance: Allowance) -> Iterator[Grid]:
    with _as_damage():
        workbook = _Workbook(data, allowance)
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
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        self._archive = Archive(data, allowance)
        if not any(name.endswith("workbook.xml") for name in self._archive.namelist()):
            raise unreadable("no_sheet")
        self._data, self._allowance = data, allowance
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
        """As `load_workbook` does, but from our own archive."""
        reader = ExcelReader(
            BytesIO(self._data), read_only=True, data_only=data_only, keep_links=False
        )
        reader.archive = self._archive
        reader.read()
        return reader.wb

    def _rows(self, workbook: Any, title: str) -> Iterator[tuple[int, Any]]:
        sheet = workbook[title]
        sheet.reset_dimensions()  # some programs declare too few rows, and others far too many
        for index, cells in enumerate(paced(sheet.iter_rows())):
            if index >= _EXCEL_ROWS:
                raise unreadable("damaged_workbook")
            self._allowance.pass_over(len(cells) + 1)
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
