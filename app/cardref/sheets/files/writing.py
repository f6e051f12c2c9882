"""Tables as CSV or as a workbook. Text stays text: a spreadsheet runs none of it as a formula."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, TypeAlias

from cardref.engine.pacing import paced
from cardref.messages.message import message

Cell: TypeAlias = str | int | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NARROWEST, _WIDEST, _A4 = 6, 70, 9
_PORTRAIT_WIDTH = 90
# In place of the time of writing, so that the same tables give the same bytes.
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)


class FileType(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"


@dataclass(frozen=True)
class Table:
    """The first `heading_rows` of `rows` are its headings."""

    title: str
    rows: Sequence[Sequence[Cell]]
    heading_rows: int = 1


def written(tables: Sequence[Table], kind: FileType, language: str) -> bytes:
    """A workbook has a worksheet for each table, and a CSV file only the first."""
    return _as_csv(tables[0], language) if kind is FileType.CSV else _as_workbook(tables)


def _as_csv(table: Table, language: str) -> bytes:
    """Excel expects its language's separator, and takes a file for UTF-8 only by its mark."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=message("sheet.separator").text(language))
    writer.writerows([_not_a_formula(cell) for cell in row] for row in table.rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _not_a_formula(cell: Cell) -> Cell:
    is_risky = isinstance(cell, str) and len(cell) > 1 and cell.startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_risky else cell


def _as_workbook(tables: Sequence[Table]) -> bytes:
    from xlsxwriter import Workbook  # slow to load, and seldom needed

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": _UNDATED})
        heading = workbook.add_format({"bold": True, "bg_color": "#E8EEE9"})
        body = workbook.add_format({"text_wrap": True, "valign": "top"})
        for table in tables:
            _fill(workbook.add_worksheet(table.title), table, heading, body)
    return file.getvalue()


def _fill(sheet: Any, table: Table, heading: Any, body: Any) -> None:
    widths: dict[int, int] = {}
    for row, cells in enumerate(paced(table.rows)):
        style = heading if row < table.heading_rows else body
        for column, cell in enumerate(cells):
            if isinstance(cell, int):
                sheet.write_number(row, column, cell, style)
            elif cell:
                sheet.write_string(row, column, cell, style)
            widths[column] = min(max(widths.get(column, _NARROWEST), len(str(cell)) + 2), _WIDEST)
    for column, width in widths.items():
        sheet.set_column(column, column, width)
    sheet.freeze_panes(table.heading_rows, 0)
    sheet.repeat_rows(0, table.heading_rows - 1)
    sheet.set_paper(_A4)
    sheet.fit_to_pages(1, 0)
    sheet.hide_gridlines(0)
    if sum(widths.values()) > _PORTRAIT_WIDTH:
        sheet.set_landscape()
