"""Round robins and progressive schedules, while the seed and the order of the entries change."""

import pytest

from tests.tournaments.events import Event, all_pairs, named


def league(count):
    return Event("spades", "round_robin", named(count), shuffled=True)


def progressive(count):
    return Event("euchre", "progressive", named(count), shuffled=True)


@pytest.mark.parametrize("count", range(2, 18))
def test_each_meets_each_once_in_the_fewest_rounds(count):
    event = league(count).play_out()
    assert event.meetings == all_pairs(event.names)
    assert len(event.rounds) == count - 1 + count % 2
    assert event.byes == dict.fromkeys(event.names if count % 2 else (), 1)


def test_one_who_never_came_adds_no_round():
    event = league(7)
    event.gone.add("P3")
    assert len(event.play_out().rounds) == 5


@pytest.mark.parametrize("count", range(4, 12))
def test_a_leaver_and_a_late_arrival_cost_the_others_no_match(count):
    event = league(count)
    event.play()
    event.names.append("Late")
    event.play()
    event.gone.add("P2")
    event.play_out()
    assert set(event.meetings.values()) == {1}
    assert all_pairs(event.active) <= event.meetings


@pytest.mark.parametrize("count", [5, 7, 9])
def test_a_late_arrival_takes_the_place_of_the_bye(count):
    event = league(count)
    event.play()
    event.play()
    event.names.append("Late")
    assert event.play_out().meetings == all_pairs(event.names)
    # He has `count` matches to play, from the third round on.
    assert len(event.rounds) == count + 2


@pytest.mark.parametrize("count", [4, 5, 8, 9, 13])
def test_each_has_each_as_a_partner_once(count):
    event = progressive(count).play_out()
    assert event.partnerships == all_pairs(event.names)
    assert event.byes == dict.fromkeys(event.names if count % 2 else (), 1)


@pytest.mark.parametrize("count", [6, 7, 10, 11])
def test_several_byes_go_round(count):
    event = progressive(count)
    for _ in range(4):
        assert len(event.play()) == count // 4
        byes = [event.byes[name] for name in event.names]
        assert max(byes) - min(byes) <= 1
    assert set(event.partnerships.values()) == {1}


def test_partners_stay_new_after_a_leaver_and_a_late_arrival():
    event = progressive(8)
    event.play()
    event.gone.add("P1")
    event.play()
    event.names.append("Late")
    event.play_out()
    assert set(event.partnerships.values()) == {1}
    # Where each of eight has four possible partners left, all can be paired (Dirac).
    assert len(event.rounds) >= 4
