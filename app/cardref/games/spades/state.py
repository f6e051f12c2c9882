"""A position in Spades, and the tallies that run from hand to hand."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, Self, TypeAlias

from cardref.declaring import (
    Between,
    BySeat,
    BySide,
    Count,
    Public,
    Seat,
    Under,
)
from cardref.engine.cards.hands import only_own
from cardref.engine.cards.notation import Suit
from cardref.engine.scoring.scores import Outcome
from cardref.families.tricks.state import TrickState
from cardref.games.spades.allowed_bids import may_go_blind
from cardref.games.spades.moves import Call, Tricks
from cardref.games.spades.rules.options import FirstHand
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.values import Value, updated


class Phase(StrEnum):
    BID = "bid"
    PASS = "pass"  # noqa: S105 - no password
    PLAY = "play"
    OVER = "over"


class Tallies(Value):
    """The game so far; all but `hands_played` by side. `sets_running` needs its option."""

    scores: Annotated[Public[BySide[int]], "The game's score, by side."]
    bags: Annotated[Public[BySide[Count]], "Bags since the last penalty, by side."]
    sets: Annotated[Public[BySide[Count]], "How often each side has been set."]
    sets_running: Annotated[
        Public[BySide[Count]],
        Under("max_sets_running"),
        "In how many hands running each side has been set.",
    ] = ()
    hands_played: Annotated[Public[Count], "How many hands have been scored."]

    @classmethod
    def from_fields(cls, sent: Mapping[str, Any], rules: SpadesRules) -> "Tallies":
        """The tallies among a request's fields; zero for those left out."""
        zeros = (0,) * rules.sides
        return cls(
            scores=sent.get("scores", zeros),
            bags=sent.get("bags", zeros),
            sets=sent.get("sets", zeros),
            hands_played=sent.get("hands_played", 0),
        ).with_runs(sent.get("sets_running", zeros) if rules.max_sets_running else ())

    @classmethod
    def held_by(cls, holder: Value) -> "Tallies":
        """Those of a state or a score."""
        own = vars(holder)
        return cls.of({name: own[name] for name in cls.declared if name in own})

    def with_runs(self, runs: Iterable[int]) -> "Tallies":
        """With these `sets_running`. There are none where they are not kept."""
        return updated(self, sets_running=kept) if (kept := tuple(runs)) else self


Reneges: TypeAlias = Annotated[
    BySide[Annotated[int, Between(0, 99)]], "Reneges charged in this hand, by side."
]
Blind: TypeAlias = Annotated[
    BySide[bool],
    Under("blind_bid"),
    "By side: whether it bid blind. One partner then has the contract, one 0.",
]


class SpadesState(TrickState, Tallies):
    """A position in Spades. The tallies, the reneges and `outcome` may always be left out."""

    rules: SpadesRules
    phase: Phase
    bids: Annotated[Public[BySeat[Call | None]], "Each seat's bid; null until it is made."]
    blind: Public[Blind] = ()
    looked: Annotated[
        Public[BySeat[bool]], "By seat: whether it has seen its cards, so cannot bid blind."
    ]
    hints: Annotated[
        Public[BySeat[tuple[Tricks, ...]]],
        Under("table_talk"),
        "By seat: its hints in this hand, in order.",
    ] = ()
    misdealt: Annotated[
        Public[Seat | None],
        Under("misdeal"),
        "The seat that ended the hand with a misdeal, or null.",
    ] = None
    tricks_won: Annotated[Public[BySeat[Count]], "Tricks taken in this hand, by seat."]
    spades_broken: Annotated[Public[bool], "Whether a spade has been played in this hand."]
    reneges: Public[Reneges]
    reneged_suits: Annotated[
        Public[BySeat[tuple[Suit, ...]]], "By seat: the suits that it has been charged for."
    ]
    outcome: Public[Outcome | None]

    @property
    def tallies(self) -> Tallies:
        return Tallies.held_by(self)

    @property
    def tricks_counted(self) -> tuple[int, ...] | None:
        return vars(self).get("tricks_won")

    @property
    def on_first_trick(self) -> bool:
        return not any(self.tricks_won)

    @property
    def bids_itself(self) -> bool:
        """Whether this hand has no bidding. Once it is scored, `hands_played` includes it."""
        rules = self.rules
        if rules.first_hand is FirstHand.BID:
            return False
        is_over = self.if_sent(SpadesState.phase) is Phase.OVER
        is_scored = is_over and sum(self.tricks_counted or ()) == rules.tricks
        return rules.bids_itself(self.hands_played - is_scored)

    def is_blind(self, seat: int) -> bool:
        """Whether the seat has yet to see its cards."""
        return self.phase is Phase.BID and self.is_face_down(seat)

    def is_face_down(self, seat: int) -> bool:
        """Whether it was dealt its cards face down, and has neither looked nor bid."""
        return (
            may_go_blind(self.rules, self.scores, seat)
            and not self.looked[seat]
            and self.bids[seat] is None
        )

    def seen_otherwise(self, seat: int | None, _: Self) -> Mapping[str, Any]:
        return (
            {"hands": only_own(self.hands, None)}
            if seat is not None and self.is_blind(seat)
            else {}
        )

    def has_bid(self, side: int) -> bool:
        """Whether the side has finished its bidding."""
        return all(self.bids[seat] is not None for seat in self.rules.seats_of(side))


def defaults(rules: SpadesRules) -> dict[str, Any]:
    """The fields that a caller may always leave out."""
    zeros = (0,) * rules.sides
    return {
        "blind": (False,) * rules.sides,
        "hints": ((),) * rules.players,
        "reneges": zeros,
        "reneged_suits": ((),) * rules.players,
        "scores": zeros,
        "bags": zeros,
        "sets": zeros,
        "sets_running": zeros,
        "hands_played": 0,
        "outcome": None,
    }
