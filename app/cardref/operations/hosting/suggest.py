"""`suggest`: a move for someone who has gone."""

from typing import Any

from cardref.families.turns.suggesting import TurnReferee
from cardref.schema.fields import Seat
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields, example = game.fields, game.examples["apply"]
    asked = {
        "state": fields.state.copy_with(doc="The position: all of it, or the seat's view."),
        "seat": Seat("Whom the move is for.", required=True),
    }
    doc = "One of the seat's listed moves; null if it has nothing to do."
    move = fields.move.copy_with(doc=doc, nullable=True)
    return Operation(
        name="suggest",
        summary="Suggest a move for a player who has gone",
        description="A sound move by rules of thumb, from what the seat may know. It is no strong "
        "opponent. Nothing is random, but a later release may suggest another move.",
        request=fields.request("Suggest", asked),
        reply=fields.reply("Suggest", {"move": move}),
        answer=game.asking(TurnReferee[Any](game.game).suggest),
        example={"state": example["state"], "seat": example["move"]["seat"]},
    )
