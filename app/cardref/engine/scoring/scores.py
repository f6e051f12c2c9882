"""The parts that every game's scores are made of."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """One step of a score's arithmetic. `side` is who it counts for, where several score.

    On a list whose players change seats, `player` is that seat's index in the list's names.
    """

    code: str
    points: int
    message: str
    side: int | None = None
    player: int | None = None


@dataclass(frozen=True)
class Outcome:
    """How a game ended. No winners is a draw."""

    winners: tuple[int, ...]
    reason: str


def points_by_side(lines: Iterable[Line], sides: int) -> tuple[int, ...]:
    """Each side's points. They are summed from the lines, so the lines always add up."""
    points = [0] * sides
    for line in lines:
        if line.side is not None:
            points[line.side] += line.points
    return tuple(points)


def added(totals: Iterable[int], points: Iterable[int]) -> tuple[int, ...]:
    """Running totals after a hand."""
    return tuple(total + more for total, more in zip(totals, points, strict=True))
