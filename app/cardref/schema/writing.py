"""The referee's values as JSON."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

import orjson

from cardref import limits
from cardref.engine.errors import AnswerTooLarge
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move
from cardref.engine.options import Rules
from cardref.engine.position.snapshot import Snapshot


def encode(value: object) -> bytes:
    return orjson.dumps(value, default=_as_object, option=orjson.OPT_PASSTHROUGH_DATACLASS)


class LongReply:
    """Writes a reply part by part, so that the cost is paced and each part's objects can go.

    `pointer` is the part of the request that is being answered, and so where to split it.
    """

    def __init__(self) -> None:
        self._size = 0

    def part(self, value: object, pointer: str) -> object:
        """A stand-in for the value, already written."""
        # Copied, since orjson keeps at least 4 KiB behind the bytes that it returns.
        return self._counted(bytes(memoryview(encode(value))), pointer)

    def items(self, values: list[Any], pointer: str) -> list[object]:
        """A stand-in for these items of a longer list, already written."""
        return [self._counted(encode(values)[1:-1], pointer)] if values else []

    def _counted(self, written: bytes, pointer: str) -> object:
        self._size += len(written)
        if self._size > limits.REPLY_BYTES:
            message = f"From here on the reply would have over {limits.REPLY_BYTES} bytes (9 MiB)."
            raise AnswerTooLarge.at(pointer, "too_many_bytes", message)
        return orjson.Fragment(written)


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
