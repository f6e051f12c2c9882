"""HTTP written byte by byte, for what a well-behaved client would not send."""

import json
import socket
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

from cardref.testing.client import Reply
from tests.support.server import PATIENCE

DEAL = "/v1/spades/deal"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: cardref\r\n\r\n"


class Line:
    """One connection."""

    def __init__(self, address):
        self.socket = socket.create_connection(address, PATIENCE)

    def send(self, data):
        self.socket.sendall(data)
        return self

    def reply(self):
        with HTTPResponse(self.socket) as response:
            response.begin()
            return Reply(response.status, dict(response.headers), response.read())

    def ask(self, data):
        return self.send(data).reply()

    def ends(self):
        """Waits until the server closes it, and says whether it sent nothing more."""
        return self.socket.recv(1) == b""


@contextmanager
def dialling(server):
    """A function that opens a line to the server. All of them are closed at the end."""
    with ExitStack() as lines:

        def dial():
            line = Line(server.address)
            lines.enter_context(line.socket)
            return line

        yield dial


def head(framing, path=DEAL, media_type="application/json"):
    return (
        f"POST {path} HTTP/1.1\r\nHost: cardref\r\nContent-Type: {media_type}\r\n{framing}\r\n\r\n"
    ).encode()


def sized(body, *where):
    """A request with a Content-Length. A body that is not bytes is sent as JSON."""
    data = body if isinstance(body, bytes) else json.dumps(body, separators=(",", ":")).encode()
    return head(f"Content-Length: {len(data)}", *where) + data


def chunked(data, *where, size=8192):
    pieces = [*(data[start : start + size] for start in range(0, len(data), size)), b""]
    chunks = b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in pieces)
    return head("Transfer-Encoding: chunked", *where) + chunks


def problem_in(reply):
    """Its status and code."""
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.json["status"] == reply.status
    assert 0 < len(reply.json["detail"]) < 1000
    return reply.status, reply.json["code"]
