"""The schedule, the trumps and the bids."""

import pytest

from tests.games.oh_hell.positions import bid, cards, dealt, having_bid, oh_hell, plays, seeded

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        ({}, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
        ({"max_cards": 3, "schedule": "up_down"}, [1, 2, 3, 2, 1]),
        ({"max_cards": 3, "schedule": "down"}, [3, 2, 1]),
        ({"max_cards": 3, "schedule": "up"}, [1, 2, 3]),
        ({"max_cards": 1}, [1]),
    ],
)
def test_the_size_of_a_hand_follows_the_schedule(rules, sizes):
    for number, size in enumerate(sizes):
        assert list(map(len, seeded(number, **rules)["hands"])) == [size] * 4
    found = oh_hell.defects("deal", rules=rules, hands_played=len(sizes))
    assert found == [("/hands_played", "game_over")]


@pytest.mark.parametrize(("players", "size"), [(3, 10), (5, 10), (6, 8), (7, 7)])
def test_the_largest_hand_by_the_number_of_players(players, size):
    state = seeded(0, players=players)
    assert list(map(len, state["hands"])) == [size] * players
    assert (state["phase"], state["turn"], state["bids"]) == ("bid", 0, [None] * players)


@pytest.mark.parametrize(("players", "size"), [(4, 12), (3, 17), (7, 7), (4, 1)])
def test_a_card_that_is_left_is_turned_for_trumps(players, size):
    state = seeded(0, players=players, max_cards=size)
    assert state["trump"] == SUITS[state["upcard"][1]]
    assert all(state["upcard"] not in hand for hand in state["hands"])


@pytest.mark.parametrize(
    ("rules", "trumps"),
    [
        ({"max_cards": 13}, [None]),
        ({"trumps": "spades"}, ["spades"] * 3),
        ({"trumps": "rotating"}, ["spades", "hearts", "diamonds", "clubs", None, "spades"]),
    ],
)
def test_trumps_without_an_upcard(rules, trumps):
    for number, trump in enumerate(trumps):
        state = seeded(number, **rules)
        assert (state["trump"], state["upcard"]) == (trump, None)
        assert oh_hell.verdict(state, bid(0, 0)) == "legal"


def test_the_bids_go_round_from_the_dealers_left_who_then_leads():
    state = dealt(dealer=1)
    assert oh_hell.legal_moves(state) == [bid(2, tricks) for tricks in range(4)]
    assert oh_hell.verdict(state, bid(2, 4)) == "bid_too_high"
    assert oh_hell.verdict(state, bid(1, 0)) == "not_your_turn"
    assert oh_hell.verdict(state, plays(2, "4C")[0]) == "wrong_phase"
    assert oh_hell.events(state, bid(2, 3)) == [{"type": "bid_made", "seat": 2, "bid": 3}]
    state = oh_hell.after(state, bid(2, 3), bid(3, 0), bid(0, 0))
    assert oh_hell.events(state, bid(1, 2)) == [{"type": "bid_made", "seat": 1, "bid": 2}]
    state = oh_hell.after(state, bid(1, 2))
    assert (state["phase"], state["turn"], state["bids"]) == ("play", 2, [0, 2, 3, 0])
    assert oh_hell.verdict(state, bid(2, 0)) == "wrong_phase"


@pytest.mark.parametrize(
    ("hook", "size", "others", "barred"),
    [
        ("always", 3, (0, 0, 0), 3),
        ("always", 3, (1, 0, 1), 1),
        ("always", 3, (1, 1, 1), 0),
        ("always", 3, (2, 1, 1), None),
        ("always", 1, (0, 0, 0), 1),
        ("never", 3, (1, 0, 1), None),
        ("except_one_card", 2, (1, 0, 0), 1),
        ("except_one_card", 1, (1, 0, 0), None),
    ],
)
def test_the_hook(hook, size, others, barred):
    state = having_bid(*others, state=seeded(10 - size, hook=hook))
    assert oh_hell.legal_moves(state) == [bid(3, n) for n in range(size + 1) if n != barred]
    for tricks in range(size + 1):
        if tricks == barred:
            assert oh_hell.verdict(state, bid(3, tricks)) == "hook"
        else:
            assert oh_hell.legal_moves(oh_hell.after(state, bid(3, tricks)))[0]["type"] == "play"


@pytest.mark.parametrize("hand", [["2C", "3C"], ["??", "??"]])
def test_in_a_thin_state_the_bidders_hand_shows_the_size(hand):
    state = {"phase": "bid", "dealer": 1, "turn": 1, "bids": [0, None, 1, 0]}
    assert oh_hell.legal_moves(state | {"hands": [None, hand, None, None]}) == [
        bid(1, 0),
        bid(1, 2),
    ]
    assert oh_hell.legal_moves(state | {"hands_played": 9}) == [bid(1, 1)]


@pytest.mark.parametrize("hand", [None, [], cards("23456789TJQC")])
def test_the_size_is_never_guessed(hand):
    state = {"phase": "bid", "dealer": 3, "turn": 0, "hands": [hand, None, None, None]}
    assert oh_hell.missing("legal-moves", state=state) == ["/state/hands_played"]


def test_without_the_hook_a_bid_needs_neither_the_dealer_nor_the_other_bids():
    state = {"rules": {"hook": "never"}, "phase": "bid", "turn": 0}
    state["hands"] = [cards("23456789TJC"), None, None, None]
    assert len(oh_hell.legal_moves(state)) == 11
