"""Skat's own operations: `standings`, a tournament's lists summed by name, and `audit-iss`."""

from cardref import limits
from cardref.engine.pacing import paced
from cardref.games.skat.iss import operation as audit_iss
from cardref.games.skat.lists.ranking import Ranking
from cardref.games.skat.lists.standings import standings
from cardref.schema import shared
from cardref.schema.fields import ByName, Flag, ListOf, ListOfHolders, Whole, required
from cardref.schema.objects import Object
from cardref.serving.operation import Operation
from cardref.serving.reply_size import ReplySize
from cardref.serving.served_game import ServedGame

_TEAMS = ByName(
    shared.NAME,
    ListOf(shared.NAME, least=1),
    "Each team's players, under its name. Every one must be on a list, and in one team only.",
    limits.TEAMS,
)
_LOSS_FEES = ListOf(
    Whole("", 0, 10_000),
    "What a player's first, second and later losses on one list cost. The last repeats.",
    least=1,
)
_ANSWER = {
    "complete": Flag("False if a row could not be scored, or a list is short of its `games`."),
    "errors": ListOf(Object(shared.DEFECT), "What is wrong with those rows and lists, up to 50."),
    "agrees": Flag("Whether it is `complete`, and every claim is right."),
    "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each claim that is wrong."),
}


def _standings(game: ServedGame) -> Operation:
    one_list = game.earlier("score-game")
    doc = (
        "Every table of every series, each as `score-game` takes it. "
        f"At most {limits.TOURNAMENT_ROWS:,} rows in all."
    )
    lists = ListOfHolders(
        Object(one_list.record),
        doc,
        limits.LISTS,
        held="sheet",
        unit="rows",
        most_in_all=limits.TOURNAMENT_ROWS,
        iterate=paced,
        required=True,
    )
    return Operation(
        name="standings",
        summary="Rank a tournament",
        description="Scores each list, and sums the players' results by name.",
        request=game.fields.request(
            "Standings", {"lists": lists, "teams": _TEAMS, "loss_fees": _LOSS_FEES}
        ),
        reply=game.fields.reply(
            "Standings", game.description.deriver.of_reply(Ranking) | required(_ANSWER)
        ),
        answer=lambda body, _: standings(**body, check_size=ReplySize().add),
        example={"lists": [one_list.example] * 2},
    )


OPERATIONS = (_standings, audit_iss.operation)
