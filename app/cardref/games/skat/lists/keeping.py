"""The list that a table of three or four keeps."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import add
from typing import Any

from cardref.engine.errors import ConflictingFields, Defect, ImpossibleState, NoRuling, defect
from cardref.engine.naming import named
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.scores import Outcome
from cardref.engine.scoring.sheets import Figures, Row, Scorekeeper, Sheet, written_figures
from cardref.games.skat.deck import SEATS
from cardref.games.skat.lists.accounts import Account, Standing, ranked
from cardref.games.skat.rules import RULEBOOK, ListScoring
from cardref.games.skat.scoring.facts import Facts
from cardref.games.skat.scoring.score import PASSED_IN, SkatScore
from cardref.games.skat.scoring.score_hand import DECLARED, score_hand, stated
from cardref.messages.templates import Names
from cardref.values import name_of, updated

_FOR_A_GAME = 50
# By the number of players.
_FOR_ANOTHERS_LOSS = {3: 40, 4: 30}


class ListEnding(StrEnum):
    GAMES = "games"


class SkatRow(Row, SkatScore):
    totals: tuple[int, ...]


class SkatSheet(Sheet[SkatRow]):
    standings: tuple[Standing, ...]


class Heading(Snapshot):
    pointer = ""
    names: tuple[str, ...]
    games: int | None = None


class Entry(Snapshot):
    """What a row says besides the hand's facts. Players are indexes in `names`."""

    pointer = ""
    declarer: int
    dealer: int
    passed: bool = False


@dataclass(frozen=True)
class Totals:
    accounts: tuple[Account, ...]
    games: int


class SkatScorekeeper(Scorekeeper[Totals]):
    row_type = SkatRow
    sheet_type = SkatSheet

    def __init__(self, sent: Mapping[str, Any]) -> None:
        self._rules = RULEBOOK.rules_in(sent)
        heading = Heading.of(sent)
        ImpossibleState.raise_if(_heading_defects(heading))
        self.names, self._games = heading.names, heading.games
        self.opening = Totals((Account(),) * len(self.names), games=0)

    def enter(self, totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
        score = self._score(facts)
        return vars(score), self._credited(totals, Entry.of(facts), score)

    def passed_over(self, totals: Totals) -> Totals:
        return replace(totals, games=totals.games + 1)

    def running(self, totals: Totals) -> Figures:
        return {"totals": tuple(account.total for account in totals.accounts)}

    def closing(self, totals: Totals) -> Figures:
        return {"standings": ranked(self.names, totals.accounts)}

    def as_written(self, before: Totals, after: Totals, facts: Figures) -> Totals:
        claimed = facts.get("claimed")
        if not claimed:
            return after
        with suppress(NoRuling):
            believed = _believed(self._score(facts), claimed)
            after = replace(self._credited(before, Entry.of(facts), believed), games=after.games)
        totals = written_figures(claimed, "totals", self.running(after)["totals"])
        accounts = zip(after.accounts, totals, strict=True)
        return replace(after, accounts=tuple(replace(a, total=total) for a, total in accounts))

    def outcome(self, totals: Totals) -> Outcome | None:
        if totals.games != self._games:
            return None
        standings = enumerate(ranked(self.names, totals.accounts))
        winners = tuple(player for player, each in standings if each.rank == 1)
        return Outcome(winners, ListEnding.GAMES)

    def with_names(self, sheet: Sheet[Any], _: tuple[str, ...]) -> Sheet[Any]:
        """Players change seats from row to row, so each Ramsch was named as it was scored."""
        return sheet

    def _score(self, facts: Figures) -> SkatScore:
        entry = Entry.of(facts)
        ImpossibleState.raise_if(self._player_defects(entry))
        if entry.passed:
            played = stated(facts, Entry.declarer, Facts.ramsch, *DECLARED)
            ConflictingFields.between("passed", played, "passed")
            return PASSED_IN
        if "ramsch" in facts:
            ConflictingFields.between("ramsch", stated(facts, Entry.declarer), "ramsch")
            return self._score_ramsch(entry, facts)
        return score_hand(self._rules, facts)

    def _score_ramsch(self, entry: Entry, facts: Figures) -> SkatScore:
        playing = self._playing(entry)
        score = score_hand(self._rules, facts)
        lines = tuple(replace(line, player=playing[line.side or 0]) for line in score.lines)
        by_seat = Names(tuple(self.names[player] for player in playing))
        return named(updated(score, lines=lines), by_seat)

    def _playing(self, entry: Entry) -> list[int]:
        players = range(len(self.names))
        return [player for player in players if len(players) == SEATS or player != entry.dealer]

    def _player_defects(self, entry: Entry) -> Iterator[Defect]:
        players = len(self.names)
        for role in (Entry.declarer, Entry.dealer):
            if (player := entry.if_sent(role)) is not None and player >= players:
                pointer = f"/{name_of(role)}"
                yield defect(pointer, "no_such_seat.player", player=player, last=players - 1)
        four = players > SEATS
        if four and entry.sent(Entry.dealer) and entry.if_sent(Entry.declarer) == entry.dealer:
            yield defect("/declarer", "dealer_sits_out")

    def _credited(self, totals: Totals, entry: Entry, score: SkatScore) -> Totals:
        players = range(len(self.names))
        gains = [Account()] * len(players)
        if score.seat_points is not None:
            for player, points in zip(self._playing(entry), score.seat_points, strict=True):
                gains[player] = Account(game_points=points, total=points)
        elif score.points is not None:
            points, for_game, for_loss = score.points, 0, 0
            if self._rules.list_scoring is ListScoring.SEEGER_FABIAN:
                for_game, for_loss = _FOR_A_GAME, _FOR_ANOTHERS_LOSS[len(players)]
            if score.won:
                gains[entry.declarer] = Account(points, games_won=1, total=points + for_game)
            else:
                gains = [Account(total=for_loss)] * len(players)
                gains[entry.declarer] = Account(points, games_lost=1, total=points - for_game)
        return Totals(tuple(map(add, totals.accounts, gains)), totals.games + 1)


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
    if len(names) not in _FOR_ANOTHERS_LOSS:
        yield defect("/names", "wrong_length.table", found=len(names))
    elif heading.games is not None and heading.games % len(names):
        yield defect("/games", "uneven_games", players=len(names), games=heading.games)
    for index, name in enumerate(names):
        if name in names[:index]:
            yield defect(f"/names/{index}", "duplicate_name", player=names.index(name))
