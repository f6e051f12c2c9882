"""The library's values as HTTP would write them."""

from typing import Any

import orjson

from cardref.engine.errors import InvalidRequest, defect
from cardref.english import quoted
from cardref.messages.catalogue import ENGLISH, best_language
from cardref.schema.writing import plain


def to_json(value: object, language: str = ENGLISH) -> Any:
    """A reply, any part of one, or a `Problem`, as dicts and lists, worded in `language`."""
    try:
        return plain(value, best_language([language]))
    except orjson.JSONEncodeError as error:
        found = defect("", "wrong_type", expected="reply", sent=quoted(value))
        raise InvalidRequest(found) from error
