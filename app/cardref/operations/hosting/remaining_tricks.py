"""`remaining-tricks`: the ruling on "the rest are mine"."""

from typing import Any

from cardref import limits
from cardref.engine.moves.kinds import Play
from cardref.families.tricks.rest.claims import ClaimGame, ClaimReferee, Finding, Takes
from cardref.operations.examples import example_turns
from cardref.operations.operation import Operation
from cardref.operations.served_game import ServedGame
from cardref.schema.fields import Choice, Flag, ListOf, Seat
from cardref.schema.objects import Object
from cardref.schema.writing import plain

_TRICKS_IN_EXAMPLE = 3


def operation(game: ServedGame) -> Operation:
    if not isinstance(game.description.game, ClaimGame):
        raise TypeError(f"{game.title} is no ClaimGame, so it cannot have `remaining-tricks`")
    fields, referee = game.fields, ClaimReferee(game.description.game)
    asked = {
        "state": fields.state.copy_with(doc="A position in play, with every hand. It may be thin."),
        "seat": Seat("Who makes the claim.", required=True),
        "takes": Choice(
            Takes,
            "Which of the tricks that are left, the one on the table included: `all` by the seat "
            "itself, `all_for_side`, or `none`.",
            required=True,
        ),
        "any_order": Flag("True if the claim must hold however the seat itself plays."),
    }
    (play,) = (record for record in game.description.moves if record.trusts is Play)
    answer = {
        "verdict": Choice(
            Finding,
            f"`undecided` if {limits.SEARCH_POSITIONS:,} positions did not settle it.",
            required=True,
        ),
        "refutation": ListOf(
            Object(play), "With `fails`: legal plays, to the end of the trick that breaks it."
        ),
    }
    return Operation(
        name="remaining-tricks",
        summary="Test a claim to the remaining tricks",
        description="The seat plays as well as it can, and all others, a partner too, as badly "
        "for it as they can. A later release may give another refutation, or decide more.",
        request=fields.request("RemainingTricks", asked),
        reply=fields.reply("RemainingTricks", answer),
        answer=game.asking(referee.remaining_tricks),
        example=_example(referee),
    )


def _example(referee: ClaimReferee[Any]) -> Any:
    """The example game near its end."""
    turns = list(example_turns(referee))
    state, _, _ = turns[-_TRICKS_IN_EXAMPLE * len(turns[0][0].hands)]
    return plain({"state": state, "seat": state.turn, "takes": Takes.ALL})
