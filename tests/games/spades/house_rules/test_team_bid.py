"""The option `team_bid` `second_partner`."""

import pytest

from tests.games.spades.house_rules.asking import (
    SWEEP,
    by_side,
    option_wanted,
    played_out,
    scored,
    standing,
)
from tests.games.spades.positions import after_bids, bid, dealt, listed, spades

RULES = {"team_bid": "second_partner"}
HAND = {"bids": [2, 3, 6, 5], "tricks_won": [3, 3, 3, 4]}


@pytest.mark.parametrize("order", ["clockwise", "opponents_first"])
@pytest.mark.parametrize("dealer", range(4))
def test_each_sides_second_number_is_its_contract(dealer, order):
    state, said = dealt(dealer=dealer, bid_order=order, **RULES), [None, None]
    for call in (9, 8, 7, 6):
        said[state["turn"] % 2] = call
        state = after_bids(state, call)
    assert standing(state) == [(call, call) for call in said]


def test_advice_alone_is_no_contract():
    assert standing(after_bids(dealt(**RULES), 3, 4)) == [(None, None)] * 2


def test_beside_a_nil_the_other_number_is_the_contract():
    assert standing(after_bids(dealt(**RULES), "nil", 4, 5, "nil")) == [(5, 5), (4, 4)]


def test_only_the_contract_must_reach_the_minimum():
    state = after_bids(dealt(min_team_bid=4, **RULES), 2, 13)
    assert listed(state, "bid") == list(range(4, 14))
    assert spades.verdict(state, bid(2, "nil")) == "bid_too_low"
    assert listed(after_bids(state, 4), "bid") == ["nil", *range(4, 14)]


def test_in_suicide_a_first_number_is_the_contract():
    state = dealt(preset="suicide", min_team_bid=4, **RULES)
    assert listed(state, "bid") == ["nil", *range(4, 14)]


@pytest.mark.parametrize(
    ("dealer", "points"), [(3, [60, 52]), (0, [24, 52]), (1, [24, 34]), (2, [60, 34])]
)
def test_by_seat_the_dealer_tells_who_bid_second(dealer, points):
    assert scored(RULES, **HAND, dealer=dealer)["points"] == points


def test_the_dealer_is_needed_by_seat_and_for_two_numbers_of_a_side():
    assert spades.missing("score-hand", rules=RULES, **HAND) == ["/dealer"]
    ours, theirs = by_side((4, 6), (5, 7))
    assert scored(RULES, sides=[ours, theirs])["points"] == [42, 52]
    with_nil = {**ours, "partner": {"bid": "nil", "tricks_won": 0}}
    assert scored(RULES, sides=[with_nil, theirs])["points"] == [142, 52]
    sides = [{**ours, "partner": {"bid": 6, "tricks_won": 0}}, theirs]
    assert spades.missing("score-hand", rules=RULES, sides=sides) == ["/dealer"]
    assert spades.missing("score-hand", rules=RULES, sides=sides[::-1]) == ["/dealer"]
    assert scored(RULES, sides=sides, dealer=3)["points"] == [60, 52]
    assert scored(RULES, sides=sides[::-1], dealer=3)["points"] == [52, 60]


def test_the_dealer_is_a_seat_and_needs_the_option():
    found = spades.defects("score-hand", rules=RULES, **HAND, dealer=4)
    assert found == [("/dealer", "no_such_seat")]
    assert option_wanted("score-hand", **HAND, dealer=3) == ("/dealer", "team_bid")


def test_the_row_has_the_dealer():
    reply = played_out(after_bids(dealt(*SWEEP, **RULES), 3, 2, 2, 1))
    assert reply["row"] == {"bids": [3, 2, 2, 1], "tricks_won": [3, 0, 0, 0], "dealer": 3}
    assert reply["score"]["points"] == [21, -10]


def test_a_state_without_its_dealer_is_refused_only_if_no_dealer_would_do():
    state = {"rules": {**RULES, "min_team_bid": 4}, "phase": "over", "bids": [9, 2, 9, 4]}
    assert spades.legal_moves(state) == []
    low = [("/state/bids/3", "bid_too_low")]
    assert spades.defects("legal-moves", state={**state, "dealer": 1}) == low
    assert spades.defects("legal-moves", state={**state, "bids": [9, 2, 9, 3]}) == low


def test_suggest_adds_the_advice_to_its_own_tricks():
    def suggested(**rules):
        return spades.ask("suggest", state=after_bids(dealt(nil=False, **rules), 4, 3), seat=2)

    assert suggested(**RULES)["move"]["bid"] == suggested()["move"]["bid"] + 4
