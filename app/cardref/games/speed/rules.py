"""The options and presets of Speed, and which card goes on which."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cardref.engine.cards.notation import FULL_DECK, JOKERS, RANKS, Card, Cards
from cardref.engine.options import Preset, Rulebook, Rules, option
from cardref.families.realtime.matches import GAMES_TO_WIN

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
    side_pile_size: int = option(
        5, "Cards dealt to each side pile. The rest go to the stocks.", between=(0, 20)
    )
    flip_from: FlipFrom = option(
        FlipFrom.SIDE_PILE,
        "What a stuck player turns: a card from his `side_pile`, or from his `stock` and, once "
        "that is empty, his side pile.",
    )
    open_hands: bool = option(False, "Whether the hands lie face up.")
    refill: Refill = option(
        Refill.REQUIRED,
        "`required`: hands are filled, one `draw` a card, before any flip. `optional`: a flip "
        "need not wait for that. `automatic`: a play fills the hand by itself.",
    )
    doubles: bool = option(False, "Whether a card may be played on one of the same rank.")
    wrap: bool = option(
        True, "Whether the ace joins the king and the two. If not, it is only above the king."
    )
    jokers: bool = option(False, "Whether the deck has two wild cards, which fit on and under all.")
    stale_plays: StalePlays = option(
        StalePlays.ALLOW,
        "A play whose `on` is no longer the top card: `allow` it if it fits the new one, or "
        "`reject` it.",
    )
    games_to_win: int = option(1, GAMES_TO_WIN, between=(1, 1000))

    players = SEATS

    @cached_property
    def deck(self) -> Cards:
        """The cards in play, in the order that a seed shuffles."""
        return FULL_DECK + JOKERS if self.jokers else FULL_DECK

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @property
    def turned_from(self) -> tuple[str, ...]:
        """The fields of the state that a flip takes from, the first while it lasts."""
        return ("stocks", "side_piles") if self.flip_from is FlipFrom.STOCK else ("side_piles",)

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

        return {
            card: frozenset(other for other in self.deck if other != card and fit(card, other))
            for card in self.deck
        }


RULEBOOK = Rulebook(
    SpeedRules,
    {
        "standard": Preset("With side piles of five to turn from."),
        "book": Preset(
            "As in The Book of Card Games.",
            {
                "side_pile_size": 0,
                "flip_from": FlipFrom.STOCK,
                "open_hands": True,
                "refill": Refill.OPTIONAL,
            },
        ),
    },
)
