"""The card points that piles of cards can hold, worked out from the deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from operator import mul, sub
from typing import NamedTuple, TypeAlias

from cardref.games.skat.deck import ALL_POINTS, DECK, card_points

_WORTH = [card_points([card]) for card in DECK]
_COPIES = Counter(sorted(_WORTH))
# How many cards there are of each worth, from the blanks up.
_Mix: TypeAlias = tuple[int, ...]


class Pile(NamedTuple):
    cards: int
    points: int


def _sums_by_size() -> tuple[frozenset[int], ...]:
    sums: list[set[int]] = [{0}, *(set() for _ in DECK)]
    for seen, worth in enumerate(_WORTH):
        for size in range(seen, -1, -1):  # downwards, so that no card is taken twice
            sums[size + 1].update(points + worth for points in sums[size])
    return tuple(map(frozenset, sums))


_SUMS = _sums_by_size()
_ANY_SUM = frozenset[int]().union(*_SUMS)


def possible_points(cards: int | None = None) -> frozenset[int]:
    """What so many cards, or any number of them, can add up to. There are gaps near both ends."""
    return _ANY_SUM if cards is None else _SUMS[cards]


def fit_in_the_deck(piles: Sequence[Pile]) -> bool:
    """Whether the piles can be there at once: each may be possible, yet need the same aces."""
    rest = Pile(len(DECK) - sum(p.cards for p in piles), ALL_POINTS - sum(p.points for p in piles))
    # Whatever the smaller piles leave is the largest.
    *smaller, _ = sorted([*piles, rest])
    return _can_take(smaller, tuple(_COPIES.values()))


def _can_take(piles: Sequence[Pile], left: _Mix) -> bool:
    if not piles:
        return True
    afterwards = (tuple(map(sub, left, mix)) for mix in _mixes(piles[0]))
    return any(min(each) >= 0 and _can_take(piles[1:], each) for each in afterwards)


def _mixes(pile: Pile) -> Iterable[_Mix]:
    for counting in _counting_cards().get(pile.points, ()):
        if (blanks := pile.cards - sum(counting)) >= 0:
            yield blanks, *counting


@cache
def _counting_cards() -> dict[int, list[_Mix]]:
    """Every choice among the cards that count, by its points."""
    _, *worths = _COPIES
    by_points = defaultdict(list)
    for counts in product(*(range(_COPIES[worth] + 1) for worth in worths)):
        by_points[sum(map(mul, counts, worths))].append(counts)
    return by_points
