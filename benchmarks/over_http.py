"""Requests to Cardref on gunicorn, beside a bare Flask route and the earlier releases."""

from collections.abc import Iterator
from statistics import median

from benchmarks import servers
from benchmarks.load import CONNECTIONS, load, side_by_side, worker_megabytes
from benchmarks.positions import BATCH_ITEMS, IN_EVERY_RELEASE, Hand, play
from benchmarks.report import Target, print_table
from cardref.registry import built_in
from tests.support.server import Server, serving

_SINGLE = ("validate", "legal-moves", "apply", "score-hand")
# With 64 waiting, a second would end before most large requests had been answered once.
_FEW_CONNECTIONS = 4
_RELEASES = {"1.0.0": "4836c6e", "1.1.0": "5ed3fa6"}


def measure() -> Iterator[Target]:
    hands = {name: play(name) for name in built_in()}
    with serving() as cardref, servers.rivals() as floor:
        with servers.release(_RELEASES["1.1.0"]) as earlier:
            gains = _rates("Single requests", _SINGLE, CONNECTIONS, hands, cardref, floor, earlier)
            yield Target("Single requests, over 1.1.0", gains, at_least=1)
        with servers.release(_RELEASES["1.0.0"]) as earlier:
            title = f"A hand's replay, and a batch of {BATCH_ITEMS} rulings"
            large = ("replay", "batch")
            gains = _rates(title, large, _FEW_CONNECTIONS, hands, cardref, floor, earlier)
            yield Target("Batches and replays, over 1.0.0", gains, at_least=1)
        yield Target("A worker's peak memory, MB", {"all": worker_megabytes(cardref)}, at_most=70)
        yield from _by_the_clock(hands["spades"], cardref)


def _rates(
    title: str,
    operations: tuple[str, ...],
    connections: int,
    hands: dict[str, Hand],
    cardref: Server,
    floor: Server,
    earlier: Server,
) -> dict[str, float]:
    """Prints them, and returns each one's ratio to the earlier release's."""
    rows = []
    gains: dict[str, float] = {}
    for game, hand in hands.items():
        row, bodies = [game], hand.requests()
        for operation in operations:
            calls = [(f"/v1/{game}/{operation}", bodies[operation])]
            jobs = [(cardref, calls), (floor, [("/floor", bodies[operation])])]
            if game in IN_EVERY_RELEASE:
                jobs.append((earlier, calls))
            ours, *others = side_by_side(*jobs, connections=connections)
            gains |= {f"{game} {operation}": ours / before for before in others[1:]}
            row.append("; ".join([f"{ours:,.0f}", *(f"{ours / each:.2f}" for each in others)]))
        rows.append(row)
    title += ": a second for each core; over the floor; over the earlier release"
    print_table(title, ["Game", *(f"`{each}`" for each in operations)], rows)
    return gains


def _by_the_clock(hand: Hand, one: Server) -> Iterator[Target]:
    """Two workers cannot share a core with one, so they take turns."""
    calls = [(f"/v1/{hand.game.name}/apply", hand.requests()["apply"])]
    alone = load((one, calls))
    with serving("--workers", "2") as two:
        gains = [
            load((two, calls), 1).per_second / load((one, calls), 1).per_second for _ in range(3)
        ]
    figures = (alone.per_core, alone.p50_ms, alone.p99_ms, median(gains))
    print_table(
        f"`apply` alone, on {CONNECTIONS} connections",
        ["A second, a core", "p50, ms", "p99, ms", "Two workers over one"],
        [[f"{each:,.1f}" for each in figures]],
    )
    yield Target("p99 over p50", {hand.game.name: alone.p99_ms / alone.p50_ms}, at_most=5)
