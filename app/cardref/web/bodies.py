"""A request's bytes, and the JSON in them."""

import json
from functools import cache
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from flask import Request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from cardref import limits
from cardref.engine.errors import InvalidRequest, defect
from cardref.english import excerpt, quoted, writable
from cardref.messages.message import Message, message
from cardref.web.problems import HttpProblem

JSON = "application/json"
# Flask cuts a chunked body at its limit without a word, so it is allowed one byte more.
MAX_CONTENT_LENGTH = limits.BODY_BYTES + 1
_SHORT_BYTES = 16 * 1024


def read_json(request: Request) -> Any:
    data = read_bytes(request, (JSON,))
    if not data or data.isspace():
        raise HttpProblem(400, defect("", "invalid_json.empty"))
    return parsed(data)


def parsed(data: bytes, part: str | None = None) -> Any:
    """A whole body, or the `part` of a form that has that name."""
    _require_few_brackets(data)
    try:
        return json.loads(data, cls=_decoder)  # type: ignore[arg-type]
    except _NoNumber as error:
        cause = message("json.no_number", text=str(error))
    except UnicodeDecodeError as error:
        cause = message("json.encoding", byte=error.start, encoding=error.encoding.upper())
    except json.JSONDecodeError as error:
        cause = _misspelt(error)
    except RecursionError:
        cause = message("json.deep")
    except ValueError:
        cause = message("json.digits")
    if part is None:
        raise HttpProblem(400, defect("", "invalid_json", cause=cause))
    part = writable(excerpt(part))
    raise HttpProblem(400, defect("", "invalid_json.part", part=part, cause=cause))


def _misspelt(error: json.JSONDecodeError) -> Message:
    line, column = error.lineno, error.colno
    if rest := writable(excerpt(error.doc[error.pos :])):
        return message("json.syntax", line=line, column=column, text=rest)
    return message("json.cut_off", line=line, column=column)


def read_bytes(request: Request, media_types: tuple[str, ...]) -> bytes:
    environ = request.environ  # far quicker to ask than `request.headers`
    if environ.get("CONTENT_TYPE") not in media_types:
        _require_media_type(request.mimetype, media_types)
    if encoding := environ.get("HTTP_CONTENT_ENCODING"):
        _require_no_encoding(encoding)
    declared = _declared_length(environ)
    if declared > limits.BODY_BYTES:
        raise _too_large(request)
    try:
        # `get_data` alone would make room for 64 KiB twice, even for a short body.
        data = request.stream.read(declared) if 0 < declared <= _SHORT_BYTES else b""
        if not declared or len(data) < declared:
            data += request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise _too_large(request) from None
    except ClientDisconnected as error:
        if isinstance(error.__context__, TimeoutError):
            raise HttpProblem(408, defect("", "request_timeout")) from None
        raise HttpProblem(400, defect("", "incomplete_body")) from None
    if not declared and len(data) >= _flask_limit(request):
        raise _too_large(request)
    if len(data) < declared:
        raise HttpProblem(400, defect("", "incomplete_body.short", found=len(data), due=declared))
    return data


def _require_few_brackets(data: bytes) -> None:
    """Before parsing, since 2 MiB of empty or nested lists would take 100 MB."""
    most = limits.BODY_BRACKETS
    if len(data) > most and (count := data.count(b"[") + data.count(b"{")) > most:
        raise InvalidRequest(defect("", "wrong_length.brackets", most=most, found=count))


def _require_media_type(sent: str, media_types: tuple[str, ...]) -> None:
    if sent not in media_types:
        key = "unsupported_media_type" if sent else "unsupported_media_type.none"
        raise HttpProblem(415, defect("", key, allowed=media_types, sent=quoted(sent)))


def _require_no_encoding(sent: str) -> None:
    """Nothing is unpacked, since a packed body's size would be no limit on the work."""
    if {coding.strip() for coding in sent.lower().split(",")} - {"identity", ""}:
        packed = defect("", "unsupported_media_type.encoding", sent=quoted(sent))
        # RFC 9110: this header tells such a 415 from one for the media type.
        raise HttpProblem(415, packed, {"Accept-Encoding": "identity"})


def _declared_length(environ: WSGIEnvironment) -> int:
    """0 for a chunked body. Flask would take a length that is no number for 0 too."""
    sent = environ.get("CONTENT_LENGTH") or "0"
    if not (sent.isascii() and sent.isdigit() and len(sent) < 20):
        raise HttpProblem(400, defect("", "bad_request.length"))
    return 0 if environ.get("HTTP_TRANSFER_ENCODING") == "chunked" else int(sent)


def _flask_limit(request: Request) -> int:
    """Whoever runs the application may have set a lower one."""
    return min(request.max_content_length or MAX_CONTENT_LENGTH, MAX_CONTENT_LENGTH)


def _too_large(request: Request) -> HttpProblem:
    most, unit = min(_flask_limit(request), limits.BODY_BYTES), "B"
    if most % 1024**2 == 0:
        most, unit = most // 1024**2, "MiB"
    elif most >= 1024:
        most, unit = most // 1024, "KiB"
    return HttpProblem(413, defect("", "body_too_large", most=most, unit=unit))


class _NoNumber(Exception):
    """`NaN` or `Infinity`, which Python reads and JSON does not have."""


def _refuse_constant(name: str) -> NoReturn:
    raise _NoNumber(name)


@cache  # `json.loads` would build one for each body
def _decoder() -> json.JSONDecoder:
    return json.JSONDecoder(parse_constant=_refuse_constant)
