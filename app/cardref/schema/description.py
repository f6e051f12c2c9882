"""What the API must be told about a game, and what it makes of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from cardref.engine.game import Game
from cardref.engine.moves.events import Event
from cardref.schema.fields import Fields
from cardref.schema.records import Object, Record

Body: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Upload:
    """A request whose body is a file, which its operation gets as bytes."""

    media_types: tuple[str, ...]
    doc: str


@dataclass(frozen=True, kw_only=True)
class Operation:
    """One route. `answer` gets the parsed body, and returns what `reply` describes.

    A reply that can be far larger than its request is returned as pieces of JSON.
    """

    name: str
    summary: str
    description: str
    request: Record | Upload | None
    reply: Record
    answer: Callable[[Any], Body | Iterator[bytes]]
    example: Any = None
    # The codes of the illegal moves that a reply rules on, for the metrics.
    violation_codes: Callable[[Any], Iterable[str]] | None = None

    @property
    def record(self) -> Record:
        """The schema of a request that is JSON."""
        if not isinstance(self.request, Record):
            raise TypeError(f"{self.name} takes no JSON")
        return self.request

    @property
    def method(self) -> str:
        return "GET" if self.request is None else "POST"


@dataclass(frozen=True, kw_only=True)
class GameDescription:
    """A game's own fields on the wire. Every operation and its contract is built from these."""

    game: Game[Any]
    rules: Object
    state: Record
    moves: Sequence[Record]
    events: Sequence[type[Event]]
    # The fields of the game's own events, besides those that all games have.
    event_fields: Fields
    # What `deal` takes besides `rules`, `dealer`, `seed` and `state`.
    deal: Fields
    # What `score-hand` takes besides `claimed`.
    facts: Fields
    score: Fields
    # What `score-game` takes besides `rules`, `names` and `sheet`.
    heading: Fields
    row: Fields
    # The figures of a scored row, and those at the foot of the sheet.
    row_score: Fields
    closing: Fields
    # Request examples by operation. Those that take a state default to one from a seeded game.
    examples: Mapping[str, Body]
    # Operations that only this game has, made with the help of its general ones.
    extras: Sequence[Callable[[Mapping[str, Operation]], Operation]] = ()
