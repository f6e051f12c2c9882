"""`suggest`, `verify` and `remaining-tricks` in the library, by CPU time."""

from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any

import cardref
from benchmarks import claims
from benchmarks.in_process import microseconds
from benchmarks.positions import series
from benchmarks.report import print_table
from cardref import limits

# The deals of a usual game, and a claim on a whole hand that often runs out of budget.
_GAMES = {"spades": (10, (None, "none", 13)), "skat": (36, ("hearts", "all_for_side", 10))}


def measure() -> None:
    rows = [row for game in _GAMES for row in _rows(game)]
    print_table("Long questions", ["Game", "Question", "ms"], rows)


def _rows(game: str) -> Iterator[list[str]]:
    referee: Any = cardref.referee(game)
    deals, claim = _GAMES[game]
    times = sorted(_suggestions(referee))
    spread = f"{median(times):.2f}, {times[len(times) * 99 // 100]:.2f}"
    yield [game, "`suggest` in 30 hands: median, 99th percentile", spread]

    verify = partial(referee.verify, **series(game, deals))
    assert verify().agrees
    yield [game, f"`verify`, {deals} deals", f"{microseconds(verify, 9, 1) / 1000:.0f}"]

    asks = (
        partial(referee.remaining_tricks, state=state, seat=0, takes=claim[1])
        for state in claims.endings(*claim)
    )
    ask = next(each for each in asks if each().verdict == "undecided")
    question = f"`remaining-tricks` at its budget of {limits.SEARCH_POSITIONS:,} positions"
    yield [game, question, f"{microseconds(ask, 3, 1) / 1000:.0f}"]


def _suggestions(referee: Any) -> Iterator[float]:
    for seed in range(30):
        state = referee.deal(seed=str(seed)).state
        while state.phase != "over":
            ask = partial(referee.suggest, state=state, seat=state.turn)
            yield microseconds(ask, 1, 1) / 1000
            state = referee.apply(state=state, move=ask().move).state
