"""A list of moves, applied in order."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cardref.engine.errors import NoRuling
from cardref.engine.game import Game
from cardref.engine.moves.kinds import Move
from cardref.engine.pacing import paced
from cardref.engine.position.card_state import S
from cardref.engine.replies import Replayed, ReplayStep
from cardref.values import updated


def replay(
    game: Game[S], state: S, moves: Iterable[Move], *, steps: bool
) -> Replayed[S, Move, Any, Any, Any]:
    """It goes on past a foul, and stops at a refusal, or at an end that came without warning."""
    applied, violations, kept, score, row = 0, [], [], None, None
    for move in paced(moves):
        try:
            violation = game.judge(state, move)
            step = game.carry_out(state, move, violation)
        except NoRuling as problem:
            raise problem.during("move", applied) from None
        if violation is not None:
            violations.append(replace(violation, at=applied))
        if step is None:
            break
        applied, state = applied + 1, step.state
        if steps:
            kept.append(ReplayStep(events=step.events))
        if step.ends_hand:
            # Conceding after a hand leaves its score standing.
            score, row = step.score or score, step.row or row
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
    return updated(replayed, steps=tuple(kept)) if steps else replayed
