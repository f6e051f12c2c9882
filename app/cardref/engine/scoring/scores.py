"""The parts that every game's scores are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

from cardref.engine.scoring.claims import Claimable
from cardref.messages.message import Worded, coded


@dataclass(frozen=True)
class Line(Worded):
    """One step of a score's arithmetic. `side` is who it counts for, where several score.

    On a list whose players change seats, `player` is that seat's index in the list's names.
    """

    points: int
    side: int | None = None
    player: int | None = None


def line(key: str, points: int, side: int | None = None, /, **params: Any) -> Line:
    code, wording = coded("line", key, params)
    return Line(code, wording, points, side)


Lines: TypeAlias = Annotated[tuple[Line, ...], "The arithmetic. The lines add up to the points."]


class HandScore(Claimable):
    """Base of each game's score for one hand."""

    lines: Lines


@dataclass(frozen=True)
class Outcome:
    """How a game ended. No winners is a draw. Each game has an enum of its reasons."""

    winners: tuple[int, ...]
    reason: StrEnum


def points_by_side(lines: Iterable[Line], sides: int) -> tuple[int, ...]:
    """Each side's points. They are summed from the lines, so the lines always add up."""
    points = [0] * sides
    for each in lines:
        if each.side is not None:
            points[each.side] += each.points
    return tuple(points)


def added(totals: Iterable[int], points: Iterable[int]) -> tuple[int, ...]:
    """Running totals after a hand."""
    return tuple(total + more for total, more in zip(totals, points, strict=True))


def lead_of(side: int, points: Sequence[float]) -> float:
    """Its points, less the mean of the others'."""
    return points[side] - (sum(points) - points[side]) / max(len(points) - 1, 1)
