"""What the kit asks of a game's rules, and the options that many games have."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from cardref.engine.cards.notation import FULL_DECK, SUITS, Card, Cards
from cardref.engine.options import Conflict, Rules, conflict, option
from cardref.families.tricks.ranking import Ranking


class Tie(StrEnum):
    """What becomes of a game that ends with the best scores level."""

    PLAY_ON = "play_on"
    DRAW = "draw"
    SHARE = "share"


class Ending(StrEnum):
    TARGET = "target"
    MAX_HANDS = "max_hands"
    CONCEDED = "conceded"


@dataclass(frozen=True)
class TableRules(Rules):
    """A game sets each of these values for good, or declares it as an `option`."""

    if TYPE_CHECKING:

        @property
        def players(self) -> int: ...
        @property
        def target(self) -> int: ...
        @property
        def max_hands(self) -> int: ...
        @property
        def tie(self) -> Tie: ...

    else:
        # A game ends at the target or after so many hands, of which 0 means never.
        players, target, max_hands, tie = 4, 0, 0, Tie.PLAY_ON

    @property
    def sides(self) -> int:
        """Seat 0 is on side 0, seat 1 on side 1, and so on round the table."""
        return self.players

    @cached_property
    def deck(self) -> Cards:
        """Suit by suit from the lowest up, which is the order that a seed shuffles."""
        return FULL_DECK

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.players, self.sides))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_after(self, seat: int) -> list[int]:
        """Every seat, from this one's left round to itself."""
        return [(seat + step + 1) % self.players for step in range(self.players)]

    def suits(self, trump: str | None) -> Mapping[str, Sequence[Card]]:  # noqa: ARG002
        """Each suit's cards in a trick, from the lowest up, while that suit is trumps."""
        return {name: [card for card in self.deck if card[1] == s] for s, name in SUITS.items()}

    @cached_property
    def rankings(self) -> Mapping[str | None, Ranking]:
        """By the suit that is trumps."""
        return {
            trump: _ranking(
                tuple((s, tuple(cards)) for s, cards in self.suits(trump).items()), trump
            )
            for trump in (None, *SUITS.values())
        }

    @cached_property
    def trumps_change_suits(self) -> bool:
        return any(each.suit_of != self.rankings[None].suit_of for each in self.rankings.values())


@lru_cache(maxsize=256)  # many rules have the same deck, and a ranking is large
def _ranking(suits: tuple[tuple[str, Cards], ...], trump: str | None) -> Ranking:
    return Ranking.of(dict(suits), trump)


def target_option(points: int) -> int:
    return option(points, "ending", between=(0, 100_000))


@dataclass(frozen=True)
class TargetRules(TableRules):
    """Of a game that ends at a score, or after some hands. It gives `target` its own default."""

    target: int = target_option(100)
    max_hands: int = option(0, "ending", between=(0, 1000))
    tie: Tie = option(Tie.PLAY_ON, "ending")

    def conflicts(self) -> Iterator[Conflict]:
        if not (self.target or self.max_hands):
            yield conflict("target", "max_hands", "no_end")
