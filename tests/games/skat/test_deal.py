"""Dealing: from a seed, from the caller's cards, and from a finished hand."""

import pytest

from cardref.engine.cards.shuffle import shuffled
from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    DECK,
    PUB,
    UNSEEN,
    WIN,
    dealt,
    declared,
    move,
    picked,
    skat,
)
from tests.support.notation import cards

HANDS = [cards(hand) for hand in DEAL[:3]]


@pytest.mark.parametrize("dealer", range(3))
def test_thirty_cards_go_round_from_forehand_and_the_last_two_are_the_skat(dealer):
    state = skat.ask("deal", seed="example", dealer=dealer)["state"]
    deck = list(shuffled(tuple(DECK), "example"))
    for place in range(3):
        assert state["hands"][(dealer + 1 + place) % 3] == sorted(deck[place:30:3], key=DECK.index)
    assert state["skat"] == deck[30:]


@pytest.mark.parametrize(("dealer", "middlehand"), [(0, 2), (1, 0), (2, 1)])
def test_middlehand_speaks_first(dealer, middlehand):
    state = skat.ask("deal", seed="example", dealer=dealer)["state"]
    assert picked(state, "phase", "turn") == ("bid", middlehand)
    assert picked(state, "bid", "declarer", "contract") == (None, None, None)


def test_the_callers_cards_are_kept_as_dealt():
    assert picked(dealt(), "hands", "skat") == (HANDS, ["QC", "8S"])


def test_cards_that_are_not_given_are_hidden():
    assert picked(dealt(UNSEEN), "hands", "skat") == ([["??"] * 10] * 3, ["??"] * 2)


@pytest.mark.parametrize(
    ("given", "defect"),
    [
        ({"hands": HANDS[:2]}, ("/hands", "wrong_length")),
        ({"hands": [HANDS[0][1:], None, None]}, ("/hands/0", "wrong_card_count")),
        ({"skat": cards("7C 8C 9C")}, ("/skat", "wrong_card_count")),
        ({"skat": cards("6C 7C")}, ("/skat/0", "not_in_deck")),
        ({"hands": HANDS, "skat": cards("QC JC")}, ("/skat/1", "duplicate_card")),
        ({"hands": HANDS, "dealer": 3}, ("/dealer", "no_such_seat")),
    ],
)
def test_a_deal_is_ten_each_and_two_from_the_32_cards(given, defect):
    assert skat.defects("deal", **{"dealer": 2, **given}) == [defect]


def test_cards_dealt_elsewhere_need_their_dealer():
    assert skat.missing("deal", hands=HANDS) == ["/dealer"]


def test_a_seed_does_not_go_with_a_skat():
    assert skat.problem("deal", seed="a", skat=["QC", "8S"]) == ("conflicting_fields", ["/skat"])


def test_forehand_deals_next_and_only_the_rules_carry_over():
    over = skat.after(declared(rules=PUB, bock=1), move("kontra", 1), *WIN)
    fresh = skat.ask("deal", rules=PUB, dealer=0, seed="next")
    assert skat.ask("deal", state=over, seed="next") == fresh


def test_the_deal_moves_on_when_all_pass():
    assert skat.ask("deal", state=skat.after(dealt(), *ALL_PASS))["state"]["dealer"] == 0


def test_the_next_deal_waits_for_the_end_of_the_hand():
    assert skat.defects("deal", state=declared()) == [("/state/phase", "hand_not_over")]
