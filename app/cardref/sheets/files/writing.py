"""Tables as CSV or as a workbook. Text stays text: a spreadsheet runs none of it as a formula."""

import codecs
import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, TypeAlias
from zipfile import ZipFile

from cardref.engine.pacing import paced
from cardref.messages.catalogue import LANGUAGES
from cardref.messages.message import message

Cell: TypeAlias = str | int | None

# Whichever separator the file is opened with, a cell may begin here. A sign alone is no formula.
_FORMULA_STARTS = re.compile(
    r"""(?:\A|(?<=[,;|\t\r\n]))(?=[ "]*[-=+@].)|\A(?=[\t\r].)""", re.DOTALL
)
_NARROWEST, _WIDEST, _A4 = 6, 70, 9
_PORTRAIT_WIDTH, _LINE_HEIGHT = 90, 15
# In place of the time of writing, so that the same tables give the same bytes.
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)
_PROPERTIES, _PROPERTIES_BYTES = "docProps/core.xml", 4096


class FileType(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"


@dataclass(frozen=True)
class Table:
    """The first `heading_rows` of `rows` are its headings."""

    title: str
    rows: Sequence[Sequence[Cell]]
    heading_rows: int = 1
    # Each a label and a sentence, to stand below the rows.
    footnotes: Sequence[tuple[str, str]] = ()


def written(tables: Sequence[Table], kind: FileType, language: str) -> bytes:
    """A workbook has a worksheet for each table, and a CSV file only the first."""
    return _as_csv(tables[0], language) if kind is FileType.CSV else _as_workbook(tables)


def is_as_written(data: bytes) -> bool:
    """False for a file that is not ours, and for a workbook that a program has saved again."""
    if data.startswith(codecs.BOM_UTF8):
        return True
    # Damage has as many kinds of error as a ZIP file has ways to be packed.
    with (
        suppress(Exception),
        ZipFile(io.BytesIO(data)) as workbook,
        workbook.open(_PROPERTIES) as part,
    ):
        return part.read(_PROPERTIES_BYTES).count(_UNDATED.date().isoformat().encode()) == 2
    return False


def is_saved_standings(worksheet: str | None, data: bytes) -> bool:
    """Whether it is a workbook that a check has saved, and nobody has touched since."""
    titles = (message("sheet.standings").text(language) for language in LANGUAGES)
    return worksheet is not None and worksheet in titles and is_as_written(data)


def _as_csv(table: Table, language: str) -> bytes:
    """Excel expects its language's separator, and takes a file for UTF-8 only by its mark."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=message("sheet.separator").text(language))
    rows = [*table.rows, (), *table.footnotes] if table.footnotes else table.rows
    writer.writerows([_not_a_formula(cell) for cell in row] for row in paced(rows))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _not_a_formula(cell: Cell) -> Cell:
    return _FORMULA_STARTS.sub("'", cell) if isinstance(cell, str) else cell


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
    last, room = max(len(widths) - 1, 2), max(sum(widths.values()) - _NARROWEST, _NARROWEST)
    for row, (label, text) in enumerate(table.footnotes, len(table.rows) + 1):
        sheet.write_string(row, 0, label, heading)
        sheet.merge_range(row, 1, row, last, "", body)
        sheet.write_string(row, 1, text, body)
        sheet.set_row(row, _LINE_HEIGHT * (len(text) // room + 1))
    for column, width in widths.items():
        sheet.set_column(column, column, width)
    sheet.freeze_panes(table.heading_rows, 0)
    sheet.repeat_rows(0, table.heading_rows - 1)
    sheet.set_paper(_A4)
    sheet.fit_to_pages(1, 0)
    sheet.hide_gridlines(0)
    if sum(widths.values()) > _PORTRAIT_WIDTH:
        sheet.set_landscape()
