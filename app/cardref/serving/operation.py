"""An operation, as every front end calls it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from cardref.engine.moves.verdicts import Violation
from cardref.messages.catalogue import ENGLISH
from cardref.schema.objects import Record

Body: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Caller:
    """What a front end wants of an answer."""

    language: str = ENGLISH
    # If so, the parts of a long reply are kept as JSON, which takes far less memory.
    wants_json: bool = False
    # Is told the code of each illegal move that is ruled on.
    count_violation: Callable[[str], None] | None = None


Answer: TypeAlias = Callable[[Any, Caller], Any]


@dataclass(frozen=True)
class Upload:
    """A request whose body is a file, which its operation gets as bytes."""

    media_types: tuple[str, ...]
    doc: str


@dataclass(frozen=True)
class Download:
    """A reply that is a file, which its operation returns as a name and its bytes."""

    doc: str


@dataclass(frozen=True, kw_only=True)
class Operation:
    """`answer` gets the parsed body, and returns what `reply` describes.

    A reply that can be far larger than its request is returned as a generator of pieces of JSON.
    """

    name: str
    summary: str
    description: str
    request: Record | Upload | None
    # If so, HTTP takes the request's fields as the parts of a form, since some are files.
    is_form: bool = False
    reply: Record | Download
    answer: Answer
    example: Any = None
    # The illegal moves that a reply rules on.
    violations: Callable[[Any], Iterable[Violation]] | None = None

    # How much of a batch's room for effort a body takes.
    work: Callable[[Body], int] | None = None

    @cached_property
    def record(self) -> Record:
        """The schema of a request that has fields."""
        if not isinstance(self.request, Record):
            raise TypeError(f"{self.name} takes no JSON")
        return self.request

    @property
    def reply_record(self) -> Record:
        """The schema of a reply that has fields."""
        if not isinstance(self.reply, Record):
            raise TypeError(f"{self.name} gives no JSON")
        return self.reply

    def run(self, body: Any, caller: Caller) -> Any:
        """The reply to a body that is already parsed."""
        reply = self.answer(body, caller)
        if self.violations and caller.count_violation:
            for violation in self.violations(reply):
                caller.count_violation(violation.code)
        return reply


def sole_violation(reply: Any) -> Iterable[Violation]:
    return () if reply.legal else (reply.violation,)
