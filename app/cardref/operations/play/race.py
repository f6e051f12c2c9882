"""`race`: who got there first, in a game without turns."""

from itertools import combinations
from typing import Any

from cardref import limits
from cardref.engine.moves.kinds import seat_of
from cardref.families.realtime.races import Attempt, RaceReferee, Status
from cardref.schema import shared
from cardref.schema.fields import ListOf, Number, Text, required
from cardref.schema.objects import Object, closed, reply
from cardref.schema.writing import plain
from cardref.serving.examples import example_turns
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame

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


def operation(game: ServedGame) -> Operation:
    fields, referee = game.fields, RaceReferee[Any](game.game)
    timed = {
        "at_ms": Number("When it was made, in milliseconds by any one clock of yours."),
        "move": fields.move.copy_with(doc="The move that was tried."),
    }
    attempt = closed(f"{game.prefix}Attempt", "A move and its time.", required(timed), Attempt)
    doc = "Everyone's attempts, all made against `state`, in any order."
    asked = {
        "state": fields.whole_state,
        "attempts": ListOf(Object(attempt), doc, limits.RACE_ATTEMPTS, required=True),
        **fields.views_wanted,
        "names": shared.NAMES,
    }
    doc = "The moves that took effect, fouls included. Replaying them gives `state`."
    answer = {
        "results": ListOf(Object(_RESULT), "The answer to each of `attempts`.", required=True),
        "moves": ListOf(fields.any_move, doc, required=True),
        **fields.position,
    }
    return Operation(
        name="race",
        summary="Say who got there first",
        description="Applies the attempts in order of time. A dead heat goes to the seat that is "
        "behind, then to the lower seat. A player who was merely slower is never penalised.",
        request=fields.request("Race", asked),
        reply=fields.reply("Race", answer),
        answer=game.asking(referee.race),
        example=_example(referee),
        violations=lambda raced: (
            each.violation
            for each in raced.results
            if each.violation and each.status is not Status.BEATEN
        ),
    )


def _example(referee: RaceReferee[Any]) -> Any:
    """The first moment at which one player can beat another to a move."""
    for state, legal, _ in example_turns(referee):
        for slower, faster in combinations(legal, 2):
            attempts = (Attempt(180, slower), Attempt(120, faster))
            rivals = seat_of(slower) != seat_of(faster)
            if rivals and referee.race(state, attempts).results[0].status is Status.BEATEN:
                return plain({"state": state, "attempts": attempts})
    raise LookupError(f"the example game of {referee.game.title} has no race")
