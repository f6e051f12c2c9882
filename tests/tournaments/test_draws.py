"""Draws, and the sizes of tables."""

import pytest

from tests.support.client import Referee
from tests.tournaments.events import Event, named


def in_teams(*sizes):
    teams = [f"T{team}" for team, size in enumerate(sizes) for _ in range(size)]
    return dict(zip(named(len(teams)), teams, strict=True))


def mates_at(tables, teams):
    return sum(len(table) - len({teams[name] for name in table}) for table in tables)


@pytest.mark.parametrize("system", ["draw", "by_rank", "knockout"])
def test_skat_has_tables_of_three_only_as_needed(system):
    for count in (3, 4, *range(6, 40)):
        threes = -count % 4
        sizes = list(map(len, Event("skat", system, named(count)).play()))
        assert sizes == [4] * ((count - 3 * threes) // 4) + [3] * threes


def test_by_rank_seats_in_order():
    assert Event("skat", "by_rank", "ABCDEFG").play() == [list("ABCD"), list("EFG")]


def test_five_at_skat_share_a_table():
    assert Event("skat", "by_rank", "ABCDE").play() == [list("ABCDE")]


@pytest.mark.parametrize("game", ["spades", "gin-rummy", "euchre"])
def test_all_sit_out_once_before_any_does_twice(game):
    event = Event(game, "draw", named(5))
    for _ in range(5):
        event.play()
    assert event.byes == dict.fromkeys(event.names, 1)


@pytest.mark.parametrize(
    ("game", "sizes"),
    [("skat", (6, 6, 5, 5)), ("skat", (4,) * 7), ("spades", (5, 5)), ("spades", (6, 3, 2, 1))],
)
def test_mates_stay_apart_and_nobody_meets_again(game, sizes):
    teams = in_teams(*sizes)
    event = Event(game, "draw", teams, teams)
    assert [mates_at(event.play(), teams) for _ in range(3)] == [0, 0, 0]
    assert set(event.meetings.values()) == {1}


def test_a_team_of_more_than_half_meets_itself_no_more_than_it_must():
    teams = in_teams(8, 2, 2)
    assert mates_at(Event("spades", "draw", teams, teams).play(), teams) == 2


def test_meeting_again_is_preferred_to_meeting_a_mate():
    teams = in_teams(2, 2)
    event = Event("spades", "draw", teams, teams)
    assert [mates_at(event.play(), teams) for _ in range(4)] == [0] * 4


def test_over_http_the_seed_that_is_given_back_repeats_the_draw():
    skat, asked = Referee("skat"), {"entries": named(22), "system": "draw"}
    first = skat.ask("pairings", **asked)
    assert skat.ask("pairings", **asked, seed=first["seed"]) == first
    assert skat.ask("pairings", **asked, seed="a") != skat.ask("pairings", **asked, seed="b")
    assert (list(map(len, first["tables"])), first["byes"]) == ([4, 4, 4, 4, 3, 3], [])
