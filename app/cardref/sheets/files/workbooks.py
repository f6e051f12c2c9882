"""Excel workbooks. Only the values that Excel stored are read, and no macro or formula is run."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from io import BytesIO
from typing import Any

from openpyxl.packaging.relationship import get_dependents
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import COMMENTS_NS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from cardref import limits
from cardref.engine.errors import Problem
from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets.cells import is_figure, word
from cardref.sheets.errors import unreadable
from cardref.sheets.files.allowance import Allowance, too_intricate
from cardref.sheets.files.archive import Archive
from cardref.sheets.files.delimited import trimmed
from cardref.sheets.grid import Grid

_NAMES_SHOWN = 20
_EXCEL_ROWS = 2**20
# Asked of the XML itself: openpyxl reports true where nothing is said.
_TO_BE_CALCULATED = re.compile(rb"""fullCalcOnLoad\s*=\s*["'](1|true)""")
# How a workbook spells a carriage return and its like.
_CONTROL = re.compile("_x00[01][0-9A-Fa-f]_")

# They tell of the styles and extensions that it ignores, which mean nothing to a referee.
warnings.filterwarnings("ignore", module="openpyxl")


def worksheet_grids(data: bytes, wanted: str | None, allowance: Allowance) -> Iterator[Grid]:
    """A hidden worksheet has no rows, unless it is the one that is `wanted`."""
    with _as_damage():
        workbook = _Workbook(data, allowance)
    titles = list(workbook.worksheets)
    if wanted is not None:
        alike = [title for title in titles if word(title) == word(wanted)]
        if not alike:
            shown = tuple(map(excerpt, titles[:_NAMES_SHOWN]))
            raise unreadable("no_such_worksheet", worksheet=excerpt(wanted), worksheets=shown)
        titles = [wanted] if wanted in titles else alike
    for title in paced(titles):
        if wanted is None and workbook.worksheets[title].sheet_state != "visible":
            yield Grid({}, title, is_hidden=True)
            continue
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


class _Parser(WorkSheetParser):
    """openpyxl's streaming worksheet tells neither formulas, hidden rows nor merged cells."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        cell["is_formula"] = element.find(FORMULA_TAG) is not None
        return cell

    def rows(self) -> Iterator[tuple[int, list[Any], bool]]:
        """Each row's index, its cells, and whether it is hidden."""
        for number, cells in self.parse():
            looks = self.row_dimensions.pop(str(number), {})
            yield number - 1, cells, looks.get("hidden") in ("1", "true")


class _Workbook:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        self._allowance, archive = allowance, Archive(data, allowance)
        main = next((name for name in archive.namelist() if name.endswith("workbook.xml")), None)
        if main is None:
            raise unreadable("no_sheet")
        self._is_uncalculated = bool(_TO_BE_CALCULATED.search(archive.main_part(main)))
        # As `load_workbook` does, but from our own archive.
        reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive
        reader.read()
        self._book: Any = reader.wb
        self.worksheets: dict[str, Any] = {sheet.title: sheet for sheet in self._book.worksheets}
        self._archive, self._parts = archive, set(archive.namelist())
        book: Any = reader.wb
        fonts = {at for at, font in enumerate(book._fonts) if font.strike}
        styles = enumerate(book._cell_styles)
        self._struck_styles = {at for at, style in styles if style.fontId in fonts}

    def grid(self, title: str) -> Grid:
        sheet, book = self.worksheets[title], self._book
        rows: dict[int, tuple[str, ...]] = {}
        uncalculated: set[tuple[int, int]] = set()
        hidden: list[int] = []
        struck: dict[int, tuple[int, ...]] = {}
        with sheet._get_source() as source:
            formats = (book.epoch, book._date_formats, book._timedelta_formats)
            parser = _Parser(source, sheet._shared_strings, True, *formats)
            for index, cells, is_hidden in paced(parser.rows()):
                if not 0 <= index < _EXCEL_ROWS or index in rows:
                    raise unreadable("damaged_workbook")
                unknown = [(index, each["column"] - 1) for each in cells if self._lacks_value(each)]
                if (row := self._texts(index, cells)) or (
                    unknown and index < limits.WORKSHEET_ROWS
                ):
                    rows[index] = row
                    uncalculated.update(unknown)
                    hidden += [index] * is_hidden
                    if columns := self._struck(cells):
                        struck[index] = columns
        for merged in paced(parser.merged_cells.mergeCell if parser.merged_cells else ()):
            self._fill_down(rows, merged)
        in_order = dict(sorted(rows.items()))
        comments = dict(self._comments(sheet._worksheet_path))
        return Grid(
            in_order,
            title,
            frozenset(uncalculated),
            tuple(hidden),
            struck=struck,
            comments=comments,
        )

    def _struck(self, cells: list[Any]) -> tuple[int, ...]:
        struck = (cell for cell in cells if cell["style_id"] in self._struck_styles)
        return tuple(cell["column"] - 1 for cell in struck if cell["value"] is not None)

    def _comments(self, path: str) -> Iterator[tuple[tuple[int, int], str]]:
        """openpyxl reads them only where it keeps every cell in memory."""
        folder, _, name = path.rpartition("/")
        if (links := f"{folder}/_rels/{name}.rels") not in self._parts:
            return
        linked: Any = get_dependents(self._archive, links)
        for part in {link.target for link in linked.find(COMMENTS_NS)} & self._parts:
            # Any number of worksheets may name one part, so each reading of it is counted.
            self._allowance.unpack(self._archive.getinfo(part).file_size)
            with self._archive.open(part) as source:
                if (data := source.read()).count(b"<") > 2 * limits.STYLE_ELEMENTS:
                    raise too_intricate()
            for comment in paced(fromstring(data).iter(f"{{{SHEET_MAIN_NS}}}comment")):
                row, column = coordinate_to_tuple(comment.attrib["ref"].partition(":")[0])
                texts = (each.text or "" for each in comment.iter(f"{{{SHEET_MAIN_NS}}}t"))
                yield (row - 1, column - 1), _CONTROL.sub(" ", "".join(texts))

    def _texts(self, index: int, cells: list[Any]) -> tuple[str, ...]:
        filled = {cell["column"]: cell["value"] for cell in cells if cell["value"] is not None}
        width = max(filled, default=0)
        self._allowance.pass_over(width + 1)
        texts = [""] * width
        for column, value in filled.items():
            texts[column - 1] = _text(value)
        return trimmed(index, texts)

    def _lacks_value(self, cell: Any) -> bool:
        """A program that calculates nothing stores no value, or a 0 and a wish to be recalculated.

        A formula whose value is the empty text has the type `str`.
        """
        if not cell["is_formula"]:
            return False
        if cell["value"] is None:
            return bool(cell["data_type"] != "str")
        return self._is_uncalculated and cell["value"] == 0

    def _fill_down(self, rows: dict[int, tuple[str, ...]], merged: Any) -> None:
        """A name that is merged over several rows stands in each. A figure would count again."""
        column, top = merged.min_col - 1, rows.get(merged.min_row - 1, ())
        if merged.max_col > merged.min_col or column >= len(top) or is_figure(top[column]):
            return
        for index in range(merged.min_row, min(merged.max_row, limits.WORKSHEET_ROWS)):
            if not (cells := rows.get(index)):
                return
            self._allowance.pass_over(limits.WORKSHEET_COLUMNS)
            padded = [*cells, *[""] * (column + 1 - len(cells))]
            padded[column] = top[column]
            rows[index] = trimmed(index, padded)


def _text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet shows 15 digits. With three decimals, the point could mark thousands.
        return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.15g}")
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return _CONTROL.sub(" ", str(value))
