"""A game of turns, and a move in it that is chosen from what a seat may know."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from cardref.engine.cards.hands import has_hidden, hidden_hand, known, only_own
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.game import Game
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move
from cardref.engine.replies import MoveLists
from cardref.families.turns.likely import near
from cardref.families.turns.state import Limit, TurnState, U
from cardref.values import updated

if TYPE_CHECKING:
    from cardref.families.turns.series import Series


class TurnGame(Game[U]):
    """A game of many hands, which can be checked as a whole, and which has rules of thumb."""

    series_type: "type[Series[U]]"
    # What a move by its rules of thumb costs, in those of a game of tricks.
    move_cost = 1

    def movers(self, state: U) -> Iterable[int]:
        turn = vars(state).get("turn")
        return super().movers(state) if turn is None else (turn,)

    def thin_view(self, state: U, seat: int | None) -> U:
        if not state.sent(TurnState.hands):
            return state
        return updated(state, hands=only_own(state.hands, seat))

    @abstractmethod
    def suggest(self, state: U, seat: int) -> Move | None:
        """A legal move, or None if the seat has nothing to do. It looks at no other hand."""

    def fact_choices(self, rules: Any) -> Mapping[str, Iterable[int | str]]:  # noqa: ARG002
        """For a form: the values that these rules allow a fact. With none, it is not asked for.

        A field of an object is named with a dot.
        """
        return {}

    # What `sample` and `analyse` ask of a game.

    @abstractmethod
    def deck(self, rules: Any) -> Cards: ...

    @abstractmethod
    def limits(self, seen: U) -> Iterable[Limit]:
        """What a view proves of its hidden cards. Two that count cards in one place share none."""

    @abstractmethod
    def margin(self, before: U, after: U, score: Any, seat: int) -> float:
        """What a hand has brought the seat's side over the others, where more is better."""

    def allies(self, state: U, seat: int) -> Collection[int]:
        """The seat, and any partner."""
        return next(side for side in map(tuple, self.sides(state.rules)) if seat in side)

    def likely(self, seen: U, seat: int, usual: Move, listed: MoveLists[Move]) -> Iterable[Move]:  # noqa: ARG002
        """The moves that are worth playing out besides the usual one."""
        return near(usual, listed.legal_moves)

    def misfit(self, sample: U, seat: int) -> float:  # noqa: ARG002
        """Above 0 if sound players would hardly have bid as the others did, on these cards."""
        return 0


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
