"""Logs: one JSON object a line, on standard error.

They never hold what a caller sent, since that may be cards, a seed or a key. That rules out
paths, which are logged as their route, and the messages of exceptions.
"""

import logging
import sys
import traceback
from datetime import UTC, datetime
from typing import Any

import orjson

LEVELS = ("debug", "info", "warning", "error")
# A pipe keeps a line in one piece only up to 4 KiB, and the workers share one.
_MOST_FRAMES = 20
_AS_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z


def log(level: str, message: str, **fields: Any) -> None:
    """Written directly: `logging` would cost a request more than its ruling does."""
    entry = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    try:
        sys.stderr.write(orjson.dumps(entry, option=_AS_LINE).decode())
    except OSError:
        return  # a log collector that has gone must not take the service with it


def fault(request_id: str | None, error: BaseException) -> None:
    log("error", "request failed", request_id=request_id, **_whereabouts(error))


def _whereabouts(error: BaseException) -> dict[str, Any]:
    """The fields that say what was raised and where."""
    frames = traceback.extract_tb(error.__traceback__, -_MOST_FRAMES)
    return {
        "exception": type(error).__name__,
        "traceback": [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames],
    }


class Handler(logging.Handler):
    """For what libraries log."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        fields = _whereabouts(error) if error else {}
        log(record.levelname.lower(), record.getMessage(), logger=record.name, **fields)
