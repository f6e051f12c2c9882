"""What each effort costs, and how fast the library plays at random."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

import cardref
from benchmarks.strength.players import ours, played_out

GAMES = ("spades", "skat", "hearts", "euchre", "oh-hell", "gin-rummy")
_RANDOM_PLAY = """
import random, sys, time
import cardref
referee, dice, moves, start = cardref.referee(sys.argv[1]), random.Random(0), 0, time.process_time()
for seed in range(100):
    state = referee.deal(seed=str(seed)).state
    while legal := referee.legal_moves(state=state).legal_moves:
        state, moves = referee.apply(state=state, move=dice.choice(legal)).state, moves + 1
print(moves / (time.process_time() - start))
"""


def efforts() -> Iterator[list[str]]:
    """CPU time in ms, over every fourth choice in two hands."""
    for game in GAMES:
        choices = _choices(game)[::4]
        times = [[_milliseconds(game, effort, *each) for each in choices] for effort in range(4)]
        yield [
            game,
            *(f"{median(each):.{median(each) < 10:d}f}; {max(each):.0f}" for each in times),
        ]


def random_play(release_folder: str) -> Iterator[list[str]]:
    """By turns in fresh processes; the best of three for each."""
    for game in GAMES[:2]:
        runs = [(_rate(game, None), _rate(game, release_folder)) for _ in range(3)]
        now, before = map(max, zip(*runs, strict=True))
        yield [game, f"{now:,.0f}", f"{before:,.0f}", f"{now / before:.2f}"]


def _choices(game: str) -> list[tuple[Any, int]]:
    referee, usual = cardref.referee(game), ours(game, 0)
    found = []

    def noting(state: Any, seat: int) -> Any:
        if referee.legal_moves(state=state, seat=seat).legal_moves[1:]:
            found.append((state, seat))
        return usual(state, seat)

    for seed in "ab":
        played_out(game, referee.deal(seed=seed).state, [noting] * 4)
    return found


def _milliseconds(game: str, effort: int, state: Any, seat: int) -> float:
    player, start = ours(game, effort), time.process_time()
    player(state, seat)
    return 1000 * (time.process_time() - start)


def _rate(game: str, folder: str | None) -> float:
    env = {**os.environ, **({"PYTHONPATH": folder} if folder else {})}
    return float(subprocess.check_output([sys.executable, "-c", _RANDOM_PLAY, game], env=env))
