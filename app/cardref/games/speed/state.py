"""A position in Speed."""

from dataclasses import dataclass

from cardref.engine.cards.hands import Hands, countable
from cardref.engine.cards.notation import Cards
from cardref.families.realtime.matches import MatchState
from cardref.games.speed.rules import SpeedRules

# The fields that hold cards. Each has a list for each seat; centre pile 0 is seat 0's.
PLACES = ("hands", "stocks", "piles", "side_piles")


@dataclass(frozen=True)
class State(MatchState):
    cards_by_seat = PLACES

    rules: SpeedRules
    hands: Hands
    stocks: Hands
    piles: Hands
    side_piles: Hands

    @property
    def cards_held(self) -> tuple[int | None, ...]:
        return tuple(
            None if hand is None or stock is None else len(hand) + len(stock)
            for hand, stock in zip(self.hands, self.stocks, strict=True)
        )

    def is_out_of_cards(self, seat: int) -> bool:
        """Whether the seat is known to have none, in its hand or its stock."""
        return self.hands[seat] == () and self.stocks[seat] == ()

    def cards(self, place: str, seat: int) -> Cards:
        """A list in one of `PLACES`, for a ruling that hangs on its size."""
        return countable(getattr(self, place), seat, place)
