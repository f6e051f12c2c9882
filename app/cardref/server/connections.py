"""How long a connection may keep a worker waiting, at each stage of a request."""

import socket
import time
from contextlib import suppress
from enum import Enum, auto
from typing import Any

from gunicorn.http.errors import ParseException

from cardref.api.pacing import paced
from cardref.settings import Settings

_ANSWER_SECONDS = 120
# Long enough for a request that is already on its way to arrive.
_IDLE_SECONDS_WHEN_STOPPING = 0.5
_PIECE_BYTES = 16 * 1024
_MOST_PIECES_SKIPPED = 4096


class Stage(Enum):
    OPENED = auto()
    UPLOADING = auto()
    ANSWERING = auto()
    IDLE = auto()


class Connection:
    """A client's socket, and how long it has been at its present stage."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self.timed_out = False
        self.enter(Stage.OPENED)

    def enter(self, stage: Stage) -> None:
        self._stage, self._since = stage, time.monotonic()

    def cut_if_overdue(self, settings: Settings, *, stopping: bool) -> None:
        """Only reading is cut, which leaves the way open for a 408."""
        allowed = {
            Stage.OPENED: _IDLE_SECONDS_WHEN_STOPPING if stopping else settings.request_timeout,
            Stage.UPLOADING: settings.request_timeout,
            Stage.ANSWERING: _ANSWER_SECONDS,
            Stage.IDLE: _IDLE_SECONDS_WHEN_STOPPING if stopping else settings.keep_alive,
        }[self._stage]
        if time.monotonic() - self._since > allowed:
            self.timed_out = True
            with suppress(OSError):
                answering = self._stage is Stage.ANSWERING
                self._client.shutdown(socket.SHUT_RDWR if answering else socket.SHUT_RD)


class Upload:
    """A request's body. Reading it raises `TimeoutError` once its connection is overdue."""

    def __init__(self, request: Any, connection: Connection) -> None:
        self._request, self._connection = request, connection
        self.body = request.body
        connection.enter(Stage.ANSWERING if self._is_read else Stage.UPLOADING)

    @property
    def _is_read(self) -> bool:
        """Of a body with a Content-Length. A chunked one is known to end only by reading on."""
        return getattr(self.body.reader, "length", None) == 0

    def read(self, size: int) -> bytes:
        """At most a piece, since even 2 MiB of tiny chunks would hold the worker for seconds."""
        size = min(size, _PIECE_BYTES)
        try:
            data: bytes = self.body.read(size)
        except (OSError, ParseException) as error:
            self._request.must_close = True
            raise (TimeoutError if self._connection.timed_out else OSError)() from error
        if len(data) < size and self._connection.timed_out:
            self._request.must_close = True
            raise TimeoutError
        if len(data) < size or self._is_read:
            self._connection.enter(Stage.ANSWERING)
        return data

    def skip_rest(self) -> bool:
        """Read what the application left, and say whether the next request can follow.

        A client that is still sending would otherwise get a reset in place of its answer.
        """
        if self._is_read or self._connection.timed_out:
            return not self._connection.timed_out
        self._connection.enter(Stage.UPLOADING)
        with suppress(OSError):
            for _ in paced(range(_MOST_PIECES_SKIPPED)):
                if not self.read(_PIECE_BYTES):
                    return not self.body.failed
        return False
