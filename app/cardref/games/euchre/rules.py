"""The options of Euchre, its deck, and the bowers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cardref import kit
from cardref.games.euchre import words
from cardref.kit import Card, Cards, option

TRICKS = 5
# By trumps: the right bower, and the left.
_BOWERS = {
    "clubs": ("JC", "JS"),
    "diamonds": ("JD", "JH"),
    "hearts": ("JH", "JD"),
    "spades": ("JS", "JC"),
}


class LonerLead(StrEnum):
    LEFT_OF_DEALER = "left_of_dealer"
    LEFT_OF_LONER = "left_of_loner"


class LowestRank(StrEnum):
    NINE = "9"
    EIGHT = "8"
    SEVEN = "7"


@dataclass(frozen=True)
class Rules(kit.TrickRules, kit.TargetRules):
    target: int = kit.target_option(10)
    stick_the_dealer: bool = option(False, "bidding")
    loner_lead: LonerLead = option(LonerLead.LEFT_OF_DEALER, "play")
    defend_alone: bool = option(False, "bidding")
    partner_must_go_alone: bool = option(False, "bidding")
    euchred_loner: int = option(2, "scoring", between=(0, 100))
    lowest_rank: LowestRank = option(LowestRank.NINE, "table")

    sides = 2

    @cached_property
    def deck(self) -> Cards:
        ranks = kit.RANKS[kit.RANKS.index(self.lowest_rank) :]
        return tuple(card for card in kit.FULL_DECK if card[0] in ranks)

    @property
    def kitty_size(self) -> int:
        return len(self.deck) - self.players * TRICKS - 1

    def suits(self, trump: str | None) -> Mapping[str, Sequence[Card]]:
        """The left bower leaves its printed suit, and so is a trump in every rule."""
        printed = super().suits(trump)
        if trump is None:
            return printed
        right, left = _BOWERS[trump]
        suits = {s: [c for c in cards if c not in (right, left)] for s, cards in printed.items()}
        return {**suits, trump: [*suits[trump], left, right]}


_TOURNAMENT = {"stick_the_dealer": True}
RULEBOOK = kit.Rulebook(
    words,
    Rules,
    {
        "standard": {},
        "tournament": _TOURNAMENT,
        "canadian": {**_TOURNAMENT, "partner_must_go_alone": True},
        "progressive": {**_TOURNAMENT, "max_hands": 8, "target": 0, "tie": kit.Tie.DRAW},
    },
)
