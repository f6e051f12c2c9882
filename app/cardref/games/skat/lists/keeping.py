"""The list that a table of three, four or five keeps."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cardref.engine.errors import ConflictingFields, Defect, ImpossibleState, NoRuling, defect
from cardref.engine.naming import named
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.scores import Outcome
from cardref.engine.scoring.sheets import Figures, Row, Scorekeeper, Sheet, written_figures
from cardref.games.skat.lists.accounts import (
    Account,
    Accounts,
    Standing,
    after_game,
    after_ramsch,
    games_defects,
    outcome_of,
    ranked,
)
from cardref.games.skat.lists.seating import TABLE_SIZES, Entry, Table
from cardref.games.skat.rules import RULEBOOK
from cardref.games.skat.scoring.facts import Facts
from cardref.games.skat.scoring.score import PASSED_IN, SkatScore
from cardref.games.skat.scoring.score_hand import DECLARED, score_hand, stated
from cardref.messages.templates import Names
from cardref.values import updated


@dataclass(frozen=True)
class NextDeal:
    """`seats` has forehand, middlehand and rearhand. Players are indexes in `names`."""

    dealer: int
    seats: tuple[int, ...]
    bock: int


class SkatRow(Row, SkatScore):
    totals: tuple[int, ...]


class SkatSheet(Sheet[SkatRow]):
    standings: tuple[Standing, ...]
    next: NextDeal | None


class Heading(Snapshot):
    pointer = ""
    names: tuple[str, ...]
    games: int | None = None


@dataclass(frozen=True)
class Totals:
    accounts: Accounts
    games: int
    # Of the next row.
    dealer: int


class SkatScorekeeper(Scorekeeper[Totals]):
    row_type = SkatRow
    sheet_type = SkatSheet

    def __init__(self, sent: Mapping[str, Any]) -> None:
        self._rules = RULEBOOK.rules_in(sent)
        heading = Heading.of(sent)
        ImpossibleState.raise_if(_heading_defects(heading))
        self.names, self._games = heading.names, heading.games
        self._table = Table(len(self.names))
        self.opening = Totals((Account(),) * len(self.names), games=0, dealer=0)

    def enter(self, totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
        entry, score = Entry.of(facts), self._score(facts)
        accounts = self._credited(totals.accounts, entry, score)
        dealer = self._table.next_dealer(entry, totals.dealer)
        return vars(score), Totals(accounts, totals.games + 1, dealer)

    def passed_over(self, totals: Totals, facts: Figures) -> Totals:
        dealer = self._table.next_dealer(Entry.of(facts), totals.dealer)
        return Totals(totals.accounts, totals.games + 1, dealer)

    def running(self, totals: Totals) -> Figures:
        return {"totals": tuple(account.total for account in totals.accounts)}

    def closing(self, totals: Totals) -> Figures:
        coming = NextDeal(totals.dealer, self._table.seats(totals.dealer), bock=0)
        return {
            "standings": ranked(self.names, totals.accounts),
            "next": None if self.outcome(totals) else coming,
        }

    def as_written(self, before: Totals, after: Totals, facts: Figures) -> Totals:
        claimed = facts.get("claimed")
        if not claimed:
            return after
        with suppress(NoRuling):
            believed = _believed(self._score(facts), claimed)
            after = replace(
                after, accounts=self._credited(before.accounts, Entry.of(facts), believed)
            )
        totals = written_figures(claimed, "totals", self.running(after)["totals"])
        accounts = zip(after.accounts, totals, strict=True)
        return replace(after, accounts=tuple(replace(a, total=total) for a, total in accounts))

    def outcome(self, totals: Totals) -> Outcome | None:
        return outcome_of(totals.accounts, totals.games, self._games)

    def with_names(self, sheet: Sheet[Any], _: tuple[str, ...]) -> Sheet[Any]:
        """Players change seats from row to row, so each Ramsch was named as it was scored."""
        return sheet

    def _score(self, facts: Figures) -> SkatScore:
        entry = Entry.of(facts)
        ImpossibleState.raise_if(self._table.defects(entry))
        if entry.passed:
            played = stated(facts, Entry.declarer, Facts.ramsch, *DECLARED)
            ConflictingFields.between("passed", played, "passed")
            return PASSED_IN
        if "ramsch" in facts:
            ConflictingFields.between("ramsch", stated(facts, Entry.declarer), "ramsch")
            return self._score_ramsch(entry, facts)
        return score_hand(self._rules, facts)

    def _score_ramsch(self, entry: Entry, facts: Figures) -> SkatScore:
        playing = self._table.playing(entry)
        score = score_hand(self._rules, facts)
        lines = tuple(replace(line, player=playing[line.side or 0]) for line in score.lines)
        by_seat = Names(tuple(self.names[player] for player in playing))
        return named(updated(score, lines=lines), by_seat)

    def _credited(self, accounts: Accounts, entry: Entry, score: SkatScore) -> Accounts:
        if score.seat_points is not None:
            return after_ramsch(accounts, self._table.playing(entry), score.seat_points)
        if score.points is None:
            return accounts
        declarer = self._table.player(entry, entry.declarer)
        return after_game(self._rules, accounts, declarer, score.points, won=bool(score.won))


def _believed(score: SkatScore, claimed: Figures) -> SkatScore:
    """The score that the list's keeper entered. He has a game won if he gave it plus points."""
    if score.seat_points is not None:
        return updated(
            score, seat_points=written_figures(claimed, "seat_points", score.seat_points)
        )
    if score.points is None or claimed.get("points") is None:
        return score
    return updated(score, points=claimed["points"], won=claimed["points"] > 0)


def _heading_defects(heading: Heading) -> Iterator[Defect]:
    names = heading.names
    if len(names) not in TABLE_SIZES:
        yield defect("/names", "wrong_length.table", found=len(names))
    else:
        yield from games_defects(heading.games, len(names))
    for index, name in enumerate(names):
        if name in names[:index]:
            yield defect(f"/names/{index}", "duplicate_name", player=names.index(name))
