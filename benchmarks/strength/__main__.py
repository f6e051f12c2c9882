"""Prints the tables of docs/apps/analysis.md."""

import argparse
from collections.abc import Iterator

from benchmarks import servers
from benchmarks.report import print_table
from benchmarks.strength import cost, openspiel, release

DEALS = {"hearts": 12, "euchre": 30, "oh-hell": 20, "gin-rummy": 200}
PARTS = ("spades-0", "spades-1", "spades-2", "spades-games", "skat", *DEALS, "cost")

parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--times", type=float, default=1, help="more deals, for smaller errors")
asked = parser.parse_args()


def _strength() -> Iterator[list[str]]:
    def many(usual: int) -> int:
        return max(round(usual * asked.times), 2)

    with servers.release(release.COMMIT) as server:
        for effort, (deals, target) in enumerate([(500, 0), (120, 5), (60, 12)]):
            if f"spades-{effort}" in asked.only:
                yield release.spades_hands(server, effort, many(deals), target)
        if "spades-games" in asked.only:
            yield release.spades_games(server, many(16))
        if "skat" in asked.only:
            yield from release.skat_games(server, many(150))
    yield from openspiel.against_bots({g: many(n) for g, n in DEALS.items() if g in asked.only})


print_table("Strength", ["What", "Figure", "Over", "Target", "Verdict"], _strength())
if "cost" in asked.only:
    print_table(
        "CPU ms: median; most", ["Game", *(f"Effort {n}" for n in range(4))], cost.efforts()
    )
    with servers.source_at(release.COMMIT) as folder:
        heading = ["Game", "Moves a second", "In 1.1.0", "Ratio"]
        print_table("Random play in the library", heading, cost.random_play(folder))
