"""The tricks, hidden cards, claims and views."""

import pytest

from tests.games.oh_hell.positions import (
    HANDS,
    TRICKS,
    cards,
    dealt,
    having_bid,
    holding,
    oh_hell,
    plays,
    seeded,
)
from tests.support.notation import play


@pytest.mark.parametrize(
    ("trick", "legal"), [("", "2H 2AC"), ("5C", "2AC"), ("5H", "2H"), ("5S", "2H 2AC")]
)
def test_any_card_is_led_and_suit_is_followed(trick, legal):
    state = holding("2H 2AC", trick)
    assert oh_hell.legal_moves(state) == [play(0, card) for card in cards(legal)]
    for card in set(cards("2H 2AC")) - set(cards(legal)):
        assert oh_hell.verdict(state, play(0, card)) == "must_follow_suit"


@pytest.mark.parametrize(("number", "taker"), [(0, 2), (1, 3), (2, 1), (3, 1), (4, 1)])
def test_who_takes_a_trick_as_the_trumps_rotate(number, taker):
    state = dealt({"trumps": "rotating"}, hands=[None] * 4, upcard=None, hands_played=number)
    state = oh_hell.after(having_bid(0, 0, 0, 0, state=state), *plays(0, "KAC AS 2H"))
    assert state["turn"] == taker


def test_hidden_hands_hold_neither_the_upcard_nor_a_suit_they_did_not_follow():
    state = having_bid(1, 1, 1, 1, state=dealt(hands=[None] * 4))
    assert oh_hell.verdict(state, play(0, "2H")) == "card_not_held"
    assert oh_hell.verdict(state, play(0, "2S")) == "legal"
    state = oh_hell.after(state, *TRICKS[:8])
    assert oh_hell.verdict(state, play(1, "AD")) == "renege"
    assert oh_hell.after(state, *TRICKS[8:])["tricks_won"] == [1, 2, 0, 0]


@pytest.mark.parametrize(
    ("played", "seat", "takes", "verdict"),
    [
        # A lead of the two of clubs gives seat 3 a trick.
        (0, 3, "none", "fails"),
        (1, 3, "none", "holds"),
        (1, 1, "none", "fails"),
        (1, 1, "all", "fails"),
        (5, 1, "all", "holds"),
    ],
)
def test_a_claim(played, seat, takes, verdict):
    state = oh_hell.after(having_bid(1, 1, 1, 1), *TRICKS[:played])
    answer = oh_hell.ask("remaining-tricks", state=state, seat=seat, takes=takes)
    assert answer["verdict"] == verdict
    assert ("refutation" in answer) == (verdict == "fails")
    oh_hell.after(state, *answer.get("refutation", ()))


def test_a_view_shows_the_bids_and_the_upcard_and_no_other_hand():
    state = oh_hell.after(having_bid(1, 2, 0, 1), *TRICKS[:1])
    seen = oh_hell.ask("view", state=state, seat=1, details=True)
    hands = [["??"] * 2, HANDS[1], ["??"] * 3, ["??"] * 3]
    assert seen["state"].items() >= {"hands": hands, "bids": [1, 2, 0, 1], "upcard": "2H"}.items()
    details = seen["details"]
    held = [(each["card"], each["playable"]) for each in details["hand"]]
    assert held == [("AH", False), ("KH", False), ("3C", True)]
    assert (details["hand_size"], details["last_hand"]) == (3, 19)
    assert details["trumps"] == cards("AKQJT98765432H")


def test_a_finished_hand_keeps_its_size_and_a_hand_may_have_no_trumps():
    state = oh_hell.after(having_bid(1, 1, 1, 1), *TRICKS)
    assert oh_hell.ask("view", state=state, details=True)["details"]["hand_size"] == 3
    state = seeded(4, trumps="rotating", schedule="up")
    details = oh_hell.ask("view", state=state, details=True)["details"]
    assert (details["trumps"], details["hand_size"], details["last_hand"]) == ([], 5, 10)
