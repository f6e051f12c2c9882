"""`score-hand`: one hand's score, from its bare facts."""

from cardref.schema import shared
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    asked = {**game.description.facts, "claimed": fields.claimed, "names": shared.NAMES}
    return Operation(
        name="score-hand",
        summary="Score a hand",
        description="Scores a hand from its bare facts, and shows the arithmetic.",
        request=fields.request("ScoreHand", asked),
        reply=fields.reply("ScoreHand", {**fields.score.members, **shared.CLAIM_CHECK}),
        answer=game.asking(game.referee.score_hand),
        example=game.examples["score-hand"],
    )
