"""The limit on a reply that can be far larger than its request."""

import orjson

from cardref import limits
from cardref.engine.errors import AnswerTooLarge, defect
from cardref.messages.catalogue import ENGLISH
from cardref.schema.writing import encode


class ReplySize:
    def __init__(self, language: str = ENGLISH) -> None:
        self._language, self._bytes = language, 0

    def add(self, part: object, pointer: str) -> bytes:
        """A part as JSON. `pointer` is what it answers, and so where to split the request."""
        written = encode(part, self._language)
        self._bytes += len(written)
        if self._bytes > limits.REPLY_BYTES:
            most = limits.REPLY_BYTES // 1024**2
            raise AnswerTooLarge(defect(pointer, "too_many_bytes", most=most))
        return written


def fragment(written: bytes) -> orjson.Fragment:
    """A part that is JSON already, to stand in a reply."""
    # Copied, since orjson keeps at least 4 KiB behind the bytes that it returns.
    return orjson.Fragment(bytes(memoryview(written)))
