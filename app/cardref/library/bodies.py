"""The keywords of the methods that take a state or files, for a caller's type checker."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Generic, NotRequired, TypeAlias, TypedDict

from cardref.engine.options import Rules
from cardref.engine.replies import MoveT, StateT

Json: TypeAlias = Mapping[str, Any]
_File: TypeAlias = str | PathLike[str] | tuple[str, bytes]


class StateBody(TypedDict, Generic[StateT]):
    state: StateT | Json


class SeatBody(StateBody[StateT]):
    seat: NotRequired[int]


class ViewBody(SeatBody[StateT]):
    details: NotRequired[bool]
    names: NotRequired[Sequence[str]]


class SuggestBody(StateBody[StateT]):
    seat: int
    effort: NotRequired[int]


class AnalyseBody(SuggestBody[StateT]):
    open: NotRequired[bool]


class SampleBody(StateBody[StateT]):
    seat: int
    count: NotRequired[int]
    seed: NotRequired[str]


class ValidateBody(StateBody[StateT], Generic[StateT, MoveT]):
    move: MoveT | Json
    names: NotRequired[Sequence[str]]


class ApplyBody(ValidateBody[StateT, MoveT]):
    views: NotRequired[bool]
    spectator: NotRequired[bool]
    details: NotRequired[bool]


class ReplayBody(StateBody[StateT], Generic[StateT, MoveT]):
    moves: Sequence[MoveT | Json]
    claimed: NotRequired[Json]
    list_moves: NotRequired[bool]
    steps: NotRequired[bool]
    states: NotRequired[bool]
    views: NotRequired[bool]
    spectator: NotRequired[bool]
    details: NotRequired[bool]
    names: NotRequired[Sequence[str]]


class RemainingTricksBody(StateBody[StateT]):
    seat: int
    takes: str
    any_order: NotRequired[bool]


class RaceBody(StateBody[StateT]):
    attempts: Sequence[Json]
    views: NotRequired[bool]
    spectator: NotRequired[bool]
    names: NotRequired[Sequence[str]]


class PairingsBody(TypedDict):
    entries: Sequence[str | Json]
    system: str
    seed: NotRequired[str]
    rounds: NotRequired[Sequence[Sequence[Sequence[str]]]]
    rules: NotRequired[Json | Rules]


class SheetsBody(TypedDict):
    files: Sequence[_File]
    entries: NotRequired[_File]
    columns: NotRequired[Mapping[str, str]]
    layout: NotRequired[str]
    figures: NotRequired[str]
    rules: NotRequired[Json | Rules]
    players: NotRequired[Sequence[str]]
    worksheet: NotRequired[str]


class CheckSheetsBody(SheetsBody):
    cells: NotRequired[bool]
    system: NotRequired[str]
    seed: NotRequired[str]
    top: NotRequired[int]


class StandingsFileBody(SheetsBody):
    format: NotRequired[str]


class TemplateBody(TypedDict, total=False):
    layout: str
    format: str
