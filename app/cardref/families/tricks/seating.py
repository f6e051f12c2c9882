"""Whose card is whose in a trick, at a table where some seats may sit out."""

from functools import cache
from typing import TypeAlias

# For each seat: those in play, clockwise from it. So `ring[leader][place]` played a trick's card.
Ring: TypeAlias = tuple[tuple[int, ...], ...]


@cache
def ring_of(seats: int, out: tuple[int, ...] = ()) -> Ring:
    clockwise = ([(first + step) % seats for step in range(seats)] for first in range(seats))
    return tuple(tuple(seat for seat in order if seat not in out) for order in clockwise)


def left_of(ring: Ring, seat: int) -> int:
    """The first seat in play after this one."""
    return ring[(seat + 1) % len(ring)][0]
