"""Tables at which as few as can be found sit with someone whom they should not."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeVar

from cardref.engine.pacing import paced

T = TypeVar("T")

# A count and not a time, so that a seed always gives the same tables.
_STEPS = 2_500
_TRIED_IN_A_STEP = 24
# How often an exchange is made although it is for the worse, to get out of a dead end.
_NOISE = 0.03


class Mixer(Generic[T]):
    """`clash` says how bad it is for two to share a table."""

    def __init__(self, tables: Sequence[Sequence[T]], clash: Callable[[T, T], int]) -> None:
        self._tables, self._clash = [list(each) for each in tables], clash
        self._costs = [self._cost(table) for table in paced(self._tables)]

    def mixed(self, dice: Random) -> list[list[T]]:
        """One who clashes changes places, again and again. The best seating on the way is kept."""
        tables, costs = self._tables, self._costs
        places = [(at, seat) for at, table in enumerate(tables) for seat in range(len(table))]
        best, least = [list(each) for each in tables], sum(costs)
        # A few players have few ways to sit, and those are soon tried.
        steps = min(_STEPS, (2 * len(places)) ** 2) if len(tables) > 1 else 0
        for _ in paced(range(steps)):
            if not least:
                break
            at = dice.choice([at for at, cost in enumerate(costs) if cost])
            clashing = [s for s, each in enumerate(tables[at]) if self._beside(each, tables[at], s)]
            own = at, dice.choice(clashing)
            others = dice.sample(places, min(_TRIED_IN_A_STEP, len(places)))
            changes = [(self._change(own, each), each) for each in others if each[0] != at]
            change, other = min(changes, key=lambda each: each[0])
            if change <= 0 or dice.random() < _NOISE:
                self._exchange(own, other)
                if sum(costs) < least:
                    best, least = [list(each) for each in tables], sum(costs)
        return best

    def _cost(self, table: Sequence[T]) -> int:
        return sum(self._beside(each, table, seat) for seat, each in enumerate(table)) // 2

    def _beside(self, one: T, table: Sequence[T], seat: int) -> int:
        """What he would cost in that seat."""
        return sum([self._clash(one, other) for at, other in enumerate(table) if at != seat])

    def _change(self, first: tuple[int, int], second: tuple[int, int]) -> int:
        change = 0
        for (at, seat), (to, place) in ((first, second), (second, first)):
            one = self._tables[at][seat]
            change += self._beside(one, self._tables[to], place)
            change -= self._beside(one, self._tables[at], seat)
        return change

    def _exchange(self, first: tuple[int, int], second: tuple[int, int]) -> None:
        (at, seat), (to, place), tables = first, second, self._tables
        tables[at][seat], tables[to][place] = tables[to][place], tables[at][seat]
        for each in (at, to):
            self._costs[each] = self._cost(tables[each])
