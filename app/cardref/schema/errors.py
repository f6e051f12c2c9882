"""marshmallow's error messages, given codes and pointers."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import islice
from typing import Any, NamedTuple

from marshmallow import ValidationError

from cardref.engine.errors import MAX_DEFECTS, Defect, defect, escaped
from cardref.english import QUOTED_LENGTH, quoted, writable


class FieldError(NamedTuple):
    """What is wrong with one field. An unknown `word` may be a slip for one that is `known`."""

    key: str
    params: dict[str, Any]
    word: str = ""
    known: Collection[str] = ()


REQUIRED = FieldError("required", {})


def invalid(key: str, /, **params: Any) -> ValidationError:
    """The key and the params are those of a `defect`."""
    return ValidationError([FieldError(key, params)])


def wrong_type(expected: str, value: object) -> ValidationError:
    """`expected` has its words under `type.<expected>`."""
    return invalid("wrong_type", expected=expected, sent=quoted(value))


def unknown_field(name: object, known: Collection[str]) -> ValidationError:
    word = name if isinstance(name, str) else ""
    return ValidationError([FieldError("unknown_field", {"sent": quoted(name)}, word, known)])


def unknown_value(word: str, known: tuple[str, ...]) -> ValidationError:
    params = {"sent": quoted(word), "allowed": known}
    return ValidationError([FieldError("unknown_value", params, word, known)])


def _meant(word: str, known: Collection[str]) -> str:
    """For a slip of the keys: a letter or two, or another style of name."""
    typed = _bare(word[:QUOTED_LENGTH])
    slips, meant = min(((_slips(typed, _bare(each)), each) for each in known), default=(0, ""))
    return meant if slips <= min(len(typed) // 3, 2) else ""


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
    return tuple(islice(_flattened(error.messages, ""), MAX_DEFECTS))


def _flattened(messages: Any, pointer: str) -> Iterator[Defect]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            name = writable(key) if isinstance(key, str) else quoted(key)
            yield from _flattened(inner, f"{pointer}/{escaped(name)}")
        return
    for key, params, word, known in messages:
        if meant := _meant(word, known):
            yield defect(pointer, f"{key}.slip", **params, meant=meant)
        else:
            yield defect(pointer, key, **params)
