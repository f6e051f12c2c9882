"""A request's bytes, and the JSON in them."""

import json
from functools import cache
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from flask import Request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from cardref import limits
from cardref.engine.errors import InvalidRequest, english_defect
from cardref.english import listed, quoted
from cardref.web.problems import HttpProblem

JSON = "application/json"
# Flask cuts a chunked body at its limit without a word, so it is allowed one byte more.
MAX_CONTENT_LENGTH = limits.BODY_BYTES + 1


def read_json(request: Request) -> Any:
    data = read_bytes(request, (JSON,))
    if not data or data.isspace():
        raise HttpProblem(400, "invalid_json", "The body is empty. Send a JSON object, if only {}.")
    return parsed(data, "The body")


def parsed(data: bytes, what: str) -> Any:
    _require_few_brackets(data)
    try:
        return json.loads(data, cls=_decoder)  # type: ignore[arg-type]
    except _NoNumber as error:
        cause = f"{error} is no number"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not valid {error.encoding.upper()}"
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError:
        cause = "a number has too many digits"
    raise HttpProblem(400, "invalid_json", f"{what} is not JSON: {cause}.")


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
        data = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise _too_large(request) from None
    except ClientDisconnected as error:
        if isinstance(error.__context__, TimeoutError):
            raise HttpProblem(408, "request_timeout", "The body took too long to arrive.") from None
        raise HttpProblem(400, "incomplete_body", "The body is broken or cut off.") from None
    if not declared and len(data) >= _flask_limit(request):
        raise _too_large(request)
    if len(data) < declared:
        detail = f"The body ended after {len(data)} of the {declared} bytes in Content-Length."
        raise HttpProblem(400, "incomplete_body", detail)
    return data


def _require_few_brackets(data: bytes) -> None:
    """Before parsing, since 2 MiB of empty or nested lists would take 100 MB."""
    most = limits.BODY_BRACKETS
    if len(data) > most and (count := data.count(b"[") + data.count(b"{")) > most:
        text = f"A body may open {most} objects and lists; this one has {count} of [ and {{."
        raise InvalidRequest(english_defect("", "wrong_length", text))


def _require_media_type(sent: str, media_types: tuple[str, ...]) -> None:
    if sent not in media_types:
        got = f"this request says {quoted(sent)}" if sent else "this request has none"
        detail = f"Send the header Content-Type: {listed(media_types, 'or')}; {got}."
        raise HttpProblem(415, "unsupported_media_type", detail)


def _require_no_encoding(sent: str) -> None:
    """Nothing is unpacked, since a packed body's size would be no limit on the work."""
    if {coding.strip() for coding in sent.lower().split(",")} - {"identity", ""}:
        detail = (
            f"Send the body uncompressed, with no Content-Encoding; this one says {quoted(sent)}."
        )
        # RFC 9110: this header tells such a 415 from one for the media type.
        raise HttpProblem(415, "unsupported_media_type", detail, {"Accept-Encoding": "identity"})


def _declared_length(environ: WSGIEnvironment) -> int:
    """0 for a chunked body. Flask would take a length that is no number for 0 too."""
    sent = environ.get("CONTENT_LENGTH") or "0"
    if not (sent.isascii() and sent.isdigit() and len(sent) < 20):
        raise HttpProblem(400, "bad_request", "Content-Length is not a number of bytes.")
    return 0 if environ.get("HTTP_TRANSFER_ENCODING") == "chunked" else int(sent)


def _flask_limit(request: Request) -> int:
    """Whoever runs the application may have set a lower one."""
    return min(request.max_content_length or MAX_CONTENT_LENGTH, MAX_CONTENT_LENGTH)


def _too_large(request: Request) -> HttpProblem:
    most = _flask_limit(request)
    size = f"{most} bytes" if most < limits.BODY_BYTES else f"{limits.BODY_BYTES} bytes (2 MiB)"
    return HttpProblem(413, "body_too_large", f"A body may have {size}.")


class _NoNumber(Exception):
    """`NaN` or `Infinity`, which Python reads and JSON does not have."""


def _refuse_constant(name: str) -> NoReturn:
    raise _NoNumber(name)


@cache  # `json.loads` would build one for each body
def _decoder() -> json.JSONDecoder:
    return json.JSONDecoder(parse_constant=_refuse_constant)
