"""Who may call: Bearer keys, and the origins of web pages. Both are off unless they are set."""

import hashlib
import hmac
from collections.abc import Sequence
from functools import partial

from flask import Flask, Response, request

from cardref.engine.errors import defect
from cardref.settings import Settings
from cardref.web.problems import HttpProblem
from cardref.web.routes import GUARDED

_CHALLENGE = 'Bearer realm="cardref"'
# What the API's replies say in headers that a browser would otherwise keep from a page.
_EXPOSED = (
    "X-Request-ID, Retry-After, Content-Disposition, WWW-Authenticate, Allow, Accept-Encoding"
)
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, X-Request-ID",
    "Access-Control-Max-Age": "7200",
}


def guard(app: Flask, settings: Settings) -> None:
    if settings.api_keys:
        app.before_request(partial(_require_key, [_digest(key) for key in settings.api_keys]))
    if settings.cors_origins:
        app.after_request(partial(_allow_origin, settings.cors_origins))


def _digest(key: str) -> bytes:
    """Digests have one length, so comparing them tells nothing of a key's."""
    return hashlib.sha256(key.encode()).digest()


def _require_key(digests: Sequence[bytes]) -> None:
    # A browser's preflight never carries a key, and its answer tells nothing.
    if not request.path.startswith(GUARDED) or request.method == "OPTIONS":
        return
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        cause, challenge = defect("", "unauthorized"), _CHALLENGE
    else:
        sent = _digest(key.strip())
        # A sum, since `any` would stop at the match and show which key it was.
        if sum(hmac.compare_digest(sent, digest) for digest in digests):
            return
        cause = defect("", "unauthorized.wrong_key")
        challenge = f'{_CHALLENGE}, error="invalid_token"'
    raise HttpProblem(401, cause, headers={"WWW-Authenticate": challenge})


def _allow_origin(origins: Sequence[str], response: Response) -> Response:
    response.vary.add("Origin")
    origin = request.headers.get("Origin")
    if origin is not None and (origin in origins or "*" in origins):
        response.headers["Access-Control-Allow-Origin"] = origin if origin in origins else "*"
        response.headers["Access-Control-Expose-Headers"] = _EXPOSED
        if request.method == "OPTIONS":
            response.headers.update(_PREFLIGHT)
    return response
