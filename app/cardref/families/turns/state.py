"""The part of a state that all games with turns share, and the rules that need no more."""

from enum import StrEnum
from random import Random
from typing import Annotated, NamedTuple, Self, TypeVar

from cardref.declaring import BySeat, Owner, Public, Seat
from cardref.engine.cards.hands import Hand, first_not_held, has_hidden
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.errors import ImpossibleState, defect
from cardref.engine.moves.verdicts import CARD_NOT_HELD, WRONG_PHASE, Violation
from cardref.engine.position.card_state import CardState
from cardref.messages.catalogue import topic_of


class Place(NamedTuple):
    """Where cards lie: a state's field, and the seat if it has a list for each."""

    field: str
    seat: int | None = None


UNDEALT = Place("")


class Limit(NamedTuple):
    """Just `many` of the cards that lie hidden in a place are among `cards`."""

    place: Place
    cards: frozenset[Card]
    many: int = 0


class TurnState(CardState):
    """A game names its own phases. The last is `over`."""

    phase: Annotated[Public[StrEnum], "What the hand is waiting for."]
    dealer: Annotated[Public[Seat], "The seat that dealt."]
    turn: Annotated[
        Public[Seat | None], "The seat to move; null when there is none, or it is not known."
    ]
    hands: Annotated[
        Owner[BySeat[Hand]], "Each seat's cards. `??` is a hidden card; null hides a whole hand."
    ]

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that the game waits for."""
        return () if self.turn is None else (self.turn,)

    def with_mentions(self, dice: Random) -> Self:  # noqa: ARG002
        """For a sample, whose cards are all in place: with any hidden `mentions` filled in."""
        return self

    def may_be_hidden_in(self, deck: frozenset[Card], seat: int) -> frozenset[Card]:  # noqa: ARG002
        """The cards that a `??` in the seat's hand may stand for."""
        return self.unseen(deck)


U = TypeVar("U", bound=TurnState)


def judge_phase(state: TurnState, phase: StrEnum, move: str) -> Violation | None:
    """Refuse a move outside its phase."""
    if state.phase is phase:
        return None
    law = WRONG_PHASE.in_words(topic_of(type(state)))
    if state.phase == "over":
        return law.broken("over", move=move)
    return law.broken(move=move, phase=state.phase, due=phase)


def judge_holding(
    state: TurnState, deck: frozenset[Card], seat: int, cards: Cards
) -> Violation | None:
    """Refuse cards that the known ones rule out. The message never says who has them."""
    hand = state.hands[seat]
    if hand is not None and len(cards) == 1 and cards[0] in hand:
        return None
    unseen = state.may_be_hidden_in(deck, seat) if has_hidden(hand) else frozenset()
    card = first_not_held(hand, cards, unseen)
    if card is None:
        return None
    if card == HIDDEN:
        return CARD_NOT_HELD.broken("hidden", seat=seat)
    if card not in deck:
        return CARD_NOT_HELD.broken("not_in_deck", card=card)
    return CARD_NOT_HELD.broken("twice" if cards.count(card) > 1 else "", seat=seat, card=card)


def require_hand_over(state: TurnState) -> None:
    """The next deal follows a finished hand."""
    if state.phase != "over":
        raise ImpossibleState(defect("/state/phase", "hand_not_over.phase", phase=state.phase))
