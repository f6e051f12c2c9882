"""Spades hands with a row for each team or player, or with columns for each player."""

import pytest

from tests.sheets import spades_checks
from tests.sheets.spades_checks import points, refusal, slips

BY_TEAM = "Hand,Team,Bid,Made,Score|1,Us,5,6,51|1,Them,6,7,61|2,Us,7,5,-70|"
BY_PLAYER = "Hand,Team,Player,Bid,Tricks,Score|1,Us,Al,3,3,51|1,Them,Bo,3,4,|1,Them,Di,3,3,61|"
PLAYERS = "Hand,Al bid,Al won,Bo bid,Bo won,Cy bid,Cy won,Di bid,Di won"


def check(text, **asked):
    return spades_checks.check(text.replace("|", "\n"), **asked)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        (BY_TEAM + "2,Them,4,8,44|Total,Us,,,-19|Total,Them,,,105", {"Us": -19, "Them": 105}),
        ("Hand,Team,Bid,Made|1,Us,5,6|,Them,6,7|2,Them,4,8|,Us,7,5", {"Us": -19, "Them": 105}),
        (BY_PLAYER + "1,Us,Cy,2,3,51", {"Us": 51, "Them": 61}),
        (PLAYERS + ",Al/Cy,Bo/Di|1,3,3,3,4,2,3,3,3,51,61", {"Al/Cy": 51, "Bo/Di": 61}),
    ],
)
def test_a_hand_is_gathered_from_its_rows_or_columns(text, totals):
    reply = check(text)
    assert (reply["agrees"], points(reply)) == (True, totals)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (BY_TEAM + "2,Them,4,8,40", ("E5", "wrong_value")),
        (BY_TEAM + "2,Them,4,8,44|Total,Us,,,-19|Total,Them,,,106", ("E7", "wrong_value")),
        (BY_TEAM + "3,Us,6,6,60|3,Them,7,7,70", ("C4", "unreadable_cell")),
        (PLAYERS + ",Al/Cy,Bo/Di|1,3,3,3,4,2,3,3,3,51,60", ("K2", "wrong_value")),
    ],
)
def test_a_slip_is_found_once_and_at_its_cell(text, found):
    assert slips(check(text)) == [found]


def test_partners_are_not_guessed():
    text = PLAYERS + "|1,3,3,3,4,2,3,3,3"
    assert refusal(text.replace("|", "\n")).code == "no_partners_named"
    assert points(check(text, players=["Al/Cy", "Bo/Di"])) == {"Al/Cy": 51, "Bo/Di": 61}


def test_partners_cannot_have_different_scores():
    assert refusal((BY_PLAYER + "1,Us,Cy,2,3,52").replace("|", "\n")).code == "partners_differ"
