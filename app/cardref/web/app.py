"""The Flask application: a route for each operation."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache, partial
from types import GeneratorType

from flask import Flask, Request, Response, request
from werkzeug.exceptions import HTTPException, NotFound

from cardref.engine.errors import Problem, defect
from cardref.messages.catalogue import LANGUAGES
from cardref.operations.registry import all_games
from cardref.registry import unknown_game
from cardref.schema import writing
from cardref.serving.operation import Caller, Download, Operation, Upload
from cardref.serving.served_game import ServedGame
from cardref.settings import Settings
from cardref.web import access, bodies, forms, monitoring, pages, problems, replies
from cardref.web.metrics import Metrics
from cardref.web.openapi import packed_contract, with_server_at
from cardref.web.routes import routes_for


def build_app(
    games: Sequence[ServedGame] | None = None,
    settings: Settings = Settings(),  # noqa: B008 - frozen
    *,
    prepare: Callable[[Callable[[], bytes]], Callable[[], bytes]] = cache,
) -> Flask:
    """`prepare` decides when the contract is written: by default, when it is first asked for."""
    games = all_games(settings.plugins) if games is None else games
    app = Flask("cardref", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = bodies.MAX_CONTENT_LENGTH
    # Or FLASK_DEBUG would hand exceptions, and the cards in their messages, to the server's log.
    app.config["PROPAGATE_EXCEPTIONS"] = False
    # Merging would redirect `/v1//games`, with an HTML page.
    app.url_map.merge_slashes = False
    metrics = Metrics()
    routes = routes_for(games)
    for route in routes:
        view = _view(route.operation, partial(metrics.count_violation, route.game))
        app.add_url_rule(route.path, route.operation_id, view, methods=[route.method])

    contract = prepare(partial(packed_contract, routes))

    @app.get("/openapi.yaml")
    def openapi() -> Response:
        text = with_server_at(pages.path_prefix(), zlib.decompress(contract()).decode())
        return Response(text, content_type="application/yaml; charset=utf-8")

    app.add_url_rule("/metrics", "metrics", metrics.response)
    app.register_blueprint(pages.blueprint_for(each.game for each in games))
    app.register_error_handler(Problem, replies.problem_response)
    app.register_error_handler(NotFound, partial(_not_found, games))
    app.register_error_handler(HTTPException, replies.http_error_response)
    app.register_error_handler(Exception, replies.fault_response)
    access.guard(app, settings)
    paths = frozenset(rule.rule for rule in app.url_map.iter_rules())
    app.wsgi_app = monitoring.Monitor(app.wsgi_app, paths, metrics, settings)  # type: ignore[method-assign]
    return app


def _view(operation: Operation, count_violation: Callable[[str], None]) -> Callable[[], Response]:
    callers = {
        language: Caller(language, wants_json=True, count_violation=count_violation)
        for language in LANGUAGES
    }
    is_download = isinstance(operation.reply, Download)

    def view() -> Response:
        # The request itself, since each use of Flask's proxy looks it up again.
        asked = request._get_current_object()  # type: ignore[attr-defined]
        language = replies.language_for(asked.environ.get("HTTP_ACCEPT_LANGUAGE"))
        reply = operation.run(_body(operation, asked), callers[language])
        headers = replies.language_headers(language)
        if is_download:
            return replies.download(reply, headers)
        if isinstance(reply, GeneratorType):
            pieces = monitoring.streamed(asked.environ, reply)
            return Response(pieces, headers=headers, content_type=bodies.JSON)
        data = writing.encode(reply, language)
        return replies.Answer(data, headers=headers, content_type=bodies.JSON)

    return view


def _body(operation: Operation, request: Request) -> object:
    asked = operation.request
    if isinstance(asked, Upload):
        return bodies.read_bytes(request, asked.media_types)
    if asked is None:
        return None
    sent = forms.read_form(request, asked) if operation.is_form else bodies.read_json(request)
    return asked.parse(sent)


def _not_found(games: Sequence[ServedGame], error: NotFound) -> Response:
    names = [game.name for game in games]
    match request.path.split("/"):
        case ["", "v1", game, _] if game and game not in names:
            cause = unknown_game(game, names).errors[0].wording
            return replies.problem_response(
                problems.HttpProblem(404, defect("", "not_found.route", cause=cause))
            )
    return replies.http_error_response(error)
