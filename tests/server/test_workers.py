"""The real server's workers: their shared metrics, their faults, their death and their exit."""

import os
import signal
import sys
from contextlib import contextmanager

import pytest

from tests.iss import records
from tests.support.monitoring import entries, requests_counted, values, violations_counted
from tests.support.processes import workers_of
from tests.support.server import PATIENCE, eventually, serving
from tests.support.sockets import DEAL, HEALTH, dialling, head, problem_in, sized

pytestmark = pytest.mark.slow

BATCH, AUDIT = "/v1/spades/batch", "/v1/skat/audit-iss"
REVOKE = {
    "state": {
        "phase": "play",
        "turn": 1,
        "trick": ["KH"],
        "hands": [None, ["AS", "4H"], None, None],
    },
    "move": {"type": "play", "seat": 1, "card": "AS"},
}
# Its finding quotes the ID twice, with six bytes for each character.
DAMAGED = b"(;GM[Skat]ID[%b]P0[]P1[]P2[]MV[w %b]R[passed];)\n" % (
    b"\x01" * 40,
    records.DEAL.encode(),
)
# Longer than any test waits, so that none passes by sitting a time-out out.
ENDLESS = dict.fromkeys(
    ("CARDREF_GRACE_PERIOD", "CARDREF_KEEP_ALIVE", "CARDREF_REQUEST_TIMEOUT"), "600"
)
# The command, with a fault in a ruling, in a streamed reply, and in gunicorn itself.
FAULTY = """
from gunicorn.http import wsgi
from cardref.cli import main as cli
from cardref.engine.referee import Referee
from cardref.games.skat.iss import operation as audit

def fail(*arguments, **fields):
    raise ValueError("sesame")

create = wsgi.create
wsgi.create = lambda request, *rest: (fail if request.query else create)(request, *rest)
Referee.replay = audit.summary = fail
cli.main()
"""


