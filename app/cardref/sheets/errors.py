"""Why a whole file cannot be checked, and whose words a layout speaks in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from cardref.engine.errors import Defect, NoRuling
from cardref.engine.words import Words
from cardref.messages.catalogue import SHARED, has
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


def as_a_finding(said: Message) -> Message:
    """A defect that names a request's fields has other words for a sheet, under `finding`."""
    key, topic = said.key.replace("defect.", "finding.", 1), said.topic or _topic.get()
    return said._replace(key=key, topic=topic) if has(topic, key) else said


def unreadable(key: str, /, **params: Any) -> UnreadableFile:
    return UnreadableFile(Defect(*worded("defect", key, params), ""))
