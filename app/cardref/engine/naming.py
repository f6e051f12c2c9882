"""The players' names, put into every message of a reply."""

from typing import Any, TypeVar

from cardref.engine.errors import Problem
from cardref.engine.pacing import paced
from cardref.engine.position.snapshot import Snapshot
from cardref.messages.message import Message, Worded
from cardref.messages.templates import Names
from cardref.values import Value

T = TypeVar("T")


def named(reply: T, names: Names) -> T:
    """A copy of a reply, or of any part of one, whose messages use the names."""
    value: Any = reply
    if isinstance(value, Message):
        value = value._replace(names=names)
    elif isinstance(value, tuple):
        value = tuple([named(each, names) for each in paced(value)])
    elif isinstance(value, Problem):
        value = type(value)(*named(value.errors, names))
    elif isinstance(value, Worded | Value) and not isinstance(value, Snapshot):
        fields = {name: named(each, names) for name, each in vars(value).items()}
        value = value.of(fields) if isinstance(value, Value) else type(value)(**fields)
    return value  # type: ignore[no-any-return]
