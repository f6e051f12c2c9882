"""What a caller asks of a deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic

from cardref.engine.cards.hands import Hand, deal_round
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.cards.shuffle import drawn_dealer, shuffled
from cardref.engine.errors import Defect, ImpossibleState, MissingInformation, defect
from cardref.engine.options import R
from cardref.engine.position.checks import (
    card_defects,
    length_defects,
    seat_defects,
    size_defects,
)


@dataclass(frozen=True)
class Deal(Generic[R]):
    """A deal to be made: shuffled from `seed`, or, if that is None, as the caller dealt it."""

    rules: R
    seed: str | None
    asked: Mapping[str, Any]

    def dealer(self, seats: int) -> int:
        """The dealer that was named, else one drawn from the seed."""
        if "dealer" in self.asked:
            dealer: int = self.asked["dealer"]
            ImpossibleState.raise_if(seat_defects("/dealer", dealer, seats))
            return dealer
        if self.seed is None:
            raise MissingInformation(defect("/dealer", "missing_field.dealer"))
        return drawn_dealer(seats, self.seed)

    def as_dealt(self, deck: frozenset[Card], **sizes: int | tuple[int, ...]) -> dict[str, Any]:
        """The caller's own cards, checked. Those that it left out or sent as null are hidden.

        `sizes` gives, for each field, the size of its one list or of each seat's.
        """
        dealt: dict[str, Any] = {}
        lists: dict[str, Cards] = {}
        defects: list[Defect] = []

        def take(pointer: str, cards: Hand, size: int) -> Cards:
            defects.extend(size_defects(pointer, cards, size, "deal"))
            lists[pointer] = (HIDDEN,) * size if cards is None else cards
            return lists[pointer]

        for name, size in sizes.items():
            if isinstance(size, int):
                dealt[name] = take(f"/{name}", self.asked.get(name), size)
                continue
            sent = self.asked.get(name, (None,) * len(size))
            defects.extend(length_defects(f"/{name}", sent, len(size), "seat"))
            by_seat = enumerate(zip(sent, size, strict=False))
            dealt[name] = tuple(take(f"/{name}/{seat}", *each) for seat, each in by_seat)
        ImpossibleState.raise_if([*defects, *card_defects(lists, deck)])
        return dealt


def round_the_table(
    deck: Cards, seed: str, seats: int, each: int, dealer: int
) -> tuple[tuple[Cards, ...], Cards]:
    """Hands dealt from the seed, sorted as `deck` is, and the cards that are left."""
    cards = shuffled(deck, seed)
    hands = deal_round(cards[: seats * each], seats, first=dealer + 1)
    place = dict(zip(deck, count())).__getitem__
    return tuple(tuple(sorted(hand, key=place)) for hand in hands), cards[seats * each :]
