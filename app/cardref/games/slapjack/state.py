"""A position in Slapjack."""

from enum import StrEnum

from cardref.engine.cards.hands import Hands, countable, put
from cardref.engine.cards.notation import FULL_DECK, Card, Cards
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
    """The lowest `burnt` cards of `table` went under it face down."""

    cards_by_seat = ("stacks",)
    cards_in_one = ("table", "showing")

    rules: SlapjackRules
    turn: int | None
    stacks: Hands
    table: Cards
    showing: Cards
    turned_by: tuple[int, ...]
    flips: int
    burnt: int
    out: tuple[int, ...]

    @property
    def cards_held(self) -> tuple[int | None, ...]:
        return tuple(None if stack is None else len(stack) for stack in self.stacks)

    @property
    def shows_jack(self) -> bool:
        return any(map(is_jack, self.showing))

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
