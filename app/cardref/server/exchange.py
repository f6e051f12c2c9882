"""One request, between the connection and gunicorn: its body, and its turn to be worked on.

A large request has the turn only while it is worked on: from the end of its body to the start of
its reply. So neither a slow upload nor a slow reader holds up another.
"""

import sys
from contextlib import suppress

from gunicorn.http.errors import ParseException

from cardref.engine.errors import defect
from cardref.server.connections import PIECE_BYTES, Connection, Overdue, Stage
from cardref.server.heads import Request
from cardref.server.turns import Turns
from cardref.web import problems
from cardref.web.problems import HttpProblem

LARGE_BYTES = 64 * 1024
_RETRY_SECONDS = 2
_CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"


class Work:
    """When the application may work on a request. It answers the problems that are raised here."""

    def __init__(self, connection: Connection, turns: Turns) -> None:
        self._connection, self._turns = connection, turns
        self._is_admitted = False

    def refuse_if_queue_is_full(self) -> None:
        if self._turns.is_full and not self._is_admitted:
            busy = defect("", "server_busy", seconds=_RETRY_SECONDS)
            raise HttpProblem(503, busy, headers={"Retry-After": str(_RETRY_SECONDS)})

    def wait_for_turn(self) -> None:
        if self._turns.holder is self:
            return
        self.refuse_if_queue_is_full()
        # A streamed reply comes back after each piece, and is older than all that are waiting.
        first, self._is_admitted = self._is_admitted, True
        with self._connection.clock_stopped():
            self._turns.take(self, self._stop_if_hung_up, first=first)

    def release_turn(self) -> None:
        self._turns.release(self)

    def pause_if_due(self) -> None:
        """The hook for `paced`."""
        if self._is_admitted:
            self.wait_for_turn()
        if self._connection.slice.pause_if_over():
            self._stop_if_hung_up()

    def _stop_if_hung_up(self) -> None:
        if self._connection.has_hung_up():
            raise problems.hung_up()


class Upload:
    """A request's body. Reading it raises `TimeoutError` once its connection is overdue."""

    def __init__(self, request: Request, connection: Connection, work: Work) -> None:
        self._request, self._connection, self._work = request, connection, work
        self.body = request.body
        self._declared: int = getattr(self.body.reader, "length", 0)
        self.received = 0
        # The body's time starts now. After a pipelined head, nothing else would start it.
        connection.enter(Stage.ANSWERING if self._is_read else Stage.RECEIVING)

    @property
    def _is_read(self) -> bool:
        """Of a body with a Content-Length. A chunked one is known to end only by reading on."""
        return getattr(self.body.reader, "length", None) == 0

    @property
    def is_taken(self) -> bool:
        """Whether the application has had all of a body with a Content-Length."""
        return 0 < self._declared == self.received

    def read(self, size: int = sys.maxsize) -> bytes:
        """The read that completes a large body returns when it is the request's turn."""
        if self.is_taken:
            return b""
        if max(self._declared, self.received) > LARGE_BYTES:
            self._work.refuse_if_queue_is_full()  # before any more of it takes up memory
        data = self._read(size)
        self.received += len(data)
        if len(data) < size or self._is_read:
            self._connection.enter(Stage.ANSWERING)
            if self.received > LARGE_BYTES and self.received >= self._declared:
                self._work.wait_for_turn()
            # gunicorn decided before the body came, and would promise to keep the connection.
            self._request.must_close |= self._connection.is_ending
        return data

    def _read(self, size: int) -> bytes:
        try:
            if self._request.awaits_leave:
                self._request.awaits_leave = False
                self._connection.client.sendall(_CONTINUE)
            data: bytes = self.body.read(size)
        except (OSError, ParseException) as error:
            self._request.must_close = True
            raise (TimeoutError if isinstance(error, Overdue) else OSError)() from error
        return data

    def skip_rest(self) -> None:
        """Read what the application left, so that the next request can follow."""
        if self._is_read:
            return
        if self._request.awaits_leave:
            self._connection.linger()
            return
        self._connection.enter(Stage.DRAINING)
        with suppress(OSError):
            while not self.body.failed and self._read(PIECE_BYTES):
                pass
        if self.body.failed:
            self._connection.linger()
