"""What the operations must be told about a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardref.engine.game import Game
from cardref.engine.moves.events import Event
from cardref.families.tricks.series import Series
from cardref.schema.fields import Fields
from cardref.schema.objects import Object, Record


@dataclass(frozen=True)
class SeriesDescription:
    """A game of many deals that can be checked as a whole, and the fields of its totals."""

    kind: type[Series[Any]]
    totals: Fields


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
    # The fields of a view's `details`, in a game that has them.
    details: Fields | None = None
    # Whether a finished hand's state still tells its score, as `Game.ending` then does.
    views_have_score: bool = False
    # What `deal` takes besides `rules`, `dealer`, `seed` and `state`.
    deal: Fields
    # What `score-hand` takes besides `claimed`.
    facts: Fields
    score: Fields
    # What `score-game` takes besides `rules`, `names` and `sheet`.
    heading: Fields
    row: Fields
    # What else it takes: beside the rows, and in their place.
    beside_rows: Fields = field(default_factory=dict)
    in_place_of_rows: Fields = field(default_factory=dict)
    # The figures of a scored row, and those at the foot of the sheet.
    row_score: Fields
    closing: Fields
    # Those of `row_score` that are claimed in another form than a reply has.
    row_claim: Fields = field(default_factory=dict)
    series: SeriesDescription | None = None
    # Request examples by operation. Those that take a state default to one from a seeded game.
    examples: Mapping[str, Mapping[str, Any]]
