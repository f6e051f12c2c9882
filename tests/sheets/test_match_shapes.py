"""Matches by winner and loser, with a row for each team, and with both scores in one cell."""

import pytest

from tests.sheets import spades_checks
from tests.sheets.spades_checks import points, slips
from tests.support.games import SHEET_GAMES

SPADES = next(each for each in SHEET_GAMES if each.name == "spades")
TWICE = "Round,Team,Opponent,For,Against|1,Cats,Dogs,505,498|1,Dogs,Cats,498,505|"


def check(text):
    return spades_checks.check(text.replace("|", "\n"), game=SPADES)


@pytest.mark.parametrize(
    "text",
    [
        "Winner,Loser,Score|Aces,Owls,512-340|Cats,Dogs,505-498",
        "Runde,Heim,Gast,Ergebnis|1,Owls,Aces,340:512|1,Cats,Dogs,505:498",
        TWICE + "1,Aces,Owls,512,340|1,Owls,Aces,340,512",
        "Team,Opponent,For,Against|Aces,Owls,512,340|Cats,Dogs,505,498",
    ],
)
def test_each_match_counts_once(text):
    reply = check(text)
    assert reply["agrees"]
    assert points(reply) == {"Aces": 512, "Owls": 340, "Cats": 505, "Dogs": 498}


def test_a_winner_needs_no_score():
    reply = check("Winner,Loser|Aces,Owls|Aces,Cats")
    assert {e["name"]: e["wins"] for e in reply["standings"]} == {"Aces": 2, "Owls": 0, "Cats": 0}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Winner,Loser,Score|Aces,Owls,340-512", [("A2", "wrong_winner")]),
        ("Winner,Loser,Score|Aces,Owls,512", [("C2", "unreadable_cell")]),
        (TWICE + "1,Aces,Owls,512,340|1,Owls,Aces,304,512", [("B5", "other_row_differs")]),
        (
            TWICE + "1,Aces,Owls,512,340|2,Owls,Aces,340,512",
            [("B4", "other_row_missing"), ("B5", "other_row_missing")],
        ),
    ],
)
def test_a_row_that_does_not_fit_leaves_the_standings_open(text, found):
    reply = check(text)
    assert (slips(reply), reply["complete"]) == (found, False)
