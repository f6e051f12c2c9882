"""The entrants' records, and the steps that put them in order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from math import inf
from typing import Annotated, Any

from cardref.declaring import Count
from cardref.engine.pacing import paced
from cardref.tournaments.entries import Entrant
from cardref.tournaments.matches import Result
from cardref.tournaments.rounds import ByRound, Stage
from cardref.values import Value


class Step(StrEnum):
    """A way to tell entrants apart."""

    WINS = "wins"
    HEAD_TO_HEAD = "head_to_head"
    DIFFERENCE = "difference"
    POINTS = "points"


BY_WINS = (Step.WINS, Step.HEAD_TO_HEAD, Step.DIFFERENCE, Step.POINTS)
BY_POINTS = (Step.POINTS, Step.WINS)
# Counted in halves, so that all stays whole.
_WIN, _DRAW, _LOSS = 2, 1, 0


class Standing(Value):
    """An entrant's record in a tournament."""

    name: Annotated[str, "The team, or the player."]
    wins: Annotated[Count, "Matches won, with byes and others' forfeits."]
    losses: Annotated[Count, "Matches lost or given up."]
    draws: Annotated[Count, "Matches drawn. Each ranks as half a win."]
    points_for: Annotated[int, "The sum of its final scores."]
    points_against: Annotated[int, "That of its opponents'; among several, the best one's."]
    rank: Annotated[Count, "From 1. Those who are level after every step share one."]
    decided_by: Annotated[
        Step | None, "The step that put it below the one above; null if none did."
    ]
    played: Annotated[Count, "How many matches it has a result in."]
    rounds: Annotated[
        tuple[int | None, ...], "Its points in each of the reply's `rounds`; null without any."
    ]
    total: Annotated[int | None, "Where individuals are ranked by their points: `points_for`."] = (
        None
    )
    reached: Annotated[
        str | None, "From sheets: the last round of a knockout that it was in, as written."
    ] = None
    penalties: Annotated[
        int | None, "From sheets: the penalty points that `points_for` includes, if any."
    ] = None
    team: Annotated[str | None, "From an entry list: its team or club."] = None


class Ranking(Value):
    standings: tuple[Standing, ...]
    rounds: tuple[str, ...]


@dataclass
class _Record:
    # 1 where high scores are good, and -1 where low ones are.
    sign: int
    # What each match was worth to it, and whom it met there.
    matches: list[tuple[int, frozenset[str]]] = field(default_factory=list)
    # How many of its results have scores, which a bye has not.
    scored: int = 0
    points_for: int = 0
    points_against: int = 0
    penalties: int = 0
    other_wins: int = 0
    # The last round of a knockout that it was in, and its wins there less its losses.
    stage: Stage | None = None
    lead: int = 0

    @property
    def place(self) -> float:
        return self.stage.place(has_won=self.lead > 0) if self.stage else inf

    def enter(self, result: Result, side: int) -> None:
        names, top, scores = result.names, result.top, result.scores
        sides = len(names) // result.side_size
        opponents = [at for at in range(len(names)) if (at - side) % sides]
        if result.stage and (self.stage is None or result.stage.left < self.stage.left):
            self.stage, self.lead = result.stage, 0
        if top:
            worth = _LOSS if side not in top else _WIN if len(top) == result.side_size else _DRAW
            self.matches.append((worth, frozenset(names[at] for at in opponents)))
            if result.stage and self.stage and result.stage.left == self.stage.left:
                self.lead += worth - _DRAW
        if scores:
            self.points_for += scores[side]
            self.scored += 1
            others = [scores[at] for at in opponents]
            # The best of them, so that a difference is a margin.
            self.points_against += max(others, key=self.sign.__mul__, default=0)
        self.penalties += result.penalty
        self.points_for -= self.sign * result.penalty
        self.other_wins += result.wins

    def count(self, worth: int) -> int:
        return sum(each == worth for each, _ in self.matches)

    def has_met(self, others: int, level: frozenset[str]) -> bool:
        return len({name for _, met in self.matches for name in met if name in level}) == others

    def figure(self, step: Step, level: frozenset[str]) -> int:
        match step:
            case Step.WINS:
                return sum(worth for worth, _ in self.matches) + _WIN * self.other_wins
            case Step.HEAD_TO_HEAD:
                return sum(worth for worth, met in self.matches if not met.isdisjoint(level))
            case Step.DIFFERENCE:
                return self.sign * (self.points_for - self.points_against)
            case Step.POINTS:
                return self.sign * self.points_for


def ranked(
    results: Iterable[Result],
    order: Sequence[Step] = (),
    *,
    lowest_wins: bool = False,
    entrants: Iterable[Entrant] = (),
) -> Ranking:
    """Best first. Those who share a rank stand in the order in which they first played."""
    sign = -1 if lowest_wins else 1
    records: defaultdict[str, _Record] = defaultdict(lambda: _Record(sign))
    games = []
    for result in paced(results):
        games.append(result)
        for side, name in enumerate(result.names):
            records[name].enter(result, side)
    teams = {each.name: each.team for each in entrants}
    records |= {name: records.get(name) or _Record(sign) for name in teams}
    by_points = any(each.by_points for each in games)
    rounds = ByRound((each.round, _figures(each)) for each in games if each.top or each.scores)

    def class_of(name: str) -> tuple[float, int]:
        """It comes before any step. Where low scores win, not playing must not pay."""
        record = records[name]
        if by_points and lowest_wins:
            return record.place, -record.scored
        is_absent = not rounds.played(name) and (by_points or name in teams)
        return record.place, is_absent

    steps = order or (BY_POINTS if by_points else BY_WINS)
    classes = (list(names) for _, names in groupby(sorted(records, key=class_of), class_of))
    standings: list[Standing] = []
    for names, step in (each for level in classes for each in _places(records, level, steps, None)):
        rank = len(standings) + 1
        for index, name in enumerate(paced(names)):
            own = _fields(records[name], teams.get(name), by_points=by_points) | rounds.of(name)
            standings.append(
                Standing(name=name, rank=rank, decided_by=None if index else step, **own)
            )
    return Ranking(standings=tuple(standings), rounds=rounds.names)


def _figures(result: Result) -> dict[str, int | None]:
    if result.scores:
        return dict(zip(result.names, result.scores, strict=True))
    return dict.fromkeys(result.names)


def _places(
    records: Mapping[str, _Record], names: list[str], order: Sequence[Step], decided_by: Step | None
) -> Iterator[tuple[list[str], Step | None]]:
    """Those of each rank, and the step that put them below those before."""
    if len(names) == 1 or not order:
        yield names, decided_by
        return
    step, level = order[0], frozenset(names)
    if step is Step.HEAD_TO_HEAD and not all(
        records[name].has_met(len(names) - 1, level) for name in paced(names)
    ):
        yield from _places(records, names, order[1:], decided_by)
        return
    figure = {name: records[name].figure(step, level) for name in paced(names)}.__getitem__
    for _, still_level in groupby(sorted(names, key=figure, reverse=True), figure):
        yield from _places(records, list(still_level), order[1:], decided_by)
        decided_by = step


def _fields(record: _Record, team: str | None, *, by_points: bool) -> dict[str, Any]:
    if_any = {
        "total": record.points_for if by_points else None,
        "reached": record.stage and record.stage.name,
        "penalties": record.penalties or None,
        "team": team,
    }
    return {
        "wins": record.count(_WIN) + record.other_wins,
        "losses": record.count(_LOSS),
        "draws": record.count(_DRAW),
        "points_for": record.points_for,
        "points_against": record.points_against,
        **{name: value for name, value in if_any.items() if value is not None},
    }
