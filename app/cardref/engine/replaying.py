"""A list of moves, applied in order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeAlias

from cardref.engine.errors import NoRuling
from cardref.engine.game import Game, Step
from cardref.engine.moves.kinds import Move
from cardref.engine.moves.verdicts import Violation
from cardref.engine.pacing import paced
from cardref.engine.position.card_state import S
from cardref.engine.replies import Replayed, ReplayStep
from cardref.values import updated

Judge: TypeAlias = Callable[[S, Move], Violation | None]


def replay(
    game: Game[S],
    state: S,
    moves: Iterable[Move],
    *,
    steps: bool = False,
    states: bool = False,
    strict_judge: Judge[S] | None = None,
) -> Replayed[S, Move, Any, Any, Any]:
    """It goes on past a foul, and stops at a refusal, or at an end that came without warning.

    A record that is not trusted has a `strict_judge`, which takes the place of the game's, and
    also gets the moves after such an end.
    """
    applied, violations, kept, score, row = 0, [], [], None, None
    judge, coming = strict_judge or game.judge, paced(moves)
    # Thousands of fouls are a few over and over, so those that are alike share their parts.
    alike: dict[Any, Any] = {}
    for move in coming:
        try:
            violation = judge(state, move)
            step = game.carry_out(state, move, violation)
        except NoRuling as problem:
            raise problem.during("move", applied) from None
        if violation is not None:
            violations.append(replace(alike.setdefault(violation, violation), at=applied))
        if step is None:
            break
        applied, before, state = applied + 1, state, step.state
        if states:
            kept.append(ReplayStep(events=step.events, state=state))
        elif steps:
            caused: ReplayStep[S, Any] = ReplayStep(events=step.events)
            kept.append(caused if violation is None else alike.setdefault(caused, caused))
        if step.ends_hand:
            # Conceding after a hand leaves its score standing.
            score, row = step.score or score, step.row or row
            if step.sudden and strict_judge:
                violations += _after_sudden_end(judge, before, step, enumerate(coming, applied))
            if violation is not None or step.sudden:  # the moves that follow are no fault
                break
    replayed: Replayed[S, Move, Any, Any, Any] = Replayed(
        legal=not violations,
        moves_applied=applied,
        violations=tuple(violations),
        state=state,
        score=score,
        row=row,
    )
    return updated(replayed, steps=tuple(kept)) if steps or states else replayed


def _after_sudden_end(
    judge: Judge[S], before: S, end: Step[S], rest: Iterator[tuple[int, Move]]
) -> Iterator[Violation]:
    """The first refusal. One move may have crossed the end, and is judged as its sender saw it."""
    may_follow = end.may_follow
    for at, move in rest:
        if violation := judge(before if move in may_follow else end.state, move):
            yield replace(violation, at=at)
            return
        may_follow = ()
