"""The option `bock_after`: the Bock deals that a list's games have earned, and not yet played."""

from dataclasses import dataclass, replace
from typing import Self

from cardref.engine.scoring.sheets import Figures
from cardref.games.skat.contracts import Contract
from cardref.games.skat.deck import ALL_POINTS, GameType
from cardref.games.skat.rules import BockAfter, EarlyEnd, SkatRules
from cardref.games.skat.scoring.early_ends import How, Side
from cardref.games.skat.scoring.facts import EarlyEndFacts, Facts
from cardref.games.skat.scoring.score import SkatScore

HALF = ALL_POINTS // 2
# A row from paper is scored by its written result. This key keeps what its card points said.
SPLIT_ON_PAPER = "split_on_paper"


@dataclass(frozen=True)
class BockQueue:
    """A round has a deal for each of the `players`. Rounds follow each other, and never stack."""

    players: int
    deals: int = 0

    @property
    def bock(self) -> int:
        """Of the next deal."""
        return min(self.deals, 1)

    def after(self, rules: SkatRules, row: Figures, score: SkatScore | None) -> Self:
        """`score` is None for a row that has none."""
        if not rules.bock_after or row.get("passed"):
            return self
        met = _met(rules, row, score) if score else set()
        rounds = len(met.intersection(rules.bock_after))
        return replace(self, deals=self.deals - self.bock + rounds * self.players)


def _met(rules: SkatRules, row: Figures, score: SkatScore) -> set[BockAfter]:
    """What a thin row does not show was not met."""
    facts = Facts.of(row)
    game = facts.contract.completed() if facts.sent(Facts.contract) else None
    is_split = game and score.card_points == HALF and _defenders_have_half(rules, game, facts)
    causes = {
        BockAfter.SPLIT: is_split or row.get(SPLIT_ON_PAPER),
        BockAfter.GRAND_HAND_WON: game and game.game is GameType.GRAND and game.hand and score.won,
        BockAfter.KONTRA_LOST: (facts.kontra or facts.re) and score.won,
        BockAfter.RE: facts.re,
    }
    return {cause for cause, is_met in causes.items() if is_met}


def _defenders_have_half(rules: SkatRules, contract: Contract, facts: Facts) -> bool:
    """When the declarer has half. Cards that are left in the hands may count for nobody."""
    if contract.is_null:
        return False
    on_the_server = rules.early_end is EarlyEnd.ISS
    if (end := facts.if_sent(Facts.early_end)) is None:
        return not (on_the_server and contract.announced)  # where the play stops once that is lost
    gives_the_rest = end.how is How.THROWN or (end.how is How.CONCEDED and on_the_server)
    if gives_the_rest and end.by is Side.DECLARER:
        return True
    return end.if_sent(EarlyEndFacts.defender_card_points) == HALF
