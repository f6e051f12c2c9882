"""What every move has, and the moves that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from cardref.engine.cards.notation import Card


@dataclass(frozen=True)
class Move:
    """Something a player, or the table as a whole, does."""

    type: ClassVar[str]


@dataclass(frozen=True)
class SeatMove(Move):
    """A move that one seat makes."""

    seat: int


@dataclass(frozen=True)
class Play(SeatMove):
    """Play a card to the trick."""

    type: ClassVar[Literal["play"]] = "play"
    card: Card


@dataclass(frozen=True)
class Concede(SeatMove):
    """Give up."""

    type: ClassVar[Literal["concede"]] = "concede"


def seat_of(move: Move) -> int | None:
    """Who makes the move; None for one that the table makes together."""
    return getattr(move, "seat", None)
