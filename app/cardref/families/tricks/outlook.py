"""What a player who remembers the cards can tell about his own, and about the trick."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Self

from cardref.engine.cards.notation import Card, Cards
from cardref.families.tricks.ranking import Ranking, voids
from cardref.families.tricks.state import TrickState


class Holding:
    """A hand against the cards that are out: neither in it, nor known to be `gone`."""

    def __init__(self, ranking: Ranking, hand: Cards, gone: Iterable[Card] = ()) -> None:
        self.ranking, self.hand = ranking, hand
        self._out = tuple(ranking.deck.difference(hand, gone))

    def rank(self, card: Card) -> int:
        """Its place in its own suit, from 1 for the lowest."""
        return self.ranking.strength[self.ranking.suit_of[card]][card]

    def own(self, suit: str) -> list[Card]:
        return self.ranking.held(self.hand, suit)

    def out(self, suit: str) -> list[Card]:
        return self.ranking.held(self._out, suit)

    def length(self, card: Card) -> int:
        """How many cards the hand has of this one's suit."""
        return len(self.own(self.ranking.suit_of[card]))

    def higher_out(self, card: Card) -> int:
        rank = self.rank(card)
        return sum(self.rank(other) > rank for other in self.out(self.ranking.suit_of[card]))

    def lower_out(self, card: Card) -> int:
        return len(self.out(self.ranking.suit_of[card])) - self.higher_out(card)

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
        played = (card for trick in self._tricks for card in trick.cards)
        super().__init__(ranking, hand, (*played, *put_away))
        self.trumps, self.trick = trumps, state.trick
        # From the lowest up, trumps last: `min` and `max` then settle a tie for the lower card.
        self.legal = sorted(legal, key=lambda card: (self.is_trump(card), self.rank(card), card))

    def without(self, *cards: Card) -> Self:
        """With these cards out of the question, unless no others are legal."""
        other = copy(self)
        other.legal = [card for card in self.legal if card not in cards] or self.legal
        vars(other).pop("winners", None)
        return other

    def is_trump(self, card: Card) -> bool:
        return self.ranking.suit_of[card] == self.trumps

    @property
    def to_come(self) -> list[int]:
        """The seats that play to the trick after this one."""
        return list(self._ring[self._tricks[-1].leader][len(self.trick) + 1 :])

    @cached_property
    def best(self) -> Card:
        """The card that is winning the trick, once it is led."""
        return self.ranking.best(self.trick)

    @property
    def winning(self) -> int:
        """The seat that played it."""
        return self._ring[self._tricks[-1].leader][self.trick.index(self.best)]

    @cached_property
    def winners(self) -> list[Card]:
        """The legal cards that beat it, from the lowest up."""
        return [card for card in self.legal if self._strength(card) > self._strength(self.best)]

    @property
    def losers(self) -> list[Card]:
        return [card for card in self.legal if card not in self.winners]

    def stands(self, card: Card, rivals: Iterable[int]) -> bool:
        """Whether a card that is winning should still be, when the rivals have played."""
        led = self.ranking.suit_of[(self.trick or (card,))[0]]
        for seat in set(rivals).intersection(self.to_come):
            suit = led if self._may_hold(seat, led) else self.trumps or led
            beats = (self.ranking.strength[led][other] for other in self.out(suit))
            if self._may_hold(seat, suit) and max(beats) > self.ranking.strength[led][card]:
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

    def _strength(self, card: Card) -> int:
        return self.ranking.strength[self.ranking.suit_of[self.trick[0]]][card]

    def _may_hold(self, seat: int, suit: str) -> bool:
        return bool(self.out(suit)) and (seat, suit) not in self._shown_out

    @cached_property
    def _shown_out(self) -> set[tuple[int, str]]:
        begun = (trick for trick in self._tricks if trick.cards)
        return {(void.seat, void.suit) for void in voids(self.ranking, begun, self._ring)}
