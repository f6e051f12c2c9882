"""A move that belongs to a phase, and is as a rule made in turn."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, Literal, TypeVar

from cardref.declaring import Seat
from cardref.engine.game import Action, Step
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move, SeatMove
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_phase
from cardref.kit.table import Table

S = TypeVar("S", bound=Table)


class Pass(SeatMove):
    """Pass."""

    type: ClassVar[Literal["pass"]] = "pass"


class Passed(Event):
    """`seat` passed."""

    seat: Seat


@dataclass(frozen=True)
class PhaseAction(Action[S]):
    kind: Any = None
    phases: tuple[StrEnum, ...] = ()
    choices: Callable[[S, int], Iterable[Move]] | None = None
    in_turn: bool = True


def action(
    kind: type[SeatMove],
    phases: StrEnum | tuple[StrEnum, ...],
    effect: Callable[[S, Any], Step[S]],
    *,
    judge: Callable[[S, Any], Violation | None] | None = None,
    choices: Callable[[S, int], Iterable[Move]] | None = None,
    in_turn: bool = True,
    only_under: str | None = None,
) -> PhaseAction[S]:
    """`judge` is asked once the phase and the turn are right. It gives None for a legal move.

    `choices` are a seat's moves of this kind, legal or not. A move without fields needs none.
    """
    if choices is None and len(fields(kind)) > 1:
        raise TypeError(f"{kind.__name__} has fields, so its action needs `choices`")
    during = phases if isinstance(phases, tuple) else (phases,)

    def whole_judge(state: S, move: SeatMove) -> Violation | None:
        if state.phase not in during:
            return judge_phase(state, during[0], move.type)
        if in_turn and state.turn != move.seat:
            return judge_turn(state.turn, move.seat)
        return judge(state, move) if judge else None

    return PhaseAction(whole_judge, effect, None, only_under, kind, during, choices, in_turn)
