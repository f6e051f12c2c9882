"""Frozen records that a caller may send in part."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from cardref.engine.errors import Defect, MissingInformation

_new, _set = object.__new__, object.__setattr__


@dataclass(frozen=True)
class Snapshot:
    """Base of states and score facts.

    The rules read a field as if it were always there. Reading one that the caller left out
    raises `MissingInformation` with its pointer, so no rule can guess, and a question needs
    just the fields that its answer depends on. A field with a default is never missing.
    """

    pointer: ClassVar[str] = "/state"

    @classmethod
    def of(cls, sent: Mapping[str, Any]) -> Self:
        """A snapshot that holds just these fields."""
        snapshot: Self = _new(cls if _needed(cls).keys() <= sent.keys() else _in_part(cls))
        _set(snapshot, "__dict__", dict(sent))
        return snapshot

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Unlike `dataclasses.replace` it reads none."""
        snapshot = _new(self.__class__)
        _set(snapshot, "__dict__", self.__dict__ | changes)
        return snapshot

    def sent(self, name: str) -> bool:
        """Whether the field is there, for checks that apply only to what was sent."""
        return name in self.__dict__

    def if_sent(self, name: str, otherwise: Any = None) -> Any:
        """A field that may be left out, for a check that must not make the caller send it."""
        return self.__dict__.get(name, otherwise)

    def whole(self) -> Self:
        """This snapshot, provided that it has every field."""
        needed = _needed(self.__class__)
        if not needed.keys() <= self.__dict__.keys():
            raise MissingInformation(*(needed[name] for name in needed if not self.sent(name)))
        return self


S = TypeVar("S", bound=Snapshot)


def _list_needed(kind: type[Snapshot]) -> dict[str, Defect]:
    """The fields that have no default, each with the defect of leaving it out."""
    return {
        name: Defect(
            f"{kind.pointer}/{name}",
            "missing_field",
            f"The answer depends on `{name}`, which was not sent.",
        )
        for name in (field.name for field in fields(kind) if field.default is MISSING)
    }


def _make_partial(kind: type[Snapshot]) -> Any:
    """The class for snapshots that lack a field. Its hook slows down reading any attribute."""

    def absent(_: Snapshot, name: str) -> Any:
        if name in _needed(kind):
            raise MissingInformation(_needed(kind)[name])
        raise AttributeError(name)

    return type(kind.__name__, (kind,), {"__getattr__": absent})


_needed: Callable[[Any], dict[str, Defect]] = cache(_list_needed)
_in_part: Callable[[Any], Any] = cache(_make_partial)
