"""marshmallow's error messages, given codes and pointers."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any, Self

from marshmallow import ValidationError

from cardref.engine.errors import MAX_DEFECTS, Defect
from cardref.english import QUOTED_LENGTH, quoted


class Complaint(str):
    """An error message that keeps its code on the way through marshmallow."""

    code: str
    known_fields: Collection[str]

    def __new__(cls, code: str, message: str, known_fields: Collection[str] = ()) -> Self:
        complaint = super().__new__(cls, message)
        complaint.code, complaint.known_fields = code, known_fields
        return complaint


REQUIRED = Complaint("required", "This field is required.")


def invalid(code: str, message: str) -> ValidationError:
    return ValidationError([Complaint(code, message)])


def wrong_type(expected: str, value: object) -> ValidationError:
    return invalid("wrong_type", f"Expected {expected}, not {quoted(value)}.")


def unknown_field(known_fields: Collection[str]) -> Complaint:
    return Complaint("unknown_field", "Unknown field", known_fields)


def suggestion(word: str, known: Collection[str]) -> str:
    """' Did you mean ...?', if anything is close."""
    close = get_close_matches(word[:QUOTED_LENGTH].lower(), list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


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
            escaped = str(key).replace("~", "~0").replace("/", "~1")
            yield from _flattened(inner, f"{pointer}/{escaped}", str(key))
        return
    for complaint in messages:
        message = str(complaint)
        if complaint.code == "unknown_field":
            message += f" {quoted(name)}.{suggestion(name, complaint.known_fields)}"
        elif complaint.code == "required":
            message = f"The field `{name}` is required."
        yield Defect(pointer, complaint.code, message)
