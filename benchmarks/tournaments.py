"""Skat's `standings` in the library, on lists that have every figure of the official one."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

import cardref
from benchmarks.in_process import microseconds
from benchmarks.report import Target, print_table

_SKAT = cardref.referee("skat")
_GAMES = ("clubs", "spades", "hearts", "diamonds", "grand")
_USUAL, _MOST = 200, 1_000


def measure() -> Iterator[Target]:
    seconds = {}
    for case, slip in (("All right", 0), ("Every running sum wrong", 1)):
        lists = [official_list(Random(table), table, slip) for table in range(_MOST)]
        assert _SKAT.standings(lists=lists[:_USUAL]).agrees == (not slip)
        seconds[case] = [
            microseconds(partial(_SKAT.standings, lists=lists[:count]), runs, each=1) / 1e6
            for count, runs in ((_USUAL, 3), (_MOST, 1))
        ]
    rows = ([case, *(f"{each:.2f}" for each in both)] for case, both in seconds.items())
    print_table("Skat's `standings`", ["Lists", f"{_USUAL}, s", f"{_MOST:,}, s"], rows)
    usual = {case: both[0] for case, both in seconds.items()}
    yield Target(f"Ranking {_USUAL} Skat lists of 48 games, in s", usual, at_most=1.5)


def official_list(random: Random, table: int, slip: int, deals: int = 48) -> dict[str, Any]:
    rows: list[dict[str, Any]] = [
        {
            "declarer": random.randrange(4),
            "contract": {"game": random.choice(_GAMES), "hand": random.random() < 0.2},
            "matadors": random.choice((-3, -2, -1, 1, 2, 3, 4)),
            "won": random.random() < 0.8,
            "schneider": random.random() < 0.1,
        }
        for _ in range(deals)
    ]
    sent = {"names": [f"Player {table * 4 + seat}" for seat in range(4)], "sheet": rows}
    scored = cardref.to_json(_SKAT.score_game(**sent))
    for row, right in zip(rows, scored["rows"], strict=True):
        row["claimed"] = {"points": right["points"]}
        for name, off in (("game_points", slip), ("games_won", 0), ("games_lost", 0)):
            row["claimed"][name] = [
                figure + off if player == row["declarer"] else None
                for player, figure in enumerate(right[name])
            ]
    return {**sent, "claimed": {"standings": scored["standings"]}}
