"""Answers and problems as responses, in the language that the caller asks for."""

from functools import lru_cache

from flask import Response, request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import parse_accept_header

from cardref.engine.errors import Problem
from cardref.messages.catalogue import ENGLISH, best_language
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


def download(file: File, headers: Headers) -> Response:
    response = Response(file.data, headers=headers, content_type=BYTES)
    response.headers.set("Content-Disposition", "attachment", filename=file.name)
    return response


def problem_response(problem: Problem) -> Response:
    request.environ[monitoring.PROBLEM_CODE] = problem.code
    asked = request.headers.get("Accept-Language") if problem.is_translated else None
    language = language_for(asked) if asked else ENGLISH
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
    detail = error.description or error.name
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    if isinstance(error, NotFound) and request.url_rule is None:
        return problem_response(problems.no_such_route())
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail, headers = f"This route takes only {allowed}.", [("Allow", allowed)]
    code = error.name.lower().replace(" ", "_")
    response = problem_response(HttpProblem(error.code or 500, code, detail))
    response.headers.extend(headers)
    return response


def fault_response(error: Exception) -> Response:
    """Flask would log the exception's message, which may hold cards."""
    monitoring.log_fault(request.environ, error)
    detail = "The service failed to answer. Its log has the cause, under this request's id."
    return problem_response(HttpProblem(500, "internal_server_error", detail))
