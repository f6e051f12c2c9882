"""The Flask application: bytes, schema, checked state, ruling, reply."""

from collections.abc import Callable, Sequence
from functools import cache
from types import GeneratorType

from flask import Flask, Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from cardref.engine.errors import NoRuling
from cardref.operations.registry import GAMES
from cardref.schema import writing
from cardref.schema.description import GameDescription, Operation, Upload
from cardref.schema.records import Record
from cardref.settings import Settings
from cardref.web import access, bodies, monitoring, pages, problems
from cardref.web.lean_flask import JsonResponse, LeanFlask
from cardref.web.metrics import Metrics
from cardref.web.openapi import contract_yaml, with_server_at
from cardref.web.problems import Problem
from cardref.web.routes import routes_for


def build_app(
    games: Sequence[GameDescription] = GAMES,
    settings: Settings = Settings(),  # noqa: B008 - frozen
    *,
    eager: bool = False,
) -> Flask:
    """`eager` writes the contract now, so that no request has to wait for it."""
    app = LeanFlask("cardref", static_folder=None)
    # Or FLASK_DEBUG would hand exceptions, and the cards in their messages, to the server's log.
    app.config["PROPAGATE_EXCEPTIONS"] = False
    # Merging would redirect `/v1//games`, with an HTML page.
    app.url_map.merge_slashes = False
    metrics = Metrics()
    routes = routes_for(games, metrics.count_violation)
    for route in routes:
        view = _view(route.operation)
        app.add_url_rule(route.path, route.operation_id, view, methods=[route.operation.method])
    contract = cache(lambda: contract_yaml(routes))
    if eager:
        contract()

    @app.get("/openapi.yaml")
    def openapi() -> Response:
        text = with_server_at(pages.path_prefix(), contract())
        return Response(text, content_type="application/yaml; charset=utf-8")

    app.add_url_rule("/metrics", "metrics", metrics.response)
    app.register_blueprint(pages.blueprint)
    app.register_error_handler(Problem, _problem_response)
    app.register_error_handler(HTTPException, _http_problem_response)
    access.guard(app, settings)
    paths = frozenset(rule.rule for rule in app.url_map.iter_rules())
    app.wsgi_app = monitoring.Monitor(app.wsgi_app, paths, metrics, settings)  # type: ignore[method-assign]
    return app


def _view(operation: Operation) -> Callable[[], Response]:
    asked, answer = operation.request, operation.answer

    def view() -> Response:
        try:
            reply = answer(_body(asked))
        except (ValidationError, NoRuling) as error:
            return _problem_response(Problem.of(error))
        if isinstance(reply, GeneratorType):
            return Response(monitoring.streamed(request.environ, reply), content_type=bodies.JSON)
        return JsonResponse(writing.encode(reply))

    return view


def _body(asked: Record | Upload | None) -> object:
    if isinstance(asked, Upload):
        return bodies.read_bytes(request.environ, asked.media_types)
    return None if asked is None else asked.parse(bodies.read_json(request.environ))


def _problem_response(problem: Problem) -> Response:
    request.environ[monitoring.PROBLEM_CODE] = problem.code
    body = writing.encode(problem.body())
    return Response(body, problem.status, problem.headers, content_type=problems.MEDIA_TYPE)


def _http_problem_response(error: HTTPException) -> Response:
    """Flask's own errors, and a fault of ours, which reaches here as a 500."""
    status, headers = error.code or 500, {}
    detail = error.description or error.name
    if isinstance(error, NotFound):
        detail = "There is no such route. GET /v1/games lists each game's operations."
    elif isinstance(error, MethodNotAllowed):
        headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes only {headers['Allow']}."
    code = error.name.lower().replace(" ", "_")
    return _problem_response(Problem(status, code, detail, headers=headers))
