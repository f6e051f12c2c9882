"""The score sheet of a game, with a row for each hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardref.core.errors import ImpossibleState
from cardref.core.scores import Outcome
from cardref.core.sheets import Figures, Scorekeeper, written_figures, written_totals
from cardref.games.spades.endings import outcome_of
from cardref.games.spades.rules import RULEBOOK
from cardref.games.spades.score_hand import Facts, score_facts
from cardref.games.spades.state import Tallies
from cardref.games.spades.tallies import checked_tallies, tallies_defects


@dataclass(frozen=True)
class Totals:
    tallies: Tallies
    outcome: Outcome | None


class SpadesScorekeeper(Scorekeeper[Totals]):
    def __init__(self, heading: Mapping[str, Any]) -> None:
        self._rules = RULEBOOK.rules_in(heading)
        tallies = checked_tallies(self._rules, heading)
        self.opening = Totals(tallies, outcome_of(self._rules.scoring, tallies))

    def enter(self, totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
        ImpossibleState.raise_if(tallies_defects(self._rules, facts))
        result = score_facts(self._rules, Facts.of(facts), totals.tallies, scores_known=True)
        return vars(result), Totals(result.tallies, result.outcome)

    def running(self, totals: Totals) -> Figures:
        return vars(totals.tallies)

    def as_written(self, before: Totals, after: Totals, facts: Figures) -> Totals:
        claimed, true = facts.get("claimed", {}), after.tallies
        written = Tallies(
            written_totals(claimed, "scores", before.tallies.scores, true.scores),
            written_figures(claimed, "bags", true.bags),
            written_figures(claimed, "sets", true.sets),
            claimed.get("hands_played", true.hands_played),
        )
        return replace(after, tallies=written)

    def outcome(self, totals: Totals) -> Outcome | None:
        return totals.outcome
