"""The referee's values as JSON."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

import orjson

from cardref.core.events import Event
from cardref.core.moves import Move
from cardref.core.options import Rules
from cardref.core.snapshot import Snapshot


def encode(value: object) -> bytes:
    return orjson.dumps(value, default=_as_object, option=orjson.OPT_PASSTHROUGH_DATACLASS)


def encoded(value: object) -> object:
    """A value that is already written, to be put inside another."""
    # Copied, since orjson keeps at least 4 KiB behind the bytes that it returns.
    return orjson.Fragment(bytes(memoryview(encode(value))))


def encoded_items(values: list[Any]) -> list[object]:
    """A stand-in for these items of a longer list, already written."""
    return [orjson.Fragment(encode(values)[1:-1])] if values else []


def plain(value: object) -> Any:
    """The value as the dicts and lists that a caller would get."""
    return orjson.loads(encode(value))


def _as_object(value: Any) -> Any:
    return _writer(value.__class__)(value)


@cache
def _writer(kind: type[Any]) -> Callable[[Any], Any]:
    """A move or an event gains its `type`; a field that defaults to None is left out when it is."""
    if issubclass(kind, Rules):
        return lambda rules: rules.given
    if issubclass(kind, Snapshot):
        # In the order of its declaration, whatever that of the request was.
        order = dict.fromkeys(field.name for field in fields(kind))
        return lambda state: order | state.__dict__
    tag = {"type": kind.type} if issubclass(kind, Move | Event) else {}
    optional = {field.name for field in fields(kind) if field.default is None}
    if optional:
        return lambda value: (
            tag | {k: v for k, v in vars(value).items() if v is not None or k not in optional}
        )
    return (lambda value: tag | value.__dict__) if tag else vars
