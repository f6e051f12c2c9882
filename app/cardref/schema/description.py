"""A game's own fields on the wire. Every operation and its contract is built from these."""

from typing import Any

from cardref.engine.game import Game
from cardref.engine.scoring.claims import Claimable
from cardref.engine.scoring.sheets import Row, Sheet
from cardref.families.turns.series import Verified
from cardref.families.turns.suggesting import TurnGame
from cardref.schema.deriving import Deriver
from cardref.schema.events import EventField
from cardref.schema.fields import Field, Fields, ListOf, Whole, picked
from cardref.schema.objects import move

# Of what a sheet says, these are the same in every game.
_OF_ANY_SHEET = ("rules", "names", "sheet")


class GameDescription:
    """All of it is derived from the classes that the game names."""

    def __init__(self, game: Game[Any]) -> None:
        self.game, keeper = game, game.keeper_type
        self.deriver = derive = Deriver(game)
        self.rules, self.state = derive.rules, derive.record(game.state_type)
        self.moves = [move(game.prefix, kind, **derive.of_request(kind)) for kind in game.actions]
        # What `deal` takes besides `rules`, `dealer`, `seed` and `state`.
        self.deal = picked(self.state.members, *game.dealt_fields, *game.opening_fields)
        # What `score-hand` takes besides `claimed`.
        self.facts = derive.of_request(game.facts_type)
        self.facts.setdefault("rules", self.rules)
        # What `score-game` takes besides `rules`, `names` and `sheet`, and each row of that.
        self.heading = derive.of_request(keeper.heading_type, without=_OF_ANY_SHEET)
        self.row = derive.of_request(keeper.entry_type, without=("rules", *self.heading))
        self.score = derive.of_reply(game.score_type, without=Claimable.declared)
        # The figures of a scored row, and those at the foot of the sheet.
        self.row_score = derive.of_reply(keeper.row_type, without=Row.declared)
        self.closing = derive.of_reply(
            keeper.sheet_type, without=Sheet.declared.keys() - {"outcome"}
        )
        self.details = derive.of_reply(game.details_type) if game.details_type else {}
        self.event = EventField(game.prefix, game.events, derive)
        # In a game of many deals: what `verify` takes besides them, and its totals.
        self.opening: Fields = {}
        self.totals: Fields = {}
        if isinstance(game, TurnGame):
            self.opening = derive.of_request(game.series_type.heading_type)
            self.totals = derive.of_reply(game.series_type.reply_type, without=Verified.declared)

    @property
    def row_claim(self) -> Fields:
        """A row's figures as a sheet claims them: a list may have gaps."""
        if not self.game.keeper_type.has_gaps:
            return self.row_score
        return {name: _with_gaps(each) for name, each in self.row_score.items()}


def _with_gaps(field: Field) -> Field:
    if not (isinstance(field, ListOf) and isinstance(field.item, Whole)):
        return field
    doc = f"{field.doc} An entry is null if it is not written."
    return ListOf(field.item.copy_with(nullable=True), doc, nullable=field.allow_none)
