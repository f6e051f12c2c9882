"""The moves of Slapjack, besides those that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Concede, Move, SeatMove
from cardref.families.realtime.recycling import Recycle


@dataclass(frozen=True)
class Flip(Move):
    """Turn a card: every seat together, or one in its turn."""

    type: ClassVar[Literal["flip"]] = "flip"
    seat: int | None = None
    flips: int | None = None


@dataclass(frozen=True)
class Slap(SeatMove):
    """Slap a card."""

    type: ClassVar[Literal["slap"]] = "slap"
    card: Card
    flips: int | None = None


SlapjackMove: TypeAlias = Flip | Slap | Recycle | Concede
