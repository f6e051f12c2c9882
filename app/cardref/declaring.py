"""A field is declared once, by its annotation: its type, its meaning, and who may see it.

    passed: Annotated[Owner[BySeat[Cards]], "The cards that each seat has laid out to pass."]

The JSON Schema, the reader, the views and the plainest checks all come from that.
"""

import builtins
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum, auto
from functools import cache, reduce
from inspect import get_annotations
from operator import or_
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

T = TypeVar("T")
M = TypeVar("M")

INT32 = 2**31 - 1


class Mark(Enum):
    CARD = auto()
    SEAT = auto()
    SIDE = auto()
    BY_SEAT = auto()
    BY_SIDE = auto()
    MAY_HIDE = auto()
    REQUIRED = auto()
    NOT_ON_THE_WIRE = auto()
    # It may be sent as null, which the gate takes for a field that is left out.
    NULL_IS_UNSENT = auto()


class Seen(Enum):
    """Who may see a field of a state."""

    BY_ALL = auto()
    BY_OWNER = auto()
    BY_NOBODY = auto()


@dataclass(frozen=True)
class Between:
    """The range of a number."""

    least: int
    most: int


@dataclass(frozen=True)
class Length:
    """The most items of a list, or letters of a text; and the fewest items."""

    most: int
    least: int = 0


@dataclass(frozen=True)
class OneOf:
    """The words that a text may be, where an enum would be in the way."""

    words: tuple[str, ...]


@dataclass(frozen=True)
class Under:
    """The field is there only while this option is not at its default."""

    option: str


@dataclass(frozen=True)
class Titled:
    """A type's name in the contract, after the game's, where its own will not do."""

    title: str


@dataclass(frozen=True)
class ClaimOf:
    """Any of a class's figures, as a caller has written them. Null is one that is not written."""

    kind: type


@dataclass(frozen=True)
class EndedBy:
    """The reasons that an outcome may have, where they are not those of the game."""

    reasons: type[Enum]


Seat: TypeAlias = Annotated[int, Mark.SEAT]
Side: TypeAlias = Annotated[int, Mark.SIDE]
Count: TypeAlias = Annotated[int, Between(0, INT32)]
BySeat: TypeAlias = Annotated[tuple[T, ...], Mark.BY_SEAT]
BySide: TypeAlias = Annotated[tuple[T, ...], Mark.BY_SIDE]
# Cards that a caller may send as `??`. Those that not everyone may see are so anyway.
MayHide: TypeAlias = Annotated[T, Mark.MAY_HIDE]
# Of a hand's facts, only such a one is refused unasked if it is left out.
Required: TypeAlias = Annotated[T, Mark.REQUIRED]

Public: TypeAlias = Annotated[T, Seen.BY_ALL]
# A list by seat, of which each seat sees its own entry.
Owner: TypeAlias = Annotated[T, Seen.BY_OWNER]
Secret: TypeAlias = Annotated[T, Seen.BY_NOBODY]


class Declared(NamedTuple):
    """An annotation, read back: the plain `type`, and what was said about it, outermost last."""

    type: Any
    said: tuple[object, ...] = ()
    nullable: bool = False
    default: object = MISSING

    @classmethod
    def of(cls, hint: Any, default: object = MISSING) -> "Declared":
        said: tuple[object, ...] = ()
        nullable = False
        while True:
            origin, parts = get_origin(hint), get_args(hint)
            if origin is Annotated:
                hint, said = parts[0], (*parts[1:], *said)
            elif origin in (Union, UnionType) and NoneType in parts:
                hint, nullable = reduce(or_, (each for each in parts if each is not NoneType)), True
            else:
                return cls(hint, said, nullable, default)

    def mark(self, kind: "builtins.type[M]") -> M | None:
        return next((each for each in reversed(self.said) if isinstance(each, kind)), None)

    def has(self, mark: Mark) -> bool:
        return mark in self.said

    @property
    def doc(self) -> str:
        return self.mark(str) or ""

    @property
    def item(self) -> "Declared | None":
        """What a list holds; None if it is no list."""
        return Declared.of(get_args(self.type)[0]) if get_origin(self.type) is tuple else None

    @property
    def card_depth(self) -> int | None:
        """0 for a card, 1 for a list of them, 2 for a list of lists; None for anything else."""
        if (item := self.item) is None:
            return 0 if self.has(Mark.CARD) else None
        return None if item.card_depth is None else item.card_depth + 1


def _declarations(kind: type) -> Mapping[str, Declared]:
    """A class's fields. One that is declared again keeps the meaning and the sight that it had."""
    found: dict[str, Declared] = {}
    for name, hint in _annotations(kind):
        own = Declared.of(hint, _default(kind, name))
        if (later := found.get(name)) is None:
            found[name] = own
        else:
            kept = tuple(each for each in own.said if isinstance(each, str | Seen | Under))
            found[name] = Declared(later.type, (*kept, *later.said), later.nullable, later.default)
    return {each.name: found[each.name] for each in fields(kind)} if is_dataclass(kind) else found


declarations: Callable[[type], Mapping[str, Declared]] = cache(_declarations)


def _annotations(kind: type) -> Iterator[tuple[str, Any]]:
    for base in kind.__mro__:
        for name, hint in get_annotations(base, eval_str=True).items():
            origin: object = get_origin(hint)
            if origin is not ClassVar:
                yield name, hint


def _default(kind: type, name: str) -> object:
    if is_dataclass(kind):
        return next((each.default for each in fields(kind) if each.name == name), MISSING)
    return getattr(kind, "declared", {}).get(name, MISSING)
