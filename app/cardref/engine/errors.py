"""Why a question cannot be ruled on. An illegal move is not among these: it is an answer."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar, Self

MAX_DEFECTS = 50


@dataclass(frozen=True)
class Defect:
    """One thing wrong with a question, and the JSON Pointer to where it is."""

    pointer: str
    code: str
    message: str


class NoRuling(Exception):
    """The question is well formed, but no honest answer to it exists."""

    code: ClassVar[str]

    def __init__(self, *defects: Defect) -> None:
        super().__init__(defects[0].message)
        self.defects = defects

    @classmethod
    def at(cls, pointer: str, code: str, message: str) -> Self:
        """The error for a single defect."""
        return cls(Defect(pointer, code, message))

    @classmethod
    def raise_if(cls, defects: Iterable[Defect], under: str = "") -> None:
        """Raise with the defects, if there are any."""
        remaining = iter(defects)
        for first in remaining:
            raise cls(first, *islice(remaining, MAX_DEFECTS - 1)).under(under)

    def under(self, prefix: str) -> Self:
        """The same error, for a question that is part of a larger one."""
        return type(self)(*(Defect(prefix + d.pointer, d.code, d.message) for d in self.defects))

    def during(self, step: str) -> Self:
        """The same error, saying which of several steps met it."""
        return type(self)(*(replace(d, message=f"At {step}: {d.message}") for d in self.defects))


class ImpossibleState(NoRuling):
    """No game played by these rules can come to this."""

    code = "impossible_state"


class MissingInformation(NoRuling):
    """The answer hangs on something that was not sent."""

    code = "missing_information"


class HiddenCards(MissingInformation):
    """The answer hangs on cards that were sent face down."""

    @classmethod
    def among(cls, pointer: str, why: str) -> Self:
        """The error for the list of cards at `pointer`."""
        return cls.at(pointer, "hidden_cards", why)


class ConflictingRules(NoRuling):
    """Two options cannot be played together."""

    code = "conflicting_rules"


class ConflictingFields(NoRuling):
    """Two fields of the question cannot both be meant."""

    code = "conflicting_fields"

    @classmethod
    def between(cls, field: str, others: Iterable[str], why: str) -> None:
        """Raise if any of `others` was sent beside `field`."""
        cls.raise_if(
            Defect(f"/{other}", cls.code, f"`{other}` cannot go with `{field}`: {why}")
            for other in others
        )


class AnswerTooLarge(NoRuling):
    """The answer would have more moves or bytes than a reply may hold."""

    code = "answer_too_large"
