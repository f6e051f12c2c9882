"""Why a whole file cannot be checked, and whose words a layout speaks in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from cardref.engine.errors import Defect, NoRuling
from cardref.engine.words import Words
from cardref.messages.catalogue import SHARED
from cardref.messages.message import Message, coded

_topic = ContextVar("topic", default=SHARED)


class UnreadableFile(NoRuling):
    """Each defect is one sentence that says what to do about one file."""

    code = "unreadable_file"


@contextmanager
def in_words_of(words: Words) -> Iterator[None]:
    """Meanwhile, a finding, a note or a refusal may have its words in that game's catalogues."""
    before = _topic.set(words.topic)
    try:
        yield
    finally:
        _topic.reset(before)


def worded(kind: str, key: str, params: dict[str, Any]) -> tuple[str, Message]:
    return coded(kind, key, params, _topic.get())


def unreadable(key: str, /, **params: Any) -> UnreadableFile:
    return UnreadableFile(Defect(*worded("defect", key, params), ""))
