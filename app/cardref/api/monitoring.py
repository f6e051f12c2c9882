"""Every request gets an id, a line in the log, and its place in the metrics."""

import re
import secrets
import time
from collections.abc import Iterable
from http import HTTPMethod
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from cardref import logs
from cardref.api.metrics import Metrics
from cardref.settings import Settings

# Keys in the WSGI environment.
REQUEST_ID = "cardref.request_id"
PROBLEM_CODE = "cardref.problem_code"
STREAMED = "cardref.streamed"

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=/+-]{1,128}")
_METHODS = frozenset(HTTPMethod)
_OTHER = "other"


class Monitor:
    """WSGI middleware, which costs a fraction of Flask's request hooks."""

    def __init__(
        self, app: WSGIApplication, paths: frozenset[str], metrics: Metrics, settings: Settings
    ) -> None:
        self._app, self._paths, self._metrics = app, paths, metrics
        self._logs_requests = settings.log_level in ("debug", "info")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _WELL_FORMED_ID.fullmatch(request_id):
            request_id = secrets.token_hex(16)
        environ[REQUEST_ID] = request_id
        status = ""

        def start(line: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            nonlocal status
            status = line[:3]
            return start_response(line, [*headers, ("X-Request-ID", request_id)], *exc_info)

        body = self._app(environ, start)
        if STREAMED in environ:  # the work is still to be done
            return ClosingIterator(body, lambda: self._record(environ, status, began))
        self._record(environ, status, began)
        return body

    def _record(self, environ: WSGIEnvironment, status: str, began: float) -> None:
        seconds = time.perf_counter() - began
        path, method = environ.get("PATH_INFO"), environ["REQUEST_METHOD"]
        route = path if path in self._paths else _OTHER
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
