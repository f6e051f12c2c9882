"""The entrants' true figures, for whatever in a grid sums its games up."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from cardref.engine.pacing import paced
from cardref.sheets.cells import word
from cardref.sheets.layout import Checked, SheetGame, Taken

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


def _with_ties(scope: Scope) -> Scope:
    """Two who share the second place may be listed as second and third."""
    level = Counter(each["rank"] for each in scope.values())
    return {
        name: {**each, "rank_at_worst": each["rank"] + level[each["rank"]] - 1}
        for name, each in paced(scope.items())
    }
