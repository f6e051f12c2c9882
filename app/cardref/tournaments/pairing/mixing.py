"""Tables at which as few as can be found sit with someone whom they should not."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeAlias, TypeVar

from cardref.engine.pacing import paced

T = TypeVar("T")
# A table, and a seat at it.
_Place: TypeAlias = tuple[int, int]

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
            change, other = self._best_exchange(own, [each for each in others if each[0] != at])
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

    def _best_exchange(self, own: _Place, others: Sequence[_Place]) -> tuple[int, _Place]:
        """What it changes, and with whom. The first that is for the better will do."""
        table, seat = self._tables[own[0]], own[1]
        now, changes = self._beside(table[seat], table, seat), []
        for at, place in others:
            theirs = self._tables[at]
            change = self._beside(table[seat], theirs, place) - now
            change += self._beside(theirs[place], table, seat)
            if self._costs[at]:
                change -= self._beside(theirs[place], theirs, place)
            changes.append((change, (at, place)))
            if change < 0:
                break
        return min(changes, key=lambda each: each[0])

    def _exchange(self, first: _Place, second: _Place) -> None:
        (at, seat), (to, place), tables = first, second, self._tables
        tables[at][seat], tables[to][place] = tables[to][place], tables[at][seat]
        for each in (at, to):
            self._costs[each] = self._cost(tables[each])
