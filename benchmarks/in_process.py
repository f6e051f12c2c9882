"""Costs without a server: each is the least CPU time of several runs."""

import time
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from benchmarks import openspiel
from benchmarks.positions import Hand, endless_slapjack, play
from benchmarks.report import Target, print_table
from cardref import limits
from cardref.schema import writing
from cardref.settings import Settings
from cardref.values import updated
from cardref.web.app import build_app

Post = Callable[[str, Any], float]


def measure() -> Iterator[Target]:
    client = build_app(settings=Settings(log_level="error")).test_client()

    def post(path: str, body: Any) -> float:
        send = partial(
            client.post, path, data=writing.encode(body), content_type="application/json"
        )
        assert send().status_code == 200, send().json
        return microseconds(send, runs=7, each=1) / 1000

    yield _against_openspiel()
    races = {game: post(f"/v1/{game}/race", _race(play(game))) for game in ("speed", "slapjack")}
    yield Target(f"A race of {limits.RACE_ATTEMPTS} attempts, in ms", races, at_most=20)
    yield _replay_growth(post)


def microseconds(work: Callable[[], object], runs: int = 40, each: int = 20) -> float:
    return min(timeit.repeat(work, timer=time.process_time, repeat=runs, number=each)) / each * 1e6


def _against_openspiel() -> Target:
    rows, ratios = [], {}
    for name in openspiel.GAMES:
        hand = play(name)
        actions = openspiel.actions(hand)
        assert openspiel.replay(name, *actions)[0].is_terminal()
        theirs = microseconds(partial(openspiel.replay, name, *actions))
        ours, copies = microseconds(partial(_replay, hand)), microseconds(partial(_copy, hand))
        ratios[name] = ours / theirs
        rows.append([name, len(hand.moves), f"{ours:.0f}", f"{theirs:.0f}", f"{copies:.0f}"])
    heading = ["Game", "Moves", "Cardref, µs", "OpenSpiel, µs", "Copying the states alone, µs"]
    print_table("A whole hand, in process", heading, rows)
    return Target("A checked replay in process, over OpenSpiel's", ratios, at_most=3)


def _replay(hand: Hand) -> None:
    """With the gate, and the score at the end."""
    sent = {**vars(hand.states[0]), "rules": {}}
    assert hand.game.referee.replay(sent, tuple(hand.moves)).score is not None


def _copy(hand: Hand) -> None:
    """The least that a replay on unchangeable states can do: no check, no event, no score."""
    state = hand.states[0]
    for _ in hand.moves:
        state = updated(state, turn=0, hands=state.hands, trick=state.trick)


def _race(hand: Hand) -> dict[str, Any]:
    """The next moves, each tried twice: the dearest race, since half of it takes effect."""
    moves = hand.moves[: limits.RACE_ATTEMPTS // 2] * 2
    attempts = [{"at_ms": at, "move": move} for at, move in enumerate(moves)]
    assert len(attempts) == limits.RACE_ATTEMPTS
    return {"state": hand.states[0], "attempts": attempts, "views": True}


def _replay_growth(post: Post) -> Target:
    hand, each = endless_slapjack(limits.REPLAY_MOVES), {}
    for moves in (200, 2_000, limits.REPLAY_MOVES):
        body = {"state": hand.states[0], "moves": hand.moves[:moves]}
        each[moves] = post("/v1/slapjack/replay", body) * 1000 / moves
    rows = ([f"{moves:,}", f"{cost:.1f}"] for moves, cost in each.items())
    print_table("Replays of Slapjack up to the limit", ["Moves", "µs a move"], rows)
    growth = {"slapjack": each[limits.REPLAY_MOVES] / each[2_000]}
    return Target("A move's cost in a replay of 20,000, over one of 2,000", growth, at_most=1.5)
