"""Games without turns: who got there first, among attempts made against one position."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import Any

from cardref.engine.errors import NoRuling
from cardref.engine.game import Game, Step
from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.moves.verdicts import STALE, Violation
from cardref.engine.position.card_state import S
from cardref.engine.referee import Fields, Referee
from cardref.engine.replies import EventT, MoveT, Position, ScoreT, StateT
from cardref.values import Value


class RacingGame(Game[S]):
    """A game in which players act at once."""

    @abstractmethod
    def standing(self, state: S, seat: int) -> int:
        """How well a seat stands. A dead heat goes to the one that is behind."""

    @abstractmethod
    def duplicate_key(self, move: Move) -> Hashable | None:
        """What two attempts share if they are one act, sent twice. None if each counts."""


@dataclass(frozen=True)
class Attempt:
    at_ms: float
    move: Move


class Status(StrEnum):
    APPLIED = "applied"
    DUPLICATE = "duplicate"
    BEATEN = "beaten"
    STALE = "stale"
    FOUL = "foul"
    ILLEGAL = "illegal"


class Result(Value):
    """What became of one attempt."""

    status: Status
    violation: Violation | None = None


class Raced(Position[StateT, MoveT, EventT, ScoreT, None]):
    """`results` answers the attempts as they were listed; `moves` took effect, in that order."""

    results: tuple[Result, ...]
    moves: tuple[MoveT, ...]


class RaceReferee(Referee[S]):
    """The referee of a game in which players act at once."""

    game: RacingGame[S]

    def race(
        self,
        state: S | Fields,
        attempts: Sequence[Attempt],
        *,
        views: bool = False,
        spectator: bool = False,
    ) -> Raced[S, Move, Any, Any]:
        """Apply the attempts in order of time. One that was merely slower is never penalised."""
        game, posted = self.game, self.admitted(state).whole()
        self.admit_moves(posted, (each.move for each in attempts), "/attempts/{}/move")
        results: dict[int, Result] = {}
        moves: list[Move] = []
        made: set[Hashable] = set()
        so_far = Step(posted, ())
        for index in _finishing_order(game, posted, attempts):
            move = attempts[index].move
            key = game.duplicate_key(move)
            if key is not None and key in made:
                results[index] = Result(status=Status.DUPLICATE)
                continue
            try:
                results[index], step = _rule_on(game, posted, so_far.state, move)
            except NoRuling as problem:
                raise problem.during("attempt", index) from None
            if step is not None:
                moves.append(move)
                made.add(key)
                so_far = step._replace(events=so_far.events + step.events)
        return Raced(
            results=tuple(results[index] for index in range(len(attempts))),
            moves=tuple(moves),
            **self.position(so_far, views=views, spectator=spectator),
        )


def _rule_on(game: Game[S], posted: S, state: S, move: Move) -> tuple[Result, Step[S] | None]:
    """An attempt's result, and its effect if it has one, in the state that the race has reached."""
    violation = game.judge(state, move)
    if violation is None:
        return Result(status=Status.APPLIED), game.carry_out(state, move, None)
    if state is not posted and game.judge(posted, move) is None:
        return Result(status=Status.BEATEN, violation=replace(violation, penalty=None)), None
    if step := game.carry_out(state, move, violation):
        return Result(status=Status.FOUL, violation=violation), step
    status = Status.STALE if violation.code == STALE.code else Status.ILLEGAL
    return Result(status=status, violation=violation), None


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
            seats.sort(key=lambda seat: game.standing(posted, seat))
        for seat in (*seats, None):
            yield from by_seat.get(seat, ())
