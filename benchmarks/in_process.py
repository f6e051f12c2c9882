"""Costs without a server: each is the least CPU time of several runs."""

import time
import timeit
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from flask.testing import FlaskClient

from benchmarks import openspiel
from benchmarks.positions import Hand, endless_slapjack, play
from benchmarks.report import Target, print_table
from cardref import limits
from cardref.schema.writing import encode
from cardref.settings import Settings
from cardref.values import updated
from cardref.web.app import build_app


def measure() -> Iterator[Target]:
    _against_openspiel()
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


def _against_openspiel() -> None:
    rows = []
    for name in openspiel.GAMES:
        hand = play(name)
        actions = openspiel.actions(hand)
        assert openspiel.replay(name, *actions)[0].is_terminal()
        theirs = microseconds(partial(openspiel.replay, name, *actions))
        ours, copies = microseconds(partial(_replay, hand)), microseconds(partial(_copy, hand))
        rows.append([name, len(hand.moves), f"{ours:.0f}", f"{theirs:.0f}", f"{copies:.0f}"])
    heading = ["Game", "Moves", "Cardref, µs", "OpenSpiel, µs", "Copying the states alone, µs"]
    print_table("A whole hand, in process", heading, rows)


def _replay(hand: Hand) -> None:
    """With the gate, and the score at the end."""
    sent = {**vars(hand.states[0]), "rules": {}}
    assert hand.game.referee.replay(sent, tuple(hand.moves)).score is not None


def _copy(hand: Hand) -> None:
    """The least that a replay on unchangeable states can do: no check, no event, no score."""
    state = hand.states[0]
    for _ in hand.moves:
        state = updated(state, turn=0, hands=state.hands, trick=state.trick)


def _replay_growth() -> Target:
    hand, each = endless_slapjack(limits.REPLAY_MOVES), {}
    for moves in (200, 2_000, limits.REPLAY_MOVES):
        body = {"state": hand.states[0], "moves": hand.moves[:moves]}
        each[moves] = _milliseconds("/v1/slapjack/replay", body) * 1000 / moves
    rows = ([f"{moves:,}", f"{cost:.1f}"] for moves, cost in each.items())
    print_table("Replays of Slapjack up to the limit", ["Moves", "µs a move"], rows)
    growth = {"slapjack": each[limits.REPLAY_MOVES] / each[2_000]}
    return Target("A move's cost in a replay of 20,000, over one of 2,000", growth, at_most=1.5)
