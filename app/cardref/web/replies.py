"""Answers and problems as responses, in the language that the caller asks for."""

from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import parse_accept_header

from cardref.engine.errors import Defect, Problem, defect
from cardref.messages.catalogue import best_language
from cardref.messages.message import message
from cardref.schema import writing
from cardref.sheets.pile import File
from cardref.web import monitoring, problems
from cardref.web.problems import HttpProblem

# One media type for every kind of file, so that a generated client gets bytes.
BYTES = "application/octet-stream"


@lru_cache(maxsize=64)
def language_for(accept_language: str | None) -> str:
    """Werkzeug's own `best_match` would answer `de-DE, en;q=0.5` in English."""
    wanted = parse_accept_header(accept_language)
    return best_language(tag for tag, quality in wanted if quality)


def language_headers(language: str) -> Headers:
    """A new object each time, since a response takes it for its own."""
    headers = Headers()
    headers.add("Content-Language", language)
    headers.add("Vary", "Accept-Language")
    return headers


class Answer(Response):
    """A 200 with its length. Werkzeug would copy its headers, to mend what other replies lack."""

    def get_wsgi_headers(self, _: WSGIEnvironment) -> Headers:
        return self.headers


def download(file: File, headers: Headers) -> Response:
    response = Response(file.data, headers=headers, content_type=BYTES)
    response.headers.set("Content-Disposition", "attachment", filename=file.name)
    return response


def problem_response(problem: Problem) -> Response:
    request.environ[monitoring.PROBLEM_CODE] = problem.code
    language = language_for(request.headers.get("Accept-Language"))
    response = Response(
        writing.encode(problem, language),
        problem.status,
        language_headers(language),
        content_type=problems.MEDIA_TYPE,
    )
    if isinstance(problem, HttpProblem):
        response.headers.update(problem.headers)
    return response


def http_error_response(error: HTTPException) -> Response:
    """Flask's own errors, and those of a hook that somebody added to the application."""
    code = error.name.lower().replace(" ", "_")
    cause = Defect(code, message("verbatim", text=str(error.description or error.name)), "")
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    if isinstance(error, NotFound) and request.url_rule is None:
        return problem_response(HttpProblem(404, defect("", "not_found")))
    if isinstance(error, MethodNotAllowed):
        allowed = tuple(sorted(error.valid_methods or ()))
        cause = defect("", "method_not_allowed", allowed=allowed)
        headers = [("Allow", ", ".join(allowed))]
    response = problem_response(HttpProblem(error.code or 500, cause))
    response.headers.extend(headers)
    return response


def fault_response(error: Exception) -> Response:
    """Flask would log the exception's message, which may hold cards."""
    monitoring.log_fault(request.environ, error)
    return problem_response(HttpProblem(500, defect("", "internal_server_error")))
