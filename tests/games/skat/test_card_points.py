"""Card points that no cards add up to. Aces count 11, tens 10, kings 4, queens 3 and jacks 2."""

from itertools import combinations_with_replacement

import pytest

from cardref.games.skat.scoring.piles import Pile, fit_in_the_deck
from tests.games.skat.positions import PUB, early_end, facts, ramsch, scored, skat

COPIES = {0: 12, 2: 4, 3: 4, 4: 4, 10: 4, 11: 4}
DEFENDERS = "/early_end/defender_card_points"


def in_the_deck(worths):
    return all(worths.count(worth) <= copies for worth, copies in COPIES.items())


def every_pile(size):
    return list(filter(in_the_deck, combinations_with_replacement(COPIES, size)))


def refusal(**body):
    (error,) = skat.post("score-hand", **body).json["errors"]
    assert error["code"] == "impossible_points"
    return error["pointer"], error["params"]["case"]


@pytest.mark.parametrize("tricks", range(11))
def test_the_declarer_may_have_just_what_his_cards_can_add_up_to(tricks):
    own = 3 * tricks + 2
    sums = {sum(pile) for pile in every_pile(min(own, 32 - own))}
    due = sums if own <= 16 else {120 - points for points in sums}
    asked = [facts("grand", 1, points, tricks) for points in range(122)]
    answers = skat.ask("batch", score_hand=asked)["score_hand"]
    assert {points for points, item in enumerate(answers) if "result" in item} == due


# Six cards have 62 to 64 from aces and tens alone, and otherwise 58 at most. No card counts 1.
@pytest.mark.parametrize(("points", "tricks"), [(59, 8), (60, 8), (61, 8), (119, 9), (9, 0)])
def test_a_gap_is_not_called_a_range(points, tricks):
    assert refusal(**facts("clubs", 1, points, tricks)) == ("/card_points", "with_skat_gap")


@pytest.mark.parametrize("points", [1, 119])
def test_some_points_cannot_be_whatever_the_tricks(points):
    assert refusal(**facts("clubs", 1, points)) == ("/card_points", "no_cards")
    end = {"by": "defenders", "defender_card_points": points}
    assert refusal(**facts("null", tricks_won=0, early_end=end)) == (DEFENDERS, "no_cards")


def test_points_that_the_skat_cannot_hold_show_that_he_took_a_trick():
    # With 1, game 2, Schneider 3, times clubs 12, lost.
    assert scored("clubs", 1, 9)["points"] == -72
    asked = facts("clubs", 1, 9, schwarz=True)
    assert skat.defects("score-hand", **asked) == [("/schwarz", "impossible_result")]


@pytest.mark.parametrize(
    ("declarer", "defenders", "case"),
    [
        # Three cards have 30 to 33, or at most 26.
        ((20, 2), (28, 1), "tricks_gap"),
        # With every trick but one played, 28 would be left for the last.
        ((50, 5), (42, 4), "both_sides_gap"),
        # Two aces in the skat, and three in the defenders' trick.
        ((22, 0), (33, 1), "both_sides"),
        # The skat's 11 is an ace and a blank, and 64 takes all four aces.
        ((11, 0), (64, 2), "together"),
    ],
)
def test_the_defenders_points_are_checked_alone_and_beside_his(declarer, defenders, case):
    asked = facts("clubs", 1, *declarer, early_end=early_end("defenders", *defenders))
    assert refusal(**asked) == (DEFENDERS, case)


def test_the_defenders_may_have_the_aces_that_he_has_not():
    assert scored("clubs", 1, 11, 0, early_end=early_end("declarer", 63, 2))["points"] == -48


@pytest.mark.parametrize(
    ("skat_to", "points", "tricks", "due"),
    [
        ("loser", [28, 46, 46], [1, 5, 4], ("/ramsch/card_points/0", "tricks_gap")),
        ("last_trick", [1, 60, 59], [1, 5, 4], ("/ramsch/card_points/0", "with_skat_gap")),
        # 33 is three aces, twice.
        ("loser", [33, 33, 54], [1, 1, 8], ("/ramsch/card_points", "together")),
        # The skat would count 1.
        ("loser", [40, 40, 39], [3, 3, 4], ("/ramsch/card_points", "together")),
    ],
)
def test_so_are_those_of_a_ramsch(skat_to, points, tricks, due):
    assert refusal(rules={**PUB, "ramsch_skat": skat_to}, **ramsch(points, tricks)) == due


def test_a_row_of_a_list_is_checked_alike():
    row = {"declarer": 0, **facts("clubs", 1, 61, 8)}
    kept = skat.ask("score-game", names=list("ABC"), sheet=[row])
    assert (kept["complete"], kept["rows"][0]["problem"]["code"]) == (False, "impossible_state")


def test_two_piles_fit_just_when_some_cards_make_them():
    pairs = [(one, other) for one in every_pile(5) for other in every_pile(3)]
    due = {(sum(one), sum(other)) for one, other in pairs if in_the_deck(one + other)}
    tried = ((one, other) for one in range(60) for other in range(40))
    assert {(a, b) for a, b in tried if fit_in_the_deck([Pile(5, a), Pile(3, b)])} == due
