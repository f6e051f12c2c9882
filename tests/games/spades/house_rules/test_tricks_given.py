"""The option `renege_tricks_given`. Side 0 reneges unless a test says otherwise."""

import pytest

from tests.games.spades.house_rules.asking import by_side, lines, scored, standing
from tests.games.spades.positions import after_bids, dealt, plays, spades
from tests.support.notation import play

RULES = {"renege": "three_tricks", "renege_tricks_given": True}


@pytest.mark.parametrize(
    ("hands", "reneges", "points", "bags"),
    [
        pytest.param([(6, 8), (7, 5)], [1, 0], [-60, 70], [0, 0], id="they make a contract"),
        pytest.param([(4, 8), (9, 5)], [1, 0], [41, -90], [1, 0], id="three are too few"),
        pytest.param([(4, 7), (4, 6)], [1, 0], [40, 42], [0, 2], id="only own tricks are bags"),
        pytest.param([(4, 10), (9, 3)], [2, 0], [40, 90], [0, 0], id="three for each charge"),
        pytest.param([(6, 6), (7, 7)], [1, 1], [60, 70], [0, 0], id="both renege"),
        pytest.param([(4, 1), (11, 12)], [1, 1], [-40, -110], [0, 0], id="only what it had"),
    ],
)
def test_the_tricks_count_towards_the_other_sides_contract(hands, reneges, points, bags):
    score = scored(RULES, sides=by_side(*hands), reneges=reneges)
    assert (score["points"], score["bags"]) == (points, bags)


def test_they_fail_no_nil():
    score = scored(RULES, bids=[3, "nil", 3, 6], tricks_won=[5, 0, 4, 4], reneges=[1, 0])
    assert lines(score)[2:] == [(1, "renege", 0), (1, "contract_made", 60), (1, "nil_made", 100)]
    assert score["lines"][2]["params"] == {"case": "given", "side": 1, "tricks": 2}


def test_they_make_no_boston():
    rules = {**RULES, "boston_points": 200, "boston_wins": True}
    score = scored(rules, sides=by_side((4, 3), (13, 10)), reneges=[1, 0])
    assert (score["points"], score["outcome"]) == ([-40, 130], None)


def test_the_tricks_needed_fall_as_the_offenders_take_tricks():
    hands = ("AH KH QH AC", "2H 3H 4H 2C", "5H 2D 3D 6C", "6H 7H 8H 4C")
    state = spades.after(after_bids(dealt(*hands, **RULES), 1, 1, 1, 1), *plays(0, "AH 2H"))
    reply = spades.ask("apply", state=state, move=play(2, "2D"))
    assert reply["violation"]["penalty"]["params"] == {"case": "given", "side": 0}
    assert standing(reply["state"]) == [(2, 5), (2, 2)]
    assert standing(spades.after(reply["state"], play(3, "6H"))) == [(2, 4), (2, 1)]
