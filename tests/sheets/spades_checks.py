"""Spades files checked, with the reply as JSON."""

import pytest

from cardref.schema.writing import plain
from cardref.sheets.checking import Checker
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.pile import File
from tests.sheets.saving import as_csv
from tests.support.games import SHEET_GAMES
from tests.support.wording import worded


def rows_of(text):
    return [line.strip().split(",") for line in text.strip("\n").splitlines()]


def check(*sheets, language="en", **asked):
    """Each sheet is a file's bytes, its rows, or its text with commas."""
    rows = (rows_of(each) if isinstance(each, str) else each for each in sheets)
    files = [File("sheet", each if isinstance(each, bytes) else as_csv(each)) for each in rows]
    return plain(worded(Checker(SHEET_GAMES, **asked).check(files)), language)


def refusal(sheet, **asked):
    with pytest.raises(UnreadableFile) as raised:
        check(sheet, **asked)
    return worded(raised.value).errors[0]


def findings(reply):
    return [each for sheet in reply["sheets"] for each in sheet["findings"]]


def slips(reply):
    return [(each["cell"], each["code"]) for each in findings(reply) if not each["carried"]]


def notes(reply):
    """But for the note that most short sheets get."""
    found = (each for sheet in reply["sheets"] for each in sheet["notes"])
    return [(each["code"], each.get("cell")) for each in found if each["code"] != "game_not_ended"]


def points(reply):
    return {each["name"]: each["points_for"] for each in reply["standings"]}
