"""`remaining-tricks`: the ruling on "the rest are mine"."""

from typing import Any

from cardref import limits
from cardref.engine.moves.kinds import Play
from cardref.families.tricks.rest.claims import ClaimReferee, Finding, Takes
from cardref.schema.fields import Choice, Flag, ListOf, Seat
from cardref.schema.objects import Object
from cardref.schema.writing import plain
from cardref.serving.examples import example_turns
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame

_TRICKS_IN_EXAMPLE = 3


def operation(game: ServedGame) -> Operation:
    fields, referee = game.fields, ClaimReferee[Any](game.game)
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
    state, _, _ = turns[-_TRICKS_IN_EXAMPLE * len(turns[-1][0].history[0].cards)]
    return plain({"state": state, "seat": state.turn, "takes": Takes.ALL})
