"""A position in Spades, and the tallies that run from hand to hand."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, ClassVar

from cardref.engine.scoring.scores import Outcome
from cardref.families.tricks.state import TrickState
from cardref.games.spades.moves import Call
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

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_running: tuple[int, ...] = ()
    hands_played: int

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


class SpadesState(TrickState):
    only_under: ClassVar[Mapping[str, str]] = {
        **TrickState.only_under,
        "hints": "table_talk",
        "blind": "blind_bid",
        "misdealt": "misdeal",
        "sets_running": "max_sets_running",
    }

    phase: Phase
    rules: SpadesRules
    bids: tuple[Call | None, ...]
    blind: tuple[bool, ...] = ()
    looked: tuple[bool, ...]
    hints: tuple[tuple[int, ...], ...] = ()
    misdealt: int | None = None
    tricks_won: tuple[int, ...]
    spades_broken: bool
    reneges: tuple[int, ...]
    reneged_suits: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_running: tuple[int, ...] = ()
    hands_played: int
    outcome: Outcome | None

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
