"""Bookkeeping that is put off, to be done for many requests in one go.

A request runs through more code than a processor's caches hold. Its log line and its metrics cost
several times as much at its end as in a loop with those of others.
"""

from collections import deque
from collections.abc import Callable


class Backlog:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()
        self.add = self._waiting.append

    def work_off(self) -> None:
        while self._waiting:
            self._waiting.popleft()()
