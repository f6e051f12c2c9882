"""The options and presets of Speed, and which card goes on which."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import ClassVar

from cardref.engine.cards.notation import FULL_DECK, JOKERS, RANKS, Card, Cards
from cardref.engine.options import Rulebook, Rules, option
from cardref.games.speed import words
from cardref.values import FrozenDict

SEATS = 2
HAND_SIZE = 5


class FlipFrom(StrEnum):
    SIDE_PILE = "side_pile"
    STOCK = "stock"


class Refill(StrEnum):
    REQUIRED = "required"
    OPTIONAL = "optional"
    AUTOMATIC = "automatic"


class StalePlays(StrEnum):
    ALLOW = "allow"
    REJECT = "reject"


@dataclass(frozen=True)
class SpeedRules(Rules):
    side_pile_size: int = option(5, "table", between=(0, 20))
    jokers: bool = option(False, "table")
    open_hands: bool = option(False, "table")
    doubles: bool = option(False, "play")
    wrap: bool = option(True, "play")
    refill: Refill = option(Refill.REQUIRED, "play")
    flip_from: FlipFrom = option(FlipFrom.SIDE_PILE, "play")
    stale_plays: StalePlays = option(StalePlays.ALLOW, "play")
    games_to_win: int = option(1, "ending", between=(1, 1000))

    players: ClassVar[int] = SEATS

    @cached_property
    def deck(self) -> Cards:
        """The cards in play, in the order that a seed shuffles."""
        return FULL_DECK + JOKERS if self.jokers else FULL_DECK

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @cached_property
    def neighbours(self) -> Mapping[Card, frozenset[Card]]:
        """For each card, those that may lie on it; it may lie on them, too."""
        steps = {1}
        if self.doubles:
            steps.add(0)
        if self.wrap:
            steps.add(len(RANKS) - 1)  # from the two to the ace

        def fit(card: Card, other: Card) -> bool:
            if card in JOKERS or other in JOKERS:
                return True
            return abs(RANKS.index(card[0]) - RANKS.index(other[0])) in steps

        return FrozenDict(
            {
                card: frozenset(other for other in self.deck if other != card and fit(card, other))
                for card in self.deck
            }
        )


RULEBOOK = Rulebook(
    words,
    SpeedRules,
    {
        "standard": {},
        "book": {
            "side_pile_size": 0,
            "flip_from": FlipFrom.STOCK,
            "open_hands": True,
            "refill": Refill.OPTIONAL,
        },
    },
)
