"""gunicorn's gevent worker, made fair, bounded in its waiting, and prompt to stop.

A sync or threaded worker would be blocked by a few stalled uploads.
"""

import socket
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import gevent
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from cardref import logs
from cardref.api import problems, wire
from cardref.api.problems import Problem
from cardref.server.connections import Connection, Stage, Upload

_WATCH_SECONDS = 0.25
_REFUSALS = (
    (errors.LimitRequestLine, 414, "uri_too_long", "The request's first line is too long."),
    (errors.LimitRequestHeaders, 431, "headers_too_large", "The headers are too many or too long."),
    (errors.ParseException, 400, "bad_request", "The request is not well-formed HTTP/1.1."),
)


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        self._connections: dict[socket.socket, Connection] = {}
        gevent.spawn(self._watch)
        super().run()

    def timeout_ctx(self) -> AbstractContextManager[None]:
        return nullcontext()  # `_watch` keeps all the time limits, without a timer a request

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self._connections[client] = Connection(client)
        try:
            super().handle(listener, client, addr)
        finally:
            del self._connections[client]

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        connection = self._connections[sock]
        upload = req.body = Upload(req, connection)
        try:
            super().handle_request(listener_name, req, sock, addr)
        finally:
            req.body = upload.body
            req.must_close |= not upload.skip_rest()
        connection.enter(Stage.IDLE)
        # Without this, a connection whose next request is always there starves the others.
        gevent.sleep(0)

    def handle_error(
        self, _req: Any, client: socket.socket, _addr: Any, exc: BaseException
    ) -> None:
        """gunicorn's own would answer in HTML, and log what the client sent."""
        for kind, status, code, detail in _REFUSALS:
            if isinstance(exc, kind):
                with suppress(OSError):
                    client.sendall(_response(Problem(status, code, detail)))
                return
        if isinstance(exc, Exception):
            logs.log("error", "connection failed", **logs.whereabouts(exc))

    def _watch(self) -> None:
        while True:
            gevent.sleep(_WATCH_SECONDS)
            for connection in list(self._connections.values()):
                connection.cut_if_overdue(self.app.settings, stopping=not self.alive)


def _response(problem: Problem) -> bytes:
    body = problem.body()
    data = wire.encode(body)
    head = (
        f"HTTP/1.1 {problem.status} {body['title']}\r\nConnection: close\r\n"
        f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(data)}\r\n\r\n"
    )
    return head.encode() + data
