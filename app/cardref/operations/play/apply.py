"""`apply`: a move, and what it leads to."""

from cardref.schema import shared
from cardref.schema.fields import Flag
from cardref.serving.operation import Operation, sole_violation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {
        "state": fields.whole_state,
        "move": fields.move,
        **fields.views_wanted,
        "names": shared.NAMES,
    }
    applied = Flag("Whether it took effect: true for a legal move and a foul.", required=True)
    return Operation(
        name="apply",
        summary="Make a move",
        description="A refused move changes nothing. A foul is applied together with its penalty.",
        request=fields.request("Apply", asked),
        reply=fields.reply("Apply", {**fields.verdict, "applied": applied, **fields.position}),
        answer=game.asking(game.referee.apply),
        example=game.examples["apply"],
        violations=sole_violation,
    )
