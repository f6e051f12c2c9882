"""The list of three players who keep their seats, as its deals leave it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from cardref.declaring import (
    BySeat,
)
from cardref.engine.errors import ImpossibleState
from cardref.engine.scoring.scores import Outcome
from cardref.families.turns.series import Series, Verified
from cardref.games.skat.deck import SEATS
from cardref.games.skat.lists.accounts import (
    Account,
    Accounts,
    after_game,
    after_ramsch,
    games_defects,
    outcome_of,
)
from cardref.games.skat.lists.bock import BockQueue
from cardref.games.skat.lists.heading import ListLength
from cardref.games.skat.rules import SkatRules
from cardref.games.skat.scoring.facts import EarlyEndFacts
from cardref.games.skat.scoring.score import PASSED_IN, SkatScore
from cardref.games.skat.state import SkatState

_NO_BOCK = BockQueue(SEATS)


class SkatVerified(Verified[SkatScore]):
    totals: Annotated[BySeat[int], "By seat: its `total`, as a list counts it."]


@dataclass(frozen=True)
class SkatSeries(Series[SkatState]):
    heading_type = ListLength
    reply_type = SkatVerified

    games: int | None
    played: int = 0
    accounts: Accounts = (Account(),) * SEATS
    queue: BockQueue = _NO_BOCK
    outcome: Outcome | None = None

    @classmethod
    def opening(cls, _: SkatRules, heading: Mapping[str, Any]) -> Self:
        ImpossibleState.raise_if(games_defects(heading.get("games"), SEATS))
        return cls(heading.get("games"))

    def after(
        self, state: SkatState, score: SkatScore | None, row: Mapping[str, Any] | None
    ) -> Self:
        accounts, played, score = self.accounts, self.played + 1, score or PASSED_IN
        if score.seat_points is not None:
            accounts = after_ramsch(accounts, range(SEATS), score.seat_points)
        elif state.declarer is not None and score.points is not None:
            won = bool(score.won)
            accounts = after_game(state.rules, accounts, state.declarer, score.points, won=won)
        outcome = outcome_of(accounts, played, self.games)
        queue = self.queue.after(state.rules, _as_read(state, row or {}), score)
        return replace(self, played=played, accounts=accounts, queue=queue, outcome=outcome)

    @property
    def next_deal(self) -> Mapping[str, Any]:
        return {"bock": self.queue.bock}

    @property
    def totals(self) -> Mapping[str, Any]:
        return {"totals": tuple(account.total for account in self.accounts)}


def _as_read(state: SkatState, row: Mapping[str, Any]) -> dict[str, Any]:
    """A row from play is in its JSON form. A list has values in place of its objects."""
    read = dict(row)
    if "contract" in row:
        read["contract"] = state.contract
    if "early_end" in row:
        read["early_end"] = EarlyEndFacts.of(row["early_end"])
    return read
