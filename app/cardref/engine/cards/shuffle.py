"""The seeded shuffle. Callers store seeds, so its output may never change (docs/apps/api.md)."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator
from itertools import chain, count

from cardref.engine.cards.notation import Card, Cards


def fresh_seed() -> str:
    """256 bits from the operating system."""
    return secrets.token_hex(32)


def shuffled(cards: Iterable[Card], seed: str) -> Cards:
    """Fisher-Yates, from the last place down."""
    order = list(cards)
    stream = _stream("shuffle", seed)
    for place in range(len(order) - 1, 0, -1):
        other = _below(place + 1, stream)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def drawn_dealer(seats: int, seed: str) -> int:
    """A dealer, from a stream of its own so that naming one does not change the shuffle."""
    return _below(seats, _stream("dealer", seed))


def _stream(purpose: str, seed: str) -> Iterator[int]:
    blocks = (hashlib.sha256(f"{purpose}:{block}:{seed}".encode()).digest() for block in count())
    return chain.from_iterable(blocks)


def _below(bound: int, stream: Iterator[int]) -> int:
    # Bytes past the last whole multiple of the bound would favour small numbers.
    limit = 256 - 256 % bound
    while (byte := next(stream)) >= limit:
        pass
    return byte % bound
