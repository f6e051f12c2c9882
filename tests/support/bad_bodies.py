"""Whole requests with a bad body, each with the problems that may answer it."""

from tests.support.sockets import DEAL, chunked, sized

LIMIT = 2 * 1024 * 1024
_NOT_JSON, _INVALID = {(400, "invalid_json")}, {(400, "invalid_request")}
# Whether the parser or the schema gives up first is no promise.
_EITHER = _NOT_JSON | _INVALID
_TOO_LARGE = {(413, "body_too_large")}
_DEPTH = LIMIT // 12

BAD_BODIES = {
    "unclosed lists": (sized(b"[" * 200_000), _NOT_JSON),
    "too many lists to parse": (sized(b"[" * LIMIT), _INVALID),
    "nested lists": (sized(b"[" * (LIMIT // 2) + b"]" * (LIMIT // 2)), _EITHER),
    "nested objects": (sized(b'{"rules":' * _DEPTH + b"1" + b"}" * _DEPTH), _EITHER),
    "a number of two million digits": (sized(b'{"dealer":%b}' % (b"9" * 2_000_000)), _EITHER),
    "a huge exponent": (sized(b'{"dealer":1e999999999}'), _EITHER),
    "NaN": (sized(b'{"dealer":NaN}'), _NOT_JSON),
    "invalid UTF-8": (sized(b'{"seed":"%b\xff"}' % (b"a" * 2_000_000)), _NOT_JSON),
    "invalid UTF-16": (sized("{}".ljust(1_000_000).encode("utf-16") + b" "), _NOT_JSON),
    "unknown fields": (sized({f"{n:x}": 0 for n in range(200_000)}), _INVALID),
    "a list of empty lists": (sized({"hands": [[]] * 690_000}), _INVALID),
    "a wrong content type": (
        sized(b"{}".ljust(LIMIT), DEAL, "text/plain"),
        {(415, "unsupported_media_type")},
    ),
    "a byte too many": (sized(b"{}".ljust(LIMIT + 1)), _TOO_LARGE),
    "a byte too many, chunked": (chunked(b"{}".ljust(LIMIT + 1)), _TOO_LARGE),
    "far too many": (sized(b"{}".ljust(8 * LIMIT)), _TOO_LARGE),
    "far too many, chunked": (chunked(b"{}".ljust(8 * LIMIT)), _TOO_LARGE),
}
