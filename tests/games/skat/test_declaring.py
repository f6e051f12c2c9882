"""The pick-up, the discard and the declaration."""

import pytest

from tests.games.skat.positions import (
    DEAL,
    UNSEEN,
    auction_won,
    calls,
    contract,
    dealt,
    declare,
    discard,
    move,
    picked,
    skat,
)
from tests.support.notation import cards

PICK_UP = move("pick_up", 0)
TRUMP_GAMES = ["clubs", "spades", "hearts", "diamonds", "grand"]


def holding_twelve(**given):
    return skat.after(auction_won(**given), PICK_UP)


def discarded(**given):
    return skat.after(holding_twelve(**given), discard(0, "7S 7D"))


def in_full(text):
    return {"hand": False, "ouvert": False, **contract(text)}


def contracts(state):
    return [each["contract"] for each in skat.legal_moves(state) if "contract" in each]


def test_the_declarer_picks_up_or_names_a_hand_game():
    extras = ["", "schneider", "schwarz", "ouvert schwarz"]
    games = [f"{game} hand {extra}" for game in TRUMP_GAMES for extra in extras]
    assert skat.legal_moves(auction_won())[0] == PICK_UP
    assert contracts(auction_won()) == [*map(in_full, [*games, "null hand", "null hand ouvert"])]


def test_after_a_pick_up_only_a_null_may_be_ouvert_and_nothing_is_announced():
    assert contracts(discarded()) == [*map(in_full, [*TRUMP_GAMES, "null", "null ouvert"])]


def test_the_skat_joins_the_hand_and_any_two_of_the_twelve_may_go():
    state = holding_twelve()
    assert picked(state, "phase", "turn", "skat") == ("discard", 0, [])
    assert state["hands"][0] == cards(f"{DEAL[0]} {DEAL[3]}")
    assert len({frozenset(each["cards"]) for each in skat.legal_moves(state)}) == 66


def test_the_discards_become_the_skat():
    state = discarded()
    assert picked(state, "phase", "turn", "skat") == ("declare", 0, ["7S", "7D"])
    assert state["hands"][0] == cards("JC JS AH TH KH QH AC TC QC 8S")


@pytest.mark.parametrize("laid_away", ["", "7S", "7S 7D 8S"])
def test_exactly_two_cards_are_discarded(laid_away):
    assert skat.verdict(holding_twelve(), discard(0, laid_away)) == "wrong_discard_size"


@pytest.mark.parametrize("laid_away", ["7S AS", "7S 7S", "7S 2S", "7S ??"])
def test_only_cards_that_are_held_are_discarded(laid_away):
    assert skat.verdict(holding_twelve(), discard(0, laid_away)) == "card_not_held"


def test_the_discard_comes_after_the_pick_up_and_before_the_declaration():
    assert skat.verdict(auction_won(), discard(0, "7S 7D")) == "wrong_phase"
    assert skat.verdict(holding_twelve(), declare(0, "hearts")) == "wrong_phase"


def test_only_the_declarer_takes_the_skat_and_declares():
    assert skat.verdict(auction_won(), move("pick_up", 1)) == "not_your_turn"
    assert skat.verdict(holding_twelve(), discard(1, "AS TS")) == "not_your_turn"
    assert skat.verdict(discarded(), declare(1, "grand")) == "not_your_turn"


@pytest.mark.parametrize("again", [PICK_UP, declare(0, "hearts hand"), declare(0, "null hand")])
def test_a_skat_that_was_picked_up_allows_no_second_look_and_no_hand_game(again):
    assert skat.verdict(discarded(), again) == "skat_picked_up"


def test_a_game_without_a_pick_up_is_a_hand_game():
    not_hand = move("declare", 0, contract={"game": "hearts", "hand": False})
    assert skat.verdict(auction_won(), not_hand) == "skat_not_picked_up"


@pytest.mark.parametrize(
    "text", ["clubs schneider", "grand schwarz", "clubs ouvert", "grand ouvert"]
)
def test_announcements_and_an_open_trump_game_need_a_hand_game(text):
    assert skat.verdict(discarded(), declare(0, text)) == "needs_hand_game"


@pytest.mark.parametrize("text", ["null schneider", "null ouvert schwarz"])
def test_a_null_has_no_announcement(text):
    assert skat.verdict(auction_won(), declare(0, text)) == "null_announced"


