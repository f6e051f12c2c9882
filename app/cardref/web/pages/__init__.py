"""The pages, served from installed files alone: `/desk`, and Swagger UI at `/docs`."""

from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from urllib.parse import quote

from flask import Blueprint, Response, request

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

blueprint = Blueprint("pages", __name__)


def path_prefix() -> str:
    """Where the application is mounted, as it is written in a URL. Empty at the root."""
    return quote(request.script_root, safe="/%")  # gunicorn leaves it escaped


def _files_under(path: str, folder: Traversable) -> Iterator[tuple[str, Traversable]]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _files_under(f"{path}/{each.name}", each)
        elif PurePath(each.name).suffix in _MEDIA_TYPES:
            yield f"{path}/{each.name}", each


def _file(file: Traversable, policy: str) -> Response:
    headers = {"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff"}
    media_type = _MEDIA_TYPES[PurePath(file.name).suffix]
    return Response(file.read_bytes(), headers=headers, mimetype=media_type)


def _redirect(page: str) -> Response:
    location = f"{path_prefix()}{page}"
    return Response(f"See {location}\n", 302, {"Location": location}, mimetype="text/plain")


def _add_routes() -> None:
    desk = {"/desk": _OWN / "desk.html", **dict(_files_under("/desk", _OWN / "desk"))}
    for paths, policy in ((_DOCS, _DOCS_POLICY), (desk, _DESK_POLICY)):
        for path, file in paths.items():
            blueprint.add_url_rule(path, path.replace(".", "_"), partial(_file, file, policy))
    blueprint.add_url_rule("/", "/", partial(_redirect, "/docs"), strict_slashes=False)
    for page in ("/docs", "/desk"):  # whose relative links would miss after a slash
        blueprint.add_url_rule(f"{page}/", f"{page}/", partial(_redirect, page))


_add_routes()