@contextmanager
def frozen(worker):
    os.kill(worker, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(worker, signal.SIGCONT)


def both_workers(server, without=None):
    def running():
        workers = workers_of(server)
        return len(workers) == 2 and without not in workers and workers

    return eventually(running)


def test_metrics_add_up_across_workers_and_outlive_one_that_is_killed_and_replaced():
    def ask_each(workers):
        for other in workers:
            with frozen(other), dialling(server) as dial:
                assert dial().ask(sized({"validate": [REVOKE] * 3}, BATCH)).status == 200
                server.get("/metrics")  # by when this worker has counted it

    def each_reports(workers, count):
        for other in workers:
            with frozen(other):
                assert requests_counted(server) == {(BATCH, "200"): count}
                assert violations_counted(server) == {("spades", "must_follow_suit"): 3 * count}
                timed = values(server, "cardref_request_duration_seconds_count", "route")
                assert timed == {(BATCH,): count}

    with serving("--workers", "2") as server:
        first = both_workers(server)
        ask_each(first)
        each_reports(first, 2)
        os.kill(first[0], signal.SIGKILL)
        second = both_workers(server, without=first[0])
        each_reports(second, 2)
        ask_each(second)
        each_reports(second, 4)
        (death,) = [entry for entry in entries(server.output()) if entry["level"] != "info"]
        assert str(first[0]) in death["message"]


def test_an_answer_is_logged_though_its_worker_is_killed_at_once():
    with serving() as server:
        (worker,) = eventually(lambda: workers_of(server))
        server.fetch(DEAL, {}, {"X-Request-ID": "alone"})
        os.kill(worker, signal.SIGKILL)
        entry = entries(server.output())[1]
        assert (entry["request_id"], entry["route"], entry["status"]) == ("alone", DEAL, 200)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_server_that_stops_has_logged_every_answer_in_order(stop):
    with serving() as server:
        for number in range(20):
            server.fetch(DEAL, {}, {"X-Request-ID": str(number)})
        server.process.send_signal(stop)
        server.process.wait(PATIENCE)
        log = [each for each in entries(server.output()) if each["message"] == "request"]
    assert [each["request_id"] for each in log] == list(map(str, range(20)))
    assert [each["time"] for each in log] == sorted(each["time"] for each in log)


def test_no_fault_puts_its_message_or_a_key_in_the_log():
    command, key = (sys.executable, "-c", FAULTY), "Authorization: Bearer sesame\r\n"

    def with_key(request):
        return request.replace(b"Host:", f"{key}Host:".encode(), 1)

    with serving(command=command, env={"CARDREF_API_KEYS": "sesame,b"}) as server:
        with dialling(server) as dial:
            assert problem_in(dial().ask(sized({}))) == (401, "unauthorized")
            state = dial().ask(with_key(sized({"seed": "sesame"}))).json["state"]
            for request in (
                sized({"state": state, "moves": []}, "/v1/spades/replay"),
                sized({}, f"{DEAL}?sesame"),
            ):
                assert problem_in(dial().ask(with_key(request))) == (500, "internal_server_error")
            audit = dial().send(with_key(sized(b"sesame\n" * 1000, AUDIT, "text/plain")))
            broken_off = audit.socket.makefile("rb").read()
        assert broken_off.startswith(b"HTTP/1.1 200")
        assert not broken_off.endswith(b"\r\n0\r\n\r\n")
        assert "sesame" not in server.output()
        started, *log = entries(server.output())
    assert (started["message"], started["workers"], started["keys"]) == ("started", 1, 2)
    faults = [entry["request_id"] for entry in log if entry["level"] == "error"]
    assert len(faults) == 3
    assert faults == [entry["request_id"] for entry in log if entry.get("status") == 500]


def test_sigterm_waits_for_requests_in_flight_and_for_no_other_connection():
    request = sized({"seed": "late"})
    with serving(env=ENDLESS) as server, dialling(server) as dial:
        unused, idle, refused, reused = dial(), dial(), dial(), dial()
        assert (idle.ask(HEALTH).status, reused.ask(HEALTH).status) == (200, 200)
        assert refused.ask(head(f"Content-Length: {10**9}")).status == 413
        unfinished = [(reused, 10), (dial(), 10), (dial(), -5)]
        for line, sent in unfinished:
            line.send(request[:sent])
        # Its reply is too large for the sockets' buffers, so it is under way until it is read.
        streaming = dial().send(sized(DAMAGED * 5_000, AUDIT, "text/plain"))
        server.process.terminate()
        assert (unused.ends(), idle.ends(), refused.ends()) == (True, True, True)
        for line, sent in unfinished:
            reply = line.ask(request[sent:])
            assert (reply.json["seed"], reply.headers["Connection"]) == ("late", "close")
        assert streaming.reply().json["summary"]["damaged"] == 5_000
        assert server.process.wait(PATIENCE) == 0
        assert {entry["level"] for entry in entries(server.output())} == {"info"}


def test_sigterm_answers_requests_that_no_worker_had_taken_up_yet():
    settings = {**ENDLESS, "CARDREF_MAX_CONNECTIONS": "1"}
    request = sized({})
    with serving(env=settings) as server, dialling(server) as dial:
        assert server.get("/healthz").status == 200
        occupier = dial().send(request[:-1])
        queued = [dial().send(request) for _ in range(20)]
        server.process.terminate()
        assert [line.reply().status for line in queued] == [200] * 20
        assert occupier.ask(request[-1:]).status == 200
        assert server.process.wait(PATIENCE) == 0


def test_a_request_that_outlasts_the_grace_period_is_given_up():
    with serving(env={**ENDLESS, "CARDREF_GRACE_PERIOD": "1"}) as server, dialling(server) as dial:
        stalled = dial().send(head("Content-Length: 2"))
        assert server.get("/healthz").status == 200
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert stalled.ends()
