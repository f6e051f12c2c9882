"""The requests and replies of the general operations, put together for one game."""

from inspect import getdoc

from cardref import limits
from cardref.schema import shared
from cardref.schema.cards import CardField, CardList
from cardref.schema.description import GameDescription
from cardref.schema.fields import (
    Count,
    Field,
    Fields,
    Flag,
    ListOf,
    MapOf,
    Seat,
    Text,
    Whole,
    optional,
    required,
)
from cardref.schema.records import MoveField, Object, Record, closed, reply

_OPTION = reply(
    "Option",
    "A house rule that can be set.",
    {
        "type": Text("`boolean`, `integer`, `string` or `array`.", required=True),
        "description": Text("What it means.", required=True),
        "group": Text("The part of the game that it belongs to."),
        "values": ListOf(Text(), "The words that it takes."),
        "minimum": Whole("Its least value."),
        "maximum": Whole("Its greatest value."),
    },
)
_LAW = reply(
    "Law",
    "A rule that a move can break.",
    required({"code": Text("The `code` of its violations."), "rule": Text("The rule in words.")}),
)
_EVENT_FIELDS: Fields = {
    "seat": Seat("The seat that it is about."),
    "card": CardField("The card that it is about."),
    "cards": CardList("The cards that it is about."),
    "code": Text("Which penalty."),
    "message": Text("The penalty in words."),
    "winners": ListOf(Seat(), "The winning sides; none for a draw."),
    "reason": Text("What ended the game."),
}
_UNCLAIMABLE = ("lines", "recital", "violations")
_LEGAL = Flag("Whether the move is legal.", required=True)
_VIOLATION = Object(shared.VIOLATION, "Why it is not.")


