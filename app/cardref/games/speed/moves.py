"""The moves of Speed, besides those that games share."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import Between
from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Concede, Move, SeatMove
from cardref.families.realtime.recycling import Recycle

Pile: TypeAlias = Annotated[int, Between(0, 99), "The centre pile: 0 or 1."]


class Play(SeatMove):
    """Play a card from the hand on a centre pile."""

    type: ClassVar[Literal["play"]] = "play"
    card: Annotated[Card, "The card played."]
    pile: Pile
    on: Annotated[Card | None, "The top card that the player saw."] = None


class Draw(SeatMove):
    """Take one card from the stock into the hand."""

    type: ClassVar[Literal["draw"]] = "draw"


class Flip(Move):
    """Both players turn a card, each onto his own centre pile."""

    type: ClassVar[Literal["flip"]] = "flip"


SpeedMove: TypeAlias = Play | Draw | Flip | Recycle | Concede
