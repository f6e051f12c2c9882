"""Spades files under the preset `street`."""

import pytest

from cardref.games.spades.sheets import SHEETS
from cardref.messages.catalogue import LANGUAGES
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.spades_checks import check, findings, notes, points, rows_of, slips

RULES = {"preset": "street"}
HEAD = """
,Aces,,,,,Owls
Hand,Bid,Tricks,Score,Total,Bags,Bid,Tricks,Score,Total,Bags
"""
FIRST = "1,,1,10,10,0,,12,120,120,0\n"
BLIND = "2,blind 6,7,121,131,1,7,6,-70,50,0\n"
LAST = "3,5,5,50,181,1,7,8,71,121,1\n"
TOTALS = {"Aces": 181, "Owls": 121}


def checked(*rows, **rules):
    return check(HEAD + "".join(rows), rules={**RULES, **rules})


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_serves_a_street_game(language, save):
    sheet = save(
        [*SHEETS.layouts_by_name["hands"].template(language), *rows_of(FIRST + BLIND + LAST)]
    )
    reply = check(sheet, rules=RULES, language=language)
    assert (findings(reply), sorted(points(reply).values())) == ([], [121, 181])


@pytest.mark.parametrize(
    "bid", ["Blind 6", "blind6", "6 blind", "6 (blind)", "B6", "6B", "bl. 6", "BLIND-6"]
)
def test_a_blind_bid_is_read_as_people_type_it(bid):
    reply = checked(FIRST, BLIND.replace("blind 6", bid), LAST)
    assert (findings(reply), points(reply)) == ([], TOTALS)


@pytest.mark.parametrize(
    ("bid", "code"),
    [
        *((bid, "unreadable_cell") for bid in ("blind 0", "blind+6", "blind 100", "3+4", "")),
        ("blind 5", "bid_too_low"),
        ("blind 14", "bid_too_high"),
    ],
)
def test_a_bid_that_cannot_stand_is_a_finding_at_its_cell(bid, code):
    assert slips(checked(FIRST, f"2,{bid},7,,,,7,6,,,")) == [("B4", code)]


def test_a_blind_bid_that_only_a_slip_allowed_is_carried():
    reply = checked("1,,2,10,10,0,,11,110,110,0\n", "2,blind 6,7,121,131,1,7,6,-70,40,0")
    assert slips(reply) == [("D3", "wrong_value")]
    assert ("B4", "not_far_enough_behind") in [(f["cell"], f["code"]) for f in findings(reply)]


@pytest.mark.parametrize(
    ("ours", "theirs", "remarks"), [("-", "-", []), ("1", "12", []), ("itself", "", ["B3"])]
)
def test_the_first_hands_bids_may_be_struck_out_copied_or_a_remark(ours, theirs, remarks):
    reply = checked(f"1,{ours},1,10,10,0,{theirs},12,120,120,0\n", BLIND, LAST)
    assert (findings(reply), points(reply)) == ([], TOTALS)
    assert notes(reply) == [("remark", cell) for cell in remarks]


def test_a_first_hand_that_was_bid_is_one_slip():
    reply = checked("1,,1,10,10,0,9,12,120,120,0\n", "2,5,5,50,60,0,7,8,71,191,1\n")
    assert slips(reply) == [("G3", "first_hand_bids_itself")]


def test_a_slip_in_the_first_hand_shows_its_arithmetic():
    (finding, *_) = findings(checked("1,,1,10,10,0,,12,102,102,0"))
    assert (finding["cell"], finding["actual"]) == ("I3", 120)
    assert "12 x 10" in finding["arithmetic"]


@pytest.mark.parametrize("row", ["1,misdeal,,,,,,,,,", ",Neu gegeben", "1,,,,,,Redeal,,0,0,0"])
def test_a_misdeal_counts_as_no_hand(row):
    reply = checked(row + "\n", FIRST, BLIND, LAST)
    assert (findings(reply), points(reply)) == ([], TOTALS)
    assert [code for code, _ in notes(reply)] == ["misdeal"]


def test_the_second_set_running_ends_the_game():
    reply = checked(FIRST, BLIND, "3,4,5,41,172,2,9,8,-90,-40,0\n", "4,5,5,,,,7,8,,,")
    assert slips(reply) == [("B6", "game_over")]
