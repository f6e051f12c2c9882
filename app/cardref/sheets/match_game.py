"""The sheets of any game that ends with a score for each side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardref.sheets.entry_list import NO_ENTRIES, EntryList
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Layout, Meeting
from cardref.sheets.layouts.matches.layout import MatchesLayout
from cardref.sheets.layouts.meetings import summaries
from cardref.sheets.layouts.pad.keeper import MatchKeeper
from cardref.sheets.layouts.pad.layout import PadLayout
from cardref.sheets.layouts.results.layout import ResultsLayout
from cardref.sheets.layouts.tally import MatchTally
from cardref.tournaments.contest import MatchContest
from cardref.tournaments.matches import Result
from cardref.tournaments.ranking import ranked


class MatchSheets(SheetGame):
    contest: MatchContest
    table_layout = "pad"
    example = "Name,Round 1,Round 2,Total\nAda,7,9,16\nBen,10,4,14\n"

    def __init__(self, contest: MatchContest) -> None:
        self.contest = contest
        layouts: list[Layout] = [
            PadLayout(contest, MatchKeeper),
            ResultsLayout(MatchTally(contest)),
        ]
        if contest.table_sizes({})[0] == 2:
            layouts.insert(1, MatchesLayout(contest))
        self.layouts = layouts

    def rank(self, results: Sequence[Result], entries: EntryList = NO_ENTRIES) -> Mapping[str, Any]:
        fined = [Result((name,), penalty=points) for name, points in entries.penalties.items()]
        lowest_wins = self.contest.lowest_wins
        # Before any result, entrants are what the game's tables will make of them.
        if self.contest.sums_points and self.contest.table_sizes({})[0] > 2:
            fined = [replace(each, by_points=True) for each in (*fined, Result(()))]
        return vars(ranked([*results, *fined], lowest_wins=lowest_wins, entrants=entries.entrants))

    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]:
        return summaries(self.contest, meetings)
