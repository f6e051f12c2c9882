"""Dealing cards to places that may not take every card, so that each layout is equally likely."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb, prod
from random import Random
from typing import NamedTuple, TypeAlias

from cardref.engine.cards.notation import Card, Cards
from cardref.engine.pacing import paced

# How many cards of each kind.
_Counts: TypeAlias = tuple[int, ...]


class Room(NamedTuple):
    """It takes `size` cards, each one of `allowed`."""

    size: int
    allowed: frozenset[Card]


class Layouts:
    """Cards that the same rooms allow are of one kind, and only their numbers matter.

    The layouts are counted by those numbers, so a draw never has to be tried again.
    """

    def __init__(self, cards: Cards, rooms: Sequence[Room]) -> None:
        self._sizes = [room.size for room in rooms]
        choosy = [at for at, room in enumerate(rooms) if not room.allowed.issuperset(cards)]
        self._choosy = sorted(choosy, key=lambda at: len(rooms[at].allowed))
        self._free = [at for at in range(len(rooms)) if at not in choosy]
        kinds: dict[tuple[bool, ...], list[Card]] = defaultdict(list)
        for card in cards:
            kinds[tuple(card in rooms[at].allowed for at in self._choosy)].append(card)
        self._kinds = kinds
        self._ways: dict[tuple[int, _Counts], tuple[list[_Counts], list[int]]] = {}
        fits = min(self._sizes, default=0) >= 0 and sum(self._sizes) == len(cards)
        self.exist = fits and self._count(0, tuple(map(len, kinds.values()))) > 0

    def draw(self, dice: Random) -> list[list[Card]]:
        """The cards of each room."""
        piles = [sorted(cards, key=lambda _: dice.random()) for cards in self._kinds.values()]
        dealt: list[list[Card]] = [[] for _ in self._sizes]
        for turn, at in enumerate(self._choosy):
            shares, weights = self._ways[turn, tuple(map(len, piles))]
            (share,) = dice.choices(shares, cum_weights=weights)
            for pile, count in zip(piles, share, strict=True):
                dealt[at] += pile[:count]
                del pile[:count]
        rest = [card for pile in piles for card in pile]
        if len(piles) > 1:
            rest.sort(key=lambda _: dice.random())
        for at in self._free:
            dealt[at], rest = rest[: self._sizes[at]], rest[self._sizes[at] :]
        return dealt

    def _count(self, turn: int, left: _Counts) -> int:
        """In how many ways the choosy rooms from this one on can be filled."""
        if turn == len(self._choosy):
            return 1
        if (turn, left) not in self._ways:
            most = [count * kind[turn] for kind, count in zip(self._kinds, left, strict=True)]
            shares = list(_shares(self._sizes[self._choosy[turn]], most))
            ways = (
                prod(map(comb, left, share))
                * self._count(turn + 1, tuple(map(int.__sub__, left, share)))
                for share in paced(shares)
            )
            self._ways[turn, left] = shares, list(accumulate(ways))
        weights = self._ways[turn, left][1]
        return weights[-1] if weights else 0


def _shares(size: int, most: Sequence[int]) -> Iterator[_Counts]:
    """Each way to make up `size` with at most so many of each kind."""
    if not most:
        yield from [] if size else [()]
        return
    first, *others = most
    for count in range(max(size - sum(others), 0), min(first, size) + 1):
        yield from ((count, *rest) for rest in _shares(size - count, others))
