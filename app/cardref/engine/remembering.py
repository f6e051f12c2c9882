"""Saving the work of a question that is asked twice running."""

from collections.abc import Callable
from operator import is_
from typing import TypeVar, TypeVarTuple

Asked = TypeVarTuple("Asked")
T = TypeVar("T")


def last_remembered(function: Callable[[*Asked], T]) -> Callable[[*Asked], T]:
    """Unlike `lru_cache`, it goes by identity: a row cannot be hashed, and totals only slowly."""
    last: tuple[tuple[*Asked], T] | None = None

    def remembering(*asked: *Asked) -> T:
        nonlocal last
        if last is None or not all(map(is_, asked, last[0])):
            last = asked, function(*asked)
        return last[1]

    return remembering
