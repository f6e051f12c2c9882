"""The fields that several of a game's operations have, put together from its description."""

from inspect import getdoc

from cardref.schema import shared
from cardref.schema.cards import CardField, CardList
from cardref.schema.description import GameDescription
from cardref.schema.fields import Fields, Flag, ListOf, Seat, Text, optional, required
from cardref.schema.objects import MoveField, Object, Record, closed, reply

_EVENT_FIELDS: Fields = {
    "seat": Seat("The seat that it is about."),
    "card": CardField("The card that it is about."),
    "cards": CardList("The cards that it is about."),
    "code": Text("Which penalty."),
    "message": Text("The penalty in words."),
    "params": shared.PARAMS.copy_with(required=False),
    "winners": ListOf(Seat(), "The winning sides; none for a draw."),
    "reason": Text("What ended the game."),
}
_UNCLAIMABLE = ("lines", "recital", "violations")


class GameFields:
    def __init__(self, description: GameDescription) -> None:
        self._title = title = description.game.title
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
        seen = self.state.copy_with(doc="The position, with hidden cards as `??`.")
        self.view = self.part(
            "View",
            "What one seat, or a spectator, may know and do.",
            {"state": seen, **self.move_lists},
        )
        self.views_wanted = Flag("True to get each seat's view of the new position.")
        self.events = ListOf(
            Object(self._event(description)), "What happened, in order.", required=True
        )
        self.position: Fields = {
            "state": self.state.copy_with(doc="The position afterwards."),
            **self.move_lists,
            "events": self.events,
            "score": Object(
                self.score, "Present when the hand ends; null if it ends unscored.", nullable=True
            ),
            "views": ListOf(Object(self.view), "If asked for: each seat's view, by seat."),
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

    def _event(self, description: GameDescription) -> Record:
        kinds = " ".join(f"`{event.type}`: {getdoc(event)}" for event in description.events)
        return self.part(
            "Event",
            "Something that a move caused. It holds nothing secret, so it can be broadcast.",
            {
                "type": Text(f"What happened. {kinds}", required=True),
                **_EVENT_FIELDS,
                **description.event_fields,
            },
        )
