"""`standings`: a tournament's lists, summed by name."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any, TypeVar

from cardref import limits
from cardref.engine.errors import MAX_DEFECTS, Defect, NoRuling
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import keep_sheet
from cardref.games.skat.lists.keeping import SkatScorekeeper
from cardref.games.skat.lists.standings import Account, shortfall, tournament
from cardref.schema import shared, writing
from cardref.schema.description import Body, Operation
from cardref.schema.errors import invalid
from cardref.schema.fields import Count, Flag, ListOf, Text, Whole, required
from cardref.schema.records import Object, closed, reply

Finding = TypeVar("Finding", Defect, Discrepancy)

STANDING = reply(
    "SkatStanding",
    "One player's result.",
    required(
        {
            "name": Text("The player."),
            "game_points": Whole("The sum of his own scores."),
            "games_won": Count("Games that he won as declarer."),
            "games_lost": Count("Games that he lost as declarer."),
            "total": Whole("`game_points`, with what `list_scoring` adds."),
            "rank": Count("From 1. Ties go by more wins, then fewer losses, and are then shared."),
        }
    ),
)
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
        if type(value) is list and len(value) <= self.most:
            sheets = (each.get("sheet") for each in value if type(each) is dict)
            rows = sum(len(sheet) for sheet in sheets if type(sheet) is list)
            if rows > limits.TOURNAMENT_ROWS:
                message = f"Must have at most {limits.TOURNAMENT_ROWS} rows in all, not {rows}."
                raise invalid("wrong_length", message)
        return super().read(value)


def standings_operation(general: Mapping[str, Operation]) -> Operation:
    one_list = general["score-game"]
    doc = (
        "Every table of every series, each as `score-game` takes it. "
        f"At most {limits.TOURNAMENT_ROWS:,} rows in all."
    )
    lists = _Lists(Object(one_list.record), doc, limits.LISTS, required=True)
    return Operation(
        name="standings",
        summary="Rank a tournament",
        description="Scores each list, and sums the players' results by name.",
        request=closed("SkatStandingsRequest", "The question.", {"lists": lists}),
        reply=_REPLY,
        answer=_standings,
        example={"lists": [one_list.example] * 2},
    )


def _standings(body: Body) -> Body:
    entries: list[tuple[str, Account]] = []
    errors: list[Defect] = []
    wrong: list[object] = []
    written = writing.LongReply()
    for index, sent in enumerate(paced(body["lists"])):
        pointer = f"/lists/{index}"
        try:
            keeper = SkatScorekeeper(sent)
        except NoRuling as problem:
            raise problem.under(pointer) from None
        sheet = keep_sheet(keeper, paced(sent["sheet"]))
        entries += zip(keeper.names, sheet.totals.accounts, strict=True)
        of_rows = (defect for row in sheet.rows if row.problem for defect in row.problem.defects)
        defects = chain(shortfall(len(sheet.rows), sent.get("games")), of_rows)
        errors += _under(pointer, islice(defects, MAX_DEFECTS - len(errors)))
        wrong += written.items(_under(pointer, sheet.discrepancies), pointer)
    return {
        "standings": tournament(entries),
        "complete": not errors,
        "errors": errors,
        "agrees": not (errors or wrong),
        "discrepancies": wrong,
    }


def _under(pointer: str, findings: Iterable[Finding]) -> list[Finding]:
    return [replace(each, pointer=pointer + each.pointer) for each in findings]
