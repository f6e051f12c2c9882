"""`by_rank` for two sides."""

import pytest

from tests.tournaments.events import Event, most_pairs, named


def test_neighbours_in_rank_meet_and_the_last_has_the_bye():
    event = Event("gin-rummy", "by_rank", "ABCDE")
    assert event.play() == [["A", "B"], ["C", "D"]]
    assert event.play() == [["A", "C"], ["B", "E"]]


def test_a_pair_is_parted_so_that_the_last_two_need_not_meet_again():
    event = Event("spades", "by_rank", "ABCDEF")
    event.rounds.append([["A", "C"], ["B", "D"], ["E", "F"]])
    tables = event.play()
    assert tables[0] == ["A", "B"]
    assert ["E", "F"] not in tables


@pytest.mark.parametrize("count", range(2, 12))
@pytest.mark.parametrize("leavers", [0, 1, 2])
def test_no_rematch_no_second_bye_and_no_needless_refusal(count, leavers):
    event = Event("spades", "by_rank", named(count), shuffled=True)
    event.play()
    event.gone.update(named(leavers))
    met = event.play_out().meetings
    assert set(met.values()) == {1}
    assert set(event.byes.values()) <= {1}

    def may_meet(one, other):
        return not event.byes[one] if other is None else frozenset((one, other)) not in met

    places = event.active + [None] * (len(event.active) % 2)
    assert len(event.active) < 2 or 2 * most_pairs(places, may_meet) < len(places)
