"""How long a connection may keep a worker waiting, at each stage, and whether it is still there."""

import fcntl
import socket
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto

from cardref.server.slices import Slice
from cardref.settings import Settings

# Long enough for a request that is already on its way to arrive.
HURRIED_SECONDS = 0.5
_ANSWER_SECONDS = 120
PIECE_BYTES = 64 * 1024
# Of every reply, whatever its status.
_FIRST_BYTE = b"H"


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
        self.is_asked_for_head = False
        self.slice = Slice()
        self._cut_at: Stage | None = None
        self._is_clock_stopped = False
        self._has_reply_begun = False
        self._bytes_sent_ahead = 0
        self.enter(Stage.IDLE)

    def begin_request(self) -> None:
        self._has_reply_begun = False
        self.slice.restart()

    def enter(self, stage: Stage) -> None:
        self._stage, self._since = stage, time.monotonic()

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        """For a delay of the worker's own, which is not held against the client."""
        self._is_clock_stopped, began = True, time.monotonic()
        try:
            yield
        finally:
            self._is_clock_stopped = False
            self._since += time.monotonic() - began

    def recv(self, size: int) -> bytes:
        """All that gunicorn's parser reads comes through here."""
        if self._stage is not Stage.IDLE:
            # A fast client never makes us wait, and 2 MiB of tiny chunks take seconds to parse.
            self.slice.pause_if_over()
        try:
            data = self.client.recv(min(size, PIECE_BYTES))
        except OSError:  # which is also how gevent wakes a reader whose socket was shut down
            if self._cut_at is None:
                raise
        # Whatever was read: Linux goes on delivering what arrives after a shutdown.
        if self._cut_at is Stage.RECEIVING:
            raise Overdue
        if self._cut_at is not None:
            return b""
        if self._stage is Stage.IDLE:
            self.slice.restart()
            self.enter(Stage.RECEIVING)
        return data

    def send(self, data: bytes) -> None:
        """All of a reply goes through here."""
        sent, self._bytes_sent_ahead = self._bytes_sent_ahead, 0
        self._has_reply_begun = True
        # Most replies go in one call, and gevent's `sendall` takes long to prepare for more.
        sent = sent or self.client.send(data)
        if sent < len(data):
            self.client.sendall(memoryview(data)[sent:])

    def has_hung_up(self) -> bool:
        """Whether nobody is left to read the reply. It never waits.

        A client that has gone looks just like one that has only closed its sending side, until
        something is sent to it: then its system resets the connection. So the reply's first byte
        is sent ahead, and a later call sees the reset.
        """
        self.client.setblocking(False)
        try:
            self.client.recv(1, socket.MSG_PEEK)
            # That was the end of its bytes, or a further request, behind which the end may hide.
            if not self._has_reply_begun:
                self._bytes_sent_ahead = self.client.send(_FIRST_BYTE)
                self._has_reply_begun = True
        except BlockingIOError:
            return False
        except OSError:
            return True
        finally:
            self.client.setblocking(True)
        is_reset = self.client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0
        return is_reset or self._cut_at is not None

    def linger(self) -> None:
        """End a connection on which it is unknown where the request ends."""
        self.enter(Stage.DRAINING)
        with suppress(OSError):
            self.client.shutdown(socket.SHUT_WR)
            while self.recv(PIECE_BYTES):
                pass

    def cut_if_overdue(self, settings: Settings, *, hurried: bool) -> None:
        """A worker that is `hurried` waits only for clients that it still owes an answer."""
        stage = self._stage
        waited = time.monotonic() - self._since
        if self._is_clock_stopped or waited <= self._allowed(settings, hurried):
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
