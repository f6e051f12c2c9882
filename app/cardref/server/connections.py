"""How long a connection may keep a worker waiting, at each stage of a request."""

import fcntl
import socket
import sys
import termios
import time
from contextlib import suppress
from enum import Enum, auto
from typing import Any

from gunicorn.http.errors import ParseException

from cardref.api.pacing import Pacer
from cardref.settings import Settings

# Long enough for a request that is already on its way to arrive.
HURRIED_SECONDS = 0.5
_ANSWER_SECONDS = 120
_PIECE_BYTES = 64 * 1024


class Overdue(TimeoutError):
    """A request has taken too long to arrive."""


class Stage(Enum):
    IDLE = auto()
    RECEIVING = auto()
    ANSWERING = auto()
    # Dropping the rest of a request that has had its answer. A client that is still sending would
    # otherwise get a reset in its place.
    DRAINING = auto()


class Connection:
    """A client's socket, and how long it has been at its present stage."""

    def __init__(self, client: socket.socket) -> None:
        self.client = client
        self.is_ending = False
        self._pacer = Pacer()
        self._cut_at: Stage | None = None
        self.enter(Stage.IDLE)

    def enter(self, stage: Stage) -> None:
        self._stage, self._since = stage, time.monotonic()

    def recv(self, size: int) -> bytes:
        """All that gunicorn's parser reads comes through here."""
        if self._stage is not Stage.IDLE:
            # A fast client never makes us wait, and 2 MiB of tiny chunks take seconds to parse.
            self._pacer.pause_if_due()
        try:
            data = self.client.recv(min(size, _PIECE_BYTES))
        except OSError:  # which is also how gevent wakes a reader whose socket was shut down
            if self._cut_at is None:
                raise
        # Whatever was read: Linux goes on delivering what arrives after a shutdown.
        if self._cut_at is Stage.RECEIVING:
            raise Overdue
        if self._cut_at is not None:
            return b""
        if self._stage is Stage.IDLE:
            self._pacer = Pacer()
            self.enter(Stage.RECEIVING)
        return data

    def linger(self) -> None:
        """End a connection on which it is unknown where the request ends."""
        self.enter(Stage.DRAINING)
        with suppress(OSError):
            self.client.shutdown(socket.SHUT_WR)
            while self.recv(_PIECE_BYTES):
                pass

    def cut_if_overdue(self, settings: Settings, *, hurried: bool) -> None:
        """A worker that is `hurried` waits only for clients that it still owes an answer."""
        stage = self._stage
        if time.monotonic() - self._since <= self._allowed(settings, hurried):
            return
        with suppress(OSError):
            if stage is Stage.IDLE and self._has_unread_bytes():
                return  # it is the worker that is late
            self._cut_at = stage
            # The way stays open for a 408, which the client may in turn fail to take.
            self.enter(Stage.ANSWERING)
            self.client.shutdown(socket.SHUT_RD if stage is Stage.RECEIVING else socket.SHUT_RDWR)

    def _allowed(self, settings: Settings, hurried: bool) -> float:
        if self._stage is Stage.RECEIVING:
            return settings.request_timeout
        if self._stage is Stage.ANSWERING:
            return _ANSWER_SECONDS
        if hurried:
            return HURRIED_SECONDS
        return settings.keep_alive if self._stage is Stage.IDLE else settings.request_timeout

    def _has_unread_bytes(self) -> bool:
        return any(fcntl.ioctl(self.client, termios.FIONREAD, bytes(4)))


class Upload:
    """A request's body. Reading it raises `TimeoutError` once its connection is overdue."""

    def __init__(self, request: Any, connection: Connection) -> None:
        self._request, self._connection = request, connection
        self.body = request.body
        # The body's time starts now. After a pipelined head, nothing else would start it.
        connection.enter(Stage.ANSWERING if self._is_read else Stage.RECEIVING)

    @property
    def _is_read(self) -> bool:
        """Of a body with a Content-Length. A chunked one is known to end only by reading on."""
        return getattr(self.body.reader, "length", None) == 0

    def read(self, size: int = sys.maxsize) -> bytes:
        try:
            data: bytes = self.body.read(size)
        except (OSError, ParseException) as error:
            self._request.must_close = True
            raise (TimeoutError if isinstance(error, Overdue) else OSError)() from error
        if len(data) < size or self._is_read:
            self._connection.enter(Stage.ANSWERING)
            # gunicorn decided before the body came, and would promise to keep the connection.
            self._request.must_close |= self._connection.is_ending
        return data

    def skip_rest(self) -> None:
        """Read what the application left, so that the next request can follow."""
        if self._is_read:
            return
        self._connection.enter(Stage.DRAINING)
        with suppress(OSError):
            while not self.body.failed and self.read(_PIECE_BYTES):
                pass
        if self.body.failed:
            self._connection.linger()


class Outlet:
    """The socket as gunicorn writes one reply to it, with the head held back for the body.

    If the worker died between the two, a proxy could no longer repeat the request elsewhere.
    """

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._head: bytes | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def sendall(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        elif len(data) <= _PIECE_BYTES:
            data, self._head = self._head + data, b""
            self._client.sendall(data)
        else:  # not worth copying
            self.flush()
            self._client.sendall(data)

    def flush(self) -> None:
        if self._head:
            self._client.sendall(self._head)
            self._head = b""
