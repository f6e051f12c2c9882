"""Skat's sheets, and how its lists are ranked."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardref.games.skat.game import Skat
from cardref.games.skat.lists.accounts import Standing
from cardref.games.skat.lists.ranking import rank_lists
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.official.layout import OfficialLayout
from cardref.games.skat.sheets.rows.layout import RowsLayout
from cardref.sheets.cells import word
from cardref.sheets.layout import Meeting, SheetGame

_RULE_WORDS = frozenset(
    {
        *spellings.MARKS,
        *map(
            word, ["Ramsch", "Spitzen", "matadors", "pushes", "geschoben", "overbid", "überreizt"]
        ),
    }
    - {"0", "none", "normal", "simple", "einfach", "open", "offen"}
)


def _rank(lists: Sequence[Sequence[Standing]]) -> Mapping[str, Any]:
    ranking = rank_lists(lists)
    return {"standings": ranking.standings, "next_tables": ranking.next_tables}


def _sum_up(meetings: Sequence[Meeting]) -> dict[str, dict[str, int]]:
    return {
        each.name: {
            **vars(each.account),
            "rank": each.rank,
            "penalties": each.penalties or 0,
            "won_less_lost": each.games_won - each.games_lost,
        }
        for each in rank_lists([meeting.result for meeting in meetings]).standings
    }


_EXAMPLE = (
    "Declarer,Game,Matadors,Result,Score\n"
    "Ada,hearts,2,won,30\nBen,grand,1,won,36\nCem,null,,lost,-46\n"
)
SHEETS = SheetGame(Skat(), (RowsLayout(), OfficialLayout()), _rank, _RULE_WORDS, _EXAMPLE, _sum_up)
