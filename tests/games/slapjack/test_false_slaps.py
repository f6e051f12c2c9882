"""A false slap is a foul, paid from the top of the stack."""

import pytest

from tests.games.slapjack.positions import IN_TURN, flip, fouled, piles, position, slap, slapjack

PENALTIES = ["pay_each", "pay_flipper", "burn"]
FLIPPER = {"false_slap": "pay_flipper"}


def test_pay_each_gives_a_card_to_every_other_player_clockwise_under_his_stack():
    state = position("2C", "2D 3D 4D 5D", "2H", "2S", showing="9C")
    after = position("3D 2C", "2D", "5D 2H", "4D 2S", showing="9C")
    assert fouled(state, slap(1, "9C")) == ("pay_each", after)


def test_pay_each_stops_when_the_cards_run_out():
    state = position("2C", "2D", "2H 3H", "2S", showing="9C")
    assert fouled(state, slap(2, "9C"))[1] == position("2H 2C", "2D", "", "3H 2S", showing="9C")


def test_an_empty_seat_is_paid_but_one_that_is_out_is_not():
    state = position("2C 3C 4C", "", "", "2S", showing="9C", out=[1])
    assert fouled(state, slap(0, "9C"))[1]["stacks"] == piles("2C", "", "4C", "3C 2S")


@pytest.mark.parametrize(
    ("card", "stacks"), [("9D", ("2C", "3C 2D", "2H")), ("9H", ("2C", "2D", "3C 2H"))]
)
def test_pay_flipper_gives_a_card_to_whoever_turned_the_slapped_one(card, stacks):
    state = position("2C 3C", "2D", "2H", showing="9C 9D 9H", **FLIPPER)
    after = position(*stacks, showing="9C 9D 9H", **FLIPPER)
    assert fouled(state, slap(0, card)) == ("pay_flipper", after)


def test_the_flipper_is_paid_even_if_he_turned_his_last_card():
    state = slapjack.after(position("2C 3C", "2D", "9H", turn=2, preset="classic"), flip(2))
    assert fouled(state, slap(0, "9H"))[1]["stacks"] == piles("2C", "2D", "3C")


@pytest.mark.parametrize(
    "move",
    [
        pytest.param(slap(0, "9C"), id="his own card"),
        pytest.param(slap(0, "9H"), id="the flipper is out"),
        pytest.param(slap(0, "8S"), id="the card is covered"),
        pytest.param(slap(0, "9D", flips=2), id="made at another flip"),
    ],
)
def test_under_pay_flipper_a_card_with_nobody_to_go_to_is_burnt(move):
    rest = {"showing": "9C 9D 9H", "flips": 3, "out": [2], **FLIPPER}
    state = position("2C 3C", "2D", "", table="8S", **rest)
    after = position("2C", "2D", "", table="3C 8S", burnt=1, **rest)
    assert fouled(state, move) == ("pay_flipper", after)


def test_burn_puts_one_card_under_the_table_each_time():
    rest = {"showing": "9C", "false_slap": "burn"}
    state = position("2C 3C", "2D 3D", "2H", table="8S", **rest)
    _, once = fouled(state, slap(0, "9C"))
    twice = position("2C", "2D", "2H", table="3D 3C 8S", burnt=2, **rest)
    assert fouled(once, slap(1, "9C")) == ("burn", twice)


@pytest.mark.parametrize("penalty", PENALTIES)
def test_an_empty_seats_false_slap_costs_nothing_under_always(penalty):
    state = position("2C", "", showing="9C", false_slap=penalty)
    assert fouled(state, slap(1, "9C")) == ("nothing_to_pay", state)


@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize("re_entry", ["next_jack", "never"])
def test_otherwise_an_empty_seats_false_slap_puts_it_out(penalty, re_entry):
    state = position("2C", "", "2H", showing="9C", false_slap=penalty, re_entry=re_entry)
    assert fouled(state, slap(1, "9C")) == ("out", {**state, "out": [1]})


@pytest.mark.parametrize("re_entry", ["always", "next_jack", "never"])
def test_paying_ones_last_card_does_not_put_one_out(re_entry):
    state = position("2C", "2D", "2H", showing="9C", re_entry=re_entry)
    penalty, after = fouled(state, slap(1, "9C"))
    assert (penalty, after["stacks"], after["out"]) == ("pay_each", piles("2C", "", "2D 2H"), [])


def test_the_jack_can_still_be_taken_after_a_false_slap_beside_it():
    _, state = fouled(position("2C 3C", "2D", showing="JC 9D"), slap(0, "9D"))
    assert slapjack.after(state, slap(0, "JC")) == position("JC 9D 2C", "3C 2D")


def test_a_replay_carries_on_past_a_false_slap():
    state = position("2C 3C", "2D JD 9D", turn=0, **IN_TURN)
    moves = [flip(0), slap(1, "3C"), flip(1), slap(1, "JD")]
    reply = slapjack.ask("replay", state=state, moves=moves)
    assert (reply["legal"], reply["moves_applied"]) == (False, 4)
    assert [(each["at"], each["code"]) for each in reply["violations"]] == [(1, "false_slap")]
    assert reply["state"]["stacks"] == piles("9D 2C", "3C JD 2D")
