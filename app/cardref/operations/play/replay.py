"""`replay`: a list of moves, checked in order."""

from cardref import limits
from cardref.engine.pacing import paced
from cardref.operations.operation import Operation
from cardref.operations.served_game import ServedGame
from cardref.schema import shared
from cardref.schema.fields import Count, Flag, ListOf, required
from cardref.schema.objects import Object


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    moves = ListOf(
        fields.any_move, "The moves, in order.", limits.REPLAY_MOVES, iterate=paced, required=True
    )
    asked = {
        "state": fields.whole_state,
        "moves": moves,
        "claimed": fields.claimed,
        "names": shared.NAMES,
    }
    answer = {
        "legal": Flag("Whether every move that was judged is legal."),
        "moves_applied": Count("How many moves took effect, fouls included."),
        "violations": ListOf(
            Object(shared.REPLAY_VIOLATION), "Each foul, and the refusal that stopped it."
        ),
        "state": fields.state.copy_with(doc="The position after the moves that took effect."),
        "score": Object(fields.score, "The score, if these moves ended a hand.", nullable=True),
    }
    return Operation(
        name="replay",
        summary="Check a list of moves",
        description="Applies the moves in order, carrying on past fouls, up to the first that is "
        "refused.",
        request=fields.request("Replay", asked),
        reply=fields.reply("Replay", {**required(answer), **shared.CLAIM_CHECK}),
        answer=game.asking(game.referee.replay),
        example=game.examples["replay"],
        violations=lambda replayed: replayed.violations,
    )
