"""A position in Slapjack."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Self

from cardref.declaring import BySeat, Count, Public, Seat, Secret
from cardref.engine.cards.hands import Hand, countable, put
from cardref.engine.cards.notation import FULL_DECK, HIDDEN, Card, Cards
from cardref.families.realtime.matches import MatchState
from cardref.games.slapjack.rules import SlapjackRules
from cardref.values import updated

CARDS = frozenset(FULL_DECK)


class Ending(StrEnum):
    ALL_CARDS = "all_cards"
    LAST_PLAYER = "last_player"


def is_jack(card: Card) -> bool:
    return card[0] == "J"


class SlapjackState(MatchState):
    """A position in Slapjack. The tallies, `out` and `outcome` may always be left out."""

    rules: SlapjackRules
    turn: Annotated[Public[Seat | None], "Who flips next; null if all flip together, or none can."]
    stacks: Annotated[
        Secret[BySeat[Hand]],
        "Each seat's stack, from the bottom to the top. `??` is a hidden card.",
    ]
    table: Annotated[Secret[Cards], "The covered cards, from the bottom to the top."]
    showing: Annotated[
        Public[Cards], "The cards of the last flip, in the order that they were turned."
    ]
    turned_by: Annotated[Public[tuple[Seat, ...]], "Who turned each of `showing`."]
    flips: Annotated[Public[Count], "How many flips there have been."]
    burnt: Annotated[
        Public[Count], "How many of the lowest cards of `table` went under it face down."
    ]
    out: Annotated[Public[tuple[Seat, ...]], "The seats that are out of the game."]

    @property
    def cards_held(self) -> tuple[int | None, ...]:
        return tuple(None if stack is None else len(stack) for stack in self.stacks)

    @property
    def shows_jack(self) -> bool:
        return any(map(is_jack, self.showing))

    def seen_otherwise(self, _: int | None, __: Self) -> Mapping[str, Any]:
        """The covered cards were all seen as they were turned, but not those that were burnt."""
        return {"table": (HIDDEN,) * self.burnt + self.table[self.burnt :]}

    def stack(self, seat: int) -> Cards:
        """A stack, for a ruling that hangs on its size."""
        return countable(self.stacks, seat, "stacks")

    def still_in(self, first: int = 0) -> list[int]:
        """The seats that are not out, clockwise from `first`."""
        players = self.rules.players
        seats = [*range(first % players, players), *range(first % players)]
        return [seat for seat in seats if seat not in self.out] if self.out else seats

    def empty_seats(self) -> list[int]:
        return [seat for seat in self.still_in() if not self.stack(seat)]

    def with_under_stack(self, seat: int, cards: Cards) -> "SlapjackState":
        """The state with cards put under a stack."""
        stack = self.stacks[seat]
        return updated(
            self, stacks=put(self.stacks, seat, None if stack is None else cards + stack)
        )

    def with_burnt(self, cards: Cards) -> "SlapjackState":
        """The state with cards put under the table."""
        return updated(self, table=cards + self.table, burnt=self.burnt + len(cards))

    def with_empty_table(self) -> "SlapjackState":
        """The state with nothing on the table."""
        return updated(self, table=(), showing=(), turned_by=(), burnt=0)
