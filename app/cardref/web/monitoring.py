"""Every request gets an id, a line in the log, and its place in the metrics."""

import random
import re
import time
from collections.abc import Iterable, Iterator
from http import HTTPMethod
from itertools import chain
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from cardref import logs
from cardref.engine.errors import defect
from cardref.settings import Settings
from cardref.web import problems
from cardref.web.metrics import Metrics
from cardref.web.problems import HttpProblem

# Keys in the WSGI environment.
REQUEST_ID = "cardref.request_id"
PROBLEM_CODE = "cardref.problem_code"
# The problem to record if a streamed reply ends here; None once its last piece is taken.
_UNFINISHED = "cardref.unfinished"

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=/+-]{1,128}")
_METHODS = frozenset(HTTPMethod)
_OTHER = "other"


class Monitor:
    """WSGI middleware, which costs a fraction of Flask's request hooks."""

    def __init__(
        self,
        app: WSGIApplication,
        paths: frozenset[str],
        metrics: Metrics,
        settings: Settings,
    ) -> None:
        self._app, self._paths, self._metrics = app, paths, metrics
        self._logs_requests = settings.logs_info

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _WELL_FORMED_ID.fullmatch(request_id):
            request_id = _new_id()
        environ[REQUEST_ID] = request_id
        status = ""

        def start(line: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            nonlocal status
            status = line[:3]
            return start_response(line, [*headers, ("X-Request-ID", request_id)], *exc_info)

        body = self._app(environ, start)
        if _UNFINISHED in environ:  # the work is still to be done
            return ClosingIterator(body, lambda: self._record_streamed(environ, status, began))
        self._record(environ, status, began)
        return body

    def record_refusal(self, problem: HttpProblem) -> str:
        """For a request that the server could not hand over. Returns the id that it gets."""
        request_id = _new_id()
        environ = {REQUEST_ID: request_id, PROBLEM_CODE: problem.code, "REQUEST_METHOD": _OTHER}
        self._record(environ, str(problem.status), time.perf_counter())
        return request_id

    def _record_streamed(self, environ: WSGIEnvironment, status: str, began: float) -> None:
        if problem := environ[_UNFINISHED]:
            status, environ[PROBLEM_CODE] = str(problem.status), problem.code
        self._record(environ, status, began)

    def _record(self, environ: WSGIEnvironment, status: str, began: float) -> None:
        """Before the reply is sent, so that a worker which is killed has logged all it answered."""
        seconds, method = time.perf_counter() - began, environ["REQUEST_METHOD"]
        route = path if (path := environ.get("PATH_INFO")) in self._paths else _OTHER
        self._metrics.count_request(route, status, seconds)
        if self._logs_requests:
            logs.log(
                "info",
                "request",
                request_id=environ[REQUEST_ID],
                method=method if method in _METHODS else _OTHER,
                route=route,
                status=int(status),
                code=environ.get(PROBLEM_CODE),
                duration_ms=round(seconds * 1000, 3),
            )


def _new_id() -> str:
    """It need only be unique, which spares a call to the operating system."""
    return f"{random.getrandbits(128):032x}"


def log_fault(environ: WSGIEnvironment, error: BaseException) -> None:
    logs.fault(environ.get(REQUEST_ID), error)


def streamed(environ: WSGIEnvironment, pieces: Iterator[bytes]) -> Iterator[bytes]:
    """A reply in pieces. The first is made now, while a fault can still be answered with a 500."""
    first = next(pieces)
    environ[_UNFINISHED] = problems.hung_up()
    return chain([first], _watched(environ, pieces))


def _watched(environ: WSGIEnvironment, pieces: Iterator[bytes]) -> Iterator[bytes]:
    try:
        yield from pieces
    except Exception as error:
        if not (isinstance(error, HttpProblem) and error.code == environ[_UNFINISHED].code):
            log_fault(environ, error)
            environ[_UNFINISHED] = HttpProblem(500, defect("", "internal_server_error.broke_off"))
        # The server must drop the connection, but would log the message of the real exception.
        raise ConnectionAbortedError("The reply broke off.") from None
    environ[_UNFINISHED] = None
