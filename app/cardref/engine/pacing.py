"""Places in long work at which a front end may pause it, or end it by raising."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Set by a front end that runs several requests in one thread. It is called often, and decides for
# itself whether a pause is due.
pause_hook: ContextVar[Callable[[], None] | None] = ContextVar("pause_hook", default=None)


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a call of the hook after each."""
    hook = pause_hook.get()
    return iter(items) if hook is None else _with_calls(items, hook)


def _with_calls(items: Iterable[T], hook: Callable[[], None]) -> Iterator[T]:
    for item in items:
        yield item
        hook()


class PacedFile(io.BytesIO):
    """For work whose loop is a library's: the hook is called whenever that reads on."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._hook = pause_hook.get() or (lambda: None)

    def read(self, size: int | None = -1, /) -> bytes:
        self._hook()
        return super().read(size)

    def read1(self, size: int | None = -1, /) -> bytes:
        self._hook()
        return super().read1(size)
