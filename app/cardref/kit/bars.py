"""Cards that may not be played at some moment, beyond the duty to follow suit."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardref.engine.cards.notation import Card, Cards
from cardref.engine.moves.events import Event
from cardref.engine.moves.verdicts import Law, Violation
from cardref.families.tricks.ranking import Ranking, Trick
from cardref.families.tricks.seating import Ring


class When(Enum):
    FIRST_LEAD = auto()
    FIRST_TRICK = auto()
    LEAD = auto()
    # Until one of the cards of the game's `Breaking` has been played.
    UNBROKEN_LEAD = auto()


class Bar(NamedTuple):
    """None of `cards` is played `when` it says, by a seat that could play one of `instead`.

    The law's message gets the `seat`, the `card`, and the `cards` that it could play instead.
    With `is_certain`, the seat is known to hold those, even if its hand is hidden.
    """

    law: Law
    when: When
    cards: frozenset[Card]
    instead: frozenset[Card]
    is_certain: bool = False

    def broken(self, seat: int, card: Card, held: Cards) -> Violation:
        return self.law.broken(seat=seat, card=card, cards=held or tuple(sorted(self.instead)))


class Breaking(NamedTuple):
    """The state's flag `field` is set, with the `event`, when the first of `cards` is played."""

    field: str
    cards: frozenset[Card]
    event: type[Event]


class Lack(NamedTuple):
    """By a barred card, at a `place` in a `trick`, a seat claimed to hold none of `cards`."""

    bar: Bar
    trick: int
    place: int
    seat: int
    played: Card
    cards: frozenset[Card]


def lacks(
    bars: Sequence[Bar],
    breakers: frozenset[Card],
    tricks: Sequence[Trick],
    ranking: Ranking,
    ring: Ring,
) -> Iterator[Lack]:
    """All that the barred cards in a hand's tricks show, from its first trick on."""
    is_broken = False
    for index, trick in enumerate(tricks):
        for bar in bars:
            if bar.when is When.UNBROKEN_LEAD:
                places = int(not is_broken)
            elif bar.when is When.LEAD:
                places = 1
            else:
                places = 0 if index else 1 if bar.when is When.FIRST_LEAD else len(trick.cards)
            for place, card in enumerate(trick.cards[:places]):
                if card in bar.cards:
                    followers = ranking.followers(tuple(bar.instead), trick.cards[:place])
                    has_followed = place and card in ranking.followers((card,), trick.cards)
                    cards = frozenset(followers) if has_followed else bar.instead
                    yield Lack(bar, index, place, ring[trick.leader][place], card, cards)
        is_broken = is_broken or not breakers.isdisjoint(trick.cards)
