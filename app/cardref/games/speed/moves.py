"""The moves and events of Speed, besides those that games share."""

from dataclasses import dataclass

from cardref.core.cards import Card
from cardref.core.events import Event
from cardref.core.moves import Move, SeatMove


@dataclass(frozen=True)
class Play(SeatMove):
    """Play a card from the hand on a centre pile."""

    type = "play"
    card: Card
    pile: int
    on: Card | None = None


@dataclass(frozen=True)
class Draw(SeatMove):
    """Take one card from the stock into the hand."""

    type = "draw"


@dataclass(frozen=True)
class Flip(Move):
    """Both players turn a card, each onto his own centre pile."""

    type = "flip"


@dataclass(frozen=True)
class CardPlayed(Event):
    """`seat` played `card` on `pile`."""

    type = "card_played"
    seat: int
    card: Card
    pile: int


@dataclass(frozen=True)
class CardDrawn(Event):
    """`seat` took a card from its stock."""

    type = "card_drawn"
    seat: int
