"""How a match went: by its final scores, its sheet, a forfeit or a bye."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardref.engine.errors import (
    ConflictingFields,
    Defect,
    ImpossibleState,
    MissingInformation,
    defect,
)
from cardref.engine.position.checks import length_defects
from cardref.engine.scoring.sheets import Figures, Sheet
from cardref.tournaments.contest import MatchContest
from cardref.tournaments.rounds import Round, Stage

_WAYS_TO_END = ("scores", "sheet", "forfeit")


@dataclass(frozen=True)
class Result:
    """Those on `top` have won, or else drawn. With none and no scores, nothing has been played."""

    names: tuple[str, ...]
    top: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    stage: Stage | None = None
    round: Round | None = None
    # Whether it counts for individuals, who are ranked by their points.
    by_points: bool = False
    # How many of `names` play together, and so win together.
    side_size: int = 1
    # Of one entrant alone: points that count against him, and wins that no match shows.
    penalty: int = 0
    wins: int = 0

    @property
    def losers(self) -> tuple[str, ...]:
        return tuple(n for side, n in enumerate(self.names) if self.top and side not in self.top)

    def for_each_of(self, seats: Sequence[str]) -> "Result":
        """For the players, in seat order, and not for their sides."""
        sides = [seat % len(self.names) for seat in range(len(seats))]
        return replace(
            self,
            names=tuple(seats),
            top=tuple(seat for seat, side in enumerate(sides) if side in self.top),
            scores=tuple(self.scores[side] for side in sides) if self.scores else (),
            by_points=True,
            side_size=len(seats) // len(self.names),
        )


def result_of(contest: MatchContest, match: Figures) -> tuple[Result, Sheet[Any] | None]:
    """A match's result, and its sheet as scored, if it has one."""
    names, ways = match["names"], [way for way in _WAYS_TO_END if way in match]
    rules = contest.rules_at(match.get("rules", {}), len(names))
    if len(names) == 1:
        ConflictingFields.between("names", ways, "bye")
        return Result(names, top=(0,)), None
    sides = contest.sides(rules)
    are_partners = len(names) == contest.game.seats(rules) != sides
    ImpossibleState.raise_if(_defects(match, sides, are_partners=are_partners))
    if not ways:
        raise MissingInformation(defect("", "missing_field.result"))
    ConflictingFields.between(ways[0], ways[1:], "one_result")
    sheet, scores = None, match.get("scores", ())
    if "forfeit" in match:
        top: tuple[int, ...] = (1 - match["forfeit"],)
    elif "scores" in match:
        top = contest.ahead(rules, scores)
    else:
        sheet, top, scores = contest.by_sheet(rules, match["sheet"])
    result = Result(names[:sides], top, scores, by_points=sides > 2 and contest.sums_points)
    return result.for_each_of(names) if are_partners else result, sheet


def _defects(match: Figures, sides: int, *, are_partners: bool) -> Iterator[Defect]:
    names = match["names"]
    if not are_partners:
        yield from length_defects("/names", names, sides, "side")
    if "scores" in match:
        yield from length_defects(
            "/scores", match["scores"], sides if are_partners else len(names), "side"
        )
    for index, name in enumerate(names):
        if name in names[:index]:
            yield defect(f"/names/{index}", "duplicate_name.team", name=name)
    if "forfeit" in match and sides > 2:
        yield defect("/forfeit", "forfeit_needs_two", sides=sides)
