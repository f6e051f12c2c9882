"""Turning cards, together and in turn."""

import pytest

from tests.games.slapjack.positions import (
    IN_TURN,
    flip,
    fouled,
    piles,
    position,
    refused,
    slap,
    slapjack,
)


def test_together_every_seat_turns_its_top_card_and_all_of_those_show():
    after = slapjack.after(position("2C 3C", "2D 3D", "2H 3H"), flip())
    assert after == position("2C", "2D", "2H", showing="3C 3D 3H", flips=1)


def test_a_flip_covers_all_that_was_showing():
    state = position("2C 3C", "2D 3D", table="9S", showing="4C 4D", flips=7)
    after = position("2C", "2D", table="9S 4C 4D", showing="3C 3D", flips=8)
    assert slapjack.after(state, flip()) == after


def test_together_seats_without_cards_turn_none():
    after = slapjack.after(position("", "2D 3D", "", "2S", out=[2]), flip())
    assert (after["showing"], after["turned_by"]) == (["3D", "2S"], [1, 3])


def test_together_a_flip_has_no_seat():
    state = position("2C", "2D", flips=4)
    assert slapjack.legal_moves(state) == slapjack.legal_moves(state, seat=1) == [flip(flips=4)]
    assert refused(state, flip(0)) == "flip_has_no_seat"


def test_together_the_turn_is_ignored():
    assert slapjack.after(position("2C", "2D", turn=1), flip())["turn"] is None
    assert slapjack.verdict({"stacks": piles("2C", "2D")}, flip()) == "legal"


def test_in_turn_one_card_shows_and_the_turn_passes_to_the_left():
    state = position("2C 3C", "2D 3D", "2H 3H", turn=1, **IN_TURN)
    after = position("2C", "2D", "2H", table="3D 3H", showing="3C", turn=1, flips=3, **IN_TURN)
    assert slapjack.after(state, flip(1), flip(2), flip(0)) == after


def test_in_turn_only_the_seat_whose_turn_it_is_flips():
    state = position("2C", "2D", turn=1, flips=4, **IN_TURN)
    assert (slapjack.legal_moves(state), slapjack.legal_moves(state, seat=0)) == (
        [flip(1, flips=4)],
        [],
    )
    assert refused(state, flip(0)) == "not_your_turn"


def test_in_turn_a_flip_needs_its_seat():
    assert refused(position("2C", "2D", turn=1, **IN_TURN), flip()) == "flip_needs_seat"


def test_the_turn_skips_seats_that_are_empty_or_out():
    state = position("", "2D", "2H 3H", "", turn=2, out=[3], **IN_TURN)
    assert slapjack.after(state, flip(2))["turn"] == 1


@pytest.mark.parametrize(("taker", "turn"), [(0, 1), (1, 3), (2, 3), (3, 0)])
def test_the_turn_goes_to_the_left_of_whoever_took_the_table(taker, turn):
    state = position("2C", "2D", "", "2S", showing="JC", turn=1, **IN_TURN)
    assert slapjack.after(state, slap(taker, "JC"))["turn"] == turn


def test_a_false_slap_leaves_the_turn_where_it_was():
    state = position("2C 3C", "", "2H 3H", showing="9C", turn=2, **IN_TURN)
    assert fouled(state, slap(0, "9C"))[1]["turn"] == 2


def test_a_seat_that_pays_its_last_card_loses_the_turn():
    state = position("2C", "2D", "2H", showing="9C", turn=1, **IN_TURN)
    assert fouled(state, slap(1, "9C"))[1]["turn"] == 2


@pytest.mark.parametrize(("rules", "seat"), [({}, None), (IN_TURN, 0)])
def test_the_last_player_with_a_stack_flips_on_alone(rules, seat):
    state = position("2C 3C 4C", "", showing="9D", by=[1], turn=seat, **rules)
    after = position("2C", "", table="9D 4C", showing="3C", turn=seat, flips=2, **rules)
    assert slapjack.after(state, flip(seat), flip(seat)) == after


@pytest.mark.parametrize(("rules", "seat"), [({}, None), (IN_TURN, 0)])
def test_there_is_nothing_to_turn_once_every_card_is_on_the_table(rules, seat):
    state = slapjack.after(position("2C", "", showing="9D", turn=seat, **rules), flip(seat))
    assert state["turn"] is None
    assert refused(state, flip(seat)) == "nothing_to_turn"


def test_it_stays_nobodys_turn_while_every_card_is_on_the_table():
    _, after = fouled(position("", "", table="2C", showing="9C", **IN_TURN), slap(0, "9C"))
    assert after["turn"] is None


def test_nobody_has_to_wait_for_a_jack_to_be_slapped():
    assert slapjack.verdict(position("2C", "2D", showing="JC 9D"), flip()) == "legal"


@pytest.mark.parametrize(("rules", "seat"), [({}, None), (IN_TURN, 0)])
def test_a_flip_made_on_seeing_another_flip_is_stale(rules, seat):
    state = position("2C", "2D", showing="9D", turn=seat, flips=5, **rules)
    assert [refused(state, flip(seat, flips=seen)) for seen in (0, 4, 6)] == ["stale"] * 3
    assert slapjack.verdict(state, flip(seat, flips=5)) == "legal"
