"""The moves of Slapjack, besides those that games share."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import Count, Seat
from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Concede, Move, SeatMove
from cardref.families.realtime.recycling import Recycle

FlipsSeen: TypeAlias = Annotated[
    Count | None, "`flips` in the state that the player saw. If it is another, he is late."
]


class Flip(Move):
    """Turn a card: every seat together, or one in its turn."""

    type: ClassVar[Literal["flip"]] = "flip"
    seat: Annotated[Seat | None, "The seat that turns a card, if they are turned in turn."] = None
    flips: FlipsSeen = None


class Slap(SeatMove):
    """Slap a card."""

    type: ClassVar[Literal["slap"]] = "slap"
    card: Annotated[Card, "The card that the player saw."]
    flips: FlipsSeen = None


SlapjackMove: TypeAlias = Flip | Slap | Recycle | Concede
