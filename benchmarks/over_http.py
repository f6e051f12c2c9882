"""Cardref, the floor and the peer, on gunicorn."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import chart, openspiel
from benchmarks.load import CONNECTIONS, load, relative_rate, worker_megabytes
from benchmarks.positions import BATCH_ITEMS, BY_NAME, Hand, endless_slapjack, play
from benchmarks.report import Target, print_table
from cardref.schema.writing import plain
from tests.support.server import Server, serving

SHARE_OF_FLOOR = {"validate": 0.7, "legal-moves": 0.7, "score-hand": 0.7, "apply": 0.55}
# With 64 waiting, a second would end before most large requests had been answered once.
_FEW_CONNECTIONS = 4
_RIVALS = (sys.executable, "-m", "benchmarks.rivals")


def measure(chart_file: Path) -> Iterator[Target]:
    hands = {name: play(name) for name in BY_NAME}
    with serving() as cardref, serving() as twin, serving(command=_RIVALS) as rivals:
        yield from _against_the_floor(hands, cardref, rivals, chart_file)
        print(f"\nPeak memory of the worker: {worker_megabytes(cardref):.0f} MB", end="")
        print(f"; of the floor's: {worker_megabytes(rivals):.0f} MB")
        yield _batched(hands, cardref, twin)
        _with_a_thin_state(hands, cardref, rivals)
        _against_the_peer(hands, cardref, rivals)
        _with_two_workers(hands, cardref)
        _with_ten_times_the_input(hands, cardref, twin)


def _against_the_floor(
    hands: dict[str, Hand], cardref: Server, rivals: Server, chart_file: Path
) -> Iterator[Target]:
    rows, tails = [], {}
    shares: dict[str, dict[str, float]] = {}
    for game, hand in hands.items():
        for operation, body in hand.requests().items():
            connections = CONNECTIONS if operation in SHARE_OF_FLOOR else _FEW_CONNECTIONS
            request = (cardref, f"/v1/{game}/{operation}", body)
            alone = load(*request, connections=connections)
            share = relative_rate(request, (rivals, "/floor", body), connections)
            shares.setdefault(operation, {})[game] = share
            if connections == CONNECTIONS:
                tails[f"{game} {operation}"] = alone.p99_ms / alone.p50_ms
            size = {"replay": f", {len(hand.moves)} moves", "batch": f" of {BATCH_ITEMS}"}
            name = f"`{operation}`{size.get(operation, '')}"
            latency = (f"{alone.p50_ms:.0f}", f"{alone.p99_ms:.0f}")
            rows.append([game, name, f"{share:.2f}", f"{alone.per_core:,.0f}", *latency])
    heading = ["Game", "Request", "Share of the floor", "A second, a core", "p50, ms", "p99, ms"]
    print_table("Against the floor", heading, rows)
    chart_file.write_text(chart.svg(shares, SHARE_OF_FLOOR))
    for operation, share in SHARE_OF_FLOOR.items():
        yield Target(f"`{operation}`, as a share of the floor", shares[operation], at_least=share)
    yield Target(f"p99 over p50, with {CONNECTIONS} connections", tails, at_most=5)


def _batched(hands: dict[str, Hand], cardref: Server, twin: Server) -> Target:
    gains = {}
    for game, hand in hands.items():
        batch = (cardref, f"/v1/{game}/batch", hand.batch(BATCH_ITEMS))
        single = (twin, f"/v1/{game}/validate", hand.requests()["validate"])
        gains[game] = BATCH_ITEMS * relative_rate(batch, single, _FEW_CONNECTIONS)
    return Target("Batched `validate`, over single", gains, at_least=3)


def _with_a_thin_state(hands: dict[str, Hand], cardref: Server, rivals: Server) -> None:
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
            share = relative_rate(
                (cardref, f"/v1/{game}/{operation}", body), (rivals, "/floor", body)
            )
            row.append(f"{share:.2f}")
        rows.append(row)
    print_table("With a thin state", ["Game", "`validate`", "`legal-moves`"], rows)


def _against_the_peer(hands: dict[str, Hand], cardref: Server, rivals: Server) -> None:
    rows = []
    for game in openspiel.GAMES:
        hand = hands[game]
        deal, moves = openspiel.actions(hand, hand.middle)
        ratio = relative_rate(
            (cardref, f"/v1/{game}/legal-moves", hand.requests()["legal-moves"]),
            (rivals, "/peer", {"game": game, "deal": deal, "moves": moves}),
        )
        rows.append([game, f"{ratio:.2f}"])
    print_table("Against the peer", ["Game", "`legal-moves`, as a share of the peer"], rows)


def _with_two_workers(hands: dict[str, Hand], one: Server) -> None:
    """These cannot share a core, so they take turns."""
    rows = []
    with serving("--workers", "2") as two:
        for game, hand in hands.items():
            row = [game]
            for operation in ("validate", "apply"):
                request = f"/v1/{game}/{operation}", hand.requests()[operation], 1
                gains = [
                    load(two, *request).per_second / load(one, *request).per_second
                    for _ in range(3)
                ]
                row.append(f"{median(gains):.1f}")
            rows.append(row)
        memory = worker_megabytes(two)
    print_table("Two workers over one, by the clock", ["Game", "`validate`", "`apply`"], rows)
    print(f"\nPeak memory of either worker: {memory:.0f} MB")


def _with_ten_times_the_input(hands: dict[str, Hand], cardref: Server, twin: Server) -> None:
    slapjack = endless_slapjack(2000)
    row = {"bids": [3, 3, 3, 3], "tricks_won": [4, 3, 3, 3]}
    cases: list[tuple[str, int, str, Callable[[int], Any]]] = [
        ("spades/batch", BATCH_ITEMS, "items", hands["spades"].batch),
        (
            "slapjack/replay",
            200,
            "moves",
            lambda moves: plain({"state": slapjack.states[0], "moves": slapjack.moves[:moves]}),
        ),
        (
            "spades/score-game",
            10,
            "rows",
            lambda rows: {"rules": {"target": 99_999}, "sheet": [row] * rows},
        ),
    ]
    rows = []
    for path, size, unit, body in cases:
        usual, large = (twin, f"/v1/{path}", body(size)), (cardref, f"/v1/{path}", body(size * 10))
        p50s = (f"{load(*request, connections=1).p50_ms:.1f}" for request in (usual, large))
        rows.append([f"`{path}`", f"{size} {unit}", *p50s, f"{relative_rate(usual, large, 1):.1f}"])
    heading = ["Request", "Usual input", "p50, ms", "With ten times, ms", "Growth in CPU"]
    print_table("Ten times the input", heading, rows)
    print(f"\nPeak memory of the worker after these: {worker_megabytes(cardref):.0f} MB")
