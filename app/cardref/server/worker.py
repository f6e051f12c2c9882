"""gunicorn's gevent worker, made fair, bounded in its waiting, and prompt to stop.

A sync or threaded worker would be blocked by a few stalled uploads.

gunicorn's hooks see a request only once its headers have arrived, and never its socket. So this
replaces its loops: `run`, which drops the listener's queue on SIGTERM and waits for idle
connections, and `handle`, which has no 408 and answers broken HTTP in HTML. Together with
`heads`, `exchange` and `replies`, it relies on parts that gunicorn does not document:
`RequestParser`, `wsgi.create`, `wsgi.Response`, and a request's `read_into`, `set_body_reader`,
`_expected_100_continue`, `must_close`, `body.reader.length` and `body.failed`. That is why
pyproject.toml pins one release. Before moving the pin, run tests/server and `make resilience`.
"""

import io
import os
import socket
import time
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
import gevent.socket
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import errors, wsgi
from gunicorn.workers.ggevent import GeventWorker

from cardref import logs
from cardref.engine.errors import defect
from cardref.engine.pacing import pause_hook
from cardref.schema import writing
from cardref.server import memory
from cardref.server.connections import HURRIED_SECONDS, Connection, Overdue, Stage
from cardref.server.exchange import Upload, Work
from cardref.server.heads import Request, Requests, UnknownCoding
from cardref.server.replies import Outlet, Reply, date_header
from cardref.server.turns import Turns
from cardref.web import problems
from cardref.web.problems import HttpProblem

_WATCH_SECONDS = 0.1
_SPENT = io.BytesIO()
# A smaller body leaves little behind, and giving it back would be a large part of its cost.
_GIVE_BACK_AFTER_BYTES = 256 * 1024
_REFUSALS = {
    Overdue: HttpProblem(408, defect("", "request_timeout.headers")),
    errors.LimitRequestLine: HttpProblem(414, defect("", "uri_too_long")),
    errors.LimitRequestHeaders: HttpProblem(431, defect("", "headers_too_large")),
    errors.ConfigurationProblem: HttpProblem(404, defect("", "not_found.prefix")),
    UnknownCoding: HttpProblem(501, defect("", "not_implemented")),
    errors.ParseException: HttpProblem(400, defect("", "bad_request")),
}
_FAULT = HttpProblem(500, defect("", "internal_server_error.server"))


class Worker(GeventWorker):  # type: ignore[misc]
    sockets: list[Any]

    def patch(self) -> None:
        """Only sockets are ever waited for. Patching all would make every lock slow."""
        self.sockets = [
            gevent.socket.socket(each.FAMILY, fileno=each.sock.detach()) for each in self.sockets
        ]

    def run(self) -> None:
        self._connections: set[Connection] = set()
        # Those that wait must leave connections free for small requests and probes.
        self._turns = Turns(min(self.app.settings.max_queued, self.worker_connections // 2))
        self._prefix = os.environ["SCRIPT_NAME"]
        (listener,) = self.sockets
        handle = partial(self._handle, listener.getsockname())
        server = StreamServer(listener, handle, spawn=Pool(self.worker_connections))
        if self.cfg.workers > 1:
            server.max_accept = 1  # or the first to wake would take a whole burst
        server.start()
        while self.alive:
            self._watch(hurried=self._is_full)
        # Closing the listener resets the connections in its queue, whose requests are sent.
        with suppress(OSError):
            while accepted := server.do_read():
                gevent.spawn(handle, *accepted)
        server.close()
        self._finish()

    @property
    def _is_full(self) -> bool:
        """Connections that are merely kept alive must then make way, or probes would fail."""
        return bool(len(self._connections) >= self.worker_connections)

    def _watch(self, *, hurried: bool) -> None:
        """Keeps all the time limits, without the cost of a timer for each request."""
        self.notify()
        for connection in self._connections:
            connection.cut_if_overdue(self.app.settings, hurried=hurried)
        gevent.sleep(_WATCH_SECONDS)

    def _finish(self) -> None:
        """The arbiter kills a worker that is still at it when the grace period ends."""
        for connection in self._connections:
            connection.is_ending = True
        patient_until = time.monotonic() + HURRIED_SECONDS
        self._watch(hurried=False)
        while self._connections:
            self._watch(hurried=time.monotonic() > patient_until)

    def _handle(self, name: Any, client: socket.socket, address: Any) -> None:
        connection = Connection(client)
        self._connections.add(connection)
        try:
            for request in Requests(self.cfg, connection, address):
                self._answer(name, request, connection, address)
        except Exception as error:
            self._refuse(connection, error)
        finally:
            self._connections.remove(connection)
            client.close()

    def _answer(self, name: Any, request: Request, connection: Connection, address: Any) -> None:
        connection.begin_request()
        if self._prefix:
            request.place_under(self._prefix)
        work = Work(connection, self._turns)
        pause_hook.set(work.pause_if_due)  # each connection's greenlet has a context of its own
        upload = request.body = Upload(request, connection, work)
        request.must_close |= self._is_full or not self.alive or not self.cfg.keepalive
        outlet = Outlet(connection, work)
        reply, environ = wsgi.create(request, outlet, address, name, self.cfg, Reply)
        try:
            reply.write_all(self.wsgi(environ, reply.start_response))
        finally:
            work.release_turn()
        outlet.flush()
        request.must_close |= reply.should_close()
        # The parser would read on in the body, to be sure of its end.
        request.body = _SPENT if upload.is_taken else upload.body
        if upload.received > _GIVE_BACK_AFTER_BYTES:
            memory.give_back()
        upload.skip_rest()
        if not request.must_close:
            connection.enter(Stage.IDLE)
            # Without this, a connection whose next request is always there starves the others.
            gevent.sleep(0)

    def _refuse(self, connection: Connection, error: Exception) -> None:
        """gunicorn would answer in HTML, and log what the client sent."""
        problem = next((_REFUSALS[kind] for kind in _REFUSALS if isinstance(error, kind)), _FAULT)
        if problem is _FAULT and isinstance(error, OSError):
            return  # the client has gone
        request_id = self.wsgi.wsgi_app.record_refusal(problem)
        if problem is _FAULT:
            logs.fault(request_id, error)
        connection.enter(Stage.ANSWERING)
        with suppress(OSError):
            connection.send(_response(problem, request_id, head_only=connection.is_asked_for_head))
        connection.linger()


def _response(problem: HttpProblem, request_id: str, *, head_only: bool) -> bytes:
    data = writing.encode(problem)
    head = (
        f"HTTP/1.1 {problem.status} {problem.title}\r\nConnection: close\r\n"
        f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(data)}\r\n"
        f"{date_header()}X-Request-ID: {request_id}\r\n\r\n"
    )
    return head.encode() if head_only else head.encode() + data
