"""The moves of Speed, besides those that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Concede, Move, SeatMove
from cardref.families.realtime.recycling import Recycle


@dataclass(frozen=True)
class Play(SeatMove):
    """Play a card from the hand on a centre pile."""

    type: ClassVar[Literal["play"]] = "play"
    card: Card
    pile: int
    on: Card | None = None


@dataclass(frozen=True)
class Draw(SeatMove):
    """Take one card from the stock into the hand."""

    type: ClassVar[Literal["draw"]] = "draw"


@dataclass(frozen=True)
class Flip(Move):
    """Both players turn a card, each onto his own centre pile."""

    type: ClassVar[Literal["flip"]] = "flip"


SpeedMove: TypeAlias = Play | Draw | Flip | Recycle | Concede
