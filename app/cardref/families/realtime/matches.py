"""Games that are simply won or lost, and matches of several."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from cardref.engine.errors import ConflictingFields, Defect, ImpossibleState
from cardref.engine.game import Game, Step
from cardref.engine.moves.events import Event, GameOver, HandOver
from cardref.engine.moves.kinds import Concede, Move
from cardref.engine.moves.verdicts import GAME_OVER, Violation
from cardref.engine.position.card_state import CardState
from cardref.engine.position.checks import length_defects, seat_list_defects
from cardref.engine.scoring.scores import Line, Outcome, added, points_by_side
from cardref.engine.scoring.sheets import Figures, Scorekeeper, written_totals

GAMES_TO_WIN = "The games that win a match, on a sheet: 2 for the best of three."


@dataclass(frozen=True)
class Score:
    """One game's result. `cards_held` is None for a seat whose number of cards is hidden."""

    outcome: Outcome | None
    cards_held: tuple[int | None, ...]
    points: tuple[int, ...]
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class MatchState(CardState):
    """Base of the states of games in which one deal is one game."""

    rules: Any
    outcome: Outcome | None

    @property
    def cards_held(self) -> tuple[int | None, ...]:
        """By seat."""
        raise NotImplementedError

    @property
    def score(self) -> Score:
        held = self.cards_held
        lines = _lines(self.outcome.winners if self.outcome else ())
        return Score(self.outcome, held, points_by_side(lines, len(held)), lines)


M = TypeVar("M", bound=MatchState)


def judge_going(state: MatchState) -> Violation | None:
    """Refuse any move after the end."""
    if state.outcome is None:
        return None
    return GAME_OVER.broken(f"The game has ended ({state.outcome.reason}).")


def stepped(state: M, events: tuple[Event, ...], outcome: Outcome | None) -> Step[M]:
    """The step to a state, which ends the game if there is an outcome."""
    if outcome is None:
        return Step(state, events)
    state = state.but(outcome=outcome)
    events += (HandOver(), GameOver(outcome.winners, outcome.reason))
    return Step(state, events, ends_hand=True, score=state.score)


def winner_defects(pointer: str, winners: tuple[int, ...], seats: int) -> Iterator[Defect]:
    """One seat wins a game, or none."""
    yield from seat_list_defects(pointer, winners, seats)
    if len(set(winners)) > 1:
        yield Defect(pointer, "too_many_winners", "A game has one winner, or none if it is drawn.")


class MatchKeeper(Scorekeeper[tuple[int, ...]]):
    """The totals are each seat's wins."""

    def __init__(
        self, seats: int, games_to_win: int, heading: Mapping[str, Any], *, has_draws: bool
    ) -> None:
        self._games_to_win, self._has_draws = games_to_win, has_draws
        self.opening = heading.get("wins", (0,) * seats)
        for name in ("names", "wins"):
            if name in heading:
                ImpossibleState.raise_if(length_defects(f"/{name}", heading[name], seats, "seat"))
        if max(self.opening) > games_to_win or self.opening.count(games_to_win) > 1:
            message = f"The match ends when the first seat has won {games_to_win}."
            raise ImpossibleState.at("/wins", "too_many_wins", message)

    def enter(self, totals: tuple[int, ...], facts: Figures) -> tuple[Figures, tuple[int, ...]]:
        ImpossibleState.raise_if(winner_defects("/winners", facts["winners"], len(totals)))
        if not (facts["winners"] or self._has_draws):
            raise ImpossibleState.at("/winners", "no_draws", "This game always has a winner.")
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
        return Outcome((totals.index(max(totals)),), "games_to_win")


class MatchGame(Game[M]):
    """A game in which one deal is one game. Its rules have `players` and `games_to_win`."""

    has_draws = True

    def seats(self, state: M) -> int:
        players: int = state.rules.players
        return players

    def carry_over(self, state: M) -> Mapping[str, Any]:
        if state.outcome is None:
            raise ImpossibleState.at("/state/outcome", "hand_not_over", "The game is still going.")
        return {}

    def optional_candidates(self, _: M, seat: int) -> Iterable[Move]:
        return (Concede(seat),)

    def score_hand(self, facts: Mapping[str, Any]) -> Score:
        """The rules may stand in the state or beside it."""
        state = facts["state"]
        if "rules" in facts:
            if state.get("rules", facts["rules"]) != facts["rules"]:
                why = "the state has its own, which are not written alike."
                ConflictingFields.between("state", ["rules"], why)
            self.rulebook.rules_in(facts)  # a conflict is reported where it was sent
            state = {**state, "rules": facts["rules"]}
        return self.admit(state).score

    def scorekeeper(self, heading: Mapping[str, Any]) -> MatchKeeper:
        rules = self.rulebook.rules_in(heading)
        return MatchKeeper(rules.players, rules.games_to_win, heading, has_draws=self.has_draws)


def _lines(winners: tuple[int, ...]) -> tuple[Line, ...]:
    return tuple(Line("game_won", 1, f"Seat {seat} wins the game.", seat) for seat in winners)
