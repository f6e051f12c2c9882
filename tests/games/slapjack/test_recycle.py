"""A table that holds every card, with nothing to slap, is shuffled and dealt again."""

import pytest

from tests.engine.test_shuffle import specified_shuffle
from tests.games.slapjack.positions import (
    IN_TURN,
    PATTERNS,
    piles,
    position,
    refused,
    slap,
    slapjack,
)
from tests.support.notation import DECK, RECYCLE, cards

STUCK = position("", "", table="2C 3C 4C", showing="5C 6C", flips=8, burnt=1)


def in_order(text):
    return {**RECYCLE, "order": cards(text)}


def test_the_recycle_is_then_the_only_move_and_in_every_seats_list():
    assert (
        slapjack.legal_moves(STUCK)
        == slapjack.legal_moves(STUCK, seat=0)
        == slapjack.legal_moves(STUCK, seat=1)
        == [RECYCLE]
    )


def test_a_table_with_no_card_showing_is_recycled_too():
    assert slapjack.legal_moves(position("", "", table="2C 3C", burnt=2)) == [RECYCLE]


def test_the_real_order_is_dealt_round_and_leaves_the_table_bare():
    after = slapjack.after(STUCK, in_order("6C 2C 5C 3C 4C"))
    assert after == position("6C 5C 4C", "2C 3C", flips=8)


def test_it_is_dealt_from_the_lowest_seat_still_in_which_then_flips():
    rest = {"out": [2, 0], **IN_TURN}
    state = position("", "", "", "", table="2C 3C", showing="4C", by=[1], **rest)
    after = position("", "4C 2C", "", "3C", turn=1, **rest)
    assert slapjack.after(state, in_order("4C 3C 2C")) == after


@pytest.mark.parametrize(
    ("move", "seed"), [({**RECYCLE, "seed": "secret"}, "secret"), (RECYCLE, "".join(DECK))]
)
def test_it_is_shuffled_by_the_seed_or_else_by_its_own_cards_joined(move, seed):
    state = position("", "", "", table=" ".join(DECK[:50]), showing=" ".join(DECK[50:]))
    order = specified_shuffle(DECK, seed)
    assert slapjack.after(state, move)["stacks"] == [order[0::3], order[1::3], order[2::3]]


@pytest.mark.parametrize(
    "state",
    [
        pytest.param(position("", "2D", showing="9C"), id="a card to turn"),
        pytest.param(position("", "2D", showing="9C", turn=1, **IN_TURN), id="a turn"),
        pytest.param(position("", "", showing="9C JD"), id="a jack"),
        pytest.param(position("", "", showing="JC", re_entry="next_jack"), id="the next jack"),
        pytest.param(position("", "", table="7D", showing="7C", **PATTERNS), id="a double"),
    ],
)
def test_it_is_not_stuck_while_a_card_can_be_turned_or_slapped(state):
    assert refused(state, RECYCLE) == "not_stuck"


def test_a_jack_that_is_the_very_last_card_is_slapped_instead():
    state = position("", "", table="9S", showing="JC")
    assert slapjack.legal_moves(state) == [slap(0, "JC", flips=0), slap(1, "JC", flips=0)]


def test_under_never_a_jack_that_nobody_may_slap_is_recycled():
    assert slapjack.legal_moves(position("", "", table="9S", showing="JC", re_entry="never")) == [
        RECYCLE
    ]


@pytest.mark.parametrize(
    "order", ["", "2C 3C 4C 5C", "2C 3C 4C 5C 6C 7C", "2C 3C 4C 5C 7C", "2C 3C 4C 5C 5C"]
)
def test_the_order_holds_exactly_the_cards_on_the_table(order):
    assert refused(STUCK, in_order(order)) == "wrong_order"


def test_an_order_cannot_go_with_a_seed():
    move = {**in_order("2C 3C 4C 5C 6C"), "seed": "s"}
    problem = slapjack.problem("apply", state=STUCK, move=move)
    assert problem == ("conflicting_fields", ["/move/seed"])


def test_a_table_shuffled_face_down_is_sent_as_a_hidden_order():
    after = slapjack.after(STUCK, in_order("?? ?? ?? ?? ??"))
    assert after["stacks"] == piles("?? ?? ??", "?? ??")


def test_hidden_cards_cannot_be_their_own_seed():
    state = position("", "", table="?? 3C", showing="4C", burnt=1)
    assert slapjack.missing("apply", state=state, move=RECYCLE) == ["/state/table"]
    assert slapjack.after(state, in_order("AS 4C 3C"))["stacks"] == piles("AS 3C", "4C")


def test_seat_0_flips_first_if_it_is_still_in():
    state = position("", "", table="2C 3C", showing="4C", by=[0], **IN_TURN)
    assert slapjack.after(state, in_order("4C 3C 2C"))["turn"] == 0
