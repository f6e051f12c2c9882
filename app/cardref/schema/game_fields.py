"""The fields that several of a game's operations have, put together from its description."""

from functools import cache
from typing import Any

from cardref.engine.game import Game
from cardref.schema import shared
from cardref.schema.description import GameDescription
from cardref.schema.fields import Field, Fields, Flag, ListOf, optional, required
from cardref.schema.objects import MoveField, Object, Record, closed, reply

_UNCLAIMABLE = ("lines", "final_lines", "recital", "violations")


class GameFields:
    def __init__(self, game: Game[Any]) -> None:
        self.description = description = GameDescription(game)
        self._title = title = game.prefix
        self.rules = description.rules
        self.state = Object(description.state, "The position.", required=True)
        self.whole_state = self.state.copy_with(
            doc="The position, with every field that `deal` gives."
        )
        self.any_move = MoveField(f"{title}Move", description.moves)
        self.move = self.any_move.copy_with(doc="The move in question.", required=True)
        self.move_lists: Fields = required(
            {
                "legal_moves": ListOf(self.any_move, "The moves that advance the game."),
                "optional_moves": ListOf(self.any_move, "Moves that need never be made."),
            }
        )
        self.verdict: Fields = {
            "legal": Flag("Whether the move is legal.", required=True),
            "violation": Object(shared.VIOLATION, "Why it is not."),
        }
        self.score = self.part("Score", "A hand's score.", required(description.score))
        self.claimed = self.claim("Claim", description.score)
        claimed = self.claim("RowClaim", description.row_claim)
        facts = {**description.row, "claimed": claimed}
        self.sheet_row = closed(f"{title}SheetRow", "One hand on a sheet.", facts)
        self.row = Object(
            self.sheet_row,
            "If a hand has ended with a score: that hand as `score-game` takes it. Else null.",
            required=True,
            nullable=True,
        )
        seen = self.state.copy_with(doc="The position, with hidden cards as `??`.")
        shown: dict[str, Field] = {"state": seen, **self.move_lists}
        self.details_wanted: dict[str, Field] = {}
        if description.details:
            details = self.part("Details", "What to draw.", required(description.details))
            shown["details"] = Object(details, "If asked for. It comes from this view alone.")
            self.details_wanted["details"] = Flag("True to get `details` in each view.")
        if game.views_have_score:
            doc = "Present once the hand is over; null if it has no score, or hidden cards hide it."
            shown["score"] = Object(self.score, doc, nullable=True)
        self.view = self.part("View", "What one seat, or a spectator, may know and do.", shown)
        self.views: Fields = {
            "views": ListOf(Object(self.view), "If asked for: each seat's view, by seat."),
            "spectator": Object(self.view, "If asked for: a spectator's view."),
        }
        self.views_wanted: Fields = {
            "views": Flag("True to get each seat's view of the new position."),
            "spectator": Flag("True to get a spectator's view of the new position."),
            **self.details_wanted,
        }
        self.events = ListOf(description.event, "What happened, in order.", required=True)
        self.position: Fields = {
            "state": self.state.copy_with(doc="The position afterwards."),
            **self.move_lists,
            "events": self.events,
            "score": Object(
                self.score, "Present when the hand ends; null if it ends unscored.", nullable=True
            ),
            "row": self.row,
            **self.views,
        }

    def request(self, name: str, fields: Fields) -> Record:
        return closed(f"{self._title}{name}Request", "The question.", fields)

    def reply(self, name: str, fields: Fields) -> Record:
        return self.part(f"{name}Reply", "The answer.", fields)

    def part(self, name: str, doc: str, fields: Fields) -> Record:
        """An object within a reply."""
        return reply(f"{self._title}{name}", doc, fields)

    def claim(self, name: str, figures: Fields) -> Object:
        claimable = optional({k: field for k, field in figures.items() if k not in _UNCLAIMABLE})
        record = closed(f"{self._title}{name}", "Any of a score's own figures.", claimable)
        return Object(record, "Your own figures, to be compared with the right ones.")


@cache
def fields_of(kind: type[Game[Any]]) -> GameFields:
    return GameFields(kind())
