"""A position in Speed."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from cardref.declaring import (
    BySeat,
    Owner,
    Public,
    Secret,
)
from cardref.engine.cards.hands import Hand, Hands, countable
from cardref.engine.cards.notation import Cards
from cardref.families.realtime.matches import MatchState
from cardref.games.speed.rules import FlipFrom, SpeedRules

# The fields that hold cards. Each has a list for each seat; centre pile 0 is seat 0's.
Place: TypeAlias = Literal["hands", "stocks", "piles", "side_piles"]
PLACES: tuple[Place, ...] = get_args(Place)


class Ending(StrEnum):
    OUT_OF_CARDS = "out_of_cards"
    DEAD_POSITION = "dead_position"
    CONCEDED = "conceded"


class SpeedState(MatchState):
    """A position in Speed. `outcome` may always be left out."""

    rules: SpeedRules
    hands: Annotated[
        Owner[BySeat[Hand]], "Each seat's hand. `??` is a hidden card; null hides a whole list."
    ]
    stocks: Annotated[Secret[BySeat[Hand]], "Each seat's stock, from the bottom to the top."]
    piles: Annotated[Public[BySeat[Hand]], "The two centre piles, each from the bottom to the top."]
    side_piles: Annotated[
        Secret[BySeat[Hand]], "Each seat's side pile, from the bottom to the top."
    ]

    @property
    def cards_held(self) -> tuple[int | None, ...]:
        return tuple(
            None if hand is None or stock is None else len(hand) + len(stock)
            for hand, stock in zip(self.hands, self.stocks, strict=True)
        )

    @property
    def turned_from(self) -> tuple[Place, ...]:
        """The places that a flip takes from, the first while it lasts."""
        from_stock = self.rules.flip_from is FlipFrom.STOCK
        return ("stocks", "side_piles") if from_stock else ("side_piles",)

    def seen_otherwise(self, _: int | None, __: Self) -> Mapping[str, Any]:
        return {"hands": self.hands} if self.rules.open_hands else {}

    def is_out_of_cards(self, seat: int) -> bool:
        """Whether the seat is known to have none, in its hand or its stock."""
        return self.hands[seat] == () and self.stocks[seat] == ()

    def lists(self, place: Place) -> Hands:
        """By seat."""
        lists: Hands = getattr(self, place)
        return lists

    def cards(self, place: Place, seat: int) -> Cards:
        """One seat's list, for a ruling that hangs on its size."""
        return countable(self.lists(place), seat, place)
