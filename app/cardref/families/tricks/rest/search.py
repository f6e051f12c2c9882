"""The search for a line of play that breaks a claim, with every hand open."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise, product
from typing import Generic, TypeAlias, cast

from cardref.engine.cards.notation import Card, Cards
from cardref.engine.moves.kinds import Play
from cardref.engine.pacing import paced
from cardref.families.tricks.rest import certainty
from cardref.families.tricks.rest.card_play import CardPlay
from cardref.families.tricks.state import T, TrickState

Line: TypeAlias = tuple[Play, ...]


@dataclass(frozen=True)
class Claim:
    """`seat` says that no more tricks go to the `barred` seats."""

    seat: int
    barred: frozenset[int]
    any_order: bool

    def is_helped_by(self, seat: int) -> bool:
        """Whether the seat plays as well as it can for the claim. All others play to break it."""
        return seat == self.seat and not self.any_order


class OutOfBudget(Exception):
    """The search has seen as many positions as it may."""


class Search(Generic[T]):
    """Depth first, with a table of the positions between tricks. Each card tried is a position."""

    def __init__(self, play: CardPlay[T], start: T, claim: Claim, budget: int) -> None:
        self._play, self._claim = play, claim
        self._ranking, self._points = play.ranking(start), play.points(start)
        self._ring = start.ring(len(start.hands))
        self._table: dict[Hashable, Line | None] = {}
        self._positions = paced(range(budget))

    def refutation(self, state: T) -> Line | None:
        """The plays that break the claim, or None if it holds."""
        seat = _turn(state)
        lines = (self._refutation_after(state, move) for move in self._choices(state, seat))
        if not self._claim.is_helped_by(seat):
            return next(filter(None, lines), None)
        # Every choice must fail. The one that holds out longest is the one worth showing.
        longest: Line = ()
        for line in lines:
            if line is None:
                return None
            longest = max(longest, line, key=len)
        return longest

    def _refutation_after(self, state: T, move: Play) -> Line | None:
        if next(self._positions, None) is None:
            raise OutOfBudget
        state = self._play.after(state, move)
        line = self.refutation(state) if state.trick else self._refutation_between_tricks(state)
        return None if line is None else (move, *line)

    def _refutation_between_tricks(self, state: T) -> Line | None:
        if state.turn in self._claim.barred:
            return ()
        if not any(state.hands):
            return None
        key = (state.turn, state.hands, self._points_by_seat(state) if self._points else ())
        if key not in self._table:
            is_certain = self._claimant_can_duck(state) or self._leader_takes_all(state)
            line = None if is_certain else self.refutation(state)
            # Asked last, so that a claim which holds anyway needs no field for it.
            self._table[key] = None if line is None or self._play.stops(state) else line
        return self._table[key]

    # Two short cuts, by the conditions on which a hand is laid down.

    def _claimant_can_duck(self, state: T) -> bool:
        ranking, seat, hands = self._ranking, self._claim.seat, _hands(state)
        if seat not in self._claim.barred or ranking.trumps_in(hands[seat]):
            return False
        others = tuple(chain(*hands[:seat], *hands[seat + 1 :]))
        runs = self._runs(state, seat)
        return not any(certainty.may_be_underplayed(ranking, run, others) for run in runs)

    def _leader_takes_all(self, state: T) -> bool:
        ranking, seat, hands = self._ranking, _turn(state), _hands(state)
        others = hands[:seat] + hands[seat + 1 :]
        for run, other in product(self._runs(state, seat), others):
            if certainty.may_be_trumped(ranking, run, other):
                return False
            if certainty.may_be_beaten(ranking, run, other):
                return False
        leads = certainty.opening_leads(ranking, hands[seat], tuple(chain(*others)))
        return any(self._play.judge(state, Play(seat, card)) is None for card in leads)

    def _runs(self, state: T, seat: int) -> list[Cards]:
        """A seat that may choose the worst order must be sure of each card by itself."""
        hand = _hands(state)[seat]
        return [hand] if self._claim.is_helped_by(seat) else [(card,) for card in hand]

    def _choices(self, state: T, seat: int) -> list[Play]:
        """The legal plays, less those that equal another, with the likeliest first."""
        ranking, hand = self._ranking, _hands(state)[seat]
        plays = (Play(seat, card) for card in ranking.followers(hand, state.trick) or hand)
        legal = [play.card for play in plays if self._play.judge(state, play) is None]
        if len(legal) > 1:
            legal = self._likeliest_first(state, seat, list(self._distinct(state, seat, legal)))
        return [Play(seat, card) for card in legal]

    def _distinct(self, state: T, seat: int, cards: list[Card]) -> Iterator[Card]:
        """The lowest of each run of cards that no rival's card divides.

        Barred seats are no rivals to each other: the claim is broken whichever of them wins.
        """
        ranking, hands, barred = self._ranking, _hands(state), self._claim.barred
        allies = barred if seat in barred else {seat}
        rivals = [card for other, hand in enumerate(hands) if other not in allies for card in hand]
        for back, card in enumerate(reversed(state.trick), 1):
            if self._ring[seat][-back] not in allies:
                rivals.append(card)
        for suit, strength in ranking.strength.items():
            if own := sorted(ranking.held(tuple(cards), suit), key=strength.__getitem__):
                theirs = [strength[card] for card in ranking.held(tuple(rivals), suit)]
                yield own[0]
                for lower, card in pairwise(own):
                    divided = any(strength[lower] < each < strength[card] for each in theirs)
                    if divided or self._points.get(lower) != self._points.get(card):
                        yield card

    def _likeliest_first(self, state: T, seat: int, cards: list[Card]) -> list[Card]:
        ranking, claim = self._ranking, self._claim
        wants_the_trick = (seat in claim.barred) != claim.is_helped_by(seat)
        sheds_high = seat in claim.barred and claim.is_helped_by(seat)

        def rank(card: Card) -> int:
            return ranking.strength[ranking.suit_of[card]][card]

        def promise(card: Card) -> tuple[bool, int]:
            if not state.trick:
                return True, rank(card) if wants_the_trick else -rank(card)
            wins = ranking.best((*state.trick, card)) == card
            return wins == wants_the_trick, rank(card) if sheds_high else -rank(card)

        return sorted(cards, key=promise, reverse=True)

    def _points_by_seat(self, state: T) -> tuple[int, ...]:
        taken = [0] * len(state.hands)
        for trick in state.history:
            winner = self._ranking.winner(trick.leader, trick.cards, self._ring)
            taken[winner] += sum(self._points[card] for card in trick.cards)
        return tuple(taken)


def _turn(state: TrickState) -> int:
    """With every hand open, the gate admits no play without a seat to move."""
    return cast("int", state.turn)


def _hands(state: TrickState) -> tuple[Cards, ...]:
    return cast("tuple[Cards, ...]", state.hands)
