"""What every move has, and the moves that games share."""

from collections.abc import Callable, Hashable
from functools import cache
from operator import call
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypeVar

from cardref.declaring import (
    Seat,
)
from cardref.engine.cards.notation import Card
from cardref.engine.moves.tagged import Tagged

T = TypeVar("T")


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


class Alike(tuple[Move, ...]):
    """Candidates between which the judge makes no difference, so that it need see only one."""

    __slots__ = ()


if TYPE_CHECKING:

    def made(kind: Callable[..., T], *fields: Hashable) -> T: ...

else:
    # One of the few moves or events that come up all the time, made once.
    made = cache(call)


@cache
def concessions(seats: int) -> Alike:
    return Alike(map(Concede, range(seats)))


def seat_of(move: Move) -> int | None:
    """Who makes the move; None for one that the table makes together."""
    return getattr(move, "seat", None)
