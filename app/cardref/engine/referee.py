"""Dealing, judging, applying and replaying, written once for any game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from cardref.engine.cards.shuffle import fresh_seed
from cardref.engine.dealing import Deal
from cardref.engine.errors import ConflictingFields, NoRuling
from cardref.engine.game import Game, Step
from cardref.engine.moves.events import Penalised
from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.moves.verdicts import Violation
from cardref.engine.position.snapshot import S


class Ruling(NamedTuple, Generic[S]):
    """A move's verdict and effect. A refused move has none, and leaves the state as it was."""

    violation: Violation | None
    applied: bool
    step: Step[S]


@dataclass(frozen=True)
class Replay(Generic[S]):
    """Where a list of moves led. `violations` is keyed by the move's index."""

    state: S
    moves_applied: int
    violations: Mapping[int, Violation]
    score: Any


def deal(game: Game[S], asked: Mapping[str, Any]) -> tuple[S, str | None]:
    """A new hand, and the seed that dealt it unless the caller dealt the cards itself."""
    if "state" in asked:
        finished = game.admit(asked["state"]).whole()
        carried = {"rules": asked["state"].get("rules", {}), **game.carry_over(finished)}
        twice = [name for name in carried if name in asked]
        ConflictingFields.between("state", twice, "the finished hand settles it.")
        asked = {**asked, **carried}
    dealt = [name for name in game.dealt_fields if name in asked]
    if "seed" in asked:
        ConflictingFields.between("seed", dealt, "send a seed or the cards as dealt.")
    seed = None if dealt else asked.get("seed") or fresh_seed()
    return game.deal(Deal(game.rulebook.rules_in(asked), seed, asked)), seed


def admit_moves(game: Game[S], state: S, moves: Iterable[Move], pointer: str) -> None:
    """The gate for moves. `pointer` has `{}` where a move's index goes."""
    for index, move in enumerate(moves):
        try:
            game.admit_move(state, move)
        except NoRuling as error:
            raise error.under(pointer.format(index)) from None


def apply(game: Game[S], state: S, move: Move) -> Ruling[S]:
    """Judge a move, and carry it out unless it is refused."""
    action = game.actions[type(move)]
    violation = action.judge(state, move)
    if violation is None:
        return Ruling(None, True, action.carry_out(state, move))
    if violation.penalty is None or action.charge is None:
        return Ruling(violation, False, Step(state, ()))
    step = action.charge(state, move)
    penalised = Penalised(seat_of(move), violation.penalty.code, violation.penalty.message)
    return Ruling(violation, True, step._replace(events=(penalised, *step.events)))


def replay(game: Game[S], state: S, moves: Iterable[Move]) -> Replay[S]:
    """Apply moves in order, up to the first that is refused."""
    applied, violations, score = 0, {}, None
    for move in moves:
        try:
            violation, took_effect, step = apply(game, state, move)
        except NoRuling as error:
            raise error.during(f"move {applied}") from None
        if violation is not None:
            violations[applied] = violation
        if not took_effect:
            break
        applied += 1
        state = step.state
        if step.ends_hand:
            score = step.score or score  # conceding after a hand leaves its score standing
            if violation is not None or step.sudden:  # the moves that follow are no fault
                break
    return Replay(state, applied, violations, score)
