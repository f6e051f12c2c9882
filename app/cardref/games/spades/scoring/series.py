"""A game of Spades as its deals leave it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from cardref.engine.scoring.scores import Outcome
from cardref.families.turns.series import Series, Verified
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.endings import outcome_of
from cardref.games.spades.scoring.hands import SpadesScore
from cardref.games.spades.scoring.tallies import checked_tallies
from cardref.games.spades.state import SpadesState, Tallies


class SpadesVerified(Tallies, Verified[SpadesScore]):
    """With the tallies after the last deal."""


@dataclass(frozen=True)
class SpadesSeries(Series[SpadesState]):
    heading_type = Tallies
    reply_type = SpadesVerified

    tallies: Tallies
    outcome: Outcome | None

    @classmethod
    def opening(cls, rules: SpadesRules, heading: Mapping[str, Any]) -> Self:
        tallies = checked_tallies(rules, heading)
        return cls(tallies, outcome_of(rules, tallies))

    def after(
        self, state: SpadesState, _: SpadesScore | None, __: Mapping[str, Any] | None
    ) -> Self:
        return type(self)(state.tallies, state.outcome)

    @property
    def totals(self) -> Mapping[str, Any]:
        return vars(self.tallies)
