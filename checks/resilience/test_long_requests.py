"""The largest requests hold up /healthz for no more than a few hundred milliseconds."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPResponse

import pytest

from benchmarks.claims import endings
from checks.resilience.long_games import spades_full_of_reneges
from checks.resilience.measuring import capped_server, timed, within
from checks.resilience.test_files import request_with, tables_of
from tests.sheets.saving import as_workbook
from tests.sheets.small import RIGHT, WITH_A_SLIP
from tests.support.bad_bodies import LIMIT
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.processes import megabytes
from tests.support.sockets import HEALTH, chunked, dialling, sized

BOUND = 0.3
AUDIT = ("/v1/skat/audit-iss", "text/plain")


def example(path):
    (content, *_) = contract().document["paths"][path]["post"]["requestBody"]["content"].values()
    return content["example"]


def fullest(path, body_of, most=1000):
    """The request with as many items as fit in a body."""
    one, two = (len(json.dumps(body_of(count), separators=(",", ":"))) for count in (1, 2))
    return sized(body_of(min(most, 1 + (LIMIT - one) // (two - one))), path)


def batch(game):
    names = ("legal-moves", "validate", "apply", "replay", "view", "score-hand")
    items = {name.replace("-", "_"): example(f"/v1/{game}/{name}") for name in names}
    items["apply"] = {**items["apply"], "views": True}

    def body_of(count):
        return {key: [item] * count for key, item in items.items()}

    # A reply may list 100,000 moves.
    answers = [item["result"] for (item,) in Referee(game).ask("batch", **body_of(1)).values()]
    answers += [view for answer in answers for view in answer.get("views", ())]
    moves = sum(len(a.get(key, ())) for a in answers for key in ("legal_moves", "optional_moves"))
    return fullest(f"/v1/{game}/batch", body_of, most=min(1000, 100_000 // moves))


@cache
def false_slaps(count=20_000):
    """A foul does not stop a replay, so each of these is ruled on and reported."""
    slapjack = Referee("slapjack")
    state = slapjack.ask("deal", seed="long", rules={"players": 3})["state"]
    body = {"state": state, "moves": [{"type": "slap", "seat": 0, "card": "2C"}] * count}
    assert slapjack.ask("replay", **body)["moves_applied"] == count
    return body


def sheet(game):
    body = example(f"/v1/{game}/score-game")
    row = next(row for row in body["sheet"] if "claimed" in row)
    rules = {"spades": {"target": 100_000}, "skat": {}}[game]
    body = {**body, "rules": rules, "sheet": [row] * 1000}
    assert Referee(game).ask("score-game", **body)["complete"]
    return body


def standings(table):
    most = 50_000 // len(table["sheet"])
    return fullest("/v1/skat/standings", lambda n: {"lists": [table] * n}, most)


def undecided_claim():
    """A nil in a whole hand, which spends the search's budget."""
    questions = ({"state": each, "seat": 0, "takes": "none"} for each in endings(None, "none", 13))
    spades = Referee("spades")
    body = next(
        each
        for each in questions
        if spades.ask("remaining-tricks", **each)["verdict"] == "undecided"
    )
    return sized(body, "/v1/spades/remaining-tricks")


def audit(line):
    return sized(line * (LIMIT // len(line)), *AUDIT)


def long_records(size):
    record = example(AUDIT[0]).encode()
    assert b"1 RE " in record
    return audit(record.replace(b"1 RE ", b"1 RE " * ((size - len(record)) // 5)))


REQUESTS = {
    **{
        f"batch, {game}": lambda game=game: batch(game)
        for game in ("spades", "skat", "speed", "slapjack")
    },
    # Two of the longest would be refused for the size of their reply.
    "batch of replays": lambda: sized({"replay": [false_slaps(16_000)] * 2}, "/v1/slapjack/batch"),
    "replay": lambda: sized(false_slaps(), "/v1/slapjack/replay"),
    "verify": lambda: sized(
        {**spades_full_of_reneges(), "names": list("abcd")}, "/v1/spades/verify"
    ),
    "sheet, spades": lambda: sized(sheet("spades"), "/v1/spades/score-game"),
    "sheet, skat": lambda: sized(sheet("skat"), "/v1/skat/score-game"),
    "standings": lambda: standings(sheet("skat")),
    "standings of empty rows": lambda: standings({"names": list("abc"), "sheet": [{}] * 1000}),
    "standings, spades": lambda: fullest(
        "/v1/spades/standings",
        lambda n: {"matches": [{**sheet("spades"), "names": ["a", "b"]}] * n},
        50,
    ),
    "sheets as CSV": lambda: request_with(tables_of(WITH_A_SLIP[1:], 10_000)),
    "sheets in a workbook": lambda: request_with(as_workbook(RIGHT + RIGHT[1:] * 2_000)),
    "remaining tricks": undecided_claim,
    "audit": lambda: audit(example(AUDIT[0]).encode()),
    "audit of damaged lines": lambda: audit(b"x\n"),
    "audit of blank lines": lambda: audit(b"\n"),
    "audit of one line": lambda: audit(b"x"),
    "audit of one line of cut records": lambda: audit(b"(;GM[Skat]ID[1]P0[a]P1[b]P2[c]MV[w "),
    "audit of one record": lambda: long_records(LIMIT),
    "audit of the longest records": lambda: long_records(65_536),
    "a body in one-byte chunks": lambda: chunked(b"{}".ljust(LIMIT // 4), size=1),
}


@pytest.fixture(scope="module")
def capped():
    with capped_server(CARDREF_REQUEST_TIMEOUT="60") as running:
        yield running


def status_and_size(line, request):
    """The reply is not kept: it can have hundreds of megabytes."""
    with HTTPResponse(line.send(request).socket) as response:
        response.begin()
        return response.status, sum(map(len, iter(lambda: response.read(1 << 20), b"")))


def longest_wait(server, request, runs):
    """Of /healthz, while a request is worked on. Its status, size and time are added to `runs`."""
    waits = []
    with dialling(server) as dial, ThreadPoolExecutor(1) as thread:
        long = thread.submit(timed, status_and_size, dial(), request)
        while not (waits and long.done()):
            # On a connection of its own, as a probe comes.
            with dialling(server) as probing:
                reply, seconds = timed(lambda: probing().ask(HEALTH))
            assert reply.status == 200
            waits.append(seconds)
            time.sleep(0.005)
    runs.append(long.result())
    return max(waits)


@pytest.mark.parametrize("name", REQUESTS)
def test_healthz_is_answered_meanwhile(capped, name, report):
    (server, worker), request, runs = capped, REQUESTS[name](), []
    wait = within(BOUND, lambda: longest_wait(server, request, runs))
    assert {status for (status, _), _ in runs} == {200}
    ((_, size), seconds), peak = runs[-1], megabytes(worker, "VmHWM")
    report(
        f"{name}: /healthz waited at most {wait * 1000:.0f} ms ({len(request) / 1e6:.1f} MB in, "
        f"{size / 1e6:.1f} MB out, {seconds:.1f} s); peak so far {peak:.0f} MB"
    )
