"""Who plays, and how a mean is reported."""

import json
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import mean, stdev
from typing import Any, TypeAlias

import cardref
from tests.support.server import Server

# From a state and a seat to a move.
Player: TypeAlias = Callable[[Any, int], Any]


def ours(game: str, effort: int) -> Player:
    referee: Any = cardref.referee(game)
    return lambda state, seat: referee.suggest(state=state, seat=seat, effort=effort).move


def released(game: str, server: Server) -> Player:
    def suggest(state: Any, seat: int) -> Any:
        body = {"state": cardref.to_json(state), "seat": seat}
        return json.loads(server.fetch(f"/v1/{game}/suggest", body))["move"]

    return suggest


def played_out(game: str, state: Any, players: Sequence[Player], until: str = "over") -> Any:
    """The reply that ends the hand, or that brings it to a phase. `players` are by seat."""
    referee = cardref.referee(game)
    while True:
        seat = state.to_move[0]
        reply = referee.apply(state=state, move=players[seat](state, seat))
        assert reply.legal, reply.violation
        if (state := reply.state).phase in (until, "over"):
            return reply


def row(what: str, figures: Sequence[float], target: float, unit: str) -> list[str]:
    """The mean with its standard error. A target that lies within two of those is not decided."""
    middle, error = mean(figures), stdev(figures) / sqrt(len(figures))
    digits = 1 if error > 0.5 else 2
    verdict = "met" if middle >= target else "**missed**"
    if abs(middle - target) < 2 * error:
        verdict += ", within the error"
    return [
        what,
        f"{middle:+.{digits}f} ± {error:.{digits}f}",
        f"{len(figures)} {unit}",
        f"{target:g}",
        verdict,
    ]
