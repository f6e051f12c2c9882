"""`pairings` in every system, as a request: at the start, late on, and at the limits."""

from collections.abc import Iterator
from itertools import islice, product
from random import Random
from string import ascii_letters
from typing import Any

from benchmarks.in_process import microseconds, posting
from benchmarks.report import Target, print_table
from cardref import limits
from cardref.schema.writing import encode

_SYSTEMS = (
    *(("spades", system, 2) for system in ("draw", "by_rank", "round_robin", "knockout")),
    *(("skat", system, 4) for system in ("draw", "by_rank", "knockout")),
    ("euchre", "progressive", 4),
)
_USUAL, _ROUNDS = 1_000, 20
# As many as fit a body with the most entrants, if no name has more than two letters.
_MOST_ROUNDS = 165


def measure() -> Iterator[Target]:
    rows, usual, growth, worst = [], {}, {}, {}
    for game, system, size in _SYSTEMS:
        case = f"{game}, `{system}`"
        first = _seconds(game, request(system, _USUAL, size))
        teams = _seconds(game, request(system, _USUAL, size, _ROUNDS, in_teams=True))
        small, late = (_seconds(game, request(system, n, size, _ROUNDS)) for n in (100, _USUAL))
        # The largest tables that a request may have, since they bring the most meetings.
        most = request(system, limits.ENTRANTS, 8, _MOST_ROUNDS, in_teams=True)
        worst[case] = max(
            _seconds(game, each, runs=2)
            for each in (most, request(system, limits.ENTRANTS, size, _MOST_ROUNDS, in_teams=True))
        )
        usual[case], growth[case] = max(first, late, teams), late / small
        figures = (first, late, teams, worst[case])
        rows.append([case, *(f"{each:.2f}" for each in figures), f"{growth[case]:.1f}"])
    heading = ["System", "Round 1, s", f"After {_ROUNDS}, s", "In three teams, s"]
    print_table(f"Pairing {_USUAL:,}", [*heading, "At the limits, s", "Growth from 100"], rows)
    yield Target(f"Pairing {_USUAL:,} entrants, in s", usual, at_most=2)
    yield Target("Pairing at the limits, in s", worst, at_most=1.5)
    yield Target("Pairing ten times as many, in times the time", growth, at_most=12)


def request(
    system: str,
    entrants: int,
    size: int,
    rounds: int = 0,
    *,
    in_teams: bool = False,
) -> dict[str, Any]:
    """Earlier rounds are by lot, at tables of `size`. The largest team has most of the entrants."""
    names = ["".join(each) for each in islice(product(ascii_letters, repeat=2), entrants)]
    teams, dice = "AAABC", Random(0)
    entries = [{"name": name, "team": teams[at % 5]} for at, name in enumerate(names)]
    lots = [dice.sample(names, entrants) for _ in range(rounds)]
    if lots and system == "knockout":
        # In the order of the seeds, no table of the last round is one that is due again.
        lots[-1] = names
    return {
        "entries": entries if in_teams else names,
        "system": system,
        "seed": "bench",
        "rounds": [[lot[at : at + size] for at in range(0, entrants, size)] for lot in lots],
    }


def _seconds(game: str, body: dict[str, Any], runs: int = 3) -> float:
    return microseconds(posting(f"/v1/{game}/pairings", encode(body)), runs, each=1) / 1e6
