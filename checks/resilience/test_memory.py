"""A worker's memory is flat over 100,000 mixed requests, and under 100 MB."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle, islice

from cardref.testing.options import playable_rules, random_rules
from cardref.testing.playouts import near_misses, play_hands
from checks.resilience.measuring import capped_server
from tests.conformance.tables import table_of
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.forms import as_form
from tests.support.games import GAMES
from tests.support.monitoring import requests_counted
from tests.support.processes import megabytes
from tests.support.sockets import DEAL, chunked, dialling, sized

REQUESTS, WARM_UP, PER_CONNECTION = 100_000, 20_000, 100
# Less than the smallest Python object for each request after the warm-up.
FLAT_MB = 2
BROKEN_HTTP = b"broken\r\n\r\n"


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: cardref\r\n\r\n".encode()


def examples():
    for method, path, operation in contract().operations():
        if method == "GET":
            yield get(path)
            continue
        media_type, content = next(iter(operation["requestBody"]["content"].items()))
        body = content["example"]
        if media_type == "multipart/form-data":
            body, media_type = as_form(body)
        yield sized(body.encode() if isinstance(body, str) else body, path, media_type)


def questions_from_play(referee, dice):
    """Legal and illegal moves in hands under random rules."""
    for seed in range(6):
        (turns,) = play_hands(referee, playable_rules(table_of(referee.game), dice), seed, hands=1)
        yield "replay", {"state": turns[0].state, "moves": [turn.move for turn in turns]}
        for turn in dice.sample(turns, min(len(turns), 20)):
            asked = {"state": turn.state, "move": turn.move}
            (other,) = near_misses(turn.state, turn.listed, dice, 1)
            yield "validate", asked
            yield "validate", {**asked, "move": other}
            yield "apply", {**asked, "views": dice.random() < 0.2}
            yield "legal-moves", {"state": turn.state}
            yield "view", {"state": turn.state, "seat": 0}
        yield "batch", {"validate": [asked] * 10}


def novelties(referees, dice):
    """Requests that never repeat, which is what would fill a cache without a bound."""
    rules = [
        (each.game, random_rules(table_of(each.game), dice))
        for each in referees
        for _ in range(100)
    ]
    for n in count():
        game, chosen = dice.choice(rules)
        option = {"spades": {"target": 100 + n}, "skat": {}}.get(game, {"games_to_win": 1 + n % 50})
        varied = dict(dice.sample(list((chosen | option).items()), len(chosen | option)))
        yield sized({"seed": f"{n}", "rules": varied}, f"/v1/{game}/deal")
        yield dice.choice(
            [
                get(f"/v1/{n}"),
                get(f"/healthz?{n}").replace(b"Host", b"X-Request-ID: %d\r\nHost" % n),
                get(f"{DEAL}?{n}"),
                sized({f"field{n}": n}),
                sized({"dealer": 4 + n % 90}),
                sized(b"{%d" % n),
                sized(b"{}", DEAL, f"text/x{n}"),
                sized(b"damaged %d" % n, "/v1/skat/audit-iss", "text/plain"),
                chunked(json.dumps({"seed": f"{n}"}).encode("utf-16")),
            ]
        )


def mixed_requests():
    dice = random.Random("memory")
    referees = [Referee(each.name) for each in GAMES]
    usual = [*examples(), *examples(), get("/docs")] + [
        sized(body, f"/v1/{referee.game}/{operation}")
        for referee in referees
        for operation, body in questions_from_play(referee, dice)
    ]
    dice.shuffle(usual)
    usual, novel = cycle(usual), novelties(referees, dice)
    while True:
        yield from islice(usual, 3)
        yield next(novel)


def converse(server, requests, sender):
    """Pipelined, so that the client costs little. The broken one makes the server close."""
    with dialling(server) as dial:
        line = dial()
        sent = sender.submit(line.send, b"".join(requests) + BROKEN_HTTP)
        while line.socket.recv(1 << 20):
            pass
        sent.result()


def test_memory_is_flat_and_under_100_mb(report):
    requests, readings = mixed_requests(), {}
    capped = capped_server(CARDREF_LOG_LEVEL="info")
    with capped as (server, worker), ThreadPoolExecutor(1) as sender:
        for done in range(PER_CONNECTION, REQUESTS + 1, PER_CONNECTION):
            converse(server, islice(requests, PER_CONNECTION - 1), sender)
            if done % 5000 == 0:
                counted = requests_counted(server)
                readings[done] = megabytes(worker)
        peak, parent = megabytes(worker, "VmHWM"), megabytes(server.process.pid)
    report(
        f"{REQUESTS} mixed requests: a worker had {readings[WARM_UP]:.1f} MB after {WARM_UP}, "
        f"{readings[REQUESTS]:.1f} MB at the end and {peak:.1f} MB at its peak; "
        f"its parent {parent:.1f} MB"
    )
    assert sum(counted.values()) >= REQUESTS
    assert {path for _, path, _ in contract().operations()} <= {
        route for route, status in counted if status == "200"
    }
    assert {status for _, status in counted} == {"200", "400", "404", "405", "415", "422"}
    assert peak < 100
    assert readings[REQUESTS] - readings[WARM_UP] < FLAT_MB, readings
