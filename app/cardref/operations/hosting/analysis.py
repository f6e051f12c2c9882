"""`sample` and `analyse`: what the others might hold, and what each move is worth."""

from typing import Any

from cardref import limits
from cardref.families.analysis.valuing import USUAL_EFFORT, Analyst
from cardref.schema.fields import Count, Field, Flag, ListOf, Number, Seat, Text, Whole, required
from cardref.schema.objects import Object
from cardref.serving.operation import Body, Operation
from cardref.serving.served_game import ServedGame

_NOT_PROMISED = "A later release may answer otherwise."


def sample(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {
        **_a_seat_at_a_table(game),
        "count": Whole("How many states; 1 if left out.", 1, limits.SAMPLES),
        "seed": Text("The same seed gives the same states.", limits.SEED_LENGTH),
    }
    answer = {
        "states": ListOf(Object(game.description.state), "Whole states, each with that view."),
        "seed": Text("The seed that was sent, or else a fresh one."),
    }
    return Operation(
        name="sample",
        summary="Deal the hidden cards in ways that a seat cannot rule out",
        description=f"Each state has the seat's view and a legal past. {_NOT_PROMISED}",
        request=fields.request("Sample", asked),
        reply=fields.reply("Sample", required(answer)),
        answer=game.asking(Analyst[Any](game.game).sample),
        example={**_example(game), "count": 2, "seed": "example"},
    )


def analyse(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {
        **_a_seat_at_a_table(game),
        "effort": Whole(f"How long to think; {USUAL_EFFORT} if left out.", 1, 3),
        "open": Flag("True to look at every card, as a review does. None may then be hidden."),
    }
    value = Number(
        "In the game's points, for the seat's side against the others. Higher is better."
    )
    move = fields.move.copy_with(doc="One of the seat's listed moves.")
    valued = fields.part("ValuedMove", "A move's worth.", required({"move": move, "value": value}))
    answer = {
        "moves": ListOf(Object(valued), "Best first; none if the seat has nothing to do."),
        "samples": Count("How many layouts were played out."),
        "exact": Flag("Whether, under `open`, the values are those of the best play by all."),
    }
    return Operation(
        name="analyse",
        summary="Value a seat's moves",
        description="Plays the hand out after each likely move, on layouts that the seat cannot "
        f"rule out. Nothing is random. {_NOT_PROMISED}",
        request=fields.request("Analyse", asked),
        reply=fields.reply("Analyse", required(answer)),
        answer=game.asking(Analyst[Any](game.game).analyse),
        example={**_example(game), "effort": 1},
        work=lambda body: limits.EFFORT_SHARES[body.get("effort", USUAL_EFFORT)],
    )


def _a_seat_at_a_table(game: ServedGame) -> dict[str, Field]:
    return {
        "state": game.fields.state.copy_with(doc="The position: all of it, or the seat's view."),
        "seat": Seat("Whose eyes to look through.", required=True),
    }


def _example(game: ServedGame) -> Body:
    example = game.examples["apply"]
    return {"state": example["state"], "seat": example["move"]["seat"]}
