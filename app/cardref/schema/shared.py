"""Records and fields that are the same in every game."""

from collections.abc import Iterable

from cardref import limits
from cardref.engine.scoring.scores import Outcome
from cardref.schema.fields import (
    Anything,
    Choice,
    Count,
    Fields,
    Flag,
    ListOf,
    MapOf,
    Seat,
    Text,
    Whole,
    required,
)
from cardref.schema.objects import Object, closed, reply

NAME = Text(longest=limits.NAME_LENGTH)
NAMES = ListOf(NAME, "The players' names, by seat, for messages to use in place of seats.")
PARAMS = MapOf(Anything(), "The values in `message`, for wording it yourself.", required=True)

DEFECT = reply(
    "Defect",
    "One thing wrong with a request.",
    required(
        {
            "pointer": Text("A JSON Pointer to the field; empty for the body as a whole."),
            "code": Text("What is wrong with it, such as `unknown_field` or `duplicate_card`."),
            "message": Text("The same in a sentence."),
            "params": PARAMS,
        }
    ),
)
PROBLEM = reply(
    "Problem",
    "Why there is no answer (RFC 9457).",
    required(
        {
            "type": Text("Always `about:blank`: switch on `code`."),
            "title": Text("The name of the HTTP status."),
            "status": Whole("The HTTP status."),
            "code": Text(
                "The kind of problem. With 400: `invalid_json`, `invalid_request`. With 422: "
                "`impossible_state`, `missing_information`, `conflicting_rules`, "
                "`conflicting_fields`, `answer_too_large`."
            ),
            "detail": Text("The problem in a sentence."),
            "errors": ListOf(Object(DEFECT), "Each defect, up to 50."),
        }
    ),
)
PENALTY = reply(
    "Penalty",
    "The price of a foul.",
    required({"code": Text("Which price."), "message": Text("Who pays what."), "params": PARAMS}),
)
VIOLATION_FIELDS: Fields = {
    "code": Text("The rule that was broken; `GET /v1/{game}/rules` lists them.", required=True),
    "message": Text("A sentence about these very cards, fit to show the mover.", required=True),
    "params": PARAMS,
    "rule": Text("The rule in general.", required=True),
    "penalty": Object(PENALTY, "Present for a foul, which is played and priced, not refused."),
}
VIOLATION = reply("Violation", "Why a move is illegal.", VIOLATION_FIELDS)
REPLAY_VIOLATION = reply(
    "ReplayViolation",
    "An illegal move in a list of moves.",
    {"at": Count("The move's index.", required=True), **VIOLATION_FIELDS},
)
LINE = reply(
    "Line",
    "One step of a score's arithmetic.",
    {
        "code": Text("What is scored; the game's page in the docs lists the codes.", required=True),
        "points": Whole("What it adds.", required=True),
        "message": Text("The step in words.", required=True),
        "params": PARAMS,
        "side": Seat("Whose points they are, where several score."),
        "player": Seat("On a Skat list: who sat in the seat `side`, as an index in `names`."),
    },
)
DISCREPANCY = reply(
    "Discrepancy",
    "A claimed figure that is wrong.",
    {
        "pointer": Text("A JSON Pointer to the claimed figure.", required=True),
        "claimed": Anything("What was claimed.", required=True),
        "actual": Anything("What is right.", required=True),
        "carried": Flag("On a sheet: true if it is wrong only because an earlier figure was."),
    },
)
CLAIM_CHECK: Fields = {
    "agrees": Flag(
        "With `claimed`: whether all of it is right; null if there is no score to compare.",
        nullable=True,
    ),
    "discrepancies": ListOf(Object(DISCREPANCY), "With `claimed`: each figure that is wrong."),
}


def outcome_field(prefix: str, reasons: Iterable[str]) -> Object:
    fields = {
        "winners": ListOf(Seat(), "The winning sides; none for a draw."),
        "reason": Choice(reasons, "What ended the game."),
    }
    record = closed(f"{prefix}Outcome", "How a game ended.", required(fields), Outcome)
    return Object(record, "How the game ended; null while it goes on.", nullable=True)
