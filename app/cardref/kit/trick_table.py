"""The state of a trick-taking game for points."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Annotated, Self

from cardref.declaring import BySeat, Count, Public
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.errors import MissingInformation
from cardref.families.tricks.details import TrickDetails as CardDetails
from cardref.families.tricks.ranking import Ranking, Trick, plays_in
from cardref.families.tricks.seating import Ring, left_of, ring_of
from cardref.families.tricks.state import TrickState
from cardref.kit.bars import Bar, Breaking, Lack, lacks
from cardref.kit.rules import TableRules
from cardref.kit.table import Details, Table


@dataclass(frozen=True)
class TrickRules(TableRules):
    @property
    def bars(self) -> Sequence[Bar]:
        """The first that a card breaks is the one that is named."""
        return ()

    @property
    def breaking(self) -> Breaking | None:
        return None


class TrickTable(Table, TrickState):
    """A position. A game with trumps declares the field `trump`, a `Suit` or None."""

    rules: TrickRules
    tricks_won: Annotated[Public[BySeat[Count]], "Tricks taken in this hand, by seat."]

    @property
    def sitting_out(self) -> tuple[int, ...]:
        return ()

    def first_leader(self) -> int | None:
        """None if hidden cards would tell."""
        return self.next_in_play(self.dealer)

    def cards_before_play(self, seat: int) -> int:  # noqa: ARG002
        """How many it holds in this phase."""
        return self.hand_size

    def holder_of(self, card: Card) -> int | None:
        """Who holds a card or has played it, if that shows."""
        held = (seat for seat, hand in enumerate(self.hands) if hand and card in hand)
        played = (seat for _, seat, each in self.plays() if each == card)
        given = (seat for each, seat in self.holders() if each == card)
        return next(chain(held, played, given), None)

    def sure_to_hold(self, seat: int) -> Cards:  # noqa: ARG002
        """Cards that its hidden ones must include."""
        return ()

    def given_and_unseen(self, seat: int) -> Cards:
        """Those of its `holders` that the history shows it not to have played."""
        with suppress(MissingInformation):
            if self.past_tricks is not None and self.sent(TrickTable.trick):
                unseen = self.unseen(self.rules.cards)
                return tuple(card for card, to in self.holders() if to == seat and card in unseen)
        return ()

    def next_in_play(self, seat: int) -> int:
        return left_of(self.ring(self.rules.players), seat)

    def in_play(self) -> Self:
        """The state with the first lead to come."""
        return self.in_phase("play", self.first_leader())

    def ring(self, seats: int) -> Ring:
        return ring_of(seats, self.sitting_out)

    @property
    def ranking(self) -> Ranking:
        return self.rules.rankings[getattr(self, "trump", None)]

    @property
    def suits(self) -> Ranking:
        """The ranking as far as following suit goes, for which few games need their trumps."""
        return self.ranking if self.rules.trumps_change_suits else self.rules.rankings[None]

    @property
    def tricks_counted(self) -> tuple[int, ...] | None:
        return vars(self).get("tricks_won")

    @property
    def is_first_trick(self) -> bool:
        """A thin state may show it by its history, or by the size of the hand that is to play."""
        if self.tricks_counted is None:
            if self.if_sent(TrickTable.past_tricks) is not None:
                return not self.history
            if self.turn is not None and (hand := self.hands[self.turn]) is not None:
                return len(hand) == self.hand_size
        return not any(self.tricks_won)

    @property
    def is_played_out(self) -> bool:
        playing = self.ring(self.rules.players)[0]
        has_cards = bool(self.trick) or any(self.hands[seat] for seat in playing)
        return any(self.tricks_won) and not has_cards

    @property
    def to_move(self) -> tuple[int, ...]:
        """While hidden cards tell who leads, any seat that has some may be the one."""
        if self.turn is None and self.phase == "play":
            return tuple(s for s, hand in enumerate(self.hands) if hand is None or "??" in hand)
        return super().to_move

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks as far as they are kept, and the open one if its leader is known."""
        if self.if_sent(TrickTable.trick) and self.if_sent(TrickTable.turn) is not None:
            return (*self.history, self.open_trick(self.rules.players))
        return self.history

    def plays(self) -> Iterator[tuple[int, int, Card]]:
        """Each card of `tricks`, after the index of its trick and its seat."""
        return plays_in(self.tricks, self.ring(self.rules.players))

    def taken(self) -> tuple[Cards, ...]:
        """The cards in each seat's tricks."""
        if self.past_tricks is None:
            raise self.error_for_missing("past_tricks")
        ranking, ring = self.ranking, self.ring(self.rules.players)
        taken: list[Cards] = [()] * self.rules.players
        for trick in self.past_tricks:
            taken[ranking.winner(trick.leader, trick.cards, ring)] += trick.cards
        return tuple(taken)

    def tricks_by_side(self) -> tuple[int, ...]:
        sides = self.rules.sides
        return tuple(sum(self.tricks_won[side::sides]) for side in range(sides))

    def lacks(self) -> Iterator[Lack]:
        """What the seats have claimed not to hold, by playing barred cards."""
        rules = self.rules
        if not rules.bars or self.if_sent(TrickTable.past_tricks) is None:
            return iter(())
        breakers = rules.breaking.cards if rules.breaking else frozenset()
        return lacks(rules.bars, breakers, self.tricks, self.suits, self.ring(rules.players))


class TrickDetails(CardDetails, Details):
    trumps: Annotated[Cards, "From the highest down. None until they are known, or without any."]
