"""Records that cannot be read, and lines that hold more than a record."""

import re

import pytest

from tests.iss.records import (
    CLUBS,
    DEAL,
    FORE_BIDS,
    FORE_PICKS_UP,
    GOOD,
    PLAYED,
    WON,
    WRONG,
    audited,
    finding,
    record,
    tricks,
    verdict,
    verdicts,
)

DAMAGE = [
    ("not_a_record", "Welcome to the table", "Welcome"),
    ("not_a_record", GOOD.replace("Skat", "Go"), '"Go"'),
    ("not_a_record", GOOD[100:], "(;GM["),
    ("cut_record", GOOD[:200], "MV[w CJ"),
    ("cut_record", GOOD[:40] + GOOD[10:], "breaks off"),
    ("cut_record", GOOD[:-2] + GOOD[10:], "PC[Test]"),
    *[
        ("missing_property", re.sub(rf"(?<=\]){name}\[.*?\]", "", GOOD), f"`{name}`")
        for name in ("ID", "P0", "P1", "P2", "MV", "R")
    ],
    ("not_a_number", record(game="seven"), '"seven"'),
    ("not_a_number", record(game="9" * 5000), "`ID`"),
    ("not_a_number", record(claim=WON.replace("v:48", "v:4.8")), "`v`"),
    ("bad_deal", record(deal=DEAL[:-9]), "29 cards"),
    ("bad_deal", record(deal=DEAL.replace("DQ", "CA")), "A♣ twice"),
    ("not_a_card", record(deal=DEAL.replace("DQ", "DH")), '"DH", in the deal'),
    ("not_a_card", record(deal=DEAL.replace("DQ", "QD")), '"QD"'),
    ("not_a_card", record(deal=DEAL.replace("DQ", "D2")), '"D2"'),
    ("not_a_card", record(deal=DEAL.replace("DQ", "??")), '"??"'),
    ("not_a_card", record(f"{FORE_PICKS_UP} 0 C.H8.DH"), '"DH", in move 7'),
    ("not_a_card", record(PLAYED.replace("1 HJ", "1 ??")), "Move 9"),
    ("bad_moves", record("1 18 0"), "pairs"),
    ("bad_moves", GOOD.replace(f"w {DEAL} ", ""), "the deal"),
    ("bad_moves", re.sub(r"MV\[.*?\]", "MV[]", GOOD), "the deal"),
    ("bad_move", record("3 18"), '"3"'),
    ("bad_move", record("1 hold"), '"hold"'),
    ("bad_move", record("w LE.3"), '"LE.3"'),
    ("bad_move", record(f"{FORE_BIDS} w H8.DQ"), "Move 5"),
    ("bad_move", record(f"{FORE_BIDS} 0 s w H8.DK"), '"H8.DK"'),
    ("bad_move", record(f"{CLUBS} 0 DH"), 'Move 8, "DH"'),
    ("bad_result", record(claim=""), "`d`"),
    ("bad_result", record(claim=WON.replace("t:8", "")), "`t`"),
    ("bad_result", record(claim=WON.replace("win", "draw")), "`win`"),
    ("bad_result", record(claim=f"{WON} passed"), "`win`"),
    ("bad_result", record(claim=WON.replace("bidok", "")), "`bidok`"),
    ("unfinished_game", record("1 18"), "`bid`"),
    ("unfinished_game", record(f"{FORE_PICKS_UP} 0 C"), "`discard`"),
    ("unfinished_game", record(f"{CLUBS} {tricks(9)} 1 RE"), "`play`"),
]


@pytest.mark.parametrize(("cause", "text", "named"), DAMAGE, ids=[row[0] for row in DAMAGE])
def test_a_damaged_record_gets_its_line_and_cause_and_stops_no_other(cause, text, named):
    before, damaged, after = audited(f"{GOOD}\n{text}\n{GOOD}\n")["records"]
    assert (verdict(before), verdict(damaged), verdict(after)) == ("agree", cause, "agree")
    assert damaged == {"line": 2, "problem": damaged["problem"] | {"code": "damaged_record"}}
    assert named in damaged["problem"]["detail"]
    assert len(damaged["problem"]["detail"]) < 200


def test_a_record_may_have_65_536_characters_and_no_more():
    longest = GOOD.replace("CO[]", f"CO[{'x' * (65_536 - len(GOOD))}]")
    body = f"{longest}\n{longest.replace('CO[', 'CO[x')}"
    assert list(verdicts(body)) == [(1, "agree"), (2, "record_too_long")]


def test_a_record_that_is_cut_anywhere_is_reported_even_beside_a_whole_one():
    cuts = [GOOD[:length] for length in range(1, len(GOOD))]
    for line, expected in [
        ("{cut}", ["cut_record"]),
        ("{cut}{whole}", ["cut_record", "agree"]),
        ("{whole}{cut}", ["agree", "cut_record"]),
    ]:
        body = "\n".join(line.format(cut=cut, whole=GOOD) for cut in cuts)
        assert [found for _, found in verdicts(body)] == expected * len(cuts)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (GOOD.replace("CO[]", ""), ["agree"]),
        (GOOD.replace("CO[]", "CO[well played ;) (really)]XY[new]"), ["agree"]),
        (record(game=12_345_678_901), ["agree"]),
        (f"[12:00:01] table .1 fore end {GOOD}", ["agree"]),
        (f"{GOOD} # checked", ["agree"]),
        (GOOD + WRONG, ["agree", "disagree"]),
        (f"end {GOOD} end {WRONG}", ["agree", "disagree"]),
        (GOOD[100:] + GOOD, ["not_a_record", "agree"]),
        (GOOD + GOOD[100:], ["agree", "not_a_record"]),
    ],
    ids=range(9),
)
def test_what_a_line_may_hold(line, expected):
    assert verdicts(line) == [(1, each) for each in expected]


def test_seat_0_is_the_first_name():
    found = finding(record(game=41))
    assert (found["id"], found["names"]) == (41, ["fore", "middle", "rear"])


@pytest.mark.parametrize(
    "name", ["]", "a]b", "ada]", "[club]ada", "ada[1]", "[A]B[C]", "]]x[[", "a] b", "a\\]", "a];)"]
)
@pytest.mark.parametrize("seat", range(3))
def test_a_nickname_may_have_brackets(name, seat):
    names = ["fore", "middle", "rear"]
    found = finding(GOOD.replace(f"[{names[seat]}]", f"[{name}]"))
    names[seat] = name
    assert (verdict(found), found["names"]) == ("agree", names)


def test_a_property_after_a_nickname_is_no_part_of_it():
    found = finding(GOOD.replace("P0[fore]", "P0[fore]XY[new]"))
    assert found["names"] == ["fore", "middle", "rear"]
