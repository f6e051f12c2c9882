"""The entrants' true figures, for whatever in a grid sums its games up."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from cardref.engine.pacing import paced
from cardref.sheets.cells import word
from cardref.sheets.game import SheetGame
from cardref.sheets.grid import in_reading_order
from cardref.sheets.layout import Checked, Meeting, Taken

# Each entrant's figures, by his name as `cells.word` has it.
Scope: TypeAlias = Mapping[str, Mapping[str, int]]
# Of his figures, those that "total" or "score" may mean, the likeliest first.
TOTALS = ("total", "points_for", "game_points")


class Records:
    """Most grids sum nothing up, so nothing is worked out until it is asked for."""

    def __init__(self, sheets: Sequence[tuple[Checked, Taken]], game: SheetGame) -> None:
        self._sheets, self._game = sheets, game
        self._own: dict[int, Scope] = {}

    def scopes(self, at: int) -> Sequence[Scope]:
        """A summary below a sheet is that sheet's, or the whole grid's."""
        return (self.in_all, self._of(at)) if len(self._sheets) > 1 else (self._of(at),)

    def after(self, at: int, index: int) -> Iterator[Scope]:
        """What stood once the game in that row was played: the sums so far, or a match's scores."""
        checked, taken = self._sheets[at]
        place = bisect_left(taken.rows, index, key=lambda row: row.index)
        for totals in checked.sheet.totals[place : place + 1]:
            yield _as_totals(checked.sheet.names, totals)
        if meeting := self._by_row.get(index):
            yield _as_totals(meeting.names, meeting.scores)

    @cached_property
    def _by_row(self) -> Mapping[int, Meeting]:
        met = (each for checked, _ in self._sheets for each in checked.meetings if each.scores)
        return {in_reading_order(each.cell)[0] - 1: each for each in paced(met)}

    @cached_property
    def in_all(self) -> Scope:
        if len(self._sheets) == 1:
            return self._of(0)
        sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for _, taken in paced(self._sheets):
            for name, figures in taken.summaries.items():
                sums[word(name)].update(figures)
        results = [each.result for checked, _ in self._sheets for each in checked.meetings]
        for standing in paced(self._game.rank(results)["standings"]):
            sums[word(standing.name)]["rank"] = standing.rank
        return _with_ties(sums)

    def _of(self, at: int) -> Scope:
        if at not in self._own:
            checked, taken = self._sheets[at]
            in_order = (name for name in checked.sheet.names if name in taken.summaries)
            self._own[at] = _with_ties({word(name): taken.summaries[name] for name in in_order})
        return self._own[at]


def over(meetings: Sequence[Meeting], game: SheetGame) -> Scope:
    return _with_ties({word(name): figures for name, figures in game.sum_up(meetings).items()})


def _as_totals(names: Sequence[str], figures: Sequence[int]) -> Scope:
    return {word(name): {"total": each} for name, each in zip(names, figures, strict=False)}


def _with_ties(scope: Scope) -> Scope:
    """Two who share the second place may be listed as second and third."""
    level = Counter(each["rank"] for each in scope.values())
    return {
        name: {**each, "rank_at_worst": each["rank"] + level[each["rank"]] - 1}
        for name, each in paced(scope.items())
    }
