"""Games without turns: who got there first, among attempts made against one position."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import Generic

from cardref.engine import referee
from cardref.engine.errors import NoRuling
from cardref.engine.game import Game, Step
from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.moves.verdicts import STALE, Violation
from cardref.engine.position.snapshot import S


class RacingGame(Game[S]):
    """A game in which players act at once."""

    @abstractmethod
    def progress(self, state: S, seat: int) -> int:
        """How well a seat stands. A dead heat goes to the one that is behind."""

    @abstractmethod
    def gesture(self, move: Move) -> Hashable | None:
        """What two attempts share if they are one act, sent twice. None if each counts."""


class Status(StrEnum):
    APPLIED = "applied"
    DUPLICATE = "duplicate"
    BEATEN = "beaten"
    STALE = "stale"
    FOUL = "foul"
    ILLEGAL = "illegal"


@dataclass(frozen=True)
class Attempt:
    at_ms: float
    move: Move


@dataclass(frozen=True)
class Result:
    status: Status
    violation: Violation | None = None


@dataclass(frozen=True)
class Race(Generic[S]):
    """`results` answers the attempts as they were listed; `moves` took effect, in that order."""

    results: list[Result]
    moves: list[Move]
    step: Step[S]


def race(game: RacingGame[S], posted: S, attempts: Sequence[Attempt]) -> Race[S]:
    results: dict[int, Result] = {}
    moves: list[Move] = []
    made: set[Hashable] = set()
    so_far = Step(posted, ())
    for index in _finishing_order(game, posted, attempts):
        move = attempts[index].move
        gesture = game.gesture(move)
        if gesture is not None and gesture in made:
            results[index] = Result(Status.DUPLICATE)
            continue
        try:
            results[index], step = _rule(game, posted, so_far.state, move)
        except NoRuling as error:
            raise error.during(f"attempt {index}") from None
        if step is not None:
            moves.append(move)
            made.add(gesture)
            so_far = step._replace(events=so_far.events + step.events)
    return Race([results[index] for index in range(len(attempts))], moves, so_far)


def _rule(game: RacingGame[S], posted: S, state: S, move: Move) -> tuple[Result, Step[S] | None]:
    violation = game.judge(state, move)
    if violation is None:
        return Result(Status.APPLIED), referee.apply(game, state, move).step
    if game.judge(posted, move) is None:
        return Result(Status.BEATEN, replace(violation, penalty=None)), None
    if violation.penalty is not None:
        return Result(Status.FOUL, violation), referee.apply(game, state, move).step
    return Result(Status.STALE if violation.code == STALE.code else Status.ILLEGAL, violation), None


def _finishing_order(game: RacingGame[S], posted: S, attempts: Sequence[Attempt]) -> Iterator[int]:
    """By time, the seat that is behind, the lower seat, and last the moves without a seat."""

    def time(index: int) -> float:
        return attempts[index].at_ms

    for _, dead_heat in groupby(sorted(range(len(attempts)), key=time), time):
        by_seat: dict[int | None, list[int]] = {}
        for index in dead_heat:
            by_seat.setdefault(seat_of(attempts[index].move), []).append(index)
        seats = sorted(seat for seat in by_seat if seat is not None)
        # The standing may be hidden, so it is asked for only when it decides.
        if len(seats) > 1:
            seats.sort(key=lambda seat: game.progress(posted, seat))
        for seat in (*seats, None):
            yield from by_seat.get(seat, ())
