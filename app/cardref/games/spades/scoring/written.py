"""A game as its keeper saw it, which tells a new fault on his sheet from one that is carried."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from cardref.engine.errors import Defect, NoRuling
from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.claims import discrepancies
from cardref.engine.scoring.scores import added
from cardref.engine.scoring.sheets import Figures, written_figures
from cardref.games.spades import laws
from cardref.games.spades.allowed_bids import judge_deficit
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.endings import outcome_of
from cardref.games.spades.scoring.facts import PartnerFacts, SideFacts
from cardref.games.spades.scoring.sheet import SpadesRow, SpadesScorekeeper
from cardref.games.spades.state import Tallies

F = TypeVar("F", bound=PartnerFacts)


class WrittenGame:
    """Goes down a sheet, and believes every figure on it."""

    def __init__(self, rules: SpadesRules) -> None:
        self._rules, self._keeper = rules, SpadesScorekeeper.of_whole_game(rules)
        self._totals = self._keeper.opening
        # What the hands' own scores add up to, from the last total that stood in a row of its own.
        self._sums = self._totals.tallies.scores

    def follow(self, facts: Figures, row: SpadesRow) -> None:
        keeper, before = self._keeper, self._totals
        after = keeper.passed_over(before, facts) if row.problem else keeper.enter(before, facts)[1]
        self._totals = keeper.as_written(before, after, facts)
        points = row.points or (0,) * self._rules.sides
        self._sums = added(self._sums, written_figures(facts.get("claimed", {}), "points", points))

    def bears_out_bags(self, side: int, bags: int) -> bool:
        return bags == self._totals.tallies.bags[side]

    def bears_out_total(self, side: int, total: int) -> bool:
        return total in (self._totals.tallies.scores[side], self._sums[side])

    def go_on_from(self, side: int, total: int) -> None:
        self._sums = (*self._sums[:side], total, *self._sums[side + 1 :])

    def hides_the_end(self, row: SpadesRow, reason: str) -> bool:
        """Whether the true tallies have ended the game for this reason, and the written not."""
        true = outcome_of(self._rules, Tallies.from_fields(vars(row), self._rules))
        is_going = outcome_of(self._rules, self._totals.tallies) is None
        return is_going and true is not None and true.reason == reason

    def allows(self, violation: Violation) -> bool:
        """Whether a blind bid was far enough behind by the written totals, if not by the true."""
        if violation.code != laws.NOT_FAR_ENOUGH_BEHIND.code:
            return False
        seat = self._rules.seats_of(violation.params["side"])[0]
        return judge_deficit(self._rules, self._totals.tallies.scores, seat) is None

    def recounts(self, facts: Figures, miscount: Defect) -> Iterator[tuple[int, SideFacts]]:
        """Each change to one count of tricks that makes the row add up and fit its claims."""
        sides, short = facts["sides"], miscount.params["due"] - miscount.params["found"]
        for side, entry in enumerate(sides):
            for mended in _with_more_tricks(entry, short):
                tried = {**facts, "sides": (*sides[:side], mended, *sides[side + 1 :])}
                try:
                    figures, _ = self._keeper.enter(self._totals, tried)
                except NoRuling:
                    continue
                if not discrepancies(facts.get("claimed", {}), figures):
                    yield side, mended


def _with_more_tricks(entry: F, more: int) -> Iterator[F]:
    if entry.tricks_won + more >= 0:
        yield replace(entry, tricks_won=entry.tricks_won + more)
    if isinstance(entry, SideFacts) and entry.partner is not None:
        yield from (replace(entry, partner=each) for each in _with_more_tricks(entry.partner, more))
