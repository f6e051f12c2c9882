"""The library's values as HTTP would write them."""

from typing import Any

import orjson

from cardref.engine.errors import InvalidRequest, english_defect
from cardref.english import quoted
from cardref.messages.catalogue import ENGLISH, best_language
from cardref.schema.writing import plain


def to_json(value: object, language: str = ENGLISH) -> Any:
    """A reply, any part of one, or a `Problem`, as dicts and lists, worded in `language`."""
    try:
        return plain(value, best_language([language]))
    except orjson.JSONEncodeError as error:
        text = f"Expected a value that a referee returned, not {quoted(value)}."
        raise InvalidRequest(english_defect("", "wrong_type", text)) from error
