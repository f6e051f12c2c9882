"""A request's bytes, and the JSON in them."""

import json
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson

from cardref import limits
from cardref.engine.errors import Defect
from cardref.english import listed, quoted
from cardref.web.problems import Problem

JSON = "application/json"
# Asked for a large body at once, gunicorn's buffers would hold it half as much again.
_PIECE_BYTES = 64 * 1024


def read_json(environ: WSGIEnvironment) -> Any:
    data = read_bytes(environ, (JSON,))
    _require_few_brackets(data)
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        return _parse_text(data)


def read_bytes(environ: WSGIEnvironment, media_types: tuple[str, ...]) -> bytes:
    """The whole body. It is read here because Flask silently cuts a chunked one at the limit."""
    media_type = environ.get("CONTENT_TYPE", "")
    if media_type not in media_types:
        _require_media_type(media_type.partition(";")[0].strip().lower(), media_types)
    if encoding := environ.get("HTTP_CONTENT_ENCODING"):
        _require_no_encoding(encoding)
    length = _declared_length(environ)
    if length is not None and length > limits.BODY_BYTES:
        raise _too_large()
    try:
        data = _read_up_to(
            environ["wsgi.input"], limits.BODY_BYTES + 1 if length is None else length
        )
    except TimeoutError as error:
        raise Problem(408, "request_timeout", "The body took too long to arrive.") from error
    except OSError as error:
        raise Problem(400, "incomplete_body", "The body's chunks are broken or cut off.") from error
    if len(data) > limits.BODY_BYTES:
        raise _too_large()
    if length is not None and len(data) < length:
        message = f"The body ended after {len(data)} of the {length} bytes in Content-Length."
        raise Problem(400, "incomplete_body", message)
    return data


def _require_few_brackets(data: bytes) -> None:
    """Before parsing, since 2 MiB of empty or nested lists would take 100 MB."""
    most = limits.BODY_BRACKETS
    if len(data) > most and (count := data.count(b"[") + data.count(b"{")) > most:
        message = f"A body may open {most} objects and lists; this one has {count} of [ and {{."
        raise Problem(400, "invalid_request", message, (Defect("", "wrong_length", message),))


def _require_media_type(sent: str, media_types: tuple[str, ...]) -> None:
    if sent not in media_types:
        got = f"this request says {quoted(sent)}" if sent else "this request has none"
        message = f"Send the header Content-Type: {listed(media_types, 'or')}; {got}."
        raise Problem(415, "unsupported_media_type", message)


def _require_no_encoding(sent: str) -> None:
    """Nothing is unpacked, since a packed body's size would be no limit on the work."""
    if {coding.strip() for coding in sent.lower().split(",")} - {"identity", ""}:
        message = (
            f"Send the body uncompressed, with no Content-Encoding; this one says {quoted(sent)}."
        )
        # RFC 9110: this header tells such a 415 from one for the media type.
        headers = {"Accept-Encoding": "identity"}
        raise Problem(415, "unsupported_media_type", message, headers=headers)


def _declared_length(environ: WSGIEnvironment) -> int | None:
    """None for a chunked body, whose end the server marks."""
    declared = environ.get("CONTENT_LENGTH")
    if not declared:
        return None if environ.get("wsgi.input_terminated") else 0
    if not (declared.isascii() and declared.isdigit() and len(declared) < 20):
        raise Problem(400, "bad_request", "Content-Length is not a number of bytes.")
    return int(declared)


def _read_up_to(stream: Any, size: int) -> bytes:
    first: bytes = stream.read(min(size, _PIECE_BYTES))
    if len(first) == size:
        return first
    pieces, left = [first], size - len(first)
    try:
        while left and (more := stream.read(min(left, _PIECE_BYTES))):
            pieces.append(more)
            left -= len(more)
        return b"".join(pieces)
    finally:
        pieces.clear()  # or an exception's traceback keeps them until the collector comes by


def _too_large() -> Problem:
    return Problem(413, "body_too_large", f"A body may have {limits.BODY_BYTES} bytes (2 MiB).")


def _parse_text(data: bytes) -> Any:
    """A second try for what Windows tools write: a byte order mark, or UTF-16."""
    if not data.strip():
        raise Problem(400, "invalid_json", "The body is empty. Send a JSON object, if only {}.")
    encoding = json.detect_encoding(data)
    try:
        return orjson.loads(data.decode(encoding))
    except UnicodeDecodeError as error:
        name = encoding.removesuffix("-sig").upper()
        cause = f"byte {error.start} is not valid {name}"
    except orjson.JSONDecodeError as error:
        cause = f"{error.msg} at line {error.lineno}, column {error.colno}"
    raise Problem(400, "invalid_json", f"The body is not JSON: {cause}.")
