"""Frozen records that a caller may send in part."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from cardref.core.errors import Defect, MissingInformation


@dataclass(frozen=True)
class Snapshot:
    """Base of states and score facts.

    The rules read a field as if it were always there. Reading one that the caller left out
    raises `MissingInformation` with its pointer, so no rule can guess, and a question needs
    just the fields that its answer depends on. A field with a default is never missing.
    """

    pointer: ClassVar[str] = "/state"

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        """A snapshot that holds just these fields."""
        snapshot = object.__new__(cls)
        snapshot.__dict__.update(fields)
        return snapshot

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Unlike `dataclasses.replace` it reads none."""
        snapshot = object.__new__(type(self))
        snapshot.__dict__.update(self.__dict__, **changes)
        return snapshot

    def sent(self, name: str) -> bool:
        """Whether the field is there, for checks that apply only to what was sent."""
        return name in self.__dict__

    def whole(self) -> Self:
        """This snapshot, provided that it has every field."""
        cls = type(self)
        names = cls.__dataclass_fields__
        absent = [name for name in names if name not in self.__dict__ and not hasattr(cls, name)]
        if absent:
            raise MissingInformation(*(self._absent(name) for name in absent))
        return self

    def _absent(self, name: str) -> Defect:
        message = f"The answer depends on `{name}`, which was not sent."
        return Defect(f"{self.pointer}/{name}", "missing_field", message)

    if not TYPE_CHECKING:  # or the type checker would accept any misspelt field

        def __getattr__(self, name: str) -> Any:
            if name in self.__dataclass_fields__:
                raise MissingInformation(self._absent(name))
            raise AttributeError(name)


S = TypeVar("S", bound=Snapshot)
