"""What the real server decides from a request's head alone."""

import gzip
import socket

import pytest

from tests.support.bad_bodies import LIMIT
from tests.support.server import serving
from tests.support.sockets import DEAL, HEALTH, chunked, dialling, head, problem_in

CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"
REFUSED = {
    "a long header": (b" /cards/docs HTTP/1.1\r\nCookie: %b\r\n\r\n" % (b"x" * 9000), 431),
    "many headers": (b" /cards/docs HTTP/1.1\r\n%b\r\n" % (b"Via: x\r\n" * 200), 431),
    "a long path": (b" /%b HTTP/1.1\r\n\r\n" % (b"x" * 9000), 414),
    "a broken header": (b" /cards/docs HTTP/1.1\r\nCookie\r\n\r\n", 400),
    "another version": (b" /cards/docs HTTP/3.0\r\n\r\n", 400),
    "outside the prefix": (b" /docs HTTP/1.1\r\n\r\n", 404),
    "half a first line": (b" /cards/do", 408),
}


@pytest.fixture(scope="module")
def strict():
    settings = {"SCRIPT_NAME": "/cards", "CARDREF_REQUEST_TIMEOUT": "1", "CARDREF_API_KEYS": "k"}
    with serving(env=settings) as running, dialling(running) as opening:
        yield opening


def all_of(line):
    """The head and the body of the only reply, once the server has closed the line."""
    with line.socket.makefile("rb") as stream:
        first, _, body = stream.read().partition(b"\r\n\r\n")
    return first.split(b"\r\n"), body


def asking_leave(framing, *where):
    return head(f"{framing}\r\nExpect: 100-continue", *where)


@pytest.mark.parametrize("method", [b"HEAD", b"\r\nHEAD"])
@pytest.mark.parametrize("name", REFUSED)
def test_the_refusal_of_a_head_request_has_no_body(strict, name, method):
    rest, status = REFUSED[name]
    lines = strict().send(method + rest), strict().send(b"GET" + rest)
    (fields, body), (_, problem) = map(all_of, lines)
    assert (fields[0].split()[1], body) == (b"%d" % status, b"")
    assert b"Content-Length: %d" % len(problem) in fields


def test_a_refusal_after_a_head_request_has_its_body(dial):
    line = dial().send(HEALTH.replace(b"GET", b"HEAD"))
    assert line.socket.recv(1000).startswith(b"HTTP/1.1 200")
    assert problem_in(line.ask(b"GET /\r\n\r\n")) == (400, "bad_request")


def test_a_head_request_is_known_behind_another(dial):
    line = dial().send(HEALTH + b"HEAD / HTTP/1.1\r\nCookie\r\n\r\n")
    _, rest = all_of(line)
    assert b"HTTP/1.1 400" in rest
    assert rest.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    ("codings", "problem"),
    [
        (b"gzip, chunked", (501, "not_implemented")),
        (b"Deflate,CHUNKED", (501, "not_implemented")),
        (b"br, chunked", (501, "not_implemented")),
        (b"gzip\r\nTransfer-Encoding: chunked", (501, "not_implemented")),
        (b"gzip", (400, "bad_request")),
        (b"br", (400, "bad_request")),
        (b"chunked, gzip", (400, "bad_request")),
    ],
)
@pytest.mark.parametrize("body", [b"{}", gzip.compress(b"{}")], ids=["plain", "packed"])
def test_a_transfer_coding_besides_chunked_is_refused(dial, codings, problem, body):
    line = dial()
    assert problem_in(line.ask(chunked(body).replace(b"chunked", codings))) == problem
    assert line.ends()


@pytest.mark.parametrize("codings", [b"Chunked", b"identity, chunked"])
def test_plain_chunks_are_read(dial, codings):
    assert dial().ask(chunked(b"{}").replace(b"chunked", codings)).status == 200


@pytest.mark.parametrize(
    ("request_head", "status"),
    [
        (asking_leave(f"Content-Length: {LIMIT + 1}"), b"413"),
        (asking_leave("Content-Length: 2", "/v1/spades/shuffle"), b"404"),
        (asking_leave("Content-Length: 2", "/v1/games"), b"405"),
        (asking_leave("Transfer-Encoding: chunked", DEAL, "text/xml"), b"415"),
    ],
    ids=lambda each: each[:4].decode(),
)
def test_a_body_that_would_be_refused_is_not_asked_for(dial, request_head, status):
    fields, _ = all_of(dial().send(request_head))
    assert fields[0].split()[1] == status
    assert b"Connection: close" in fields


@pytest.mark.parametrize(("path", "status"), [(f"/cards{DEAL}", b"401"), (DEAL, b"404")])
def test_nor_is_one_without_a_key_or_outside_the_prefix(strict, path, status):
    fields, _ = all_of(strict().send(asking_leave("Content-Length: 2", path)))
    assert fields[0].split()[1] == status


def test_a_client_that_does_not_wait_for_leave_still_gets_its_refusal(dial):
    request = asking_leave(f"Content-Length: {2 * LIMIT}") + b" " * (2 * LIMIT)
    assert problem_in(dial().ask(request)) == (413, "body_too_large")


@pytest.mark.parametrize(
    ("framing", "body"),
    [
        (f"Content-Length: {LIMIT}", b"{}".ljust(LIMIT)),
        ("Transfer-Encoding: chunked", b"2\r\n{}\r\n0\r\n\r\n"),
    ],
    ids=["at the limit", "chunked"],
)
def test_leave_is_given_once_and_the_connection_goes_on(dial, framing, body):
    line = dial().send(asking_leave(framing))
    assert line.socket.recv(100) == CONTINUE
    assert line.send(body).socket.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 200"
    assert line.reply().headers["Connection"] == "keep-alive"
    assert line.ask(HEALTH).status == 200


def test_no_body_needs_no_leave(dial):
    reply = dial().ask(HEALTH.replace(b"Host", b"Expect: 100-continue\r\nHost"))
    assert (reply.status, reply.headers["Connection"]) == (200, "keep-alive")