class GameSchemas:
    """Each method returns an operation's request and its reply."""

    def __init__(self, description: GameDescription) -> None:
        self._own = description
        self._title = title = description.game.title
        self._rules = description.rules
        self._state = Object(description.state, "The position.", required=True)
        self._whole_state = self._state.but(doc="The position, with every field that `deal` gives.")
        self._move = MoveField(f"{title}Move", description.moves)
        self._moves: Fields = {
            "legal_moves": ListOf(self._move, "The moves that advance the game.", required=True),
            "optional_moves": ListOf(self._move, "Moves that need never be made.", required=True),
        }
        self._score = self._reply("Score", "A hand's score.", required(description.score))
        self._claimed = self._claim("Claim", description.score)
        self._view = self._reply(
            "View",
            "What one seat, or a spectator, may know and do.",
            {
                "state": self._state.but(doc="The position, with hidden cards as `??`."),
                **self._moves,
            },
        )
        self._views = Flag("True to get each seat's view of the new position.")
        self._position = self._position_fields()

    def rules(self) -> tuple[None, Record]:
        fields = {
            "default_preset": Text("The preset that applies when none is named."),
            "options": MapOf(Object(_OPTION), "Every option, by name."),
            "presets": MapOf(Object(self._rules.record), "Every option's value in each preset."),
            "violations": ListOf(Object(_LAW), "Every violation code, with its rule."),
        }
        return None, self._reply("Rulebook", "The rules that can be played.", required(fields))

    def deal(self) -> tuple[Record, Record]:
        asked = {
            "rules": self._rules,
            "dealer": Seat("The seat that deals; left out, it is drawn from the seed."),
            "seed": Text("The same seed gives the same deal. Keep it secret.", shared.SEED_LENGTH),
            **self._own.deal,
            "state": Object(self._own.state, "A finished hand, to deal the next one."),
        }
        seed = Text("The seed of the shuffle; null if the cards were sent.", nullable=True)
        return self._pair("Deal", asked, required({"state": self._state, "seed": seed}))

    def legal_moves(self) -> tuple[Record, Record]:
        asked = {"state": self._state, "seat": Seat("List only this seat's moves.")}
        return self._pair("LegalMoves", asked, self._moves)

    def validate(self) -> tuple[Record, Record]:
        asked = {"state": self._state, "move": self._one_move()}
        instead = ListOf(self._move, "If it is illegal: that seat's legal moves.")
        answer = {"legal": _LEGAL, "violation": _VIOLATION, "legal_moves": instead}
        return self._pair("Validate", asked, answer)

    def apply(self) -> tuple[Record, Record]:
        asked = {"state": self._whole_state, "move": self._one_move(), "views": self._views}
        applied = Flag("Whether it took effect: true for a legal move and a foul.", required=True)
        answer = {"legal": _LEGAL, "violation": _VIOLATION, "applied": applied, **self._position}
        return self._pair("Apply", asked, answer)

    def replay(self) -> tuple[Record, Record]:
        moves = ListOf(self._move, "The moves, in order.", limits.REPLAY_MOVES, required=True)
        asked = {"state": self._whole_state, "moves": moves, "claimed": self._claimed}
        answer = {
            "legal": Flag("Whether every move that was judged is legal."),
            "moves_applied": Count("How many moves took effect, fouls included."),
            "violations": ListOf(
                Object(shared.REPLAY_VIOLATION), "Each foul, and the refusal that stopped it."
            ),
            "state": self._state.but(doc="The position after the moves that took effect."),
            "score": Object(self._score, "The score, if these moves ended a hand.", nullable=True),
        }
        return self._pair("Replay", asked, {**required(answer), **shared.CLAIM_CHECK})

    def view(self) -> tuple[Record, Record]:
        asked = {"state": self._whole_state, "seat": Seat("Who looks; left out, a spectator.")}
        return self._request("View", asked), self._view

    def score_hand(self) -> tuple[Record, Record]:
        asked = {**self._own.facts, "claimed": self._claimed}
        return self._pair("ScoreHand", asked, {**self._score.members, **shared.CLAIM_CHECK})

    def score_game(self) -> tuple[Record, Record]:
        own = self._own
        facts = {**own.row, "claimed": self._claim("RowClaim", own.row_score)}
        row = closed(f"{self._title}SheetRow", "One hand on a sheet.", facts)
        names = ListOf(Text(), "The players' or sides' names, which the reply repeats.")
        asked = {
            "rules": self._rules,
            "names": names,
            **own.heading,
            "sheet": ListOf(Object(row), "A row for each hand.", limits.SHEET_ROWS, required=True),
        }
        answer = {
            "rows": ListOf(Object(self._scored_row()), "The answer to each row of `sheet`."),
            **own.closing,
            "complete": Flag("False if a row could not be scored."),
            "agrees": Flag("Whether every row could be scored and every claim is right."),
            "discrepancies": ListOf(Object(shared.DISCREPANCY), "Those of all rows."),
            "first_wrong_row": Count("The index of the row to look at, if any.", nullable=True),
        }
        return self._pair("ScoreGame", asked, {"names": names, **required(answer)})

    def _scored_row(self) -> Record:
        fields = {
            **optional(self._own.row_score),
            **shared.CLAIM_CHECK,
            "carried": Flag("With `claimed`: true if it is wrong only because an earlier row was."),
            "problem": Object(shared.PROBLEM, "Why the row has no score, and adds nothing."),
        }
        return self._reply("ScoredRow", "A row's score and the true running totals.", fields)

    def _position_fields(self) -> Fields:
        kinds = " ".join(f"`{event.type}`: {getdoc(event)}" for event in self._own.events)
        event = self._reply(
            "Event",
            "Something that a move caused. It holds nothing secret, so it can be broadcast.",
            {
                "type": Text(f"What happened. {kinds}", required=True),
                **_EVENT_FIELDS,
                **self._own.event_fields,
            },
        )
        return {
            "state": self._state.but(doc="The position afterwards."),
            **self._moves,
            "events": ListOf(Object(event), "What happened, in order.", required=True),
            "score": Object(
                self._score, "Present when the hand ends; null if it ends unscored.", nullable=True
            ),
            "views": ListOf(Object(self._view), "If asked for: each seat's view, by seat."),
        }

    def _one_move(self) -> Field:
        return self._move.but(doc="The move in question.", required=True)

    def _claim(self, name: str, figures: Fields) -> Object:
        claimable = optional({k: field for k, field in figures.items() if k not in _UNCLAIMABLE})
        record = closed(f"{self._title}{name}", "Any of a score's own figures.", claimable)
        return Object(record, "Your own figures, to be compared with the right ones.")

    def _pair(self, name: str, asked: Fields, answer: Fields) -> tuple[Record, Record]:
        return self._request(name, asked), self._reply(f"{name}Reply", "The answer.", answer)

    def _request(self, name: str, fields: Fields) -> Record:
        return closed(f"{self._title}{name}Request", "The question.", fields)

    def _reply(self, name: str, doc: str, fields: Fields) -> Record:
        return reply(f"{self._title}{name}", doc, fields)
