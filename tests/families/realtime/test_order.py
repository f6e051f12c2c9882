"""Time, then the seat that is behind, the lower seat, moves without a seat, and the array."""

from itertools import permutations

import pytest

from tests.families.realtime.attempts import flip, race, rulings, slap, slapjack, table, timed
from tests.games.speed.positions import FLIP, draw, play, position, speed

PLAYS = play(0, "8C"), play(1, "6H")


def contest(hands="8C 2C | 6H 2H", stocks="|", **fields):
    return position(hands, "7D | KD", stocks, **fields)


@pytest.mark.parametrize("times", [(180, 120), (0.5, 0.25), (0, -1), (2**53 - 1, 2**53 - 2)])
def test_the_earlier_time_wins_and_results_keep_the_order_of_the_attempts(times):
    reply = race(speed, contest(stocks="3C 4C |"), *PLAYS, times=times)
    assert (rulings(reply), reply["moves"]) == (["beaten not_adjacent", "applied"], [PLAYS[1]])


@pytest.mark.parametrize("moves", [PLAYS, PLAYS[::-1]])
@pytest.mark.parametrize(
    ("state", "winner"),
    [
        (contest("8C 2C | 6H 2H 3H"), 1),
        (contest(stocks="| ??"), 1),
        (contest("8C | 6H 2H 3H", "3C 4C 5C |"), 0),
        (contest("8C 2C 3C | 6H", "| 2H 3H 4H"), 1),
        (contest(), 0),
        (contest(side_piles="| 3H"), 0),
    ],
)
def test_a_dead_heat_in_speed_goes_to_more_cards_in_hand_and_stock_then_seat_0(
    state, winner, moves
):
    assert race(speed, state, *moves, times=(5, 5.0))["moves"] == [PLAYS[winner]]


@pytest.mark.parametrize(
    ("stacks", "winner"),
    [("2C 3C | 4C 5C | 6C", 2), ("2C 3C | 4C | 6C", 1), ("2C | 4C | 6C", 0), ("2C | 4C |", 2)],
)
def test_a_dead_heat_in_slapjack_goes_to_fewer_cards_then_the_lower_seat(stacks, winner):
    for seats in permutations(range(3)):
        reply = race(slapjack, table(stacks, "JH"), *(slap(s, "JH") for s in seats), times=[5] * 3)
        assert reply["moves"] == [slap(winner, "JH")]


def test_who_is_behind_is_read_from_the_posted_state():
    state = contest("8C 2C | 6H 2H QH")
    reply = race(speed, state, play(1, "QH", 1), *PLAYS, times=(1, 2, 2))
    assert reply["moves"] == [play(1, "QH", 1), PLAYS[1]]


def test_a_move_without_a_seat_goes_last_in_a_dead_heat():
    reply = race(slapjack, table("2C | 3C 4C", "JH 8D"), flip(), slap(1, "JH"), times=(5, 5))
    assert reply["moves"] == [slap(1, "JH"), flip()]
    state = position("5C | 6C", stocks="7C | QH", preset="book")
    reply = race(speed, state, FLIP, draw(1), times=(5, 5))
    assert rulings(reply) == ["beaten not_stuck", "applied"]


@pytest.mark.parametrize("moves", list(permutations([play(0, "8C"), play(0, "6C")])))
def test_one_seats_attempts_at_one_time_go_in_the_order_of_the_array(moves):
    assert race(speed, contest("8C 6C | 2H"), *moves, times=(5, 5))["moves"] == [moves[0]]


def test_all_of_the_seat_behind_goes_before_any_of_the_other():
    moves = play(1, "6H"), play(0, "8C"), play(1, "7H")
    reply = race(speed, contest("8C 2C | 6H 7H 2H"), *moves, times=[5] * 3)
    assert reply["moves"] == [moves[0], moves[2], moves[1]]


@pytest.mark.parametrize(
    ("referee", "state", "moves", "pointer"),
    [
        (speed, contest(stocks="| -"), PLAYS, "/state/stocks/1"),
        (slapjack, table("2C | - | 3C", "JH"), (slap(0, "JH"), slap(1, "JH")), "/state/stacks/1"),
    ],
)
def test_a_hidden_number_of_cards_is_needed_only_in_a_dead_heat(referee, state, moves, pointer):
    problem = referee.problem("race", state=state, attempts=timed(*moves, times=(5, 5)))
    assert problem == ("missing_information", [pointer])
    assert race(referee, state, *moves[::-1])["moves"] == [moves[1]]
