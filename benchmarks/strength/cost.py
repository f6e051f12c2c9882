"""What each effort costs, and how fast the library plays at random."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import product
from statistics import median
from typing import Any

import cardref
from benchmarks.strength.players import ours, played_out

GAMES = ("spades", "skat", "hearts", "euchre", "oh-hell", "gin-rummy")
_RANDOM_PLAY = """
import random, sys, time
import cardref
referee, asks = cardref.referee(sys.argv[1]), sys.argv[2] == "legal_moves"
dice, moves, start = random.Random(0), 0, time.process_time()
for seed in range(100):
    now = referee.deal(seed=str(seed))
    while legal := (referee.legal_moves(state=now.state) if asks else now).legal_moves:
        now, moves = referee.apply(state=now.state, move=dice.choice(legal)), moves + 1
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
    """By turns in fresh processes; the best of five for each."""
    for game, lister in product(GAMES[:2], ("legal_moves", "apply")):
        runs = [(_rate(game, lister, None), _rate(game, lister, release_folder)) for _ in range(5)]
        now, before = map(max, zip(*runs, strict=True))
        yield [
            f"{game}, listed by {lister}",
            f"{now:,.0f}",
            f"{before:,.0f}",
            f"{now / before:.2f}",
        ]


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


def _rate(game: str, lister: str, folder: str | None) -> float:
    env = {**os.environ, **({"PYTHONPATH": folder} if folder else {})}
    command = [sys.executable, "-c", _RANDOM_PLAY, game, lister]
    return float(subprocess.check_output(command, env=env))
