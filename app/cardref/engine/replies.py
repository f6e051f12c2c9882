"""The referee's answers, with the fields that they have on the wire.

A field with a default is left out of the JSON unless it was given.
"""

from typing import Any, Generic, TypeVar

from cardref.engine.moves.verdicts import Law, Violation
from cardref.engine.scoring.claims import Claimable
from cardref.messages.message import Message, TextOf
from cardref.values import FrozenDict, Value

# One game's types of state, move, event and score.
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ScoreT = TypeVar("ScoreT")


class OptionFacts(Value):
    type: str
    meaning: Message
    group: str
    values: tuple[str, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    description = TextOf("meaning")


class RulesOnOffer(Value):
    default_preset: str
    options: FrozenDict[OptionFacts]
    presets: FrozenDict[FrozenDict[Any]]
    violations: tuple[Law, ...]


class Dealt(Value, Generic[StateT]):
    state: StateT
    seed: str | None


class MoveLists(Value, Generic[MoveT]):
    legal_moves: tuple[MoveT, ...]
    optional_moves: tuple[MoveT, ...]


class View(MoveLists[MoveT], Generic[StateT, MoveT]):
    state: StateT


class Verdict(Value, Generic[MoveT]):
    legal: bool
    violation: Violation | None = None
    legal_moves: tuple[MoveT, ...] = ()


class Position(MoveLists[MoveT], Generic[StateT, MoveT, EventT, ScoreT]):
    """Where one move, or several, led."""

    state: StateT
    events: tuple[EventT, ...]
    score: ScoreT | None = None
    views: tuple[View[StateT, MoveT], ...] = ()


class Applied(Position[StateT, MoveT, EventT, ScoreT]):
    legal: bool
    applied: bool
    violation: Violation | None = None


class Replayed(Claimable, Generic[StateT, ScoreT]):
    legal: bool
    moves_applied: int
    violations: tuple[Violation, ...]
    state: StateT
    score: ScoreT | None
