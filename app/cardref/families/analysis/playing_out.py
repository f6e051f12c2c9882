"""Hands played to their end, through the game's own effects and scores."""

from collections.abc import Sequence
from math import inf
from typing import Generic

from cardref.engine import listing
from cardref.engine.game import Step
from cardref.engine.moves.kinds import Move
from cardref.engine.pacing import paced
from cardref.families.turns.state import U
from cardref.families.turns.suggesting import TurnGame

# What winning the game is worth, in points: more than any hand under a preset.
WIN = 1000
# A hand that goes on longer is worth nothing to anyone.
_LONGEST = 400


class OutOfMoves(Exception):
    """The search has used its share."""


class Playouts(Generic[U]):
    """For one seat. `spent` counts the moves that were made."""

    def __init__(self, game: TurnGame[U], seat: int) -> None:
        self._game, self._seat, self.spent = game, seat, 0

    def by_thumb(self, state: U, move: Move) -> float:
        """What the hand is worth after the move, if all then follow their rules of thumb."""
        game, step = self._game, self._make(state, move)
        for _ in range(_LONGEST):
            if step.ends_hand:
                return self._worth(state, step)
            now = step.state
            seat = now.to_move[0] if now.turn is None else now.turn
            if (following := game.suggest(now, seat)) is None:
                break
            step = self._make(now, following)
        return 0

    def solved(self, state: U, moves: Sequence[Move], most: int) -> list[float]:
        """Each move's worth if the seat's side and all the others play their best, seeing all."""
        allies = self._game.allies(state, self._seat)

        def search(step: Step[U], low: float, high: float) -> float:
            if step.ends_hand:
                return self._worth(state, step)
            if self.spent > most:
                raise OutOfMoves
            now = step.state
            seat = now.to_move[0]
            for move in paced(listing.legal_for(self._game, now, seat)):
                worth = search(self._make(now, move), low, high)
                low, high = (max(low, worth), high) if seat in allies else (low, min(high, worth))
                if low >= high:
                    break
            return low if seat in allies else high

        return [search(self._make(state, move), -inf, inf) for move in moves]

    def _make(self, state: U, move: Move) -> Step[U]:
        self.spent += self._game.move_cost
        step = self._game.carry_out(state, move, None)
        assert step is not None  # noqa: S101 - a legal move is always carried out
        return step

    def _worth(self, before: U, end: Step[U]) -> float:
        game, seat = self._game, self._seat
        worth = game.margin(before, end.state, end.score, seat) if end.score else 0
        outcome = vars(end.state).get("outcome")
        if outcome is None or not outcome.winners:
            return worth
        sides = [tuple(side) for side in game.sides(before.rules)]
        has_won = any(seat in sides[side] for side in outcome.winners)
        return worth + (WIN if has_won else -WIN)
