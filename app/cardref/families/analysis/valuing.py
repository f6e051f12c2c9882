"""What each of a seat's moves is worth."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf, sqrt
from random import Random
from typing import Generic

from cardref import limits
from cardref.engine import listing
from cardref.engine.cards.hands import has_hidden
from cardref.engine.cards.shuffle import fresh_seed
from cardref.engine.errors import HiddenCards, defect
from cardref.engine.moves.kinds import Move
from cardref.engine.pacing import paced
from cardref.engine.referee import Fields, Referee
from cardref.engine.replies import MoveT, StateT
from cardref.families.analysis.playing_out import OutOfMoves, Playouts
from cardref.families.analysis.sampling import Sampler
from cardref.families.turns.state import U
from cardref.families.turns.suggesting import TurnGame, suggested
from cardref.values import Value

USUAL_EFFORT = 2
# More would hardly move a value.
_MOST_SAMPLES = 500
# A search that has more moves ahead of it than this would not finish.
_SOLVABLE = 30
# Of so many layouts, the one that best fits the bidding is played out.
_TRIES = 10


class Suggestion(Value, Generic[MoveT]):
    move: MoveT | None


class Samples(Value, Generic[StateT]):
    states: tuple[StateT, ...]
    seed: str


class Valued(Value, Generic[MoveT]):
    move: MoveT
    value: float


class Analysis(Value, Generic[MoveT]):
    moves: tuple[Valued[MoveT], ...]
    samples: int
    exact: bool


class Analyst(Referee[U]):
    game: TurnGame[U]

    def sample(
        self, state: U | Fields, seat: int, count: int = 1, seed: str | None = None
    ) -> Samples[U]:
        sampler, seed = Sampler(self.game, self._at(state, seat), seat), seed or fresh_seed()
        dice = Random(seed)  # noqa: S311 - the caller knows all that it deals
        return Samples(states=tuple(sampler.draw(dice) for _ in paced(range(count))), seed=seed)

    def suggest(self, state: U | Fields, seat: int, effort: int = 0) -> Suggestion[Move]:
        state = self._at(state, seat)
        if not effort:
            return Suggestion(move=suggested(self.game, state, seat))
        moves = self._choices(state.whole().seen_by(seat), seat)
        if len(moves) > 1:
            moves = [each.move for each in self._valued(state, seat, moves, effort).moves]
        return Suggestion(move=moves[0] if moves else None)

    def analyse(
        self,
        state: U | Fields,
        seat: int,
        effort: int = USUAL_EFFORT,
        *,
        open: bool = False,  # noqa: A002 - its name on the wire
    ) -> Analysis[Move]:
        state = self._at(state, seat).whole()
        if open:
            _require_all_cards(state)
        if not (moves := self._choices(state.seen_by(seat), seat)):
            return Analysis(moves=(), samples=0, exact=False)
        return self._valued(state, seat, moves, effort, sees_all=open)

    def _valued(
        self, state: U, seat: int, moves: list[Move], effort: int, *, sees_all: bool = False
    ) -> Analysis[Move]:
        playouts, budget, is_exact = Playouts(self.game, seat), limits.EFFORTS[effort], False
        if sees_all:
            rounds = [[playouts.by_thumb(state, move) for move in paced(moves)]]
            if playouts.spent <= _SOLVABLE * len(moves):
                with suppress(OutOfMoves):
                    rounds, is_exact = [playouts.solved(state, moves, budget)], True
            values = rounds[0]
        else:
            rounds = self._rounds(Sampler(self.game, state, seat), playouts, moves, seat, budget)
            values = _values(rounds)
        valued = [
            Valued(move=m, value=round(v, 2) + 0.0) for m, v in zip(moves, values, strict=True)
        ]
        valued.sort(key=lambda each: -each.value)
        return Analysis(moves=tuple(valued), samples=len(rounds), exact=is_exact)

    def _at(self, state: U | Fields, seat: int) -> U:
        state = self.admitted(state)
        self.admit_seat(state, seat)
        return state

    def _choices(self, seen: U, seat: int) -> list[Move]:
        """The move by rules of thumb comes first, and so wins a tie."""
        if (usual := self.game.suggest(seen, seat)) is None:
            return []
        listed = listing.list_moves(self.game, seen, seat)
        return list(dict.fromkeys([usual, *self.game.likely(seen, seat, usual, listed)]))

    def _rounds(
        self, sampler: Sampler[U], playouts: Playouts[U], moves: list[Move], seat: int, budget: int
    ) -> list[list[float]]:
        """Every move's worth on the same layouts, for as many as the budget allows."""
        dice = Random(0)  # noqa: S311 - so that a request always has the same answer
        rounds: list[list[float]] = []
        while not rounds or playouts.spent * (len(rounds) + 1) <= budget * len(rounds):
            best, least = sampler.seen, inf
            for _ in range(_TRIES):
                playouts.spent += 2
                if (misfit := self.game.misfit(drawn := sampler.draw(dice), seat)) < least:
                    best, least = drawn, misfit
                if least <= 0:
                    break
            rounds.append([playouts.by_thumb(best, move) for move in paced(moves)])
            if len(rounds) == _MOST_SAMPLES:
                break
        return rounds


def _values(rounds: Sequence[Sequence[float]]) -> list[float]:
    """The means. A lead over the first move is marked down by its standard error, since among
    several moves and few layouts some move will lead by luck."""
    count = len(rounds)
    usual = sum(each[0] for each in rounds) / count
    values = []
    for worths in zip(*rounds, strict=True):
        leads = [worth - each[0] for worth, each in zip(worths, rounds, strict=True)]
        lead = sum(leads) / count
        spread = sum((each - lead) ** 2 for each in leads)
        error = sqrt(spread / (count - 1) / count) if count > 2 else inf
        values.append(usual + (max(lead - error, 0) if lead > 0 else lead))
    return values


def _require_all_cards(state: U) -> None:
    hidden = [f"/state/hands/{seat}" for seat, hand in enumerate(state.hands) if has_hidden(hand)]
    if hidden or has_hidden(tuple(state.all_cards())):
        raise HiddenCards(*(defect(at, "hidden_cards.open") for at in hidden or ["/state"]))
