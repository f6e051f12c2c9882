"""The list that a table of three or four keeps."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import add
from typing import Any

from cardref.engine.errors import ConflictingFields, Defect, ImpossibleState, NoRuling
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.scores import Outcome
from cardref.engine.scoring.sheets import Figures, Scorekeeper, written_figures
from cardref.games.skat.deck import SEATS
from cardref.games.skat.lists.standings import Account, ranked
from cardref.games.skat.rules import RULEBOOK, ListScoring
from cardref.games.skat.scoring.score_hand import DECLARED, said, score_hand
from cardref.games.skat.scoring.values import Score

_FOR_A_GAME = 50
# By the number of players.
_FOR_ANOTHERS_LOSS = {3: 40, 4: 30}


@dataclass(frozen=True)
class Heading(Snapshot):
    pointer = ""
    names: tuple[str, ...]
    games: int | None = None


@dataclass(frozen=True)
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
        return Outcome(tuple(player for player, each in standings if each.rank == 1), "games")

    def _score(self, facts: Figures) -> Score:
        entry = Entry.of(facts)
        ImpossibleState.raise_if(self._player_defects(entry))
        if entry.passed:
            played = said(facts, ("declarer", "ramsch", *DECLARED))
            ConflictingFields.between("passed", played, "nothing is played when all pass.")
            return Score.without_declarer("Passed in.")
        if "ramsch" in facts:
            ConflictingFields.between("ramsch", said(facts, ("declarer",)), "a Ramsch has none.")
            return self._score_ramsch(entry, facts)
        return score_hand(self._rules, facts)

    def _score_ramsch(self, entry: Entry, facts: Figures) -> Score:
        playing = self._playing(entry)
        score = score_hand(self._rules, facts, [self.names[player] for player in playing])
        lines = (replace(line, player=playing[line.side or 0]) for line in score.lines)
        return replace(score, lines=tuple(lines))

    def _playing(self, entry: Entry) -> list[int]:
        players = range(len(self.names))
        return [player for player in players if len(players) == SEATS or player != entry.dealer]

    def _player_defects(self, entry: Entry) -> Iterator[Defect]:
        players = len(self.names)
        for role in ("declarer", "dealer"):
            if (player := entry.if_sent(role)) is not None and player >= players:
                message = f"There is no player {player}: `names` has 0 to {players - 1}."
                yield Defect(f"/{role}", "no_such_seat", message)
        if players > SEATS and entry.sent("dealer") and entry.if_sent("declarer") == entry.dealer:
            message = "At a table of four the dealer sits out, so cannot declare."
            yield Defect("/declarer", "dealer_sits_out", message)

    def _credited(self, totals: Totals, entry: Entry, score: Score) -> Totals:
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


def _believed(score: Score, claimed: Figures) -> Score:
    """The score that the list's keeper entered. He has a game won if he gave it plus points."""
    if score.seat_points is not None:
        return replace(
            score, seat_points=written_figures(claimed, "seat_points", score.seat_points)
        )
    if score.points is None or claimed.get("points") is None:
        return score
    return replace(score, points=claimed["points"], won=claimed["points"] > 0)


def _heading_defects(heading: Heading) -> Iterator[Defect]:
    names = heading.names
    if len(names) not in _FOR_ANOTHERS_LOSS:
        yield Defect("/names", "wrong_length", f"A table has 3 or 4 players, not {len(names)}.")
    elif heading.games is not None and heading.games % len(names):
        message = f"Each of {len(names)} players deals equally often, so not {heading.games} games."
        yield Defect("/games", "uneven_games", message)
    for index, name in enumerate(names):
        if name in names[:index]:
            message = f"Player {names.index(name)} has the same name."
            yield Defect(f"/names/{index}", "duplicate_name", message)
