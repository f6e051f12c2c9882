"""A pile of files: which are sheets, and the limits on them all."""

import re

import pytest

from cardref import limits
from cardref.engine.errors import InvalidRequest
from cardref.sheets.checking import Checker
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.pile import File
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import HEADINGS, RIGHT, workbook_with
from tests.support.games import SHEET_GAMES

LIST = as_csv(RIGHT)
ROWS_HAVE = "For a Skat list with a row for each game, the headings"


def check(*files, **options):
    return Checker(SHEET_GAMES, **options).check([File("a", data) for data in files])


def advice(*files, **options):
    with pytest.raises(UnreadableFile) as raised:
        check(*files, **options)
    return [each.message.removeprefix("a: ") for each in raised.value.errors]


def test_cells_are_kept_only_if_asked_for():
    assert check(LIST).grids == ()


def test_there_must_be_a_file_even_if_the_game_is_known():
    assert advice(game=SHEET_GAMES[0]) == ["There is no file to check: add at least one."]


def test_rules_that_break_the_schema_are_pointed_at():
    with pytest.raises(InvalidRequest) as raised:
        check(LIST, rules={"targt": 1})
    assert raised.value.errors[0].pointer == "/rules/targt"


@pytest.mark.parametrize(
    ("data", "begins"),
    [
        (b"", "The file is empty"),
        (as_workbook(A=[], B=[]), "The file is empty"),
        (
            b"Zoo\nApes,Bears,Cats\nZebra,Yak",
            "No row has a score sheet's headings (one reads Apes, B",
        ),
        (as_workbook(A=[], B=[["Apes"]]), "No row has a score sheet's headings (one reads Apes)"),
        (as_workbook(A=[["Apes"]], B=[["Declarer"]], C=[]), f"{ROWS_HAVE} Declarer are"),
        (
            as_workbook(A=[["Apes"]], B=[["Bears"]]),
            "No row has a score sheet's headings (one reads A",
        ),
        (
            as_csv([HEADINGS[:3]]),
            f"{ROWS_HAVE} Declarer, Game, Matadors are taken for Declarer, Game,",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_in_no_layout_is_told_of_the_nearest(data, begins):
    (said,) = advice(data)
    assert said.startswith(begins)


def test_headings_may_stand_under_49_titles():
    assert check(b"Title\n" * 49 + LIST).agrees
    assert advice(b"Title\n" * 50 + LIST)[0].startswith("No row has")


def test_no_more_than_fifty_files_are_refused():
    files = iter([File("a", b"")] * 60)
    with pytest.raises(UnreadableFile):
        Checker(SHEET_GAMES).check(files)
    assert len(list(files)) == 10


@pytest.mark.parametrize(
    ("limit", "most", "files"),
    [("TOURNAMENT_ROWS", 8, [LIST] * 2), ("TOURNAMENT_NAMES", 3, [LIST])],
    ids=["rows", "names"],
)
def test_only_a_request_has_limits_on_all_its_files(monkeypatch, limit, most, files):
    monkeypatch.setattr(limits, limit, most)
    assert check(*files, as_one_request=True).complete
    monkeypatch.setattr(limits, limit, most - 1)
    assert check(*files).complete
    assert len(advice(*files, *files, as_one_request=True)) == 1


def test_a_requests_workbooks_share_what_may_be_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100_000)
    files = [as_workbook(RIGHT)] * 10
    assert check(*files).complete
    assert advice(*files, as_one_request=True)[0].startswith("The workbook unpacks to over")


def test_a_file_after_the_last_row_allowed_is_refused_and_not_dropped(monkeypatch):
    monkeypatch.setattr(limits, "TOURNAMENT_ROWS", len(RIGHT))
    assert len(advice(LIST, LIST, as_one_request=True)) == 1


def test_a_workbook_without_a_worksheet_is_empty():
    data = workbook_with("xl/workbook.xml", lambda xml: re.sub("<sheet .*?/>", "", xml))
    assert advice(data) == advice(b"")
