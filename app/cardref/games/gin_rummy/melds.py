"""Melds, deadwood and lay-offs. No answer hangs on the order in which cards are held."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from cardref import kit
from cardref.kit import Card, Cards

Melds: TypeAlias = tuple[Cards, ...]

_RANKS = "A23456789TJQK"
_SMALLEST = 3
VALUES = {card: min(_RANKS.index(card[0]) + 1, 10) for card in kit.FULL_DECK}
_SUITS = {suit: tuple(rank + suit for rank in _RANKS) for suit in kit.SUITS}
_PLACES = {card: at for at, card in enumerate(card for suit in _SUITS.values() for card in suit)}


def _every_meld() -> Iterator[Cards]:
    for suit in _SUITS.values():
        spans = combinations(range(len(suit) + 1), 2)
        yield from (suit[low:high] for low, high in spans if high - low >= _SMALLEST)
    for of_a_rank in zip(*_SUITS.values(), strict=True):
        yield from (of_a_rank, *combinations(of_a_rank, _SMALLEST))


_MELDS = {frozenset(meld): meld for meld in _every_meld()}


class Laid(NamedTuple):
    """A hand as it is laid down."""

    melds: Melds
    laid_off: Cards
    deadwood: int


def in_order(cards: Iterable[Card]) -> Cards:
    """Suit by suit, with aces low."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def value_of(cards: Iterable[Card]) -> int:
    return sum(map(VALUES.__getitem__, cards))


def is_meld(cards: Cards) -> bool:
    return len(_MELDS.get(frozenset(cards), ())) == len(cards) > 0


def as_named(hand: Cards, melds: Melds) -> Laid:
    return Laid(tuple(map(in_order, melds)), (), value_of(hand) - sum(map(value_of, melds)))


def best_ways(hand: Cards) -> list[Laid]:
    """All that leave the least deadwood, those with the fewest melds first."""
    ways = list(_ways(_melds_in(hand), value_of(hand)))
    least = min(left for _, left in ways)
    best = sorted((melds for melds, left in ways if left == least), key=len)
    return [Laid(melds, (), least) for melds in best]


@lru_cache(maxsize=64)  # a list of moves asks once for each card
def deadwood_without(hand: Cards) -> dict[Card, int]:
    """For each card, the least deadwood once it is discarded."""
    ways = sorted(_ways(_melds_in(hand), value_of(hand)), key=lambda way: way[1])
    least: dict[Card, int] = {}
    for melds, left in ways:
        for card in set(hand).difference(least, *melds):
            least[card] = left - VALUES[card]
    return least


def lay_offs(hand: Cards, knockers: Melds) -> tuple[Cards, ...]:
    """The cards, and the chains of two, that could be laid off on these melds."""
    return tuple(sorted({chain for meld in knockers for chain in _lay_offs(meld, hand)}))


def best_answer(hand: Cards, chains: tuple[Cards, ...]) -> Laid:
    """The least deadwood of one who has these `lay_offs`, and may break his melds for them."""
    own = _melds_in(hand)
    groups, left = min(_ways([*own, *chains], value_of(hand)), key=lambda w: (w[1], len(w[0])))
    laid_off = in_order(card for group in groups if group not in own for card in group)
    return Laid(tuple(group for group in groups if group in own), laid_off, left)


def _melds_in(hand: Cards) -> list[Cards]:
    held = frozenset(hand)
    return [meld for cards, meld in _MELDS.items() if cards <= held]


def _lay_offs(meld: Cards, hand: Cards) -> Iterator[Cards]:
    """A set's fourth card, or a chain from a run's end. Three running are a meld of one's own."""
    first, last = meld[0], meld[-1]
    if first[0] == last[0]:
        yield from ((card,) for card in hand if card[0] == first[0])
        return
    suit = _SUITS[first[1]]
    for beyond in (suit[: suit.index(first)][::-1], suit[suit.index(last) + 1 :]):
        chains = (beyond[:length] for length in range(1, _SMALLEST) if length <= len(beyond))
        yield from (chain for chain in chains if set(chain).issubset(hand))


def _ways(groups: Sequence[Cards], deadwood: int) -> Iterator[tuple[Melds, int]]:
    """Each choice of groups that share no card, with the deadwood that it leaves."""
    yield (), deadwood
    for at, group in enumerate(groups):
        taken = frozenset(group)
        others = [other for other in groups[at + 1 :] if taken.isdisjoint(other)]
        for chosen, left in _ways(others, deadwood - value_of(group)):
            yield (group, *chosen), left
