"""Skat's sheets, and how its lists are ranked."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardref.games.skat.lists.accounts import Standing
from cardref.games.skat.lists.ranking import rank_lists
from cardref.schema.games.skat import SKAT
from cardref.sheets.cells import word
from cardref.sheets.layout import SheetGame
from cardref.sheets.layouts.skat import words
from cardref.sheets.layouts.skat.official.layout import OfficialLayout
from cardref.sheets.layouts.skat.rows.layout import RowsLayout

_RULE_WORDS = frozenset(
    {
        *words.MARKS,
        *map(
            word, ["Ramsch", "Spitzen", "matadors", "pushes", "geschoben", "overbid", "überreizt"]
        ),
    }
    - {"0", "none", "normal", "simple", "einfach", "open", "offen"}
)


def _rank(lists: Sequence[Sequence[Standing]]) -> Mapping[str, Any]:
    ranking = rank_lists(lists)
    return {"standings": ranking.standings, "next_tables": ranking.next_tables}


SKAT_SHEETS = SheetGame(SKAT, (RowsLayout(), OfficialLayout()), _rank, _RULE_WORDS)
