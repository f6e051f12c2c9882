"""Brackets. The names are the seeds."""

import pytest

from tests.tournaments.events import Event


def bracket(count, game="spades"):
    return Event(game, "knockout", [str(seed) for seed in range(1, count + 1)])


def seeds(tables):
    return [tuple(map(int, table)) for table in tables]


@pytest.mark.parametrize("count", range(2, 35))
def test_the_top_have_the_byes_and_the_best_two_meet_last(count):
    event, places = bracket(count), next(2**n for n in range(7) if 2**n >= count)
    assert sorted(seeds(event.play())) == [
        (seed, places + 1 - seed) for seed in range(places - count + 1, places // 2 + 1)
    ]
    while places > 2:
        event.gone.update(worse for _, worse in event.rounds[-1])
        places //= 2
        assert sorted(seeds(event.play())) == [(n + 1, places - n) for n in range(places // 2)]


def test_a_winner_takes_the_place_of_the_seed_he_beat():
    event = bracket(8)
    assert seeds(event.play()) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    event.gone.update("1576")
    assert seeds(event.play()) == [(4, 8), (2, 3)]


def test_a_seed_who_leaves_after_his_bye_gives_a_walkover():
    event = bracket(6)
    event.play()
    event.gone.update("561")
    assert seeds(event.play()) == [(2, 3)]


def test_one_who_never_came_has_no_place():
    event = bracket(5)
    event.gone.add("2")
    assert seeds(event.play()) == [(1, 5), (3, 4)]


def test_after_a_first_round_of_ones_own_the_rest_are_seeded_afresh():
    event = bracket(8)
    event.rounds.append([["1", "2"], ["3", "4"], ["5", "6"], ["7", "8"]])
    event.gone.update("2367")
    assert seeds(event.play()) == [(1, 8), (4, 5)]


def test_larger_tables_are_dealt_to_and_fro():
    assert seeds(bracket(8, "hearts").play()) == [(1, 4, 5, 8), (2, 3, 6, 7)]
