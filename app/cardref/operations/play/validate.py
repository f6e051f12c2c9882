"""`validate`: the verdict on a move."""

from cardref.schema import shared
from cardref.schema.fields import ListOf
from cardref.serving.operation import Operation, sole_violation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {"state": fields.state, "move": fields.move, "names": shared.NAMES}
    instead = ListOf(
        fields.any_move, "If it is illegal: that seat's legal moves, as its view shows them."
    )
    return Operation(
        name="validate",
        summary="Say whether a move is legal, and why not",
        description="An illegal move is an answer, not an error. The state needs only the fields "
        "that the answer depends on.",
        request=fields.request("Validate", asked),
        reply=fields.reply("Validate", {**fields.verdict, "legal_moves": instead}),
        answer=game.asking(game.referee.validate),
        example=game.examples["validate"],
        violations=sole_violation,
    )
