"""`view`: a position as one seat may see it."""

from cardref.schema import shared
from cardref.schema.fields import Seat
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {
        "state": fields.whole_state,
        "seat": Seat("Who looks; left out, a spectator."),
        **fields.details_wanted,
    }
    if fields.details_wanted:  # Nothing else in a view has a message.
        asked["names"] = shared.NAMES
    return Operation(
        name="view",
        summary="Show a position as one seat may see it",
        description="The result is a state like any other, and is safe to send to that player.",
        request=fields.request("View", asked),
        reply=fields.view,
        answer=game.asking(game.referee.view),
        example=game.examples["view"],
    )
