"""As many pairs as can be had, of those who may meet."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeAlias

from cardref.engine.pacing import paced

MayMeet: TypeAlias = Callable[[str, str], bool]
# No name is empty. Whoever is paired with this one has the bye.
BYE = ""


class Matching:
    """Each takes the next in order that he may. Pairs are then changed only to seat more.

    That is Edmonds' algorithm. A library's would need the whole graph, of half a million edges
    for 1,000 entrants, where this asks about few of them.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._mate: list[int | None] = [None] * len(names)

    @property
    def pairs(self) -> list[tuple[str, str]]:
        mates = enumerate(self._mate)
        return [(self._names[a], self._names[b]) for a, b in mates if b is not None and a < b]

    def join(self, one: str, other: str) -> None:
        self._join(self._names.index(one), self._names.index(other))

    def fill(self, may_meet: MayMeet, *, to_the_last: bool = False) -> bool:
        """Whether all are now paired. It gives up once they cannot be, unless `to_the_last`."""

        def allowed(one: int, other: int) -> bool:
            return may_meet(self._names[one], self._names[other])

        waiting = deque(at for at, mate in enumerate(self._mate) if mate is None)
        for one in paced(list(waiting)):
            if self._mate[one] is None:
                waiting.popleft()
                other = next((each for each in waiting if allowed(one, each)), None)
                if other is not None:
                    waiting.remove(other)
                    self._join(one, other)
        for one in reversed(range(len(self._mate))):
            if self._mate[one] is None and not self._seat(one, allowed) and not to_the_last:
                break
        return None not in self._mate

    def _join(self, one: int, other: int) -> None:
        self._mate[one], self._mate[other] = other, one

    def _seat(self, root: int, allowed: Callable[[int, int], bool]) -> bool:
        """Looks for a chain of exchanges from one who is left over to another."""
        tree = _Tree(root, self._mate)
        for one in paced(tree.outer()):
            for other in _nearest(one, len(self._mate)):
                if tree.is_apart(one, other) and allowed(one, other) and tree.grow(one, other):
                    for pair in list(tree.exchanges(other)):
                        self._join(*pair)
                    return True
        return False


class _Tree:
    """The chains from one root, which go by turns through a new pair and an old one."""

    def __init__(self, root: int, mate: Sequence[int | None]) -> None:
        self._mate, self._parent = mate, dict[int, int]()
        # A ring of odd length counts as one, under its base.
        self._base = list(range(len(mate)))
        self._outer, self._queue = {root}, deque([root])

    def outer(self) -> Iterator[int]:
        while self._queue:
            yield self._queue.popleft()

    def is_apart(self, one: int, other: int) -> bool:
        return self._base[one] != self._base[other] and self._mate[one] != other

    def grow(self, one: int, other: int) -> bool:
        """Whether `other` ends a chain."""
        if other in self._outer:
            self._shrink(one, other)
        elif other not in self._parent:
            self._parent[other] = one
            if (mate := self._mate[other]) is None:
                return True
            self._reach(mate)
        return False

    def exchanges(self, end: int | None) -> Iterator[tuple[int, int]]:
        while end is not None:
            yield end, self._parent[end]
            end = self._mate[self._parent[end]]

    def _reach(self, one: int) -> None:
        if one not in self._outer:
            self._outer.add(one)
            self._queue.append(one)

    def _bases_above(self, one: int) -> Iterator[int]:
        yield (one := self._base[one])
        while (mate := self._mate[one]) is not None:
            yield (one := self._base[self._parent[mate]])

    def _shrink(self, one: int, other: int) -> None:
        above = set(self._bases_above(one))
        base, ring = next(each for each in self._bases_above(other) if each in above), set()
        for at, child in ((one, other), (other, one)):
            while self._base[at] != base and (mate := self._mate[at]) is not None:
                ring |= {self._base[at], self._base[mate]}
                self._parent[at] = child
                at, child = self._parent[mate], mate
        for at, own in enumerate(self._base):
            if own in ring:
                self._base[at] = base
                self._reach(at)


def _nearest(at: int, count: int) -> Iterator[int]:
    by_turns = chain.from_iterable(zip_longest(range(at + 1, count), range(at - 1, -1, -1)))
    return (each for each in by_turns if each is not None)
