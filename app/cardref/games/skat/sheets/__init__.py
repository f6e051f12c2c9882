"""Skat's sheets, and how its lists are ranked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from cardref.games.skat.game import Skat
from cardref.games.skat.lists.accounts import Account
from cardref.games.skat.lists.ranking import TOURNAMENT_TABLES, ListResult, rank_lists
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.official.layout import OfficialLayout
from cardref.games.skat.sheets.pad import SkatKeeper
from cardref.games.skat.sheets.rows.layout import RowsLayout
from cardref.games.skat.sheets.tally import SkatTally
from cardref.sheets.cells import word
from cardref.sheets.entry_list import NO_ENTRIES, EntryList
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.pad.layout import PadLayout
from cardref.sheets.layouts.results.layout import ResultsLayout
from cardref.tournaments.contest import Contest

_MORE_RULE_WORDS = (
    "Ramsch",
    "Spitzen",
    "matadors",
    "Buben",
    "jacks",
    "pushes",
    "geschoben",
    "overbid",
    "überreizt",
)
_HARMLESS_MARKS = {"0", "none", "normal", "simple", "einfach", "open", "offen"}


class SkatContest(Contest):
    def table_sizes(self, sent: Mapping[str, Any]) -> Sequence[int]:
        self.rules_at(sent)  # raises for a conflict
        return TOURNAMENT_TABLES


class SkatSheets(SheetGame):
    rule_words = frozenset({*spellings.MARKS, *map(word, _MORE_RULE_WORDS)} - _HARMLESS_MARKS)
    round_word, table_layout = SkatTally.round_word, OfficialLayout.name
    example = (
        "Declarer,Game,Matadors,Result,Score\n"
        "Ada,hearts,2,won,30\nBen,grand,1,won,36\nCem,null,,lost,-46\n"
    )

    def __init__(self) -> None:
        self.contest = contest = SkatContest(Skat())
        self._tally = SkatTally(contest)
        shared = PadLayout(contest, SkatKeeper), ResultsLayout(self._tally)
        self.layouts = (RowsLayout(), OfficialLayout(), *shared)

    def rank(
        self, results: Sequence[ListResult], entries: EntryList = NO_ENTRIES
    ) -> Mapping[str, Any]:
        teams: defaultdict[str, list[str]] = defaultdict(list)
        for each in entries.entrants:
            if each.team:
                teams[each.team].append(each.name)
        fined = {name: Account(total=-points) for name, points in entries.penalties.items()}
        lists = [*results, ListResult(fined, is_played=False)]
        return vars(rank_lists(lists, teams, entries.loss_fees, entries.entrants))

    def is_notation(self, text: str) -> bool:
        return spellings.says_matadors(text)

    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]:
        return self._tally.sum_up(meetings)


SHEETS = SkatSheets()
