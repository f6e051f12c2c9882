"""Long requests that let others past. A worker runs one request until it waits."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# A short request waits for a slice of every long one, so they share this between them.
_ROUND_SECONDS = 0.005
_SHORTEST_SLICE_SECONDS = 0.0005
# With a pause of 0, gevent resumes this request before it looks at any socket.
_PAUSE_SECONDS = 0.0001

# An entry for each request that is pausing. Unlike a number, a list is safe under threads too.
_pausing: list[None] = []


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause now and then."""
    pacer = Pacer()
    for item in items:
        yield item
        pacer.pause_if_due()


class Pacer:
    """For work whose loop is somebody else's."""

    def __init__(self) -> None:
        self._due = _end_of_slice()

    def pause_if_due(self) -> None:
        if time.monotonic() > self._due:
            _pause()
            self._due = _end_of_slice()


def _end_of_slice() -> float:
    if not _pausing:
        return time.monotonic() + _ROUND_SECONDS
    return time.monotonic() + max(_ROUND_SECONDS / (1 + len(_pausing)), _SHORTEST_SLICE_SECONDS)


def _pause() -> None:
    _pausing.append(None)
    try:
        time.sleep(_PAUSE_SECONDS)
    finally:
        _pausing.pop()
