"""One reply, between gunicorn and the connection."""

import time
from collections.abc import Iterable
from email.utils import formatdate
from functools import lru_cache
from typing import Any

from gunicorn.http.wsgi import Response

from cardref.server.connections import PIECE_BYTES, Connection
from cardref.server.exchange import Work


def date_header() -> str:
    return _date_header(int(time.time()))


@lru_cache(maxsize=1)
def _date_header(second: int) -> str:
    """Writing the date anew would be 3% of a short request."""
    return f"Date: {formatdate(second, usegmt=True)}\r\n"


class Reply(Response):  # type: ignore[misc]
    def write_all(self, pieces: Iterable[bytes]) -> None:
        """A streamed reply that breaks off raises an `OSError`, which drops the connection."""
        try:
            for piece in pieces:
                self.write(piece)
            self.close()
        finally:
            if hasattr(pieces, "close"):
                pieces.close()

    def default_headers(self) -> list[str]:
        if self.req.awaits_leave:
            # The body may yet come or not, so nobody can tell where a next request would start.
            self.force_close()
        return [
            f"HTTP/1.{self.req.version[1]} {self.status}\r\nServer: {self.version}\r\n",
            date_header(),
            f"Connection: {'close' if self.should_close() else 'keep-alive'}\r\n",
            "Transfer-Encoding: chunked\r\n" if self.chunked else "",
        ]


class Outlet:
    """The socket as gunicorn writes one reply to it, with the head held back for the body.

    If the worker died between the two, a proxy could no longer repeat the request elsewhere.
    """

    def __init__(self, connection: Connection, work: Work) -> None:
        self._connection, self._work = connection, work
        self._head: bytes | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection.client, name)

    def sendall(self, data: bytes) -> None:
        self._work.release_turn()
        if self._head is None:
            self._head = data
        elif len(data) <= PIECE_BYTES:
            data, self._head = self._head + data, b""
            self._connection.send(data)
        else:  # not worth copying
            self.flush()
            self._connection.send(data)

    def flush(self) -> None:
        if self._head:
            self._connection.send(self._head)
            self._head = b""
