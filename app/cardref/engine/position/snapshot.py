"""What a caller may send in part: a state, or the facts of a hand."""

from functools import cache
from typing import ClassVar, Self

from cardref.engine.errors import Defect, MissingInformation, defect
from cardref.values import Value, name_of


class Snapshot(Value):
    """The rules read a field as if it were always there.

    Reading one that the caller left out raises `MissingInformation` with its pointer, so no rule
    can guess, and a question needs just the fields that its answer depends on.
    """

    pointer: ClassVar[str] = "/state"

    def whole(self) -> Self:
        """This snapshot, provided that it has every field."""
        if not (missing := self.needed.difference(self.__dict__)):
            return self
        raise MissingInformation(*(self._not_sent(n) for n in self.declared if n in missing))

    def require(self, *fields: object) -> None:
        """Name at once all that are missing of some fields, given as `State.turn`."""
        names = map(name_of, fields)
        MissingInformation.raise_if(self._not_sent(n) for n in names if n not in self.__dict__)

    def error_for_missing(self, name: str) -> Exception:
        return MissingInformation(self._not_sent(name))

    @classmethod
    @cache
    def _not_sent(cls, name: str) -> Defect:
        return defect(f"{cls.pointer}/{name}", "missing_field", field=name)
