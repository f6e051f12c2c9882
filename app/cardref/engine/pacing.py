"""Places in long work at which a front end may pause it, or end it by raising."""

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


class Pacer:
    """For work whose loop is somebody else's."""

    def __init__(self) -> None:
        self._hook = pause_hook.get()

    def pause_if_due(self) -> None:
        if self._hook is not None:
            self._hook()
