"""The list that a table of three, four or five keeps."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any, cast

from cardref.declaring import (
    Count,
    Seat,
)
from cardref.engine.errors import ConflictingFields, ImpossibleState, MissingInformation, NoRuling
from cardref.engine.naming import named
from cardref.engine.remembering import last_remembered
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.scores import Outcome
from cardref.engine.scoring.sheets import Figures, Row, Scorekeeper, Sheet, keep_sheet
from cardref.games.skat import words
from cardref.games.skat.lists.accounts import (
    Account,
    Accounts,
    Standing,
    after_game,
    after_ramsch,
    credited,
    outcome_of,
    penalised,
    ranked,
)
from cardref.games.skat.lists.bock import BockQueue
from cardref.games.skat.lists.heading import Heading, checked_heading
from cardref.games.skat.lists.seating import Entry, Table
from cardref.games.skat.lists.written import (
    Reckoning,
    entered_score,
    following_score,
    footer_discrepancies,
    reckoned_row,
)
from cardref.games.skat.rules import RULEBOOK, SkatRules
from cardref.games.skat.scoring.facts import Facts, RamschFacts
from cardref.games.skat.scoring.score import PASSED_IN, SkatScore
from cardref.games.skat.scoring.score_hand import DECLARED, score_hand, stated
from cardref.messages.templates import Names
from cardref.values import updated

_RUNNING = attrgetter("game_points", "games_won", "games_lost", "total")


@dataclass(frozen=True)
class NextDeal:
    """Who deals next, and to whom. Players are indexes in `names`."""

    dealer: Annotated[Seat, "The player who deals."]
    seats: Annotated[
        tuple[Seat, ...], "Forehand, middlehand and rearhand: seats 0 to 2 of a deal by `dealer` 2."
    ]
    bock: Annotated[Count, "The `bock` to send to `deal`: 1 if `bock_after` makes it a Bock deal."]


class SkatRow(Row, SkatScore):
    """A score, and each player's running figures in the order of `names`."""

    game_points: Annotated[tuple[int, ...], "Each player's sum of his own scores after this row."]
    games_won: Annotated[tuple[int, ...], "Each player's games won, after this row."]
    games_lost: Annotated[tuple[int, ...], "Each player's games lost, after this row."]
    totals: Annotated[tuple[int, ...], "Each player's `total` after this row."]


class SkatSheet(Sheet[SkatRow]):
    label: Annotated[str | None, "As sent, or null."]
    standings: Annotated[tuple[Standing, ...], "In the order of `names`."]
    next: Annotated[NextDeal | None, "The next deal; null once the list has ended."]


@dataclass(frozen=True)
class Totals:
    accounts: Accounts
    games: int
    # Of the next row.
    dealer: int
    queue: BockQueue


def keep_list(sent: Figures) -> SkatSheet:
    """Score and check a list, given as the body of `score-game`."""
    return cast("SkatSheet", keep_sheet(SkatScorekeeper(sent), sent.get("sheet", ())))


