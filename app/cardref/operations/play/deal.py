"""`deal`: a new hand."""

from cardref import limits
from cardref.schema import shared
from cardref.schema.fields import Seat, Text, required
from cardref.schema.objects import Object
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {
        "rules": fields.rules,
        "dealer": Seat("The seat that deals; left out, it is drawn from the seed."),
        "seed": Text("The same seed gives the same deal. Keep it secret.", limits.SEED_LENGTH),
        **game.description.deal,
        "state": Object(game.description.state, "A finished hand, to deal the next one."),
        **fields.views_wanted,
        "names": shared.NAMES,
    }
    seed = Text("The seed of the shuffle; null if the cards were sent.", nullable=True)
    answer = required({"state": fields.state, "seed": seed, **fields.move_lists})
    return Operation(
        name="deal",
        summary="Deal a hand",
        description="Shuffle from a seed, or take the cards as they were dealt elsewhere; any may "
        "be hidden. Send the `state` of a finished hand to get the next one.",
        request=fields.request("Deal", asked),
        reply=fields.reply("Deal", {**answer, **fields.views}),
        answer=game.asking(game.referee.deal),
        example=game.examples["deal"],
    )
