"""Flask without the work that it does on every request for features that are not used here.

Together these cost more than a ruling. Hooks, error handlers and `request` work as ever.
"""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response, request
from flask.sessions import SessionInterface
from werkzeug.routing import MapAdapter

from cardref.web import monitoring
from cardref.web.bodies import JSON


class _NoSessions(SessionInterface):
    def open_session(self, _app: Flask, _request: Request) -> None:
        return None


class LeanFlask(Flask):
    session_interface = _NoSessions()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Routes depend on no host name, so the Host header need not be parsed."""
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "/", "", request.scheme, request.path, request.method)

    def log_exception(self, exc_info: Any) -> None:
        monitoring.log_fault(request.environ, exc_info[1])


class JsonResponse(Response):
    """A 200 with a whole body, which needs none of the adjustments that other responses may."""

    def __init__(self, data: bytes) -> None:
        super().__init__([data], content_type=JSON)
        self.headers.add("Content-Length", len(data))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "HEAD" or self._on_close:
            return super().__call__(environ, start_response)
        start_response(self.status, self.headers.to_wsgi_list())
        return self.iter_encoded()
