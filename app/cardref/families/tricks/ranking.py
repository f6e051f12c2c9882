"""Trick-taking: who wins a trick, following suit, and what the played cards prove."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

from cardref.declaring import Seat
from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.moves.verdicts import Violation, law
from cardref.families.tricks.seating import Ring

MUST_FOLLOW_SUIT = law("must_follow_suit")


@dataclass(frozen=True)
class Trick:
    """A finished trick."""

    leader: Annotated[Seat, "The seat that led."]
    cards: Annotated[Cards, "In playing order."]


@dataclass(frozen=True)
class Ranking:
    """How the cards rank in one game.

    `suit_of` is the suit that a card belongs to in play, which need not be the one printed on it.
    """

    suit_of: Mapping[Card, str]
    # For each suit led, the strength of every card: 0 for one that can neither follow nor trump.
    strength: Mapping[str, Mapping[Card, int]]
    deck: frozenset[Card]
    trump: str | None
    # Each from its lowest card up.
    suits: Mapping[str, Sequence[Card]]

    @classmethod
    def of(cls, suits: Mapping[str, Sequence[Card]], trump: str | None) -> Self:
        """The ranking of named suits, each listed from its lowest card up."""
        suit_of = {card: suit for suit, cards in suits.items() for card in cards}
        strength = {}
        for led in suits:
            winning = [*suits[led], *(suits[trump] if trump and trump != led else ())]
            ranked = {card: rank for rank, card in enumerate(winning, 1)}
            strength[led] = {card: ranked.get(card, 0) for card in suit_of}
        return cls(suit_of, strength, frozenset(suit_of), trump, suits)

    @cached_property
    def height(self) -> Mapping[Card, int]:
        """One order of all the cards: by rank within their suits, and trumps above the rest."""
        suit_of = self.suit_of
        order = sorted(
            suit_of, key=lambda c: (suit_of[c] == self.trump, self.strength[suit_of[c]][c], c)
        )
        return {card: at for at, card in enumerate(order)}

    def winner(self, leader: int, cards: Cards, ring: Ring | None = None) -> int:
        """The seat that takes a full trick. Without a `ring`, every seat has played to it."""
        best = cards[0]
        strength = self.strength[self.suit_of[best]]
        for card in cards:
            if strength[card] > strength[best]:
                best = card
        place = cards.index(best)
        return (leader + place) % len(cards) if ring is None else ring[leader][place]

    def best(self, cards: Cards) -> Card:
        """The card that is winning a trick so far."""
        return max(cards, key=self.strength[self.suit_of[cards[0]]].__getitem__)

    def in_order(self, cards: Cards, suits: Sequence[str]) -> list[Card]:
        """Cards as a player holds them: by these suits, each from high to low."""
        held = set(cards)
        return [card for suit in suits for card in self.suits.get(suit, ())[::-1] if card in held]

    def held(self, hand: Hand, suit: str) -> list[Card]:
        """The cards of a suit that a hand shows."""
        suit_of = self.suit_of.get
        return [card for card in hand or () if suit_of(card) == suit]

    def trumps_in(self, hand: Hand) -> list[Card]:
        return self.held(hand, self.trump) if self.trump else []

    def followers(self, hand: Hand, trick: Cards) -> list[Card]:
        """The cards that a hand shows of the suit led."""
        return self.held(hand, self.suit_of[trick[0]]) if trick else []


def judge_following(
    ranking: Ranking, trick: Cards, seat: int, hand: Hand, card: Card
) -> Violation | None:
    """Refuse a card that does not follow suit while the hand shows one that would."""
    if not trick:
        return None
    led = ranking.suit_of[trick[0]]
    if ranking.suit_of[card] == led or not (held := ranking.followers(hand, trick)):
        return None
    return MUST_FOLLOW_SUIT.broken(suit=led, seat=seat, cards=tuple(held))


def plays_in(tricks: Iterable[Trick], ring: Ring) -> Iterator[tuple[int, int, Card]]:
    """Each card, after the index of its trick and the seat that played it."""
    for index, trick in enumerate(tricks):
        for seat, card in zip(ring[trick.leader], trick.cards, strict=False):
            yield index, seat, card


def played_by(tricks: Iterable[Trick], ring: Ring, seat: int) -> Cards:
    return tuple([card for _, player, card in plays_in(tricks, ring) if player == seat])


class Void(NamedTuple):
    """A seat did not follow `suit` in a `trick` (counted from 0), and so claimed to hold none."""

    trick: int
    seat: int
    suit: str
    played: Card

    def disproved_by(self, card: Card, tricks_played: int) -> dict[str, Any]:
        """The params of a message about a later card of that suit. Its tricks count from 1."""
        then = {"seat": self.seat, "suit": self.suit, "played": self.played}
        return {**then, "trick": self.trick + 1, "card": card, "later_trick": tricks_played + 1}


def voids(ranking: Ranking, tricks: Iterable[Trick], ring: Ring) -> Iterator[Void]:
    """Every failure to follow suit, in order."""
    suit_of = ranking.suit_of
    for index, trick in enumerate(tricks):
        led = suit_of[trick.cards[0]]
        for card in trick.cards:
            if suit_of[card] != led:
                yield Void(index, ring[trick.leader][trick.cards.index(card)], led, card)


def disproved_void(
    ranking: Ranking, tricks: Iterable[Trick], ring: Ring, seat: int, card: Card
) -> Void | None:
    """The first trick in which the seat could have followed with `card`, and did not."""
    suit = ranking.suit_of[card]
    shown = voids(ranking, tricks, ring)
    return next((void for void in shown if void.seat == seat and void.suit == suit), None)
