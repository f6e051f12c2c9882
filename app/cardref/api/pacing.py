"""Long requests that let others past. A worker runs one request until it waits."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.005
# With a pause of 0, gevent resumes this request before it looks at any socket.
_PAUSE_SECONDS = 0.0001


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause now and then."""
    due = time.monotonic() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.monotonic() > due:
            due = _pause()


class Pacer:
    """For work whose loop is somebody else's."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _SLICE_SECONDS

    def pause_if_due(self) -> None:
        if time.monotonic() > self._due:
            self._due = _pause()


def _pause() -> float:
    """Returns when the next one is due."""
    time.sleep(_PAUSE_SECONDS)
    return time.monotonic() + _SLICE_SECONDS
