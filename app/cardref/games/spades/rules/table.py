"""The options for the table and the deck, and what follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cardref.engine.cards.notation import FULL_DECK, JOKERS, SUITS, Card, Cards
from cardref.engine.options import Conflict, conflict, option
from cardref.families.tricks.ranking import Ranking

SPADES = "spades"
CLUBS = "clubs"


def opposite(seat: int) -> int:
    """Where a seat's partner sits, at a table that has partners."""
    return (seat + 2) % 4


class Seating(StrEnum):
    PARTNERS = "partners"
    SOLO = "solo"


@dataclass(frozen=True)
class Table:
    """Who plays with whom, and with which cards."""

    seating: Seating = option(Seating.PARTNERS, "table")
    players: int = option(4, "table", between=(3, 4))
    hand_size: int = option(0, "table", between=(0, 18))
    top_trumps: Cards = option((), "table", between=(0, 54))
    removed_cards: Cards = option((), "table", between=(0, 54))

    @cached_property
    def deck(self) -> Cards:
        """The cards in play, in the order that a seed shuffles."""
        jokers = tuple(joker for joker in JOKERS if joker in self.top_trumps)
        return tuple(card for card in FULL_DECK + jokers if card not in self.removed_cards)

    @cached_property
    def ranking(self) -> Ranking:
        plain = [card for card in self.deck if card not in self.top_trumps]
        suits = {name: [c for c in plain if c[1] == letter] for letter, name in SUITS.items()}
        suits[SPADES] += reversed(self.top_trumps)
        return Ranking.of(suits, trump=SPADES)

    @cached_property
    def spades(self) -> frozenset[Card]:
        return frozenset(self.ranking.held(self.deck, SPADES))

    @cached_property
    def tricks(self) -> int:
        """The tricks in a hand."""
        return self.hand_size or len(self.deck) // self.players

    @cached_property
    def sides(self) -> int:
        return 2 if self.seating is Seating.PARTNERS else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partner_of(self, seat: int) -> int | None:
        return opposite(seat) if self.seating is Seating.PARTNERS else None

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def table_conflicts(self) -> Iterator[Conflict]:
        if self.seating is Seating.PARTNERS and self.players != 4:
            yield conflict("seating", "players", "partners_need_four")
        if both := tuple(card for card in self.top_trumps if card in self.removed_cards):
            yield conflict("top_trumps", "removed_cards", "promoted_and_removed", cards=both)
        if len(set(self.top_trumps)) < len(self.top_trumps):
            yield conflict("top_trumps", "top_trumps", "promoted_twice")
        if not 0 < self.tricks * self.players <= len(self.deck):
            other = "removed_cards" if self.removed_cards else "players"
            sizes = {
                "deck_size": len(self.deck),
                "players": self.players,
                "hand_size": self.tricks or 1,
            }
            yield conflict("hand_size", other, "too_few_to_deal", **sizes)
