"""The referee's values as JSON, with their messages in one language."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache, partial
from inspect import getmembers_static
from typing import Any, TypeAlias

import orjson

from cardref.engine.errors import Problem
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move
from cardref.engine.options import Rules
from cardref.engine.position.snapshot import Snapshot
from cardref.messages.catalogue import ENGLISH
from cardref.messages.message import TextOf, Worded
from cardref.values import Value

_Writer: TypeAlias = Callable[[Any], Any]


def encode(value: object, language: str = ENGLISH) -> bytes:
    return orjson.dumps(value, _as_object(language), orjson.OPT_PASSTHROUGH_DATACLASS)


def plain(value: object, language: str = ENGLISH) -> Any:
    """The value as the dicts and lists that a caller would get."""
    return orjson.loads(encode(value, language))


@cache
def _as_object(language: str) -> _Writer:
    writer_for = cache(partial(_writer, language))
    return lambda value: writer_for(value.__class__)(value)


def _writer(language: str, kind: type[Any]) -> _Writer:
    if issubclass(kind, Problem):
        return partial(_problem, language)
    if issubclass(kind, Rules):
        return lambda rules: rules.given
    if issubclass(kind, Snapshot):
        return partial(_in_order, dict.fromkeys(kind.declared))
    own = vars if issubclass(kind, Value) else _dataclass_writer(kind)
    texts = {each.source: name for name, each in getmembers_static(kind) if type(each) is TextOf}
    return partial(_with_texts, language, own, texts) if texts else own


def _in_order(declared: dict[str, None], state: Snapshot) -> dict[str, Any]:
    own = state.__dict__
    written = declared | own
    for name in declared.keys() - own.keys():
        del written[name]
    return written


def _dataclass_writer(kind: type[Any]) -> _Writer:
    """A move or an event gains its `type`; a field that defaults to None is left out when it is."""
    tag = {"type": kind.type} if issubclass(kind, Move | Event) else {}
    optional = {field.name for field in fields(kind) if field.default is None}
    if optional:
        return lambda value: (
            tag | {k: v for k, v in vars(value).items() if v is not None or k not in optional}
        )
    return (lambda value: tag | value.__dict__) if tag else vars


def _with_texts(language: str, own: _Writer, texts: dict[str, str], value: Any) -> dict[str, Any]:
    """`texts` says under which name each message is written."""
    written = {}
    for name, part in own(value).items():
        if name in texts:
            written[texts[name]] = part.text(language)
        else:
            written[name] = part
    if isinstance(value, Worded):
        written["params"] = value.params
    return written


def _problem(language: str, problem: Problem) -> dict[str, Any]:
    return {
        "type": problem.type,
        "title": problem.title,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.summary.text(language),
        "errors": problem.errors,
    }
