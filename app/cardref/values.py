"""Values that cannot be changed, and so can be compared, hashed, pickled and shared."""

from collections.abc import Mapping
from dataclasses import MISSING, FrozenInstanceError
from inspect import get_annotations
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    NoReturn,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
    get_origin,
    overload,
)

__all__ = ["FrozenDict", "Value", "name_of", "updated"]

T = TypeVar("T")
U = TypeVar("U")

_new, _set = object.__new__, object.__setattr__


class FrozenDict(dict[str, T]):
    """A real dict, which JSON libraries write at full speed, that refuses every change."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("this mapping cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


class _Field:
    """Stands in the class for a field. Python asks it only if the value itself lacks the field."""

    def __init__(self, name: str, default: object) -> None:
        self.name, self.default = name, default

    def __get__(self, value: "Value | None", _: type) -> object:
        if value is None:
            return self
        if self.default is MISSING:
            raise value.error_for_missing(self.name)
        return self.default


def name_of(field: object) -> str:
    """The name of a field that is given as `State.turn`, a spelling that mypy checks."""
    return cast("_Field", field).name


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Value:
    """Declared like a frozen dataclass, but holding only the fields that it was given.

    JSON tells a field that is left out from one that is null, and so does this. A field with a
    default reads as that default while it is left out.
    """

    # Each field with its default, in the order of declaration; and those that have none.
    declared: ClassVar[Mapping[str, object]] = {}
    needed: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        declared: dict[str, object] = {}
        for base in reversed(cls.__bases__):
            declared |= getattr(base, "declared", {})
        for name, annotation in get_annotations(cls).items():
            origin: object = get_origin(annotation)
            if origin is not ClassVar:
                declared[name] = vars(cls).get(name, MISSING)
                setattr(cls, name, _Field(name, declared[name]))
        cls.declared = declared
        cls.needed = frozenset(name for name in declared if declared[name] is MISSING)

    def __init__(self, **fields: Any) -> None:
        if not self.needed <= fields.keys() <= self.declared.keys():
            wrong = (self.needed - fields.keys()) | (fields.keys() - self.declared.keys())
            raise TypeError(f"{type(self).__name__} lacks, or does not have, {sorted(wrong)}")
        _set(self, "__dict__", fields)

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        """A value with just these fields, even if it then lacks some that have no default."""
        value = _new(cls)
        _set(value, "__dict__", dict(fields))
        return value

    def sent(self, field: Any) -> bool:
        """Whether it has a field, which is given as `State.turn`."""
        return field.name in self.__dict__

    @overload
    def if_sent(self, field: T) -> T | None: ...
    @overload
    def if_sent(self, field: T, otherwise: U) -> T | U: ...
    def if_sent(self, field: Any, otherwise: Any = None) -> Any:
        """A field that may be left out, for a check that must not make the caller send it."""
        return self.__dict__.get(field.name, otherwise)

    def sent_among(self, *fields: Any) -> list[str]:
        """The names of those of the fields that it has."""
        return [field.name for field in fields if field.name in self.__dict__]

    def error_for_missing(self, name: str) -> Exception:
        return AttributeError(f"this {type(self).__name__} has no `{name}`")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(frozenset(self.__dict__.items()))

    def __repr__(self) -> str:
        own = self.__dict__
        shown = (f"{name}={own[name]!r}" for name in self.declared if name in own)
        return f"{type(self).__name__}({', '.join(shown)})"

    def __setattr__(self, name: str, _: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")


if TYPE_CHECKING:
    # mypy checks the names and types of the changes for this one function, so it stands in.
    from dataclasses import replace as updated
else:

    def updated(value, /, **changes):
        """A copy of a `Value` with some fields changed. It reads none, so the value may be thin."""
        fields = (before := value.__dict__) | changes
        if len(fields) > len(before) and (unknown := changes.keys() - value.declared.keys()):
            raise TypeError(f"{type(value).__name__} does not have {sorted(unknown)}")
        copy = _new(value.__class__)
        _set(copy, "__dict__", fields)
        return copy
