"""Large requests wait their turn, and the work for a caller that hangs up stops."""

import select
import socket
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.client import Referee
from tests.support.monitoring import entries, requests_counted
from tests.support.server import PATIENCE, Server, eventually, serving
from tests.support.sockets import DEAL, HEALTH, chunked, dialling, head, problem_in, sized

pytestmark = pytest.mark.slow

REPLAY, AUDIT = "/v1/spades/replay", "/v1/skat/audit-iss"
SMALL_BYTES = 64 * 1024
LARGE = b'{"seed": "large"}'.ljust(SMALL_BYTES + 1)
BUSY, HUNG_UP = (503, "server_busy"), (499, "client_closed_request")
# The command, with a replay that works until a file lets it end, and an audit that never ends.
GATED = """
import itertools, os, pathlib
from cardref.cli import main as cli
from cardref.engine.pacing import paced
from cardref.engine.referee import Referee
from cardref.games.skat.iss import operation as audit

folder, real_replay, real_audit = pathlib.Path(os.environ["GATE"]), Referee.replay, audit.audit

def replay(*arguments, **fields):
    (folder / "begun").touch()
    for _ in paced(iter((folder / "open").exists, True)):
        pass
    return real_replay(*arguments, **fields)

Referee.replay, audit.audit = replay, lambda lines: itertools.cycle(real_audit(lines))
cli.main()
"""


@dataclass
class Gated:
    server: Server
    dial: object
    folder: Path

    def start_work(self, size=SMALL_BYTES + 1):
        """A line whose request is being worked on."""
        state = Referee("spades").ask("deal", seed="gate")["state"]
        _, _, body = sized({"state": state, "moves": []}).partition(b"\r\n\r\n")
        line = self.dial().send(sized(body.ljust(size), REPLAY))
        eventually((self.folder / "begun").exists)
        return line

    def fill_queue(self, framed=sized):
        """Two large requests for the one place: the line that waits, and the other's reply."""
        lines = [self.dial().send(framed(LARGE)) for _ in range(2)]
        (answered,), _, _ = select.select([line.socket for line in lines], [], [], PATIENCE)
        waiting, refused = sorted(lines, key=lambda line: line.socket is answered)
        reply = refused.reply()
        assert problem_in(reply) == BUSY
        assert refused.ask(HEALTH).status == 200
        return waiting, reply

    def finish_work(self):
        (self.folder / "open").touch()

    def logged(self, route):
        log = entries(self.server.output())
        return [(each["status"], each["code"]) for each in log if each.get("route") == route]


@contextmanager
def gated_server(folder, **settings):
    env = {"GATE": str(folder), "CARDREF_MAX_QUEUED": "1", **settings}
    with serving(command=(sys.executable, "-c", GATED), env=env) as server:
        with dialling(server) as dial:
            yield Gated(server, dial, folder)
        assert {entry["level"] for entry in entries(server.output())} == {"info"}


@pytest.fixture
def gated(tmp_path):
    with gated_server(tmp_path, CARDREF_REQUEST_TIMEOUT="600") as running:
        yield running


@pytest.mark.parametrize("framed", [sized, chunked])
def test_a_large_request_waits_one_past_the_queue_gets_503_and_small_ones_pass(gated, framed):
    working = gated.start_work()
    waiting, refusal = gated.fill_queue(framed)
    assert refusal.headers["Retry-After"] == "2"
    assert gated.dial().ask(framed(LARGE[:SMALL_BYTES])).json["seed"] == "large"
    assert problem_in(gated.dial().ask(head(f"Content-Length: {len(LARGE)}"))) == BUSY
    assert gated.logged(DEAL) == [BUSY, (200, None), BUSY]
    gated.finish_work()
    assert (working.reply().status, waiting.reply().json["seed"]) == (200, "large")
    assert waiting.ask(framed(LARGE)).status == 200


def test_a_body_that_the_queue_has_no_room_for_is_not_asked_for(gated):
    gated.start_work()
    gated.fill_queue(sized)
    line = gated.dial().send(head(f"Content-Length: {len(LARGE)}\r\nExpect: 100-continue"))
    assert line.socket.recv(12) == b"HTTP/1.1 503"
    gated.finish_work()


def test_those_that_wait_leave_half_of_the_connections_free(tmp_path):
    with gated_server(tmp_path, CARDREF_MAX_QUEUED="9", CARDREF_MAX_CONNECTIONS="3") as gated:
        gated.start_work()
        lines = [gated.dial().send(sized(LARGE)) for _ in range(2)]
        eventually(lambda: gated.logged(DEAL))
        gated.finish_work()
        assert sorted(line.reply().status for line in lines) == [200, 503]


@pytest.mark.parametrize("framed", [sized, chunked])
def test_waiting_brings_no_408(tmp_path, framed):
    with gated_server(tmp_path, CARDREF_REQUEST_TIMEOUT="1") as gated:
        gated.start_work()
        waiting, _ = gated.fill_queue(framed)
        assert gated.dial().ask(head("Content-Length: 2")).status == 408
        gated.finish_work()
        assert waiting.reply().status == 200


def test_sigterm_answers_those_that_wait(gated):
    gated.start_work()
    (waiting, _), idle = gated.fill_queue(), gated.dial()
    gated.server.process.terminate()
    assert idle.ends()
    gated.finish_work()
    reply = waiting.reply()
    assert (reply.status, reply.headers["Connection"]) == (200, "close")


def test_stalled_uploads_hold_neither_the_turn_nor_a_place(gated):
    for framed in (sized, chunked) * 2:
        gated.dial().send(framed(LARGE * 3)[:-10])
    assert gated.dial().ask(sized(LARGE)).status == 200


def test_a_caller_that_does_not_read_holds_no_turn_and_its_leaving_is_logged(gated):
    line = gated.dial().send(sized(b"x\n".ljust(len(LARGE)), AUDIT, "text/plain"))
    assert line.socket.recv(12) == b"HTTP/1.1 200"
    assert gated.dial().ask(sized(LARGE)).status == 200
    line.socket.close()
    assert eventually(lambda: gated.logged(AUDIT)) == [HUNG_UP]


@pytest.mark.parametrize("size", [0, len(LARGE)], ids=["small", "large"])
@pytest.mark.parametrize("behind", [b"", HEALTH], ids=["alone", "pipelined"])
def test_work_stops_when_its_caller_hangs_up(gated, size, behind):
    gated.start_work(size).send(behind).socket.close()
    assert eventually(lambda: gated.logged(REPLAY)) == [HUNG_UP]
    assert requests_counted(gated.server)[REPLAY, "499"] == 1
    assert gated.dial().ask(sized(LARGE)).status == 200


def test_a_caller_that_hangs_up_while_it_waits_gives_up_its_place(gated):
    gated.start_work()
    gated.fill_queue()[0].socket.close()
    eventually(lambda: HUNG_UP in gated.logged(DEAL))
    successor, _ = gated.fill_queue()
    gated.finish_work()
    assert successor.reply().status == 200


def test_a_caller_that_only_closes_its_sending_side_gets_its_answer(gated):
    lines = [gated.start_work(), gated.fill_queue()[0]]
    for line in lines:
        line.socket.shutdown(socket.SHUT_WR)
        assert line.socket.recv(9, socket.MSG_PEEK) == b"H"  # the server has noticed
    gated.finish_work()
    assert [line.reply().status for line in lines] == [200, 200]
