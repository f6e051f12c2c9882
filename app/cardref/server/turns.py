"""Large requests are worked on one at a time, since each takes many times its size in memory.

A worker has one core, so working on several at once would finish none of them sooner.
"""

from collections import deque
from collections.abc import Callable

from gevent.event import Event

_CHECK_SECONDS = 0.1


class Turns:
    """A worker's one turn, and the queue for it. Any object can stand for a request."""

    def __init__(self, most_waiting: int) -> None:
        self._most_waiting = most_waiting
        self.holder: object = None
        self._waiting: deque[tuple[object, Event]] = deque()

    @property
    def is_full(self) -> bool:
        return self.holder is not None and len(self._waiting) >= self._most_waiting

    def take(self, request: object, check: Callable[[], None], *, first: bool = False) -> None:
        """Wait for the turn. `check` is called meanwhile, and raises to leave the queue."""
        if self.holder is None:
            self.holder = request
            return
        called = Event()
        place = (request, called)
        (self._waiting.appendleft if first else self._waiting.append)(place)
        try:
            while not called.is_set():
                called.wait(_CHECK_SECONDS)
                check()
        except BaseException:
            if not called.is_set():
                self._waiting.remove(place)
            self.release(request)
            raise

    def release(self, request: object) -> None:
        """Pass the turn on, if this request has it."""
        if self.holder is not request:
            return
        self.holder = None
        if self._waiting:
            self.holder, called = self._waiting.popleft()
            called.set()
