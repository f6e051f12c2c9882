"""Slapping back in, going out, and conceding."""

import pytest

from tests.games.slapjack.positions import (
    IN_TURN,
    PATTERNS,
    flip,
    fouled,
    piles,
    position,
    refused,
    slap,
    slapjack,
)
from tests.support.notation import RECYCLE, concede

NEXT_JACK = {"re_entry": "next_jack"}
NEVER = {"re_entry": "never"}


def out_after(state, *moves):
    return slapjack.after(state, *moves)["out"]


@pytest.mark.parametrize("re_entry", ["always", "next_jack"])
def test_a_player_with_no_cards_may_slap_back_in(re_entry):
    state = position("2C", "", table="9S", showing="JC", re_entry=re_entry)
    assert slapjack.after(state, slap(1, "JC")) == position("2C", "9S JC", re_entry=re_entry)


@pytest.mark.parametrize("move", [slap(0, "JC"), flip()])
def test_under_always_missing_a_jack_puts_nobody_out(move):
    assert out_after(position("2C 3C", "", "2H 3H", showing="JC 9H", by=[0, 2]), move) == []


@pytest.mark.parametrize("move", [slap(0, "JC"), flip()], ids=["taken", "covered"])
def test_under_next_jack_every_empty_seat_that_misses_the_jack_goes_out(move):
    state = position("2C 3C", "", "2H 3H", "", showing="JC 9H", by=[0, 2], **NEXT_JACK)
    assert out_after(state, move) == [1, 3]


def test_under_next_jack_the_other_empty_seats_go_out_when_one_slaps_back_in():
    assert out_after(position("2C", "", "", showing="JC", **NEXT_JACK), slap(2, "JC")) == [1]


def test_under_next_jack_an_empty_seat_stays_in_until_a_jack_has_shown():
    state = position("2C 3C JC 4C", "", "2H 3H 4H", showing="9C 9H", by=[0, 2], **NEXT_JACK)
    assert out_after(state, flip(), flip()) == []
    assert out_after(state, flip(), flip(), flip()) == [1]


def test_under_next_jack_a_jack_that_was_ones_last_card_is_the_next_jack():
    state = position("JC", "2D", "2H", turn=0, preset="classic")
    assert out_after(state, flip(0), slap(1, "JC")) == [0]


def test_under_next_jack_covering_a_jack_with_ones_last_card_is_not_missing_it():
    assert out_after(position("2C 3C", "2D", showing="JC 9D", **NEXT_JACK), flip()) == []


def test_under_next_jack_a_seat_that_is_paid_in_time_stays_in():
    state = position("2C 3C 4C", "", "2H 3H", showing="JC 9H", by=[0, 2], **NEXT_JACK)
    assert out_after(fouled(state, slap(0, "9H"))[1], slap(2, "JC")) == []


def test_under_next_jack_a_table_taken_on_a_double_puts_nobody_out():
    state = position("2C", "", "2H", table="7D", showing="7C", turn=2, **PATTERNS, **NEXT_JACK)
    assert out_after(state, slap(0, "7C")) == []


@pytest.mark.parametrize(
    ("re_entry", "verdict"),
    [("always", "legal"), ("next_jack", "no_re_entry"), ("never", "no_re_entry")],
)
def test_only_always_lets_an_empty_seat_back_in_on_a_double(re_entry, verdict):
    state = position("2C", "", table="7D", showing="7C", turn=0, re_entry=re_entry, **PATTERNS)
    assert slapjack.verdict(state, slap(1, "7C")) == verdict


def test_if_all_that_are_left_are_empty_they_stay_in():
    after = slapjack.after(position("2C", "", "", showing="JC", **NEXT_JACK), flip())
    assert (after["out"], after["outcome"], slapjack.legal_moves(after)) == ([], None, [RECYCLE])


def test_under_never_an_empty_seat_may_not_slap():
    state = position("2C", "", showing="JC", **NEVER)
    assert refused(state, slap(1, "JC")) == "no_re_entry"
    assert slapjack.legal_moves(state) == [slap(0, "JC", flips=0), flip(flips=0)]


def test_under_never_an_empty_seat_goes_out_only_when_the_table_is_next_taken():
    state = position("2C JD", "", "2H 3H", showing="JC 9H", by=[0, 2], **NEVER)
    assert out_after(state, flip()) == []
    assert out_after(state, flip(), slap(0, "JD")) == [1]


def test_under_never_a_table_taken_on_a_double_puts_empty_seats_out_too():
    state = position("2C", "", "2H", table="7D", showing="7C", turn=2, **PATTERNS, **NEVER)
    assert out_after(state, slap(0, "7C")) == [1]


def test_under_never_a_seat_that_is_paid_may_slap_again():
    _, state = fouled(position("2C 3C", "", showing="JC 9D", **NEVER), slap(0, "9D"))
    assert slapjack.after(state, slap(1, "JC"))["stacks"] == piles("2C", "JC 9D 3C")


@pytest.mark.parametrize("re_entry", ["next_jack", "never"])
def test_a_late_slap_of_a_jack_does_not_put_an_empty_seat_out(re_entry):
    state = position("2C", "", table="JC", showing="9C", re_entry=re_entry)
    assert refused(state, slap(1, "JC")) == "stale"


@pytest.mark.parametrize("move", [slap(1, "JC"), slap(1, "9S"), flip(1), concede(1)])
def test_a_player_who_is_out_takes_no_further_part(move):
    state = position("2C", "", "2H", table="9S", showing="JC", turn=2, out=[1], **IN_TURN)
    assert refused(state, move) == "player_out"
    assert slapjack.ask("legal-moves", state=state, seat=1) == {
        "legal_moves": [],
        "optional_moves": [],
    }


def test_a_player_who_concedes_is_out_and_his_stack_goes_under_the_table():
    state = position("2C", "2D 3D", "2H", table="8S 9S", showing="JC", burnt=1)
    after = position("2C", "", "2H", table="2D 3D 8S 9S", showing="JC", burnt=3, out=[1])
    assert slapjack.after(state, concede(1)) == after


def test_everyone_still_in_may_concede_with_or_without_cards():
    state = position("2C", "", "", "2S", showing="9C", out=[2])
    optional = slapjack.ask("legal-moves", state=state)["optional_moves"]
    assert optional == [concede(0), concede(1), concede(3)]
    assert slapjack.after(state, concede(1)) == {**state, "out": [2, 1]}


@pytest.mark.parametrize(("seat", "turn"), [(0, 1), (1, 2), (2, 1)])
def test_conceding_passes_the_turn_only_if_it_was_ones_own(seat, turn):
    state = position("2C", "2D", "2H", turn=1, **IN_TURN)
    assert slapjack.after(state, concede(seat))["turn"] == turn


def test_when_the_only_stack_is_conceded_the_others_recycle_it():
    state = slapjack.after(position("2C 3C", "", "", showing="9C", turn=0, **IN_TURN), concede(0))
    assert (state["outcome"], state["turn"], slapjack.legal_moves(state)) == (None, None, [RECYCLE])
