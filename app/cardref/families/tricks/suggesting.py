"""A move for someone who has gone, chosen from what that seat may know."""

from abc import abstractmethod
from typing import Generic

from cardref.engine.cards.hands import has_hidden, hidden_hand, known, only_own
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.game import Game
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move
from cardref.engine.referee import Fields, Referee
from cardref.engine.replies import MoveT
from cardref.families.tricks.state import T, TrickState
from cardref.values import Value, updated


class SuggestingGame(Game[T]):
    """A game that has rules of thumb."""

    def thin_view(self, state: T, seat: int | None) -> T:
        if not state.sent(TrickState.hands):
            return state
        return updated(state, hands=only_own(state.hands, seat))

    @abstractmethod
    def suggest(self, state: T, seat: int) -> Move | None:
        """A legal move, or None if the seat has nothing to do. The other hands are face down."""


class Suggestion(Value, Generic[MoveT]):
    move: MoveT | None


class SuggestingReferee(Referee[T]):
    game: SuggestingGame[T]

    def suggest(self, state: T | Fields, seat: int) -> Suggestion[Move]:
        state = self.admitted(state)
        self.admit_seat(state, seat)
        return Suggestion(move=suggested(self.game, state, seat))


def suggested(game: SuggestingGame[T], state: T, seat: int) -> Move | None:
    return game.suggest(game.thin_view(state, seat), seat)


def is_suggested(game: SuggestingGame[T], state: T, seat: int, move: Move) -> bool:
    """Whether a legal move is the suggested one, or another spelling of it: one with its effect."""
    if (due := suggested(game, state, seat)) is None or due == move:
        return due == move
    made, events = game.actions[type(move)].carry_out(state, move), tuple[Event, ...]()
    # One spelling may stand for several listed moves.
    while due is not None and len(events) < len(made.events):
        step = game.actions[type(due)].carry_out(state, due)
        state, events = step.state, events + step.events
        due = suggested(game, state, seat)
    return events == made.events and _who_has_what(state) == _who_has_what(made.state)


def _who_has_what(state: TrickState) -> list[set[Card]]:
    """Events do not show the cards that are passed or laid away, whose order does not matter."""
    return [set(known(hand)) for hand in state.hands]


def own_hand(state: TrickState, seat: int) -> Cards:
    """All of the seat's cards, in one order however it holds them, so that ties fall alike."""
    hand = state.hands[seat]
    if has_hidden(hand):
        raise hidden_hand(seat)
    return tuple(sorted(known(hand)))


def as_held(state: TrickState, seat: int, cards: Cards) -> Cards:
    """Some of the seat's cards, in the order in which a listed move has them."""
    return tuple(card for card in known(state.hands[seat]) if card in cards)
