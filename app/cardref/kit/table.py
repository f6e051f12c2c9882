"""The state of a game that is played for points over many hands, its facts, and its score."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Self

from cardref.declaring import BySide, Count, Public, Seat
from cardref.engine.cards.hands import (
    face_down,
    has_hidden,
    hidden_hand,
    known,
    put,
    with_cards,
    without_all,
)
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.errors import MissingInformation
from cardref.engine.moves.verdicts import Violation
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.scores import HandScore, Outcome
from cardref.families.turns.state import TurnState, judge_holding
from cardref.kit.rules import Ending, TableRules
from cardref.values import Value, updated


class Tallies(Value):
    """What runs from hand to hand. A state, facts and a score all have these."""

    scores: Annotated[Public[BySide[int]], "The game's score, by side."]
    hands_played: Annotated[Public[Count], "How many hands have been scored."]


class Table(TurnState, Tallies):
    """A position. `scores` and `outcome` may always be left out."""

    rules: TableRules
    outcome: Public[Outcome | None]

    @classmethod
    def counts_hands(cls, rules: Any) -> bool:  # noqa: ARG003
        """Whether a hand's rules hang on `hands_played`, which is then never taken to be 0."""
        return False

    @property
    def hand_size(self) -> int:
        """How many cards each seat is dealt."""
        return len(self.rules.deck) // self.rules.players

    @property
    def is_played_out(self) -> bool:
        """Whether the hand has come to its end in play."""
        return self.phase == "over"

    @property
    def number(self) -> int:
        """How many hands came before this one. Once it is scored, `hands_played` includes it."""
        if self.if_sent(Table.phase) != "over":
            return self.hands_played
        is_conceded = self.outcome is not None and self.outcome.reason == Ending.CONCEDED
        return max(self.hands_played - (not is_conceded or self.is_played_out), 0)

    def holders(self) -> Iterable[tuple[Card, int]]:
        """Cards that are known to have gone into a seat's hand, however hidden that is."""
        return ()

    def may_be_hidden_in(self, deck: frozenset[Card], seat: int) -> frozenset[Card]:
        unseen = self.unseen(deck)
        with suppress(MissingInformation):
            return unseen - {card for card, holder in self.holders() if holder != seat}
        return unseen

    def in_phase(self, phase: str, turn: int | None, **changes: Any) -> Self:
        own = self.declared_type("phase")(phase)
        return updated(self, phase=own, turn=turn, **changes)

    def over(self, **changes: Any) -> Self:
        """The state at the end of the hand, which the kit then scores."""
        return self.in_phase("over", None, **changes)

    def holding(self, seat: int, cards: Cards) -> Violation | None:
        """Refuse cards that the seat does not hold."""
        return judge_holding(self, self.rules.cards, seat, cards)

    def each_card(self, seat: int) -> Iterator[Card]:
        """For a list of moves: the seat's cards, and then an error if it may have more."""
        yield from known(self.hands[seat])
        if has_hidden(self.hands[seat]):
            raise hidden_hand(seat)

    def face_down(self, seat: int) -> Self:
        return updated(self, hands=put(self.hands, seat, face_down(self.hands[seat])))

    def giving_up(self, seat: int, cards: Cards) -> Self:
        return updated(self, hands=put(self.hands, seat, without_all(self.hands[seat], cards)))

    def taking(self, seat: int, cards: Cards) -> Self:
        return updated(self, hands=put(self.hands, seat, with_cards(self.hands[seat], cards)))


class Facts(Snapshot, Tallies):
    """What a hand is scored from, with the tallies before it.

    `hands_played` is there only if it is known.
    """

    pointer = ""
    rules: TableRules


class Score(Tallies, HandScore):
    """A hand's points by side, and the tallies after it."""

    points: Annotated[BySide[int], "This hand's points, by side."]
    outcome: Outcome | None
    violations: Annotated[
        tuple[Violation, ...], "What was against the rules. The hand is scored anyway."
    ]


@dataclass(frozen=True)
class SideAtTable:
    """Who plays on a side."""

    seats: Annotated[tuple[Seat, ...], "Its seats."]


class Details(Value):
    to_move: Annotated[
        tuple[Seat, ...], "The seats that the game waits for, as far as the view shows."
    ]
    sides: Annotated[BySide[SideAtTable], "By side."]
