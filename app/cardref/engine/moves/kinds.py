"""What every move has, and the moves that games share."""

from typing import Annotated, ClassVar, Literal

from cardref.declaring import (
    Seat,
)
from cardref.engine.cards.notation import Card
from cardref.engine.moves.tagged import Tagged


class Move(Tagged):
    """Something a player, or the table as a whole, does."""


class SeatMove(Move):
    """A move that one seat makes."""

    seat: Annotated[Seat, "The seat that makes the move."]


class Play(SeatMove):
    """Play a card to the trick."""

    type: ClassVar[Literal["play"]] = "play"
    card: Annotated[Card, "The card played."]


class Concede(SeatMove):
    """Give up."""

    type: ClassVar[Literal["concede"]] = "concede"


def seat_of(move: Move) -> int | None:
    """Who makes the move; None for one that the table makes together."""
    return getattr(move, "seat", None)
