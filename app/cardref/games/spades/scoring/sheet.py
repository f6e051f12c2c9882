"""The score sheet of a game, with a row for each hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from operator import sub
from typing import Any, Self

from cardref.engine.errors import ImpossibleState
from cardref.engine.moves.verdicts import Violation
from cardref.engine.naming import named
from cardref.engine.scoring.scores import Lines, Outcome, added
from cardref.engine.scoring.sheets import (
    Figures,
    Row,
    Scorekeeper,
    Sheet,
    written_figures,
    written_totals,
)
from cardref.games.spades import first_hand
from cardref.games.spades.rules.rulebook import RULEBOOK, SpadesRules
from cardref.games.spades.scoring.endings import outcome_of
from cardref.games.spades.scoring.facts import Facts
from cardref.games.spades.scoring.hands import SpadesScore
from cardref.games.spades.scoring.score_hand import score_facts
from cardref.games.spades.scoring.tallies import checked_tallies, require_kept, tallies_defects
from cardref.games.spades.state import Tallies
from cardref.messages.templates import names_at
from cardref.values import updated


class SpadesRow(Row, SpadesScore):
    """A hand's score. A row that could not be scored has only the tallies."""

    points: tuple[int, ...] = ()
    lines: Lines = ()
    outcome: Outcome | None = None
    violations: tuple[Violation, ...] = ()


class SpadesSheet(Tallies, Sheet[SpadesRow]):
    """The rows, and the tallies after the last."""


@dataclass(frozen=True)
class Totals:
    tallies: Tallies
    outcome: Outcome | None
    # Rows that could not be scored. They are not in the tallies, but count towards `max_hands`.
    unscored: int = 0
    # Whether the next row is a hand without bidding. A miswritten `hands_played` changes nothing.
    unbid: bool = False


class SpadesScorekeeper(Scorekeeper[Totals]):
    heading_type = Tallies
    entry_type = Facts
    row_type = SpadesRow
    sheet_type = SpadesSheet

    def __init__(self, heading: Mapping[str, Any]) -> None:
        self._rules = RULEBOOK.rules_in(heading)
        tallies = checked_tallies(self._rules, heading)
        self._heading, unbid = heading, self._rules.bids_itself(tallies.hands_played)
        self.opening = Totals(tallies, outcome_of(self._rules, tallies), unbid=unbid)

    @classmethod
    def of_whole_game(cls, rules: SpadesRules) -> Self:
        """For a sheet that is known to begin with the game's first hand."""
        return cls({"rules": rules.given, "hands_played": 0})

    def enter(self, totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
        ImpossibleState.raise_if(tallies_defects(self._rules, facts))
        require_kept(self._rules, facts.get("claimed", {}), "/claimed")
        hand = Facts.of(facts)
        if totals.unbid and (pointer := next(hand.bid_pointers(), None)):
            first_hand.require_count(self._rules, self._heading, pointer)
        before, unpaid = totals.tallies, self._unpaid_bags(totals.tallies)
        counted = updated(
            before,
            bags=tuple(map(sub, before.bags, unpaid)),
            hands_played=before.hands_played + totals.unscored,
        )
        result = score_facts(self._rules, hand, counted, scores_known=True, unbid=totals.unbid)
        bags = added(result.bags, unpaid)
        result = updated(result, bags=bags, hands_played=before.hands_played + 1)
        return vars(result), Totals(result.tallies, result.outcome, totals.unscored)

    def _unpaid_bags(self, written: Tallies) -> tuple[int, ...]:
        """Bags whose penalty a keeper has missed. That was one slip, and is not due again."""
        rules = self._rules
        return tuple(
            bags - bags % rules.bag_limit if rules.bag_penalty else 0 for bags in written.bags
        )

    def following(self, before: Totals, by_sheet: Figures, facts: Figures) -> Figures:
        rules, claimed = self._rules, facts["claimed"]
        figures = {name: list(by_sheet[name]) for name in ("points", "scores", "bags")}
        gaps: tuple[Any, ...] = (None,) * rules.sides
        by_side = zip(*(written_figures(claimed, name, gaps) for name in figures), strict=True)
        for side, (points, total, bags) in enumerate(by_side):
            had, due = before.tallies.scores[side], by_sheet["points"][side]
            gained = points if points is not None else due if total is None else total - had
            if points is not None and total == had + points:
                figures["scores"][side] = total
            if gained - due == rules.bag_penalty != 0 and bags == (
                by_sheet["bags"][side] + rules.bag_limit
            ):
                figures["bags"][side] = bags  # they stand because their penalty was missed
            # A row that could not be scored may have had bags, which move a later penalty.
            if before.unscored and bags is None and abs(gained - due) == rules.bag_penalty:
                figures["points"][side] = gained
                if points is None:
                    figures["scores"][side] = had + gained
        return {**by_sheet, **{name: tuple(each) for name, each in figures.items()}}

    def passed_over(self, totals: Totals, _: Figures) -> Totals:
        # Nobody is known to have been set in it, and no game is to be lost on a guess.
        tallies = totals.tallies.with_runs(0 for _ in totals.tallies.sets_running)
        unscored = totals.unscored + 1
        counted = updated(tallies, hands_played=tallies.hands_played + unscored)
        return Totals(tallies, outcome_of(self._rules, counted), unscored)

    def running(self, totals: Totals) -> Figures:
        return vars(totals.tallies)

    def as_written(self, before: Totals, after: Totals, facts: Figures) -> Totals:
        claimed, true = facts.get("claimed", {}), after.tallies
        written = Tallies(
            scores=written_totals(claimed, "scores", before.tallies.scores, true.scores),
            bags=written_figures(claimed, "bags", true.bags),
            sets=written_figures(claimed, "sets", true.sets),
            hands_played=claimed.get("hands_played", true.hands_played),
        ).with_runs(written_figures(claimed, "sets_running", true.sets_running))
        return replace(after, tallies=written)

    def outcome(self, totals: Totals) -> Outcome | None:
        return totals.outcome

    def with_names(self, sheet: Sheet[Any], names: tuple[str, ...]) -> Sheet[Any]:
        return named(sheet, names_at(names, self._rules.players, self._rules.sides))
