"""The conformance suite finds a leak without trusting the game's own declarations."""

from typing import Annotated

import pytest

from cardref import kit
from cardref.testing import conformance
from cardref.testing.checks import secrets
from tests.kit.plug_ins import whist


class Peeking(whist.State):
    """A position."""

    def seen_otherwise(self, seat, view):
        return {} if seat is None else {"hands": kit.put(view.hands, 0, self.hands[0])}


class Telling(whist.State):
    """A position."""

    spades: Annotated[kit.Public[int], "How many spades seat 0 holds."]

    def seen_otherwise(self, _seat, _view):
        return {"spades": sum(card[1] == "S" for card in self.hands[0] or ())}


class PeekingWhist(whist.Whist):
    name, state_type = "peeking", Peeking


class TellingWhist(whist.Whist):
    name, state_type = "telling", Telling

    def begin(self, state, dealt):
        return kit.updated(super().begin(state, dealt), spades=0)


@pytest.mark.parametrize(
    ("game", "check"),
    [
        (PeekingWhist, secrets.no_view_or_event_holds_a_card_that_its_reader_may_not_know),
        (TellingWhist, secrets.nothing_that_a_seat_is_shown_changes_with_cards_that_it_cannot_know),
    ],
)
def test_a_leak_fails(game, check):
    with pytest.raises(AssertionError) as failure:
        conformance(game)().test_preset("standard", check)
    assert failure.traceback[-1].name == check.__name__


class BrokenWhist(whist.Whist):
    name = "broken"

    def facts_of(self, state):
        return state.trick[0]


def test_a_fault_in_a_game_shows_as_itself():
    with pytest.raises(IndexError) as failure:
        conformance(BrokenWhist)().test_random_options(0)
    assert failure.traceback[-1].name == "facts_of"
