"""`/docs`: Swagger UI on the contract, served from installed files alone."""

from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from urllib.parse import quote

from flask import Blueprint, Response, request

_OWN, _SWAGGER_UI = files(__name__), files("flask_swagger_ui") / "dist"
_FILES = {
    "/docs": (_OWN / "docs.html", "text/html"),
    "/docs/docs.css": (_OWN / "docs.css", "text/css"),
    "/docs/start.js": (_OWN / "start.js", "text/javascript"),
    "/docs/swagger-ui.js": (_SWAGGER_UI / "swagger-ui-bundle.js", "text/javascript"),
    "/docs/swagger-ui.css": (_SWAGGER_UI / "swagger-ui.css", "text/css"),
}
_HEADERS = {
    # The browser itself then refuses any request to another host.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}

blueprint = Blueprint("pages", __name__)


def _page(file: Traversable, media_type: str) -> Response:
    return Response(file.read_bytes(), headers=_HEADERS, mimetype=media_type)


def path_prefix() -> str:
    """Where the application is mounted, as it is written in a URL. Empty at the root."""
    return quote(request.script_root, safe="/%")  # gunicorn leaves it escaped


@blueprint.get("/", strict_slashes=False)
@blueprint.get("/docs/")  # from which the page's relative links would miss
def _to_docs() -> Response:
    docs = f"{path_prefix()}/docs"
    return Response(f"See {docs}\n", 302, {"Location": docs}, mimetype="text/plain")


for _index, (_path, _source) in enumerate(_FILES.items()):
    blueprint.add_url_rule(_path, f"file{_index}", partial(_page, *_source))
