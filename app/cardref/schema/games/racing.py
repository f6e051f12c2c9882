"""What the games without turns share on the wire: `race`, and the recycle."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cardref import limits
from cardref.engine import referee
from cardref.families.realtime import races
from cardref.families.realtime.races import Attempt, RacingGame
from cardref.families.realtime.recycling import Recycle
from cardref.operations import answers
from cardref.operations.examples import race_example
from cardref.schema import shared
from cardref.schema.cards import CardList
from cardref.schema.description import Body, Operation
from cardref.schema.fields import (
    ListOf,
    Number,
    Text,
    picked,
    required,
)
from cardref.schema.records import Object, Record, closed, move, reply

_RESULT = reply(
    "RaceResult",
    "What became of one attempt.",
    {
        "status": Text(
            "`applied`: it was legal when its turn came. `duplicate`: the same act had already "
            "taken effect. `beaten`: legal in the posted state, but no longer; never penalised. "
            "`stale`, `foul` or `illegal`: as `apply` rules it; a foul takes effect.",
            required=True,
        ),
        "violation": Object(shared.VIOLATION, "Why it was not legal when its turn came."),
    },
)
_POSITION = ("state", "legal_moves", "optional_moves", "events", "score", "views")


def recycle_move(prefix: str) -> Record:
    order = CardList("The cards as they really came out of the shuffle.", hidden=True)
    doc = "In place of `order`. With neither, the cards are their own seed, which anyone can know."
    return move(prefix, Recycle, order=order, seed=Text(doc, shared.SEED_LENGTH))


def race_operation(game: RacingGame[Any], general: Mapping[str, Operation]) -> Operation:
    apply = general["apply"]
    asked = apply.record.members
    timed = {
        "at_ms": Number("When it was made, in milliseconds by any one clock of yours."),
        "move": asked["move"].but(doc="The move that was tried."),
    }
    attempt = closed(f"{game.title}Attempt", "A move and its time.", required(timed), Attempt)
    doc = "Everyone's attempts, all made against `state`, in any order."
    attempts = ListOf(Object(attempt), doc, limits.RACE_ATTEMPTS, required=True)
    answer = {
        "results": ListOf(Object(_RESULT), "The answer to each of `attempts`.", required=True),
        "moves": apply.reply.members["legal_moves"].but(
            doc="The moves that took effect, fouls included. Replaying them gives `state`."
        ),
        **picked(apply.reply.members, *_POSITION),
    }
    fields = {"state": asked["state"], "attempts": attempts, "views": asked["views"]}
    return Operation(
        name="race",
        summary="Say who got there first",
        description="Applies the attempts in order of time. A dead heat goes to the seat that is "
        "behind, then to the lower seat. A player who was merely slower is never penalised.",
        request=closed(f"{game.title}RaceRequest", "The question.", fields),
        reply=reply(f"{game.title}RaceReply", "The answer.", answer),
        answer=partial(_race, game),
        example=race_example(game),
        violation_codes=lambda answer: [
            result.violation.code
            for result in answer["results"]
            if result.violation and result.status is not races.Status.BEATEN
        ],
    )


def _race(game: RacingGame[Any], body: Body) -> Body:
    state, attempts = game.admit(body["state"]).whole(), body["attempts"]
    referee.admit_moves(game, state, (each.move for each in attempts), "/attempts/{}/move")
    race = races.race(game, state, attempts)
    return {"results": race.results, "moves": race.moves, **answers.position(game, race.step, body)}
