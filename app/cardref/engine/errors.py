"""Why a question gets no answer. An illegal move is not among these: it is an answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, Self

from cardref.messages.catalogue import SHARED
from cardref.messages.message import Message, TextOf, Worded, coded, message

MAX_DEFECTS = 50
_SHOWN_POINTER = 200


@dataclass(frozen=True)
class Defect(Worded):
    """One thing wrong with a question, and the JSON Pointer to where it is."""

    pointer: str


def defect(pointer: str, key: str, /, **params: Any) -> Defect:
    return Defect(*coded("defect", key, params), pointer)


def escaped(name: str) -> str:
    """A name as one step of a JSON Pointer."""
    return name.replace("~", "~0").replace("/", "~1")


class Problem(Exception):
    """A question that gets no answer: `code` says of what kind, and `errors` what is wrong."""

    type: ClassVar[str] = "about:blank"
    title: str
    status: int
    code: str
    detail = TextOf("summary")

    def __init__(self, *errors: Defect) -> None:
        super().__init__(*errors[:MAX_DEFECTS])

    @property
    def errors(self) -> tuple[Defect, ...]:
        return self.args

    @property
    def summary(self) -> Message:
        first, *others = self.errors
        where = f"{first.pointer[:_SHOWN_POINTER]}: " if first.pointer else ""
        if others:
            cause, more = first.wording, len(others)
            whole = message("problem.several", where=where, cause=cause, more=more)
        else:
            whole = message("problem.one", where=where, cause=first.wording)
        return whole._replace(names=first.wording.names)

    @classmethod
    def raise_if(cls, defects: Iterable[Defect], under: str = "") -> None:
        """Raise with the defects, if there are any."""
        remaining = iter(defects)
        for first in remaining:
            raise cls(first, *islice(remaining, MAX_DEFECTS - 1)).under(under)

    def under(self, prefix: str) -> Self:
        """The same problem, for a question that is part of a larger one."""
        return self.__class__(
            *(Defect(each.code, each.wording, prefix + each.pointer) for each in self.errors)
        )

    def during(self, step: str, index: int) -> Self:
        """The same problem, saying which `move` or `attempt` of several met it."""
        return self.__class__(
            *(
                Defect(d.code, message(f"during.{step}", cause=d.wording, at=index), d.pointer)
                for d in self.errors
            )
        )

    def __str__(self) -> str:
        return self.detail

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and (other.code, other.errors) == (self.code, self.errors)

    def __hash__(self) -> int:
        return hash(self.errors)


class InvalidRequest(Problem):
    """The question breaks the schema."""

    title, status, code = "Bad Request", 400, "invalid_request"


class UnknownGame(Problem):
    title, status, code = "Not Found", 404, "not_found"


class NoRuling(Problem):
    """The question is well formed, but no honest answer to it exists."""

    title, status = "Unprocessable Content", 422


class ImpossibleState(NoRuling):
    """No game played by these rules can come to this."""

    code = "impossible_state"


class MissingInformation(NoRuling):
    """The answer hangs on something that was not sent."""

    code = "missing_information"


class HiddenCards(MissingInformation):
    """The answer hangs on cards that were sent face down."""


class ConflictingRules(NoRuling):
    """Two options cannot be played together, or a field needs an option that is off."""

    code = "conflicting_rules"


class ConflictingFields(NoRuling):
    """Two fields of the question cannot both be meant."""

    code = "conflicting_fields"

    @classmethod
    def between(cls, field: str, others: Iterable[str], case: str, topic: str = SHARED) -> None:
        """Raise if any of `others` was sent beside `field`."""
        key = f"conflicting_fields.{case}"
        cls.raise_if(
            Defect(*coded("defect", key, {"field": field, "other": other}, topic), f"/{other}")
            for other in others
        )


class AnswerTooLarge(NoRuling):
    """The answer would hold more than a reply may."""

    code = "answer_too_large"
