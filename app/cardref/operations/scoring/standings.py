"""`standings`: a tournament's lists, summed by name."""

from typing import Any

from cardref import limits
from cardref.engine.pacing import paced
from cardref.games.skat.lists.standings import SkatStandings, standings
from cardref.operations.operation import Body, Caller, Operation
from cardref.operations.reply_size import ReplySize
from cardref.operations.served_game import ServedGame
from cardref.schema import shared
from cardref.schema.errors import invalid
from cardref.schema.fields import Flag, ListOf, required
from cardref.schema.games.skat import STANDING
from cardref.schema.objects import Object, closed, reply

_REPLY = reply(
    "SkatStandingsReply",
    "The answer.",
    required(
        {
            "standings": ListOf(Object(STANDING), "Summed by name, best first."),
            "complete": Flag(
                "False if a row could not be scored, or a list is short of its `games`."
            ),
            "errors": ListOf(
                Object(shared.DEFECT), "What is wrong with those rows and lists, up to 50."
            ),
            "agrees": Flag("Whether it is `complete`, and every claim is right."),
            "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each claim that is wrong."),
        }
    ),
)


class _Lists(ListOf):
    """The rows of all the lists are counted before any is read."""

    def read(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value, list | tuple) and len(value) <= self.most:
            sheets = (each.get("sheet") for each in value if isinstance(each, dict))
            rows = sum(len(sheet) for sheet in sheets if isinstance(sheet, list | tuple))
            if rows > limits.TOURNAMENT_ROWS:
                message = f"Must have at most {limits.TOURNAMENT_ROWS} rows in all, not {rows}."
                raise invalid("wrong_length", message)
        return super().read(value)


def operation(game: ServedGame) -> Operation:
    one_list = game.earlier("score-game")
    doc = (
        "Every table of every series, each as `score-game` takes it. "
        f"At most {limits.TOURNAMENT_ROWS:,} rows in all."
    )
    lists = _Lists(Object(one_list.record), doc, limits.LISTS, iterate=paced, required=True)
    return Operation(
        name="standings",
        summary="Rank a tournament",
        description="Scores each list, and sums the players' results by name.",
        request=closed("SkatStandingsRequest", "The question.", {"lists": lists}),
        reply=_REPLY,
        answer=_standings,
        example={"lists": [one_list.example] * 2},
    )


def _standings(body: Body, _: Caller) -> SkatStandings:
    return standings(body["lists"], ReplySize().add)
