"""What the real server makes of odd bodies, broken HTTP and clients that stall."""

import gzip
import socket
from datetime import UTC
from email.utils import parsedate_to_datetime

import pytest

from tests.support.bad_bodies import BAD_BODIES, LIMIT
from tests.support.monitoring import entries, requests_counted
from tests.support.server import eventually, serving
from tests.support.sockets import DEAL, HEALTH, chunked, dialling, head, problem_in, sized

CHUNKS = head("Transfer-Encoding: chunked")
BAD = (400, "bad_request")
BROKEN = {
    "not HTTP": (b"sesame\r\n\r\n", BAD),
    "a TLS greeting": (b"\x16\x03\x01\x02\x00sesame\n", BAD),
    "another version": (b"GET /sesame HTTP/2.0\r\n\r\n", BAD),
    "a header without a colon": (b"GET / HTTP/1.1\r\nAuthorization Bearer sesame\r\n\r\n", BAD),
    "a folded header": (b"GET / HTTP/1.1\r\nX-Request-ID: a\r\n sesame: b\r\n\r\n", BAD),
    "a length in words": (head("Content-Length: sesame"), BAD),
    "two framings": (head("Content-Length: 6\r\nTransfer-Encoding: chunked") + b"sesame", BAD),
    "a long path": (b"GET /%b HTTP/1.1\r\n\r\n" % (b"sesame" * 2000), (414, "uri_too_long")),
    "a long header": (head("Cookie: " + "sesame" * 2000), (431, "headers_too_large")),
    "endless headers": (head("Cookie: " + "sesame" * 2_000_000), (431, "headers_too_large")),
    "a broken chunk": (CHUNKS + b"sesame\r\n" * 1_000_000, (400, "incomplete_body")),
    "a broken trailer": (CHUNKS + b"2\r\n{}\r\n0\r\nsesame\r\n\r\n", (400, "incomplete_body")),
}
STALLED = {
    "headers": sized(b"{}")[:40],
    "no body": head("Content-Length: 2"),
    "part of a body": sized(b"{}  ")[:-1],
    "part of a chunk": CHUNKS + b"4\r\n{}",
    "no last chunk": CHUNKS + b"2\r\n{}\r\n",
}


@pytest.fixture(scope="module")
def impatient():
    with serving(env={"CARDREF_REQUEST_TIMEOUT": "1", "CARDREF_KEEP_ALIVE": "2"}) as running:
        yield running


def test_serve_prints_its_address_and_that_of_the_docs(server):
    assert server.get("/docs").headers["Content-Type"].startswith("text/html")
    assert f" {server.url}\n" in server.output()
    assert f" {server.url}/docs\n" in server.output()
    assert f" {server.url}/desk\n" in server.output()


@pytest.mark.parametrize("framed", [sized, chunked])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_or_utf_16_changes_no_answer(dial, encoding, mark, framed):
    line = dial()
    for text, status in [('{"seed": "é♠🂡"}', 200), ('{"séed": 1}', 400)]:
        plain = line.ask(sized(text.encode()))
        reply = line.ask(framed((mark + text).encode(encoding)))
        assert (reply.status, reply.data) == (status, plain.data)


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_bad_body_gets_a_problem_and_the_connection_goes_on(dial, name):
    request, problems = BAD_BODIES[name]
    line = dial()
    assert problem_in(line.ask(request)) in problems
    assert line.ask(HEALTH).json == {"status": "ok"}


@pytest.mark.parametrize("framed", [sized, chunked])
def test_a_body_at_the_limit_is_read_to_its_end(dial, framed):
    assert dial().ask(framed(b'{"seed": "last"}'.rjust(LIMIT))).json["seed"] == "last"


def test_a_length_past_the_limit_is_refused_before_the_body_is_sent(dial):
    assert problem_in(dial().ask(head(f"Content-Length: {10**12}"))) == (413, "body_too_large")


@pytest.mark.parametrize("name", [name for name in STALLED if name != "headers"])
def test_a_body_that_is_cut_off_is_not_ruled_on(dial, name):
    line = dial().send(STALLED[name])
    line.socket.shutdown(socket.SHUT_WR)
    assert problem_in(line.reply()) == (400, "incomplete_body")


