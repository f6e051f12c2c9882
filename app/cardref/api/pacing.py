"""Long requests that let others past."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.005
# With a pause of 0, gevent resumes this request before it looks at any socket.
_PAUSE_SECONDS = 0.0001


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause now and then. A worker runs one request until it waits."""
    due = time.monotonic() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.monotonic() > due:
            time.sleep(_PAUSE_SECONDS)
            due = time.monotonic() + _SLICE_SECONDS
