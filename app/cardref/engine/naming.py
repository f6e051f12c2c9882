"""The players' names, put into every message of a reply."""

from typing import Any, TypeVar

from cardref.engine.errors import Problem
from cardref.engine.pacing import paced
from cardref.engine.position.snapshot import Snapshot
from cardref.messages.message import Message, Worded
from cardref.messages.templates import Names
from cardref.values import Value

T = TypeVar("T")

_MAY_HOLD_MESSAGES = (tuple, Problem, Worded, Value)


def named(reply: T, names: Names) -> T:
    """A copy of a reply, or of any part of one, whose messages use the names."""
    return _named(reply, names, {})  # type: ignore[no-any-return]


def _named(value: Any, names: Names, copies: dict[int, Any]) -> Any:
    """A part that the reply has many times is copied once, and found in `copies` by its id."""
    if not isinstance(value, _MAY_HOLD_MESSAGES) or isinstance(value, Snapshot):
        return value
    if (copy := copies.get(id(value))) is not None:
        return copy
    if isinstance(value, Message):
        copy = value._replace(names=names)
    elif isinstance(value, tuple):
        copy = tuple([_named(each, names, copies) for each in paced(value)])
    elif isinstance(value, Problem):
        copy = type(value)(*_named(value.errors, names, copies))
    else:
        fields = {name: _named(each, names, copies) for name, each in vars(value).items()}
        copy = value.of(fields) if isinstance(value, Value) else type(value)(**fields)
    copies[id(value)] = copy
    return copy
