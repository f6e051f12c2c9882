"""As many pairs as can be had, of those who may meet."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import TypeAlias

from cardref.engine.pacing import paced

# Some of a matching's names, with a bit for each place. Asking of every two whether they may
# meet would take millions of calls where a few large teams must be kept apart.
Group: TypeAlias = int
# No name is empty. Whoever is paired with this one has the bye.
BYE = ""


class Matching:
    """Each takes the next in order that he may. Pairs are then changed only to seat more.

    That is Edmonds' algorithm. A library's would need the whole graph, of half a million edges
    for 1,000 entrants, and would not keep to their order.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._mate: list[int | None] = [None] * len(names)
        self._everyone = self._free = (1 << len(names)) - 1
        self._places: defaultdict[str, Group] = defaultdict(int)
        for at, name in enumerate(names):
            self._places[name] |= 1 << at

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Without any bye."""
        places = ((a, b) for a, b in enumerate(self._mate) if b is not None and a < b)
        pairs = ((self._names[a], self._names[b]) for a, b in places)
        return [pair for pair in pairs if BYE not in pair]

    def group(self, names: Iterable[str]) -> Group:
        return reduce(or_, map(self._places.__getitem__, names), 0)

    def join(self, one: str, other: str) -> None:
        self._join(self._names.index(one), self._names.index(other))

    def fill(self, barred: Callable[[str], Group]) -> bool:
        """Whether all are now paired. Whoever is `barred` to another must bar him in turn."""

        @cache
        def allowed(one: int) -> Group:
            return self._everyone & ~(barred(self._names[one]) | 1 << one)

        for one in paced(range(len(self._names))):
            if self._mate[one] is None and (others := allowed(one) & self._free):
                self._join(one, _first(others))
        # No later chain can pass through those whom a search has reached in vain.
        hopeful = self._everyone
        for one in reversed(range(len(self._names))):
            if self._mate[one] is None:
                search = _Search(one, self._mate, self._free, allowed, hopeful)
                for pair in (exchanges := search.exchanges()):
                    self._join(*pair)
                if not exchanges:
                    hopeful &= ~search.reached
        return not self._free

    def _join(self, one: int, other: int) -> None:
        self._mate[one], self._mate[other] = other, one
        self._free &= ~(1 << one | 1 << other)


class _Search:
    """The chains from one who is left over, which go by turns through a new pair and an old one.

    The root is outer, and so is whoever is reached through an old pair: he needs a new one.
    """

    def __init__(
        self,
        root: int,
        mate: Sequence[int | None],
        free: Group,
        allowed: Callable[[int], Group],
        hopeful: Group,
    ) -> None:
        self._mate, self._allowed, self._hopeful = mate, allowed, hopeful
        self._ends = free & ~(1 << root)
        self._parent: dict[int, int] = {}
        self._outer, self._inner, self._queue = 1 << root, 0, deque([root])
        # A ring of odd length counts as one, under its base.
        self._merged_into: dict[int, int] = {}
        self._rings: dict[int, Group] = {}

    @property
    def reached(self) -> Group:
        return self._outer | self._inner

    def exchanges(self) -> list[tuple[int, int]]:
        """The new pairs of a chain that ends at another who is left over, if there is one."""
        for last in paced(self._outer_ones()):
            if ends := self._allowed(last) & self._ends:
                pairs = [(_nearest(last, ends), last)]
                while (parted := self._mate[pairs[-1][1]]) is not None:
                    pairs.append((parted, self._parent[parted]))
                return pairs
        return []

    def _outer_ones(self) -> Iterator[int]:
        """Each as soon as he is reached. The nearest come first, so that ranks are kept close."""
        yield self._queue[0]
        while self._queue:
            one = self._queue.popleft()
            others = self._allowed(one) & self._hopeful
            while others := others & ~(self._inner | self._ring(self._base(one))):
                other = _nearest(one, others)
                if self._outer >> other & 1:
                    found = self._shrink(one, other)
                else:
                    found = self._grow(one, other)
                for each in found:
                    self._outer |= 1 << each
                    self._inner &= ~(1 << each)
                    self._queue.append(each)
                yield from found

    def _grow(self, one: int, other: int) -> list[int]:
        self._parent[other] = one
        self._inner |= 1 << other
        mate = self._mate[other]
        return [] if mate is None else [mate]

    def _shrink(self, one: int, other: int) -> list[int]:
        """The two close a ring. Its inner ones become outer, by the other way round it."""
        above = set(self._bases_above(one))
        base = next(each for each in self._bases_above(other) if each in above)
        members = []
        for at, child in ((one, other), (other, one)):
            while self._base(at) != base and (mate := self._mate[at]) is not None:
                members += [self._base(at), self._base(mate)]
                self._parent[at] = child
                at, child = self._parent[mate], mate
        for each in members:
            self._rings[base] = self._ring(base) | self._ring(each)
            self._merged_into[each] = base
        return [each for each in members if self._inner >> each & 1]

    def _ring(self, base: int) -> Group:
        return self._rings.get(base, 1 << base)

    def _base(self, one: int) -> int:
        base = one
        while base in self._merged_into:
            base = self._merged_into[base]
        if base != one:
            self._merged_into[one] = base
        return base

    def _bases_above(self, one: int) -> Iterator[int]:
        yield (one := self._base(one))
        while (mate := self._mate[one]) is not None:
            yield (one := self._base(self._parent[mate]))


def _first(group: Group) -> int:
    return (group & -group).bit_length() - 1


def _nearest(at: int, group: Group) -> int:
    after, before = group >> at, group & ((1 << at) - 1)
    places = [at + _first(after)] if after else []
    places += [before.bit_length() - 1] if before else []
    return min(places, key=lambda place: abs(place - at))
