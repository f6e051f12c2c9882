"""Rows of cells, saved as programs save them."""

import csv
import io

import openpyxl


def as_csv(rows, separator=",", encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows=None, **worksheets):
    """A figure becomes a number, as it does when it is typed in."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, each in (worksheets or {"Sheet1": rows}).items():
        sheet = workbook.create_sheet(title)
        for row in each:
            sheet.append([_typed(cell) for cell in row])
    return saved(workbook)


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _typed(cell):
    if isinstance(cell, str) and cell.isascii() and cell.removeprefix("-").isdigit():
        return int(cell)
    return None if cell == "" else cell
