"""The referee's answers, with the fields that they have on the wire.

A field with a default is left out of the JSON unless it was given.
"""

from typing import Any, Generic, TypeVar

from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.claims import Claimable
from cardref.values import FrozenDict, Value

# One game's types of state, move, event, score and a view's details.
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ScoreT = TypeVar("ScoreT")
DetailsT = TypeVar("DetailsT")


class MoveLists(Value, Generic[MoveT]):
    legal_moves: tuple[MoveT, ...]
    optional_moves: tuple[MoveT, ...]


class View(MoveLists[MoveT], Generic[StateT, MoveT, ScoreT, DetailsT]):
    state: StateT
    details: DetailsT | None = None
    score: ScoreT | None = None


class Verdict(Value, Generic[MoveT]):
    legal: bool
    violation: Violation | None = None
    legal_moves: tuple[MoveT, ...] = ()


class Dealt(MoveLists[MoveT], Generic[StateT, MoveT, DetailsT]):
    state: StateT
    seed: str | None
    views: tuple[View[StateT, MoveT, None, DetailsT], ...] = ()
    spectator: View[StateT, MoveT, None, DetailsT] | None = None


class Position(MoveLists[MoveT], Generic[StateT, MoveT, EventT, ScoreT, DetailsT]):
    """Where one move, or several, led."""

    state: StateT
    events: tuple[EventT, ...]
    score: ScoreT | None = None
    row: FrozenDict[Any] | None
    views: tuple[View[StateT, MoveT, ScoreT, DetailsT], ...] = ()
    spectator: View[StateT, MoveT, ScoreT, DetailsT] | None = None


class Applied(Position[StateT, MoveT, EventT, ScoreT, DetailsT]):
    legal: bool
    applied: bool
    violation: Violation | None = None


class ReplayStep(Value, Generic[StateT, EventT]):
    events: tuple[EventT, ...]
    state: StateT | None = None


class Replayed(Claimable, Generic[StateT, MoveT, EventT, ScoreT, DetailsT]):
    legal: bool
    moves_applied: int
    violations: tuple[Violation, ...]
    state: StateT
    score: ScoreT | None
    row: FrozenDict[Any] | None
    legal_moves: tuple[MoveT, ...] = ()
    optional_moves: tuple[MoveT, ...] = ()
    views: tuple[View[StateT, MoveT, ScoreT, DetailsT], ...] = ()
    spectator: View[StateT, MoveT, ScoreT, DetailsT] | None = None
    steps: tuple[ReplayStep[StateT, EventT], ...] = ()
