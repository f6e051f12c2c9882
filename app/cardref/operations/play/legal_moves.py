"""`legal-moves`: what can be done now."""

from cardref.schema.fields import Seat
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {"state": fields.state, "seat": Seat("List only this seat's moves.")}
    return Operation(
        name="legal-moves",
        summary="List the legal moves",
        description="The state needs only the fields that the answer depends on. Moves that only "
        "a hidden hand could tell are left out.",
        request=fields.request("LegalMoves", asked),
        reply=fields.reply("LegalMoves", fields.move_lists),
        answer=game.asking(game.referee.legal_moves),
        example=game.examples["legal-moves"],
    )
