"""What a player who remembers the cards can tell about his own, and about the trick."""

from bisect import bisect_right
from collections.abc import Container, Iterable
from copy import copy
from typing import Self

from cardref.engine.cards.notation import Card, Cards
from cardref.families.tricks.ranking import Ranking
from cardref.families.tricks.state import TrickState


class Holding:
    """A hand against the cards that are out: neither in it, nor known to be `gone`."""

    def __init__(self, ranking: Ranking, hand: Cards, gone: Iterable[Card] = ()) -> None:
        self.ranking, self.hand = ranking, hand
        self._gone = {*hand, *gone}
        self._out: dict[str, list[Card]] = {}

    def rank(self, card: Card) -> int:
        """Its place in its own suit, from 1 for the lowest."""
        return self.ranking.strength[self.ranking.suit_of[card]][card]

    def own(self, suit: str) -> list[Card]:
        return self.ranking.held(self.hand, suit)

    def out(self, suit: str) -> list[Card]:
        """From the lowest up."""
        if (cards := self._out.get(suit)) is None:
            gone, every = self._gone, self.ranking.suits.get(suit, ())
            cards = self._out[suit] = [card for card in every if card not in gone]
        return cards

    def length(self, card: Card) -> int:
        """How many cards the hand has of this one's suit."""
        return len(self.own(self.ranking.suit_of[card]))

    def higher_out(self, card: Card) -> int:
        return len(self.out(self.ranking.suit_of[card])) - self.lower_out(card)

    def lower_out(self, card: Card) -> int:
        suit = self.ranking.suit_of[card]
        ranks = self.ranking.strength[suit]
        return bisect_right(self.out(suit), ranks[card], key=ranks.__getitem__)

    def guards(self, card: Card) -> int:
        """The hand's lower cards of its suit."""
        rank = self.rank(card)
        return sum(self.rank(other) < rank for other in self.own(self.ranking.suit_of[card]))

    def exposure(self, card: Card) -> int:
        """Above 0 if the others can play under it more often than its guards let it hide."""
        return self.lower_out(card) - self.guards(card)


class Outlook(Holding):
    """The holding of the seat that is to play one of `legal`."""

    def __init__(
        self,
        state: TrickState,
        ranking: Ranking,
        hand: Cards,
        legal: Iterable[Card],
        trumps: str | None,
        put_away: Cards = (),
    ) -> None:
        self._ring = state.ring(len(state.hands))
        self._tricks = (*state.history, state.open_trick(len(state.hands)))
        super().__init__(ranking, hand, put_away)
        self._gone.update(*[trick.cards for trick in self._tricks])
        self.trumps, self.trick = trumps, state.trick
        # From the lowest up, trumps last: `min` and `max` then settle a tie for the lower card.
        self.legal = sorted(legal, key=ranking.height.__getitem__)
        self.to_come = self._ring[self._tricks[-1].leader][len(self.trick) + 1 :]

    def without(self, *cards: Card) -> Self:
        """With these cards out of the question, unless no others are legal."""
        other = copy(self)
        other.legal = [card for card in self.legal if card not in cards] or self.legal
        return other

    def is_trump(self, card: Card) -> bool:
        return self.ranking.suit_of[card] == self.trumps

    @property
    def best(self) -> Card:
        """The card that is winning the trick, once it is led."""
        return self.ranking.best(self.trick)

    @property
    def winning(self) -> int:
        """The seat that played it."""
        return self._ring[self._tricks[-1].leader][self.trick.index(self.best)]

    @property
    def winners(self) -> list[Card]:
        """The legal cards that beat it, from the lowest up."""
        strength = self.ranking.strength[self.ranking.suit_of[self.trick[0]]]
        to_beat = strength[self.best]
        return [card for card in self.legal if strength[card] > to_beat]

    @property
    def losers(self) -> list[Card]:
        winners = self.winners
        return [card for card in self.legal if card not in winners]

    def stands(self, card: Card, rivals: Container[int]) -> bool:
        """Whether a card that is winning should still be, when the rivals have played."""
        led = self.ranking.suit_of[(self.trick or (card,))[0]]
        strength = self.ranking.strength[led]
        for seat in self.to_come:
            if seat in rivals:
                suit = led if self._may_hold(seat, led) else self.trumps or led
                if self._may_hold(seat, suit) and strength[self.out(suit)[-1]] > strength[card]:
                    return False
        return True

    def duck(self) -> Card:
        """The card for a player who wants no trick, now or later."""
        if not self.trick:
            return min(self.legal, key=lambda card: (self.lower_out(card), -self.higher_out(card)))
        if losers := self.losers:
            if self.ranking.followers(self.hand, self.trick):
                return losers[-1]
            return max(losers, key=lambda card: (self.exposure(card), self.rank(card)))
        # The last to play takes the trick whatever he does, so he is rid of his worst card.
        return self.winners[0 if self.to_come else -1]

    def _may_hold(self, seat: int, suit: str) -> bool:
        """Unless none is out, or it did not follow when the suit was led."""
        if not self.out(suit):
            return False
        suit_of = self.ranking.suit_of
        for trick in self._tricks:
            cards = trick.cards
            if cards and suit_of[cards[0]] == suit:
                place = self._ring[trick.leader].index(seat)
                if place < len(cards) and suit_of[cards[place]] != suit:
                    return False
        return True
