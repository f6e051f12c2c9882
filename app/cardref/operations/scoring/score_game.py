"""`score-game`: a sheet, scored and checked row by row."""

from cardref import limits
from cardref.engine.pacing import paced
from cardref.schema import shared
from cardref.schema.fields import Count, Flag, ListOf, optional, required
from cardref.schema.objects import Object, Record
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame

_NAMES = ListOf(shared.NAME, "The players' or sides' names, for the messages and the reply.")


def operation(game: ServedGame) -> Operation:
    fields, own = game.fields, game.description
    row = Object(fields.sheet_row)
    sheet = ListOf(
        row,
        "A row for each hand.",
        limits.SHEET_ROWS,
        iterate=paced,
        required=game.game.keeper_type.needs_rows,
    )
    asked = {
        "rules": fields.rules,
        "names": _NAMES,
        **own.heading,
        "sheet": sheet,
    }
    answer = {
        "rows": ListOf(Object(_scored_row(game)), "The answer to each row of `sheet`."),
        **own.closing,
        "complete": Flag("False if a row could not be scored."),
        "agrees": Flag("Whether every row could be scored and every claim is right."),
        "discrepancies": ListOf(
            Object(shared.DISCREPANCY), "Those of all rows, then those of the footer."
        ),
        "first_wrong_row": Count("The index of the row to look at, if any.", nullable=True),
    }
    return Operation(
        name="score-game",
        summary="Score or audit a sheet",
        description="Scores each row and checks its claims. A row that cannot be scored stops no "
        "other.",
        request=fields.request("ScoreGame", asked),
        reply=fields.reply("ScoreGame", {"names": _NAMES, **required(answer)}),
        answer=lambda body, _: game.referee.score_game(**body),
        example=game.examples["score-game"],
    )


def _scored_row(game: ServedGame) -> Record:
    figures = {
        **optional(game.description.row_score),
        **shared.CLAIM_CHECK,
        "carried": Flag("With `claimed`: true if it is wrong only because an earlier row was."),
        "problem": Object(shared.PROBLEM, "Why the row has no score, and adds nothing."),
    }
    return game.fields.part("ScoredRow", "A row's score and the true running totals.", figures)
