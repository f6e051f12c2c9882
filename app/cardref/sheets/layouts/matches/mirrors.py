"""A table that has each match twice: once for each team, with the other as its opponent."""

from collections import defaultdict, deque
from collections.abc import Hashable

from cardref.sheets import labels
from cardref.sheets.findings import Additions, finding
from cardref.sheets.layout import Meeting


class Mirrors:
    def __init__(self) -> None:
        self._waiting: defaultdict[Hashable, deque[Meeting]] = defaultdict(deque)
        self._paired = 0

    def is_first(self, met: Meeting, additions: Additions) -> bool:
        """The second row of a match does not count. It must say the same as the first."""
        in_round = labels.round_of(met.label)
        if len(met.names) == 1 or not (others := self._waiting[in_round, met.names[::-1]]):
            self._waiting[in_round, met.names].append(met)
            return True
        first = others.popleft()
        self._paired += 1
        additions.figures += len(met.scores)
        if met.scores[::-1] != first.scores or set(met.result.losers) != set(first.result.losers):
            additions.doubts.append(finding("other_row_differs", met.cell, cell=first.cell))
        return False

    def close(self, additions: Additions) -> None:
        """Where matches have two rows, a single one may be half of one that counts twice."""
        waiting = (met for each in self._waiting.values() for met in each)
        single = [met for met in waiting if len(met.names) > 1 and met.result.top]
        if 2 * self._paired >= len(single) and self._paired:
            additions.doubts += (finding("other_row_missing", met.cell) for met in single)
