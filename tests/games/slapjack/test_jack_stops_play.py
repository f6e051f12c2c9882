"""The option `jack_stops_play`."""

import pytest

from tests.games.slapjack.positions import IN_TURN, flip, fouled, position, refused, slap, slapjack


def stopping(*stacks, **fields):
    return position(*stacks, jack_stops_play=True, **fields)


def kinds(state):
    return {move["type"] for move in slapjack.legal_moves(state)}


@pytest.mark.parametrize("re_entry", ["always", "next_jack", "never"])
@pytest.mark.parametrize(
    ("move", "fields"),
    [(flip(), {"showing": "4C JD"}), (flip(1), {"showing": "JD", "turn": 1, **IN_TURN})],
)
def test_a_jack_is_slapped_before_the_next_flip(move, fields, re_entry):
    assert slapjack.verdict(position("2C", "2D 3D", **fields), move) == "legal"
    state = stopping("2C", "2D 3D", re_entry=re_entry, **fields)
    assert (refused(state, move), kinds(state)) == ("jack_showing", {"slap"})
    assert kinds(slapjack.after(state, slap(0, "JD"))) == {"flip"}


def test_a_false_slap_leaves_the_play_stopped():
    _, state = fouled(stopping("2C 3C", "2D", showing="4C JD"), slap(0, "4C"))
    assert refused(state, flip()) == "jack_showing"


@pytest.mark.parametrize(
    ("slap_on", "table", "showing", "verdict"),
    [
        (["jack", "double"], "5S", "5D", "legal"),
        (["double"], "5S", "JD", "legal"),
        (["double"], "JS", "JD", "jack_showing"),
    ],
)
def test_only_a_jack_that_wins_the_table_stops_the_play(slap_on, table, showing, verdict):
    state = stopping("2C", "2D", table=table, showing=showing, turn=1, slap_on=slap_on, **IN_TURN)
    assert slapjack.verdict(state, flip(1)) == verdict


def test_a_jack_that_nobody_may_slap_is_recycled():
    assert kinds(stopping("", "", table="2C 2D", showing="JC 4D", re_entry="never")) == {"recycle"}


def test_a_late_flip_is_still_stale():
    assert refused(stopping("2C", "2D", showing="JC 4D", flips=3), flip(flips=2)) == "stale"
