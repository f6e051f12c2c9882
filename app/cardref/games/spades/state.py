"""A position in Spades, and the tallies that run from hand to hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from cardref.engine.scoring.scores import Outcome
from cardref.families.tricks.state import TrickState
from cardref.games.spades.moves import Call
from cardref.games.spades.rules.rulebook import SpadesRules


class Phase(StrEnum):
    BID = "bid"
    PASS = "pass"  # noqa: S105 - no password
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True)
class Tallies:
    """The game so far; all but `hands_played` by side."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    hands_played: int

    @classmethod
    def from_fields(cls, sent: Mapping[str, Any], rules: SpadesRules) -> "Tallies":
        """The tallies among a request's fields; zero for those left out."""
        zeros = (0,) * rules.sides
        return cls(
            sent.get("scores", zeros),
            sent.get("bags", zeros),
            sent.get("sets", zeros),
            sent.get("hands_played", 0),
        )


class SpadesState(TrickState):
    phase: Phase
    rules: SpadesRules
    bids: tuple[Call | None, ...]
    looked: tuple[bool, ...]
    tricks_won: tuple[int, ...]
    spades_broken: bool
    reneges: tuple[int, ...]
    reneged_suits: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    hands_played: int
    outcome: Outcome | None

    @property
    def tallies(self) -> Tallies:
        return Tallies(self.scores, self.bags, self.sets, self.hands_played)

    @property
    def tricks_counted(self) -> tuple[int, ...] | None:
        return self.if_sent(SpadesState.tricks_won)

    @property
    def on_first_trick(self) -> bool:
        return not any(self.tricks_won)


def defaults(rules: SpadesRules) -> dict[str, Any]:
    """The fields that a caller may always leave out."""
    zeros = (0,) * rules.sides
    return {
        "reneges": zeros,
        "reneged_suits": ((),) * rules.players,
        "scores": zeros,
        "bags": zeros,
        "sets": zeros,
        "hands_played": 0,
        "outcome": None,
    }
