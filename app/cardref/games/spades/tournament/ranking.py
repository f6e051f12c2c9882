"""The teams' records, and the steps that put them in order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from math import inf
from typing import Annotated

from cardref.declaring import Count
from cardref.engine.pacing import paced
from cardref.engine.scoring.tournaments import Stage
from cardref.games.spades.tournament.matches import Result
from cardref.values import Value, updated


class Step(StrEnum):
    """A way to tell teams apart."""

    WINS = "wins"
    HEAD_TO_HEAD = "head_to_head"
    DIFFERENCE = "difference"
    POINTS = "points"


DEFAULT_ORDER = (Step.WINS, Step.HEAD_TO_HEAD, Step.DIFFERENCE, Step.POINTS)
# Counted in halves, so that all stays whole.
_WIN, _DRAW, _LOSS = 2, 1, 0


class SpadesStanding(Value):
    """A team's record in a tournament."""

    name: Annotated[str, "The team."]
    wins: Annotated[Count, "Matches won, with byes and others' forfeits."]
    losses: Annotated[Count, "Matches lost or given up."]
    draws: Annotated[Count, "Matches drawn. Each ranks as half a win."]
    points_for: Annotated[int, "The sum of its final scores."]
    points_against: Annotated[int, "That of its opponents'; among solo players, the best one's."]
    rank: Annotated[Count, "From 1. Teams that are level after every step share one."]
    decided_by: Annotated[
        Step | None, "The step that put it below the team above; null if none did."
    ]
    reached: Annotated[
        str | None, "From sheets: the last round of a knockout that it was in, as written."
    ] = None


@dataclass
class _Team:
    # What each match was worth to it, and whom it met there.
    matches: list[tuple[int, frozenset[str]]] = field(default_factory=list)
    points_for: int = 0
    points_against: int = 0
    # The last round of a knockout that it was in, and its wins there less its losses.
    stage: Stage | None = None
    lead: int = 0

    @property
    def place(self) -> float:
        return self.stage.place(has_won=self.lead > 0) if self.stage else inf

    def enter(self, result: Result, side: int) -> None:
        names, top, scores = result.names, result.top, result.scores
        if result.stage and (self.stage is None or result.stage.left < self.stage.left):
            self.stage, self.lead = result.stage, 0
        if top:
            worth = _LOSS if side not in top else _WIN if len(top) == 1 else _DRAW
            self.matches.append((worth, frozenset(names) - {names[side]}))
            if result.stage and self.stage and result.stage.left == self.stage.left:
                self.lead += worth - _DRAW
        if scores:
            self.points_for += scores[side]
            # Among solo players that is the best of the others, so that a difference is a margin.
            self.points_against += max(scores[:side] + scores[side + 1 :])

    def count(self, worth: int) -> int:
        return sum(each == worth for each, _ in self.matches)

    def has_met(self, others: int, level: frozenset[str]) -> bool:
        return len({name for _, met in self.matches for name in met if name in level}) == others

    def figure(self, step: Step, level: frozenset[str]) -> int:
        match step:
            case Step.WINS:
                return sum(worth for worth, _ in self.matches)
            case Step.HEAD_TO_HEAD:
                return sum(worth for worth, met in self.matches if not met.isdisjoint(level))
            case Step.DIFFERENCE:
                return self.points_for - self.points_against
            case Step.POINTS:
                return self.points_for


def ranked(
    results: Iterable[Result], order: Sequence[Step] = DEFAULT_ORDER
) -> tuple[SpadesStanding, ...]:
    """Best first. How far a team got in a knockout comes before any step.

    Teams that share a rank stand in the order in which they first played.
    """
    teams: defaultdict[str, _Team] = defaultdict(_Team)
    for result in paced(results):
        for side, name in enumerate(result.names):
            teams[name].enter(result, side)
    standings: list[SpadesStanding] = []
    place = {name: team.place for name, team in teams.items()}.__getitem__
    as_far = (list(names) for _, names in groupby(sorted(teams, key=place), place))
    for names, step in (each for level in as_far for each in _places(teams, level, order, None)):
        rank = len(standings) + 1
        standings += (
            _standing(name, teams[name], rank, None if index else step)
            for index, name in enumerate(paced(names))
        )
    return tuple(standings)


def _places(
    teams: Mapping[str, _Team], names: list[str], order: Sequence[Step], decided_by: Step | None
) -> Iterator[tuple[list[str], Step | None]]:
    """The teams of each rank, and the step that put them below those before."""
    if len(names) == 1 or not order:
        yield names, decided_by
        return
    step, level = order[0], frozenset(names)
    if step is Step.HEAD_TO_HEAD and not all(
        teams[name].has_met(len(names) - 1, level) for name in paced(names)
    ):
        yield from _places(teams, names, order[1:], decided_by)
        return
    figure = {name: teams[name].figure(step, level) for name in paced(names)}.__getitem__
    for _, still_level in groupby(sorted(names, key=figure, reverse=True), figure):
        yield from _places(teams, list(still_level), order[1:], decided_by)
        decided_by = step


def _standing(name: str, team: _Team, rank: int, decided_by: Step | None) -> SpadesStanding:
    standing = SpadesStanding(
        name=name,
        wins=team.count(_WIN),
        losses=team.count(_LOSS),
        draws=team.count(_DRAW),
        points_for=team.points_for,
        points_against=team.points_against,
        rank=rank,
        decided_by=decided_by,
    )
    return updated(standing, reached=team.stage.name) if team.stage else standing
