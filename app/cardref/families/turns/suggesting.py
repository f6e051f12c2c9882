"""A move for someone who has gone, chosen from what that seat may know."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Generic

from cardref.engine.cards.hands import has_hidden, hidden_hand, known, only_own
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.game import Game
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move
from cardref.engine.referee import Fields, Referee
from cardref.engine.replies import MoveT
from cardref.families.turns.state import TurnState, U
from cardref.values import Value, updated

if TYPE_CHECKING:
    from cardref.families.turns.series import Series


class TurnGame(Game[U]):
    """A game of many hands, which can be checked as a whole, and which has rules of thumb."""

    series_type: "type[Series[U]]"

    def thin_view(self, state: U, seat: int | None) -> U:
        if not state.sent(TurnState.hands):
            return state
        return updated(state, hands=only_own(state.hands, seat))

    @abstractmethod
    def suggest(self, state: U, seat: int) -> Move | None:
        """A legal move, or None if the seat has nothing to do. The other hands are face down."""


class Suggestion(Value, Generic[MoveT]):
    move: MoveT | None


class TurnReferee(Referee[U]):
    game: TurnGame[U]

    def suggest(self, state: U | Fields, seat: int) -> Suggestion[Move]:
        state = self.admitted(state)
        self.admit_seat(state, seat)
        return Suggestion(move=suggested(self.game, state, seat))


def suggested(game: TurnGame[U], state: U, seat: int) -> Move | None:
    return game.suggest(game.thin_view(state, seat), seat)


def is_suggested(game: TurnGame[U], state: U, seat: int, move: Move) -> bool:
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


def _who_has_what(state: TurnState) -> list[set[Card]]:
    """Events do not show the cards that are passed or laid away, whose order does not matter."""
    return [set(known(hand)) for hand in state.hands]


def own_hand(state: TurnState, seat: int) -> Cards:
    """All of the seat's cards, in one order however it holds them, so that ties fall alike."""
    hand = state.hands[seat]
    if has_hidden(hand):
        raise hidden_hand(seat)
    return tuple(sorted(known(hand)))


def as_held(state: TurnState, seat: int, cards: Cards) -> Cards:
    """Some of the seat's cards, in the order in which a listed move has them."""
    return tuple(card for card in known(state.hands[seat]) if card in cards)
