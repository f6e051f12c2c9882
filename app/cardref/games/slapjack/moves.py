"""The moves of Slapjack, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Move, SeatMove


@dataclass(frozen=True)
class Flip(Move):
    """Turn a card: every seat together, or one in its turn."""

    type = "flip"
    seat: int | None = None
    flips: int | None = None


@dataclass(frozen=True)
class Slap(SeatMove):
    """Slap a card."""

    type = "slap"
    card: Card
    flips: int | None = None
