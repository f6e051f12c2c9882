"""Cardref, the floor and the peer on gunicorn, loaded in turn so that noise hits them alike."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import chart, openspiel
from benchmarks.load import CONNECTIONS, Load, load, worker_megabytes
from benchmarks.positions import BATCH_ITEMS, BY_NAME, Hand, endless_slapjack, play
from benchmarks.report import Target, print_table
from cardref.api.wire import plain
from checks.serving import CHECKOUT, Server, serving, started

ROUNDS = 5
SHARE_OF_FLOOR = {"validate": 0.7, "legal-moves": 0.7, "score-hand": 0.7, "apply": 0.55}
# With 64 waiting, a second would end before most large requests had been answered once.
_FEW_CONNECTIONS = 4

Request = tuple[Server, str, Any]


def measure(chart_file: Path) -> Iterator[Target]:
    hands = {name: play(name) for name in BY_NAME}
    with serving({"CARDREF_WORKERS": "1"}) as cardref, _rivals() as rivals:
        yield from _against_the_floor(hands, cardref, rivals, chart_file)
        print(f"\nPeak memory of the worker: {worker_megabytes(cardref):.0f} MB", end="")
        print(f"; of the floor's: {worker_megabytes(rivals):.0f} MB")
        _against_the_peer(hands, cardref, rivals)
        _with_two_workers(hands, cardref)
        _with_ten_times_the_input(hands, cardref)


def _rivals() -> AbstractContextManager[Server]:
    variables = {"CARDREF_WORKERS": "1", "PYTHONPATH": f"{CHECKOUT / 'app'}:{CHECKOUT}"}
    return started([sys.executable, "-m", "benchmarks.rivals"], variables)


def _side_by_side(
    first: Request, second: Request, connections: int = CONNECTIONS, rounds: int = ROUNDS
) -> tuple[Load, Load, float]:
    """The medians of both, and of the first's throughput for each core over the second's."""
    pairs = [
        (load(*first, connections=connections), load(*second, connections=connections))
        for _ in range(rounds)
    ]
    ratio = median(one.per_core / other.per_core for one, other in pairs)
    firsts, seconds = zip(*pairs, strict=True)
    return Load.median_of(list(firsts)), Load.median_of(list(seconds)), ratio


def _against_the_floor(
    hands: dict[str, Hand], cardref: Server, rivals: Server, chart_file: Path
) -> Iterator[Target]:
    rows, tails, batched = [], {}, {}
    shares: dict[str, dict[str, float]] = {}
    for game, hand in hands.items():
        rates = {}
        for operation, body in hand.requests().items():
            small = operation in SHARE_OF_FLOOR
            ours, floor, share = _side_by_side(
                (cardref, f"/v1/{game}/{operation}", body),
                (rivals, "/floor", body),
                *(() if small else (_FEW_CONNECTIONS, 3)),
            )
            shares.setdefault(operation, {})[game], rates[operation] = share, ours.per_core
            if small:
                tails[f"{game} {operation}"] = ours.p99_ms / ours.p50_ms
            size = {"replay": f", {len(hand.moves)} moves", "batch": f" of {BATCH_ITEMS}"}
            name = f"`{operation}`{size.get(operation, '')}"
            figures = (f"{ours.per_core:,.0f}", f"{floor.per_core:,.0f}", f"{share:.2f}")
            rows.append([game, name, *figures, f"{ours.p50_ms:.0f}", f"{ours.p99_ms:.0f}"])
        batched[game] = rates["batch"] * BATCH_ITEMS / rates["validate"]
    heading = ["Game", "Request", "A second, a core", "Floor", "Share", "p50, ms", "p99, ms"]
    print_table("Against the floor", heading, rows)
    chart_file.write_text(chart.svg(shares, SHARE_OF_FLOOR))
    for operation, share in SHARE_OF_FLOOR.items():
        yield Target(f"`{operation}`, as a share of the floor", shares[operation], at_least=share)
    yield Target("Batched `validate`, over single", batched, at_least=3)
    yield Target(f"p99 over p50, with {CONNECTIONS} connections", tails, at_most=5)


def _against_the_peer(hands: dict[str, Hand], cardref: Server, rivals: Server) -> None:
    rows = []
    for game in openspiel.GAMES:
        hand = hands[game]
        deal, moves = openspiel.actions(hand, hand.middle)
        ours, peer, ratio = _side_by_side(
            (cardref, f"/v1/{game}/legal-moves", hand.requests()["legal-moves"]),
            (rivals, "/peer", {"game": game, "deal": deal, "moves": moves}),
        )
        rows.append([game, f"{ours.per_core:,.0f}", f"{peer.per_core:,.0f}", f"{ratio:.2f}"])
    print_table("Against the peer", ["Game", "`legal-moves`", "OpenSpiel", "Ratio"], rows)


def _with_two_workers(hands: dict[str, Hand], one: Server) -> None:
    rows = []
    with serving({"CARDREF_WORKERS": "2"}) as two:
        for game, hand in hands.items():
            row = [game]
            for operation in ("validate", "apply"):
                request = f"/v1/{game}/{operation}", hand.requests()[operation]
                both, alone, _ = _side_by_side((two, *request), (one, *request), rounds=3)
                row.append(f"{both.per_second / alone.per_second:.2f}")
            rows.append(row)
        memory = worker_megabytes(two)
    print_table("Two workers over one, by the clock", ["Game", "`validate`", "`apply`"], rows)
    print(f"\nPeak memory of either worker: {memory:.0f} MB")


def _with_ten_times_the_input(hands: dict[str, Hand], cardref: Server) -> None:
    long_game = endless_slapjack(2000)
    sheet_row = {"bids": [3, 3, 3, 3], "tricks_won": [4, 3, 3, 3]}
    bodies: dict[str, Callable[[int], Any]] = {
        "spades/batch": lambda size: hands["spades"].batch(size * BATCH_ITEMS),
        "slapjack/replay": lambda size: plain(
            {"state": long_game.states[0], "moves": long_game.moves[: size * 200]}
        ),
        "spades/score-game": lambda size: {
            "rules": {"target": 99_999},
            "sheet": [sheet_row] * size * 10,
        },
    }
    rows = []
    for (path, body), usual in zip(
        bodies.items(), ("100 items", "200 moves", "10 rows"), strict=True
    ):
        requests = [(cardref, f"/v1/{path}", body(size)) for size in (1, 10)]
        small, large, ratio = _side_by_side(requests[0], requests[1], connections=1, rounds=3)
        rows.append(
            [f"`{path}`", usual, f"{small.p50_ms:.1f}", f"{large.p50_ms:.1f}", f"{ratio:.1f}"]
        )
    heading = ["Request", "Usual input", "p50, ms", "With ten times, ms", "Growth in CPU"]
    print_table("Ten times the input", heading, rows)
    print(f"\nPeak memory of the worker after these: {worker_megabytes(cardref):.0f} MB")
