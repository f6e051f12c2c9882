"""The options on offer, and questions that get no ruling."""

import pytest

from tests.games.oh_hell.positions import HANDS, TRICKS, cards, having_bid, holding, oh_hell
from tests.support.notation import without

STANDARD = {
    "players": 4,
    "max_cards": 0,
    "schedule": "down_up",
    "trumps": "turned",
    "hook": "always",
    "exact_bonus": 10,
    "trick_points": 1,
    "miss": "tricks",
    "tie": "share",
}
SPADES, ROTATING = {"trumps": "spades"}, {"trumps": "rotating"}


def test_the_preset():
    assert list(oh_hell.rulebook()["presets"]) == ["standard"]
    assert oh_hell.ask("resolve-rules")["in_force"] == STANDARD


@pytest.mark.parametrize(("players", "most"), [(4, 13), (5, 10), (6, 8), (7, 7)])
def test_the_deck_limits_the_largest_hand(players, most):
    rules = {"players": players, "max_cards": most}
    assert len(oh_hell.ask("deal", rules=rules)["state"]["hands"][0]) == most
    answer = oh_hell.post("deal", rules=rules | {"max_cards": most + 1}).json
    assert (answer["code"], answer["errors"][0]["pointer"]) == (
        "conflicting_rules",
        "/rules/max_cards",
    )
    assert (
        f"`max_cards` conflicts with `players`: the deck has at most {most} cards for each."
        in answer["errors"][0]["message"]
    )


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ({"rules": {"players": 2}}, "invalid_request", "/rules/players"),
        ({"rules": {"players": 8}}, "invalid_request", "/rules/players"),
        ({"hands": HANDS}, "missing_information", "/upcard"),
        ({"hands": HANDS, "upcard": "AH"}, "impossible_state", "/upcard"),
        ({"hands": HANDS, "upcard": "2H", "rules": SPADES}, "impossible_state", "/upcard"),
        ({"hands": [["2C"], None, None, None], "upcard": "2H"}, "impossible_state", "/hands/0"),
    ],
)
def test_a_deal_that_is_refused(body, code, pointer):
    assert oh_hell.problem("deal", dealer=3, hands_played=7, **body) == (code, [pointer])


@pytest.mark.parametrize(
    ("facts", "pointer", "code"),
    [
        ({"tricks_won": [0] * 4}, "/tricks_won", "wrong_trick_count"),
        ({"tricks_won": [3, 3, 3, 2]}, "/tricks_won", "wrong_trick_count"),
        ({"hands_played": 6}, "/tricks_won", "wrong_trick_count"),
        ({"bids": [3, 4, 0, 0]}, "/bids/1", "bid_too_high"),
        ({"bids": [3, 4, 0, 0], "hands_played": 7}, "/bids/1", "bid_too_high"),
        ({"bids": [1, 1, 0]}, "/bids", "wrong_length"),
        ({"dealer": 4}, "/dealer", "no_such_seat"),
    ],
)
def test_impossible_facts(facts, pointer, code):
    facts = {"bids": [1, 1, 1, 1], "tricks_won": [1, 2, 0, 0], **facts}
    assert oh_hell.defects("score-hand", **facts) == [(pointer, code)]


def test_one_seat_may_bid_and_take_all_of_the_largest_hand():
    score = oh_hell.ask("score-hand", bids=[10, 1, 0, 0], tricks_won=[10, 0, 0, 0])
    assert score["points"] == [20, 0, 10, 10]


POSITIONS = {
    "bidding": lambda: having_bid(1, 0),
    "playing": lambda: having_bid(1, 1, 1, 1),
    "over": lambda: oh_hell.after(having_bid(1, 1, 1, 1), *TRICKS),
}


@pytest.mark.parametrize(
    ("position", "changes", "pointer", "code"),
    [
        ("bidding", {"bids": [1, None, None, None]}, "/bids/1", "wrong_bids"),
        ("bidding", {"bids": [1, 0, 0, None]}, "/bids/2", "wrong_bids"),
        ("bidding", {"bids": [1, 0, None, 0]}, "/bids/3", "wrong_bids"),
        ("bidding", {"bids": [4, 0, None, None]}, "/bids/0", "bid_too_high"),
        ("bidding", {"bids": [1, 0, None]}, "/bids", "wrong_length"),
        ("bidding", {"turn": None}, "/turn", "wrong_turn"),
        ("bidding", {"hands": [["2C"], *HANDS[1:]]}, "/hands/0", "wrong_card_count"),
        ("bidding", {"trump": "clubs"}, "/trump", "wrong_trump"),
        ("bidding", {"trump": None}, "/trump", "wrong_trump"),
        ("bidding", {"upcard": "AH"}, "/upcard", "duplicate_card"),
        ("bidding", {"upcard": None, "trump": None}, "/upcard", "wrong_upcard"),
        ("bidding", {"rules": SPADES, "trump": "spades"}, "/upcard", "wrong_upcard"),
        ("bidding", {"rules": SPADES, "upcard": None}, "/trump", "wrong_trump"),
        ("bidding", {"rules": ROTATING, "upcard": None}, "/trump", "wrong_trump"),
        ("playing", {"bids": [1, 1, None, 1]}, "/bids/2", "wrong_bids"),
        ("playing", {"bids": [1, 1, 1, 0]}, "/bids/3", "hook"),
        ("playing", {"turn": 1}, "/turn", "wrong_turn"),
        ("over", {"bids": [1, None, 1, 1]}, "/bids/1", "wrong_bids"),
    ],
)
def test_an_impossible_state(position, changes, pointer, code):
    state = POSITIONS[position]() | changes
    assert oh_hell.defects("legal-moves", state=state) == [(f"/state{pointer}", code)]


def test_the_fifth_hand_in_rotation_has_no_trumps():
    state = oh_hell.ask("deal", rules=ROTATING, seed="a", hands_played=4)["state"]
    found = oh_hell.defects("legal-moves", state=state | {"trump": "spades"})
    assert (state["trump"], found) == (None, [("/state/trump", "wrong_trump")])


def test_fixed_trumps_are_checked_in_a_thin_state():
    state = holding("2C", rules=SPADES)
    assert oh_hell.defects("legal-moves", state=state) == [("/state/trump", "wrong_trump")]


def test_in_the_play_a_hand_does_not_show_the_size():
    """Bids of three would be too high, if its one card were all that the seat was dealt."""
    state = holding("2C", "345C", bids=[3, 3, 0, 0])
    assert len(oh_hell.legal_moves(state)) == 1


@pytest.mark.parametrize("position", ["bidding", "playing"])
def test_no_damaged_field_is_an_internal_error(position):
    whole = POSITIONS[position]()
    odd = [None, 1, 30, "over", "bid", [], [None] * 4, [[]] * 4, [3] * 4, cards("9C")]
    states = [without(whole, name) for name in whole]
    states += [{**whole, name: value} for name in whole for value in odd]
    asks = {
        "apply": {"move": oh_hell.legal_moves(whole)[-1]},
        "view": {"seat": 3, "details": True},
        "suggest": {"seat": whole["turn"]},
    }
    statuses = {
        oh_hell.post(op, state=s, **more).status for s in states for op, more in asks.items()
    }
    assert statuses == {200, 400, 422}


def test_the_hook_needs_no_hands():
    state = {"phase": "bid", "turn": 3, "dealer": 3, "bids": [1, 0, 0, None]}
    move = {"type": "bid", "seat": 3, "bid": 1}
    assert oh_hell.missing("validate", state=state, move=move) == ["/state/hands_played"]