class SkatScorekeeper(Scorekeeper[Totals]):
    heading_type = Heading
    entry_type = Entry
    needs_rows = False
    row_type = SkatRow
    sheet_type = SkatSheet

    def __init__(self, sent: Figures) -> None:
        self._rules = RULEBOOK.rules_in(sent)
        self._heading = heading = checked_heading(sent)
        self.names, self._games = heading.names, heading.games
        self._table = Table(len(self.names))
        accounts, played = (Account(),) * len(self.names), 0
        if heading.sent(Heading.results):
            # They are those of a list that has ended.
            self._games = played = heading.games or heading.games_in_results
            for player, own in enumerate(heading.results):
                figures = (own.game_points, own.games_won, own.games_lost)
                accounts = credited(self._rules, accounts, player, *figures)
        self.opening = Totals(accounts, played, dealer=0, queue=BockQueue(len(self.names)))
        # A row with a slip is asked about several times, and a row that adds nothing shows the
        # same accounts again.
        self._score = last_remembered(self._scored)
        self._reckoning = last_remembered(self._by_the_keeper)
        self._columns = last_remembered(_columns)

    def enter(self, totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
        if self._rules.bock_after:
            facts = {**facts, "bock": totals.queue.bock}
        score = self._score(facts)
        accounts = self._credited(totals.accounts, Entry.of(facts), score)
        return vars(score), self._moved_on(totals, facts, accounts, score)

    def passed_over(self, totals: Totals, facts: Figures) -> Totals:
        return self._moved_on(totals, facts, totals.accounts, None)

    def after(self, totals: Totals, facts: Figures) -> Totals:
        """For a reader who must know of a Bock deal before he can make out its row."""
        try:
            return self.enter(totals, facts)[1]
        except NoRuling:
            return self.passed_over(totals, facts)

    def misstated(self, totals: Totals, facts: Figures, pointer: str) -> tuple[Discrepancy, ...]:
        due = totals.queue.bock
        if self._rules.bock_after and (own := facts.get("bock", due)) != due:
            return (Discrepancy(f"{pointer}/bock", own, due, carried=False),)
        return ()

    def running(self, totals: Totals) -> Figures:
        return self._columns(totals.accounts)

    def closing(self, totals: Totals) -> Figures:
        coming = NextDeal(totals.dealer, self._table.seats(totals.dealer), totals.queue.bock)
        return {
            "label": self._heading.label,
            "standings": ranked(self.names, self._final(totals)),
            "next": None if self.outcome(totals) else coming,
        }

    def following(self, before: Totals, by_sheet: Figures, facts: Figures) -> Figures:
        score, reckoning = self._reckoning(before, facts)
        return {**by_sheet, **vars(score), **_columns(reckoning.follows)}

    def as_written(self, before: Totals, after: Totals, facts: Figures) -> Totals:
        if not facts.get("claimed"):
            return after
        try:
            _, reckoning = self._reckoning(before, facts)
        except NoRuling:
            # The keeper has still entered something, and goes on from it.
            reckoning = self._reckoned(before.accounts, facts, PASSED_IN)
        accounts = reckoning.written
        if accounts == after.accounts:
            return after
        return Totals(accounts, after.games, after.dealer, after.queue)

    def check_footer(self, true: Totals, written: Totals) -> tuple[Discrepancy, ...]:
        if (footer := self._heading.footer) is None:
            return ()
        return footer_discrepancies(
            self._rules, self.names, footer, self._final(true), self._final(written)
        )

    def outcome(self, totals: Totals) -> Outcome | None:
        return outcome_of(totals.accounts, totals.games, self._games)

    def with_names(self, sheet: Sheet[Any], _: tuple[str, ...]) -> Sheet[Any]:
        """Players change seats from row to row, so each Ramsch was named as it was scored."""
        return sheet

    def _final(self, totals: Totals) -> Accounts:
        return penalised(totals.accounts, self._heading.penalties)

    def _moved_on(
        self, totals: Totals, facts: Figures, accounts: Accounts, score: SkatScore | None
    ) -> Totals:
        dealer = self._table.next_dealer(Entry.of(facts), totals.dealer)
        queue = totals.queue.after(self._rules, facts, score)
        return Totals(accounts, totals.games + 1, dealer, queue)

    def _by_the_keeper(self, before: Totals, facts: Figures) -> tuple[SkatScore, Reckoning]:
        """A row's points follow from its own `bock`, right or wrong."""
        own = {"bock": before.queue.bock, **facts} if self._rules.bock_after else facts
        score = following_score(self._score, own)
        return score, self._reckoned(before.accounts, facts, score)

    def _reckoned(self, before: Accounts, facts: Figures, following: SkatScore) -> Reckoning:
        claimed, entry = facts["claimed"], Entry.of(facts)
        accounts = before
        if not self._table.defects(entry):
            # Points that a row claims go to nobody if it does not say who played.
            with suppress(MissingInformation):
                if entry.sent(Entry.ramsch) and following.seat_points is None:
                    nothing = (0,) * len(self._table.playing(entry))
                    following = updated(following, seat_points=nothing)
                accounts = self._credited(before, entry, entered_score(following, claimed))
        return reckoned_row(self._rules, accounts, claimed)

    def _scored(self, facts: Figures) -> SkatScore:
        entry = Entry.of(facts)
        ImpossibleState.raise_if(self._table.defects(entry))
        if entry.passed:
            played = stated(facts, Entry.declarer, Facts.ramsch, *DECLARED)
            ConflictingFields.between("passed", played, "passed", words.topic)
            return PASSED_IN
        if "ramsch" in facts:
            ConflictingFields.between(
                "ramsch", stated(facts, Entry.declarer), "ramsch", words.topic
            )
            return self._score_ramsch(entry, facts)
        return score_of_game(self._rules, facts)

    def _score_ramsch(self, entry: Entry, facts: Figures) -> SkatScore:
        playing = self._table.playing(entry)
        if not entry.sent(Entry.seats):
            # A result names players, and is scored by their places among those who played.
            places = {
                name: tuple(map(playing.index, players))
                for name, players in entry.ramsch.scorers.items()
            }
            facts = {**facts, "ramsch": RamschFacts.of(vars(entry.ramsch) | places)}
        score = score_hand(self._rules, facts, len(playing))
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


def score_of_game(rules: SkatRules, row: Figures) -> SkatScore:
    """The score of a row that has a declarer."""
    return _score_game(rules, tuple([fact for fact in row.items() if fact[0] in Facts.declared]))


# A tournament has the same games many times over.
@lru_cache(maxsize=1024)
def _score_game(rules: SkatRules, facts: tuple[tuple[str, Any], ...]) -> SkatScore:
    return score_hand(rules, dict(facts))


def _columns(accounts: Accounts) -> Figures:
    points, won, lost, totals = zip(*map(_RUNNING, accounts), strict=True)
    return {"game_points": points, "games_won": won, "games_lost": lost, "totals": totals}
