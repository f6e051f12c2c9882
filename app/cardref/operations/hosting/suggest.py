"""`suggest`: a move for someone who has gone."""

from typing import Any

from cardref import limits
from cardref.families.analysis.valuing import Analyst
from cardref.schema.fields import Seat, Whole
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields, example = game.fields, game.examples["apply"]
    asked = {
        "state": fields.state.copy_with(doc="The position: all of it, or the seat's view."),
        "seat": Seat("Whom the move is for.", required=True),
        "effort": Whole(
            "0, the default, is by rules of thumb; above it, `analyse`'s first move.", 0, 3
        ),
    }
    doc = "One of the seat's listed moves; null if it has nothing to do."
    move = fields.move.copy_with(doc=doc, nullable=True)
    return Operation(
        name="suggest",
        summary="Suggest a move",
        description="A sound move, from what the seat may know. Nothing is random, but a later "
        "release may suggest another move.",
        request=fields.request("Suggest", asked),
        reply=fields.reply("Suggest", {"move": move}),
        answer=game.asking(Analyst[Any](game.game).suggest),
        example={"state": example["state"], "seat": example["move"]["seat"]},
        work=lambda body: limits.EFFORT_SHARES[body.get("effort", 0)],
    )