@pytest.mark.parametrize("name", BROKEN)
def test_broken_http_gets_a_problem_and_is_logged_without_its_text(server, dial, name):
    request, problem = BROKEN[name]
    before = sum(requests_counted(server).values())
    line = dial()
    reply = line.ask(request)
    assert problem_in(reply) == problem
    assert line.ends()
    assert parsedate_to_datetime(reply.headers["Date"]).tzinfo == UTC
    request_id = reply.headers["X-Request-ID"]
    logged = [each for each in entries(server.output()) if each.get("request_id") == request_id]
    assert [(entry["status"], entry["code"]) for entry in logged] == [problem]
    assert sum(requests_counted(server).values()) == before + 1
    assert "sesame" not in server.output() + reply.data.decode()


def test_pipelined_requests_are_all_answered_in_order(dial):
    last = head("Content-Length: 2\r\nConnection: close") + b"[]"
    line = dial().send(sized({}) + sized({}, "/nowhere") + chunked(b"{}") + last)
    replies = line.socket.makefile("rb").read().split(b"HTTP/1.1 ")[1:]
    assert [reply[:3] for reply in replies] == [b"200", b"404", b"200", b"400"]


def test_a_reply_without_a_body_is_sent(dial):
    line = dial().send(HEALTH.replace(b"GET", b"HEAD"))
    assert line.socket.recv(1000).startswith(b"HTTP/1.1 200")
    assert line.ask(HEALTH.replace(b"GET", b"OPTIONS")).headers["Content-Length"] == "0"


def test_a_client_that_asks_leave_to_send_gets_it(dial):
    line = dial().send(head("Content-Length: 2\r\nExpect: 100-continue"))
    assert line.socket.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    assert line.ask(b"{}").status == 200


@pytest.mark.parametrize("encoding", ["gzip", "BR", "identity, gzip"])
@pytest.mark.parametrize("where", [(DEAL,), ("/v1/skat/audit-iss", "text/plain")])
def test_a_body_with_a_content_encoding_is_a_415(dial, encoding, where):
    data = gzip.compress(b"{}")
    framing = f"Content-Encoding: {encoding}\r\nContent-Length: {len(data)}"
    reply = dial().ask(head(framing, *where) + data)
    assert problem_in(reply) == (415, "unsupported_media_type")
    assert reply.headers["Accept-Encoding"] == "identity"
    assert "Content-Encoding" in reply.json["detail"]


def test_identity_is_no_encoding(dial):
    assert dial().ask(head("Content-Encoding: Identity\r\nContent-Length: 2") + b"{}").status == 200


def test_a_request_that_stalls_gets_a_408_and_an_idle_connection_is_only_closed(impatient):
    with dialling(impatient) as dial:
        unused, used, reused = dial(), dial(), dial()
        assert [used.ask(HEALTH).status, reused.ask(HEALTH).status] == [200, 200]
        stalled = [reused.send(STALLED["headers"]), *(dial().send(s) for s in STALLED.values())]
        assert dial().ask(sized({})).status == 200
        for line in stalled:
            reply = line.reply()
            assert problem_in(reply) == (408, "request_timeout")
            assert (reply.headers["Connection"], line.ends()) == ("close", True)
        assert (unused.ends(), used.ends()) == (True, True)
    assert requests_counted(impatient)[DEAL, "408"] == len(STALLED) - 1


def test_trickling_does_not_put_the_408_off(impatient):
    def answered():
        try:
            return line.socket.recv(1, socket.MSG_PEEK)
        except BlockingIOError:
            line.send(b" ")
            return False

    with dialling(impatient) as dial:
        line = dial().send(head(f"Content-Length: {LIMIT}"))
        line.socket.setblocking(False)
        eventually(answered)
        line.socket.setblocking(True)
        assert problem_in(line.reply()) == (408, "request_timeout")


def test_connections_that_are_merely_kept_alive_make_way_in_a_full_worker():
    settings = {"CARDREF_MAX_CONNECTIONS": "2", "CARDREF_KEEP_ALIVE": "3600"}
    with serving(env=settings) as server, dialling(server) as dial:
        idle = dial()
        assert idle.ask(HEALTH).headers["Connection"] == "keep-alive"
        assert dial().ask(HEALTH).headers["Connection"] == "close"
        for _ in range(3):
            dial()
        assert dial().ask(HEALTH).status == 200
        assert idle.ends()
