"""Checking Skat lists that are given as text or as cells, and picking from the answer."""

from cardref.sheets.checking import Checker
from cardref.sheets.pile import File
from tests.sheets.saving import as_csv
from tests.support.games import SHEET_GAMES
from tests.support.wording import worded

PUB = {"preset": "pub"}


def cells(text):
    return [line.strip().split(";") for line in text.strip().splitlines()]


def check(*sheets, **options):
    """Each sheet is a file's bytes, its rows, or its lines with semicolons."""
    rows = (cells(each) if isinstance(each, str) else each for each in sheets)
    data = (each if isinstance(each, bytes) else as_csv(each) for each in rows)
    files = [File(f"{number}.csv", each) for number, each in enumerate(data, 1)]
    return worded(Checker(SHEET_GAMES, **options).check(files))


def findings(checked):
    return [each for sheet in checked.sheets for each in sheet.findings]


def slips(checked):
    return [(each.cell, each.code) for each in findings(checked) if not each.carried]


def notes(checked):
    return [(each.cell, each.code) for sheet in checked.sheets for each in sheet.notes]


def figures(checked, name="total"):
    return {each.name: getattr(each, name) for each in checked.standings}


def changed(rows, cell, text):
    """A copy with another text in a cell of the columns A to Z."""
    copy = [list(row) for row in rows]
    copy[int(cell[1:]) - 1][ord(cell[0]) - ord("A")] = text
    return copy


def said(checked):
    """Each first slip as it is read out, with what is written in its cell."""
    return [
        (each.cell, each.claimed, each.message) for each in findings(checked) if not each.carried
    ]
