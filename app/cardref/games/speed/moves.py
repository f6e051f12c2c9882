"""The moves of Speed, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Move, SeatMove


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
