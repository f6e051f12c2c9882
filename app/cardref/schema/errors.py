"""marshmallow's error messages, given codes and pointers."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import islice
from typing import Any, NamedTuple

from marshmallow import ValidationError

from cardref.engine.errors import MAX_DEFECTS, Defect, english_defect, escaped
from cardref.english import QUOTED_LENGTH, quoted, writable


class FieldError(NamedTuple):
    """What is wrong with one field. An unknown field has the names that it may be a slip for."""

    code: str
    text: str = ""
    known_fields: Collection[str] = ()


REQUIRED = FieldError("required")


def invalid(code: str, text: str) -> ValidationError:
    return ValidationError([FieldError(code, text)])


def wrong_type(expected: str, value: object) -> ValidationError:
    return invalid("wrong_type", f"Expected {expected}, not {quoted(value)}.")


def unknown_field(known_fields: Collection[str]) -> ValidationError:
    return ValidationError([FieldError("unknown_field", known_fields=known_fields)])


def suggestion(word: str, known: Collection[str]) -> str:
    """' Did you mean ...?', for a slip of the keys: a letter or two, or another style of name."""
    typed = _bare(word[:QUOTED_LENGTH])
    slips, meant = min(((_slips(typed, _bare(each)), each) for each in known), default=(0, ""))
    is_slip = meant and slips <= min(len(typed) // 3, 2)
    return f' Did you mean "{meant}"?' if is_slip else ""


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, word.lower()))


def _slips(typed: str, word: str) -> int:
    alike = sum(block.size for block in SequenceMatcher(None, typed, word).get_matching_blocks())
    return max(len(typed), len(word)) - alike


def number_in(messages: Any) -> int:
    """How many defects an error's messages hold, at any depth.

    A container stops reading at `MAX_DEFECTS` of these. If it counted only its own children, the
    caps would multiply with depth.
    """
    return sum(map(number_in, messages.values())) if isinstance(messages, dict) else len(messages)


def defects_of(error: ValidationError) -> tuple[Defect, ...]:
    """The first defects. Only these pay for a suggestion, which is dear."""
    return tuple(islice(_flattened(error.messages, "", ""), MAX_DEFECTS))


def _flattened(messages: Any, pointer: str, name: str) -> Iterator[Defect]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            name = writable(key) if isinstance(key, str) else quoted(key)
            yield from _flattened(inner, f"{pointer}/{escaped(name)}", name)
        return
    for code, text, known_fields in messages:
        if code == "unknown_field":
            text = f"Unknown field {quoted(name)}.{suggestion(name, known_fields)}"
        elif code == "required":
            text = f"The field `{name}` is required."
        yield english_defect(pointer, code, text)
