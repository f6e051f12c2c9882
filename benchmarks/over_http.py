"""Single requests to Cardref, to the floor and to an earlier release, on gunicorn."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import chart, servers
from benchmarks.load import CONNECTIONS, load, side_by_side, worker_megabytes
from benchmarks.positions import BATCH_ITEMS, BY_NAME, Hand, play
from benchmarks.report import Target, print_table
from tests.support.server import Server, serving

SHARE_OF_FLOOR = {"validate": 0.7, "legal-moves": 0.7, "score-hand": 0.7, "apply": 0.55}
_NO_SLOWER = ("validate", "legal-moves", "apply")
# With 64 waiting, a second would end before most large requests had been answered once.
_FEW_CONNECTIONS = 4


def measure(chart_file: Path, release: str) -> Iterator[Target]:
    hands = {name: play(name) for name in BY_NAME}
    with serving() as cardref, servers.rivals() as floor, servers.release(release) as earlier:
        yield from _side_by_side(hands, cardref, floor, earlier, chart_file)
        peaks = (f"{worker_megabytes(each):.0f}" for each in (cardref, floor, earlier))
        print_table("A worker's peak memory, MB", ["Cardref", "Floor", "Last release"], [peaks])
        yield _batched(hands, cardref)
        _with_a_thin_state(hands, cardref, floor)
        _with_two_workers(hands, cardref)


def _side_by_side(
    hands: dict[str, Hand], cardref: Server, floor: Server, earlier: Server, chart_file: Path
) -> Iterator[Target]:
    rows, tails, gains = [], {}, {}
    shares: dict[str, dict[str, float]] = {}
    for game, hand in hands.items():
        for operation, body in hand.requests().items():
            connections = CONNECTIONS if operation in SHARE_OF_FLOOR else _FEW_CONNECTIONS
            calls = [(f"/v1/{game}/{operation}", body)]
            alone = load((cardref, calls), connections=connections)
            jobs = (cardref, calls), (floor, [("/floor", body)]), (earlier, calls)
            ours, bare, before = side_by_side(*jobs, connections=connections)
            shares.setdefault(operation, {})[game] = ours / bare
            if operation in _NO_SLOWER:
                gains[f"{game} {operation}"] = ours / before
            if connections == CONNECTIONS:
                tails[f"{game} {operation}"] = alone.p99_ms / alone.p50_ms
            size = {"replay": f", {len(hand.moves)} moves", "batch": f" of {BATCH_ITEMS}"}
            name = f"`{operation}`{size.get(operation, '')}"
            ratios = (f"{ours / bare:.2f}", f"{ours / before:.2f}")
            latency = (f"{alone.p50_ms:.0f}", f"{alone.p99_ms:.0f}")
            rows.append([game, name, *ratios, f"{alone.per_core:,.0f}", *latency])
    heading = ["Game", "Request", "Share of the floor", "Over the last release"]
    print_table("Single requests", [*heading, "A second, a core", "p50, ms", "p99, ms"], rows)
    chart_file.write_text(chart.svg(shares, SHARE_OF_FLOOR))
    yield Target("`validate`, `legal-moves` and `apply`, over the last release", gains, at_least=1)
    for operation, share in SHARE_OF_FLOOR.items():
        yield Target(f"`{operation}`, as a share of the floor", shares[operation], at_least=share)
    yield Target(f"p99 over p50, with {CONNECTIONS} connections", tails, at_most=5)


def _batched(hands: dict[str, Hand], cardref: Server) -> Target:
    gains = {}
    with serving() as twin:
        for game, hand in hands.items():
            batches, singles = side_by_side(
                (cardref, [(f"/v1/{game}/batch", hand.batch(BATCH_ITEMS))]),
                (twin, [(f"/v1/{game}/validate", hand.requests()["validate"])]),
                connections=_FEW_CONNECTIONS,
            )
            gains[game] = BATCH_ITEMS * batches / singles
    return Target("Batched `validate`, over single", gains, at_least=3)


def _with_a_thin_state(hands: dict[str, Hand], cardref: Server, floor: Server) -> None:
    """What is left of the cost when there is little to read and to check."""
    rows = []
    for game, needed in {"spades": "spades_broken", "skat": "contract"}.items():
        row = [game]
        for operation in ("validate", "legal-moves"):
            body = hands[game].requests()[operation]
            whole = body["state"]
            own = [
                each if seat == whole["turn"] else None for seat, each in enumerate(whole["hands"])
            ]
            body["state"] = {name: whole[name] for name in ("phase", "turn", "trick", needed)}
            body["state"]["hands"] = own
            ours, bare = side_by_side(
                (cardref, [(f"/v1/{game}/{operation}", body)]), (floor, [("/floor", body)])
            )
            row.append(f"{ours / bare:.2f}")
        rows.append(row)
    print_table("With a thin state", ["Game", "`validate`", "`legal-moves`"], rows)


def _with_two_workers(hands: dict[str, Hand], one: Server) -> None:
    """These cannot share a core, so they take turns."""
    rows = []
    with serving("--workers", "2") as two:
        for game, hand in hands.items():
            row = [game]
            for operation in ("validate", "apply"):
                calls = [(f"/v1/{game}/{operation}", hand.requests()[operation])]
                gains = [
                    load((two, calls), 1).per_second / load((one, calls), 1).per_second
                    for _ in range(3)
                ]
                row.append(f"{median(gains):.1f}")
            rows.append(row)
        memory = worker_megabytes(two)
    print_table("Two workers over one, by the clock", ["Game", "`validate`", "`apply`"], rows)
    print(f"\nPeak memory of either worker: {memory:.0f} MB")
