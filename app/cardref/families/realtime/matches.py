"""Games that are simply won or lost, and matches of several."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Annotated, Any, TypeAlias, TypeVar

from cardref.declaring import (
    BySeat,
    Count,
    EndedBy,
    Public,
    Required,
    Seat,
)
from cardref.engine.errors import ConflictingFields, Defect, ImpossibleState, defect
from cardref.engine.game import Game, Step
from cardref.engine.moves.events import Event, GameOver, HandOver
from cardref.engine.moves.kinds import Concede, Move
from cardref.engine.moves.verdicts import GAME_OVER, Violation
from cardref.engine.options import Rules
from cardref.engine.position.card_state import CardState
from cardref.engine.position.checks import length_defects, seat_list_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.scores import (
    HandScore,
    Line,
    Lines,
    Outcome,
    added,
    line,
    points_by_side,
)
from cardref.engine.scoring.sheets import Figures, Row, Scorekeeper, Sheet, written_totals
from cardref.values import FrozenDict, updated

Points: TypeAlias = Annotated[BySeat[int], "By seat: 1 for the winner."]
Wins: TypeAlias = Annotated[BySeat[Count], "Games won so far, by seat."]


class MatchEnding(StrEnum):
    GAMES_TO_WIN = "games_to_win"


class MatchScore(HandScore):
    """One game's result. `cards_held` is None for a seat whose number of cards is hidden."""

    outcome: Outcome | None
    cards_held: Annotated[BySeat[Count | None], "By seat; null if the number is hidden."]
    points: Points


class MatchHeading(Snapshot):
    wins: Wins


class MatchEntry(Snapshot):
    winners: Annotated[Required[tuple[Seat, ...]], "The seat that won; none for a draw."]


class MatchRow(Row):
    """One game of a match. `outcome` is that of the match."""

    points: Points = ()
    lines: Lines = ()
    wins: Wins
    outcome: Annotated[Outcome | None, EndedBy(MatchEnding)] = None


class MatchSheet(Sheet[MatchRow]):
    wins: Wins
    outcome: Annotated[Outcome | None, EndedBy(MatchEnding)]


class MatchState(CardState):
    """Base of the states of games in which one deal is one game."""

    outcome: Public[Outcome | None]

    @property
    def cards_held(self) -> tuple[int | None, ...]:
        """By seat."""
        raise NotImplementedError


M = TypeVar("M", bound=MatchState)


class MatchFacts(Snapshot):
    state: Annotated[Required[MatchState], "The position to score."]
    rules: Annotated[Rules, "The house rules, if the state has none."]


def score_of(state: MatchState) -> MatchScore:
    held = state.cards_held
    lines = _lines(state.outcome.winners if state.outcome else ())
    points = points_by_side(lines, len(held))
    return MatchScore(outcome=state.outcome, cards_held=held, points=points, lines=lines)


def judge_not_over(state: MatchState) -> Violation | None:
    """Refuse any move after the end."""
    return None if state.outcome is None else GAME_OVER.broken(reason=state.outcome.reason)


def step_to(state: M, events: tuple[Event, ...], outcome: Outcome | None) -> Step[M]:
    """The step to a state, which ends the game if there is an outcome."""
    if outcome is None:
        return Step(state, events)
    state = updated(state, outcome=outcome)
    events += (HandOver(), GameOver(outcome.winners, outcome.reason))
    row = FrozenDict(winners=outcome.winners)
    return Step(state, events, ends_hand=True, score=score_of(state), row=row)


def winner_defects(pointer: str, winners: tuple[int, ...], seats: int) -> Iterator[Defect]:
    """One seat wins a game, or none."""
    yield from seat_list_defects(pointer, winners, seats)
    if len(set(winners)) > 1:
        yield defect(pointer, "too_many_winners")


class MatchKeeper(Scorekeeper[tuple[int, ...]]):
    """The totals are each seat's wins."""

    heading_type = MatchHeading
    entry_type = MatchEntry
    has_gaps = False
    row_type = MatchRow
    sheet_type = MatchSheet

    def __init__(
        self, seats: int, games_to_win: int, heading: Mapping[str, Any], *, has_draws: bool
    ) -> None:
        self._games_to_win, self._has_draws = games_to_win, has_draws
        self.opening = heading.get("wins", (0,) * seats)
        for name in ("names", "wins"):
            if name in heading:
                ImpossibleState.raise_if(length_defects(f"/{name}", heading[name], seats, "seat"))
        if max(self.opening) > games_to_win or self.opening.count(games_to_win) > 1:
            raise ImpossibleState(defect("/wins", "too_many_wins", games_to_win=games_to_win))

    def enter(self, totals: tuple[int, ...], facts: Figures) -> tuple[Figures, tuple[int, ...]]:
        ImpossibleState.raise_if(winner_defects("/winners", facts["winners"], len(totals)))
        if not (facts["winners"] or self._has_draws):
            raise ImpossibleState(defect("/winners", "no_draws"))
        lines = _lines(facts["winners"])
        points = points_by_side(lines, len(totals))
        after = added(totals, points)
        return {"points": points, "lines": lines, "outcome": self.outcome(after)}, after

    def running(self, totals: tuple[int, ...]) -> Figures:
        return {"wins": totals}

    def as_written(
        self, before: tuple[int, ...], after: tuple[int, ...], facts: Figures
    ) -> tuple[int, ...]:
        return written_totals(facts.get("claimed", {}), "wins", before, after)

    def outcome(self, totals: tuple[int, ...]) -> Outcome | None:
        if max(totals) < self._games_to_win:
            return None
        return Outcome((totals.index(max(totals)),), MatchEnding.GAMES_TO_WIN)


class MatchGame(Game[M]):
    """A game in which one deal is one game. Its rules have `players` and `games_to_win`."""

    has_draws = True
    facts_type = MatchFacts
    score_type = MatchScore
    keeper_type = MatchKeeper

    def seats(self, rules: Any) -> int:
        players: int = rules.players
        return players

    def carry_over(self, state: M) -> Mapping[str, Any]:
        if state.outcome is None:
            raise ImpossibleState(defect("/state/outcome", "hand_not_over.no_outcome"))
        return {}

    def optional_candidates(self, _: M, seat: int) -> Iterable[Move]:
        return (Concede(seat),)

    def score_hand(self, facts: Mapping[str, Any]) -> MatchScore:
        """The rules may stand in the state or beside it."""
        state = facts["state"]
        checked = isinstance(state, MatchState)
        if "rules" in facts:
            own = state.rules.given if checked else state.get("rules", facts["rules"])
            if own != facts["rules"]:
                ConflictingFields.between("state", ["rules"], "other_rules")
            self.rulebook.rules_in(facts)  # a conflict is reported where it was sent
            state = state if checked else {**state, "rules": facts["rules"]}
        return score_of(state if checked else self.admit(state))

    def scorekeeper(self, heading: Mapping[str, Any]) -> MatchKeeper:
        rules = self.rulebook.rules_in(heading)
        return MatchKeeper(rules.players, rules.games_to_win, heading, has_draws=self.has_draws)


MATCH_EXAMPLE = FrozenDict(
    rules={"games_to_win": 2},
    sheet=[{"winners": [0]}, {"winners": [1], "claimed": {"wins": [1, 1]}}, {"winners": [1]}],
)


def _lines(winners: tuple[int, ...]) -> tuple[Line, ...]:
    return tuple(line("game_won", 1, seat, seat=seat) for seat in winners)
