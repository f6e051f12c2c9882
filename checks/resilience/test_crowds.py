"""Many large requests at once leave a worker small, and a caller that hangs up costs little."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from cardref.settings import Settings
from checks.resilience.measuring import capped_server, timed
from checks.resilience.test_long_requests import AUDIT, audit, example, standings
from tests.support.bad_bodies import LIMIT
from tests.support.client import Referee
from tests.support.monitoring import requests_counted
from tests.support.processes import cpu_seconds, megabytes
from tests.support.server import eventually
from tests.support.sockets import HEALTH, chunked, dialling, problem_in, sized

BATCH = "/v1/spades/batch"
CROWD, BOUND_MB = 30, 150


@cache
def batch():
    """2,000 items with whole states, padded to the largest body."""
    spades = Referee("spades")
    state = spades.ask("deal", seed="crowd")["state"]
    for _ in range(14):
        state = spades.after(state, spades.legal_moves(state)[-1])
    items = [{"state": state, "move": spades.legal_moves(state)[0]}] * 1000
    return sized({"validate": items, "apply": items}).partition(b"\r\n\r\n")[2].ljust(LIMIT)


def all_at_once(server, request, count):
    """The status of each with its problem's code, and the longest wait of a probe meanwhile."""

    def ask(line):
        reply = line.ask(request)
        if reply.status == 200:
            assert reply.data.count(b'{"result":') == 2000
            return 200
        assert int(reply.headers["Retry-After"]) > 0
        return problem_in(reply)

    with dialling(server) as dial, ThreadPoolExecutor(count) as threads:
        probe, waits = dial(), []
        asked = [threads.submit(ask, line) for line in [dial() for _ in range(count)]]
        while not all(each.done() for each in asked):
            reply, seconds = timed(probe.ask, HEALTH)
            assert reply.status == 200
            waits.append(seconds)
            time.sleep(0.02)
        return Counter(each.result() for each in asked), max(waits)


@pytest.mark.parametrize("framed", [sized, chunked])
def test_thirty_batches_at_once_are_all_answered_under_150_mb(framed, report):
    with capped_server() as (server, worker):
        statuses, wait = all_at_once(server, framed(batch(), BATCH), CROWD)
        peak = megabytes(worker, "VmHWM")
    report(
        f"{CROWD} batches of 2,000 items at once, {framed.__name__}: peak {peak:.0f} MB; "
        f"/healthz waited at most {wait * 1000:.0f} ms"
    )
    assert statuses == {200: CROWD}
    assert peak < BOUND_MB


def test_only_those_past_the_queue_get_503(report):
    with capped_server() as (server, worker):
        statuses, _ = all_at_once(server, sized(batch(), BATCH), 100)
        peak = megabytes(worker, "VmHWM")
    report(f"100 such batches at once: {statuses[200]} answered, the rest 503; peak {peak:.0f} MB")
    assert statuses.keys() == {200, (503, "server_busy")}
    assert statuses[200] > Settings().max_queued


LONG = {
    "audit": lambda: audit(example(AUDIT[0]).encode()),
    "standings": lambda: standings(
        {**(game := example("/v1/skat/score-game")), "sheet": game["sheet"][:1] * 1000}
    ),
}


@pytest.mark.parametrize("waiting", [0, 5])
@pytest.mark.parametrize("name", LONG)
def test_the_work_stops_when_its_caller_hangs_up(name, waiting, report):
    def hung_up():
        return sum(n for (_, status), n in requests_counted(server).items() if status == "499")

    request = LONG[name]()
    with capped_server() as (server, worker):
        began = cpu_seconds(worker)
        with dialling(server) as dial:
            assert dial().ask(request).status == 200
        whole = cpu_seconds(worker) - began
        with dialling(server) as dial:
            for _ in range(1 + waiting):
                dial().send(request)
            eventually(lambda: cpu_seconds(worker) > began + whole + 0.2)
            left = cpu_seconds(worker)
        eventually(lambda: hung_up() == 1 + waiting)
        time.sleep(0.5)  # in which work that went on would show
        wasted = cpu_seconds(worker) - left
    report(
        f"{name} of {whole:.1f} s of CPU, with {waiting} more waiting: "
        f"{wasted * 1000:.0f} ms of CPU after the callers hung up"
    )
    assert wasted < min(0.25, whole / 2)