@pytest.mark.parametrize(
    ("position", "text", "value", "next_bid"),
    [
        (discarded, "null", 23, 24),
        (auction_won, "null", 35, 36),
        (discarded, "null ouvert", 46, 48),
        (auction_won, "null ouvert", 59, 60),
    ],
)
def test_a_null_below_the_bid_cannot_be_declared(position, text, value, next_bid):
    assert skat.verdict(position(at=value), declare(0, text)) == "legal"
    assert skat.verdict(position(at=next_bid), declare(0, text)) == "null_below_bid"


def test_a_trump_game_may_be_declared_at_any_bid():
    assert contracts(discarded(at=264)) == [*map(in_full, TRUMP_GAMES)]


@pytest.mark.parametrize(
    ("position", "said", "meant"),
    [
        (auction_won, "hearts", "hearts hand"),
        (auction_won, "hearts schwarz", "hearts hand schwarz"),
        (auction_won, "grand ouvert", "grand hand ouvert schwarz"),
        (auction_won, "grand ouvert schneider", "grand hand ouvert schwarz"),
        (auction_won, "null ouvert", "null hand ouvert"),
        (discarded, "hearts", "hearts"),
        (discarded, "null ouvert", "null ouvert"),
    ],
)
def test_what_is_implied_need_not_be_declared(position, said, meant):
    assert skat.after(position(), declare(0, said))["contract"] == in_full(meant)


def test_forehand_leads_whoever_declares():
    state = skat.after(dealt(), *calls("1:pass 2:18 0:pass"), declare(2, "diamonds"))
    assert picked(state, "phase", "turn", "declarer") == ("play", 0, 2)


def test_a_hidden_declarer_may_discard_unseen_or_named_cards():
    state = holding_twelve(deal=UNSEEN)
    assert skat.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]
    state = skat.after(state, discard(0, "?? AS"))
    assert (state["hands"][0], state["skat"]) == (["??"] * 10, ["??", "AS"])


def test_a_skat_and_a_hand_of_unknown_size_can_be_exchanged():
    state = {**auction_won(), "skat": None}
    assert skat.after(state, PICK_UP)["hands"][0] == cards(f"{DEAL[0]} ?? ??")
    after = skat.after({**state, "hands": [None] * 3}, PICK_UP, discard(0, "?? ??"))
    assert picked(after, "hands", "skat") == ([None] * 3, ["??", "??"])


def test_only_a_null_needs_the_bid_to_be_judged():
    state = {"phase": "declare", "turn": 0, "picked_up": True}
    assert skat.verdict(state, declare(0, "grand")) == "legal"
    assert skat.missing("validate", state=state, move=declare(0, "null")) == ["/state/bid"]


@pytest.mark.parametrize(
    ("text", "named"), [("grand ouvert", "Ouvert"), ("grand schneider", "Announcing Schneider")]
)
def test_a_refusal_names_what_needs_a_hand_game(text, named):
    answer = skat.ask("validate", state=discarded(), move=declare(0, text))
    assert answer["violation"]["message"].startswith(f"{named} needs a hand game")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("7S 7S", "cannot give up 7♠ twice"),
        ("7S AS", "does not hold A♠"),
        ("7S 2S", "not in the deck"),
    ],
)
def test_a_refused_discard_says_what_is_wrong_with_the_card(text, why):
    answer = skat.ask("validate", state=holding_twelve(), move=discard(0, text))
    assert why in answer["violation"]["message"]


def test_the_pick_up_is_needed_only_for_a_game_that_depends_on_it():
    state = {"phase": "declare", "turn": 1, "declarer": 1, "bid": 24}
    grand, null = (
        {"type": "declare", "seat": 1, "contract": {"game": game}} for game in ("grand", "null")
    )
    assert skat.verdict(state, grand) == "legal"
    # Null is 23 after a pick-up, and 35 from the hand.
    assert skat.missing("validate", state=state, move=null) == ["/state/picked_up"]


def test_a_game_that_is_said_not_to_be_hand_needs_to_know_of_the_pick_up():
    state = {"phase": "declare", "turn": 0, "declarer": 0, "bid": 18}
    said = {"type": "declare", "seat": 0, "contract": {"game": "grand", "hand": False}}
    assert skat.missing("validate", state=state, move=said) == ["/state/picked_up"]
