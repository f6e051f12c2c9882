"""Long requests that let others past. A worker runs one request until it waits."""

import time
from typing import ClassVar

import gevent

# A short request waits for a slice of every long one, so they share this between them.
_ROUND_SECONDS = 0.005
_SHORTEST_SLICE_SECONDS = 0.0005
# With a pause of 0, gevent resumes this request before it looks at any socket.
_PAUSE_SECONDS = 0.0001


class Slice:
    """The time for which one connection may run before it lets the others."""

    _pausing: ClassVar[int] = 0

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        share = _ROUND_SECONDS / (1 + Slice._pausing)
        self._end = time.monotonic() + max(share, _SHORTEST_SLICE_SECONDS)

    def pause_if_over(self) -> bool:
        """Says whether it did."""
        if time.monotonic() <= self._end:
            return False
        Slice._pausing += 1
        try:
            gevent.sleep(_PAUSE_SECONDS)
        finally:
            Slice._pausing -= 1
        self.restart()
        return True
