"""Costs without a server: each is the least CPU time of several runs."""

import time
import timeit
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from flask.testing import FlaskClient

from benchmarks.positions import endless_slapjack, play
from benchmarks.report import Target, print_table
from cardref import limits
from cardref.schema.writing import encode
from cardref.settings import Settings
from cardref.web.app import build_app


def measure() -> Iterator[Target]:
    races = {
        game: _milliseconds(f"/v1/{game}/race", play(game).race(limits.RACE_ATTEMPTS))
        for game in ("speed", "slapjack")
    }
    yield Target(f"A race of {limits.RACE_ATTEMPTS} attempts, in ms", races, at_most=20)
    yield _replay_growth()


def posting(path: str, data: bytes, media_type: str = "application/json") -> Callable[[], object]:
    """A request to the Flask application, which must be answered."""
    send = partial(_client().post, path, data=data, content_type=media_type, buffered=True)
    assert (reply := send()).status_code == 200, reply.text
    return send


@cache
def _client() -> FlaskClient:
    return build_app(settings=Settings(log_level="error")).test_client()


def _milliseconds(path: str, body: Any) -> float:
    return microseconds(posting(path, encode(body)), runs=7, each=1) / 1000


def microseconds(work: Callable[[], object], runs: int = 40, each: int = 20) -> float:
    return min(timeit.repeat(work, timer=time.process_time, repeat=runs, number=each)) / each * 1e6


def _replay_growth() -> Target:
    hand, each = endless_slapjack(limits.REPLAY_MOVES), {}
    for moves in (200, 2_000, limits.REPLAY_MOVES):
        body = {"state": hand.states[0], "moves": hand.moves[:moves]}
        each[moves] = _milliseconds("/v1/slapjack/replay", body) * 1000 / moves
    rows = ([f"{moves:,}", f"{cost:.1f}"] for moves, cost in each.items())
    print_table("Replays of Slapjack up to the limit", ["Moves", "µs a move"], rows)
    growth = {"slapjack": each[limits.REPLAY_MOVES] / each[2_000]}
    return Target("A move's cost in a replay of 20,000, over one of 2,000", growth, at_most=1.5)
