"""The pages, served from installed files alone: `/desk`, and Swagger UI at `/docs`."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from string import Template
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, request

from cardref.engine.game import Game

_OWN, _SWAGGER_UI = files(__name__), files("flask_swagger_ui") / "dist"
# Not `mimetypes`, which asks the machine, and on some has the wrong answer for a script.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
# Under either policy, the browser itself refuses any request to another host.
_DOCS_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'"
)
_DESK_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types lit-html"
)
_DOCS = {
    "/docs": _OWN / "docs.html",
    "/docs/docs.css": _OWN / "docs.css",
    "/docs/start.js": _OWN / "start.js",
    "/docs/swagger-ui.js": _SWAGGER_UI / "swagger-ui-bundle.js",
    "/docs/swagger-ui.css": _SWAGGER_UI / "swagger-ui.css",
}


def path_prefix() -> str:
    """Where the application is mounted, as it is written in a URL. Empty at the root."""
    return quote(request.script_root, safe="/%")  # gunicorn leaves it escaped


def blueprint_for(games: Iterable[Game[Any]]) -> Blueprint:
    blueprint = Blueprint("pages", __name__)
    own = {game.name: dict(_files_in(files(game.rulebook.words.topic) / "desk")) for game in games}
    desk = {f"/desk/{path}": file for path, file in _files_in(_OWN / "desk")}
    for name, found in own.items():
        desk |= {f"/desk/games/{name}/{path}": file for path, file in found.items()}
    views = {
        **{path: partial(_file, file, _DOCS_POLICY) for path, file in _DOCS.items()},
        **{path: partial(_file, file, _DESK_POLICY) for path, file in desk.items()},
        "/desk": partial(_file, _OWN / "desk.html", _DESK_POLICY),
        "/desk/games/own.js": partial(_served, _module_of(own), ".js", _DESK_POLICY),
        # Their relative links would miss after a slash.
        **{f"{page}/": partial(_redirect, page) for page in ("/docs", "/desk")},
    }
    for path, view in views.items():
        blueprint.add_url_rule(path, path.replace(".", "_"), view)
    blueprint.add_url_rule("/", "/", _front_page, strict_slashes=False)
    return blueprint


def _files_in(folder: Traversable) -> Iterator[tuple[str, Traversable]]:
    for each in sorted(folder.iterdir(), key=str) if folder.is_dir() else ():
        if each.is_dir():
            yield from ((f"{each.name}/{path}", file) for path, file in _files_in(each))
        elif PurePath(each.name).suffix in _MEDIA_TYPES:
            yield each.name, each


def _module_of(own: Mapping[str, Collection[str]]) -> str:
    """What each game adds to the desk, as `desk/games/own.d.ts` declares it."""
    imports: list[str] = []
    entries = []
    for name, paths in own.items():
        entry = f"files: {json.dumps(list(paths))}"
        for part in (part for part in ("form", "table") if f"{part}.js" in paths):
            entry += f", {part}: own{len(imports)}"
            imports.append(f'import {{ {part} as own{len(imports)} }} from "./{name}/{part}.js";')
        entries.append(f'  "{name}": {{ {entry} }},')
    return "\n".join([*imports, "export const OWN = {", *entries, "};\n"])


def _front_page() -> Response:
    page = Template((_OWN / "index.html").read_text("utf-8")).substitute(root=path_prefix())
    return _served(page, ".html", _DESK_POLICY)


def _file(file: Traversable, policy: str) -> Response:
    return _served(file.read_bytes(), PurePath(file.name).suffix, policy)


def _served(content: str | bytes, suffix: str, policy: str) -> Response:
    headers = {"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff"}
    return Response(content, headers=headers, mimetype=_MEDIA_TYPES[suffix])


def _redirect(page: str) -> Response:
    location = f"{path_prefix()}{page}"
    return Response(f"See {location}\n", 302, {"Location": location}, mimetype="text/plain")
