"""Fields that accept exactly what their JSON Schema says.

marshmallow's own are lenient where JSON Schema is strict (`"3"`, `"yes"`) and strict where it is
lenient (`3.0`), cannot describe themselves, and cost too much to use one for each card.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Protocol, Self, TypeAlias

import marshmallow
from marshmallow import ValidationError

from cardref.declaring import INT32
from cardref.engine.errors import MAX_DEFECTS
from cardref.english import quoted, writable
from cardref.schema.errors import invalid, number_in, unknown_value, wrong_type
from cardref.schema.native import native

JsonSchema: TypeAlias = dict[str, Any]


class Catalog(Protocol):
    """Where named schemas are kept while the contract is written."""

    def __call__(self, name: str, describe: Callable[[], JsonSchema]) -> JsonSchema:
        """A reference to the named schema, which is described on first use."""


class Field(marshmallow.fields.Field[Any]):
    """Base of all fields. Each reads a value, and describes what it reads."""

    def __init__(self, doc: str = "", *, required: bool = False, nullable: bool = False) -> None:
        super().__init__(required=required, allow_none=nullable)
        self.doc = doc
        self.needs_option = False

    def read(self, value: Any) -> Any:
        """The value as the rules want it, or a `ValidationError`."""
        raise NotImplementedError

    def needs_no_reading(self, values: Sequence[Any]) -> bool:
        """Whether `read` is sure to return each of them unchanged."""
        return not values

    def shape(self, catalog: Catalog) -> JsonSchema:
        """The JSON Schema of what `read` accepts."""
        raise NotImplementedError

    def describe(self, catalog: Catalog) -> JsonSchema:
        """The whole JSON Schema, with the description and null."""
        schema = self.shape(catalog)
        if self.allow_none and "type" in schema and "enum" not in schema:
            schema = {**schema, "type": [schema["type"], "null"]}
        elif self.allow_none:
            schema = {"anyOf": [schema, {"type": "null"}]}
        return {"description": self.doc, **schema} if self.doc else schema

    def copy_with(
        self, *, doc: str | None = None, required: bool | None = None, nullable: bool | None = None
    ) -> Self:
        field = copy(self)
        field.doc = self.doc if doc is None else doc
        field.required = self.required if required is None else required
        field.allow_none = self.allow_none if nullable is None else nullable
        return field


Fields: TypeAlias = Mapping[str, Field]


def only_under(option: str, field: Field) -> Field:
    """A field that is there only while an option is on, and so is never `required`."""
    marked = field.copy_with(doc=f"Only under the option `{option}`. {field.doc}")
    marked.needs_option = True
    return marked


def required(fields: Fields) -> dict[str, Field]:
    return {name: each.copy_with(required=not each.needs_option) for name, each in fields.items()}


def optional(fields: Fields) -> dict[str, Field]:
    return {name: field.copy_with(required=False) for name, field in fields.items()}


def picked(fields: Fields, *names: str) -> dict[str, Field]:
    return {name: fields[name] for name in names}


def _out_of_range(least: int, most: int, value: float) -> ValidationError:
    """A bound that is only there for the machine's sake is named only to whoever passes it."""
    sent = quoted(value)
    if most < INT32:
        return invalid("out_of_range", least=least, most=most, sent=sent)
    if value < least:
        return invalid("out_of_range.low", least=least, sent=sent)
    return invalid("out_of_range.high", most=most, sent=sent)


class Whole(Field):
    """An integer in a range."""

    def __init__(self, doc: str = "", least: int = -INT32, most: int = INT32, **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.least, self.most = least, most

    def read(self, value: Any) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        value = native(value)
        if type(value) is not int and not (type(value) is float and value.is_integer()):
            raise wrong_type("whole", value)
        if not self.least <= value <= self.most:
            raise _out_of_range(self.least, self.most, value)
        return int(value)

    def needs_no_reading(self, values: Sequence[Any]) -> bool:
        least, most = self.least, self.most
        for each in values:  # noqa: SIM110 - `all` takes twice as long on lists this short
            if type(each) is not int or not least <= each <= most:
                return False
        return True

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Count(Whole):
    """A number of things."""

    def __init__(self, doc: str = "", **kw: bool) -> None:
        super().__init__(doc, 0, INT32, **kw)


class Seat(Whole):
    """A seat, side or pile. Whether it exists is for the rules to say, with a better message."""

    def __init__(self, doc: str = "", **kw: bool) -> None:
        super().__init__(doc, 0, 99, **kw)


class Number(Field):
    """Any number that a double holds to the unit."""

    _MOST = 2**53 - 1

    def read(self, value: Any) -> float:
        number: float = value if type(value) in (int, float) else native(value)
        if type(number) not in (int, float):
            raise wrong_type("number", number)
        if not -self._MOST <= number <= self._MOST:
            raise _out_of_range(-self._MOST, self._MOST, number)
        return number

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "number", "minimum": -self._MOST, "maximum": self._MOST}


class Flag(Field):
    def read(self, value: Any) -> bool:
        if type(value) is not bool and type(value := native(value)) is not bool:
            raise wrong_type("flag", value)
        return value

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "boolean"}


class Text(Field):
    def __init__(self, doc: str = "", longest: int = 200, **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.longest = longest

    def read(self, value: Any) -> str:
        if type(value) is not str and type(value := native(value)) is not str:
            raise wrong_type("text", value)
        if not 0 < len(value) <= self.longest:
            raise invalid("out_of_range.characters", most=self.longest, found=len(value))
        if writable(value) != value:
            raise wrong_type("unicode", value)
        return value

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "string", "minLength": 1, "maxLength": self.longest}


class Choice(Field):
    """One of some strings; given an enum, it reads them as its members."""

    def __init__(self, choices: Iterable[str], doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.choices = {str(choice): choice for choice in choices}

    def read(self, value: Any) -> str:
        if isinstance(value, str) and value in self.choices:
            return self.choices[value]
        allowed = tuple(self.choices)
        if not isinstance(value, str):
            raise invalid("wrong_type.word", allowed=allowed, sent=quoted(value))
        raise unknown_value(value, allowed)

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "string", "enum": list(self.choices)}


class WholeOrChoice(Field):
    """A number or a word, under a name of its own so that generated clients get one type."""

    def __init__(self, title: str, number: Whole, word: Choice, doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.title, self.number, self.word = title, number, word

    def read(self, value: Any) -> int | str:
        if isinstance(value, str) and value in self.word.choices:
            return self.word.choices[value]
        if type(value) in (int, float) or type(value := native(value)) in (int, float):
            return self.number.read(value)
        allowed = tuple(self.word.choices)
        raise invalid("wrong_type.number_or_word", allowed=allowed, sent=quoted(value))

    def shape(self, catalog: Catalog) -> JsonSchema:
        word = catalog(f"{self.title}Word", lambda: self.word.describe(catalog))
        return catalog(self.title, lambda: {"oneOf": [self.number.describe(catalog), word]})


class ListOf(Field):
    """A list, read as a tuple. Its length is checked before its items, which may be dear.

    `iterate` goes through the items, so that an operation can do something between them.
    """

    def __init__(
        self,
        item: Field,
        doc: str = "",
        most: int = 64,
        least: int = 0,
        *,
        iterate: Callable[[Iterable[Any]], Iterable[Any]] = iter,
        required: bool = False,
        nullable: bool = False,
    ) -> None:
        super().__init__(doc, required=required, nullable=nullable)
        self.item, self.least, self.most, self._iterate = item, least, most, iterate

    def read(self, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, (list, tuple)) and type(value := native(value)) is not list:
            raise wrong_type("list", value)
        if not self.least <= len(value) <= self.most:
            key = "wrong_length.items" if self.least else "wrong_length.most"
            raise invalid(key, least=self.least, most=self.most, found=len(value))
        if self.item.needs_no_reading(value):
            return tuple(value)
        read, nullable = self.item.read, self.item.allow_none
        items: list[Any] = []
        errors: dict[int, Any] = {}
        defects = 0
        for each in self._iterate(value):
            try:
                items.append(None if each is None and nullable else read(each))
            except ValidationError as error:
                errors[len(items) + len(errors)] = error.messages
                defects += number_in(error.messages)
                if defects >= MAX_DEFECTS:
                    break
        if errors:
            raise ValidationError(errors)
        return tuple(items)

    def shape(self, catalog: Catalog) -> JsonSchema:
        least = {"minItems": self.least} if self.least else {}
        items = self.item.describe(catalog)
        return {"type": "array", "items": items, **least, "maxItems": self.most}


class ListOfHolders(ListOf):
    """Objects that each hold a list under `held`, whose items are counted before any is read."""

    def __init__(self, *args: Any, held: str, unit: str, most_in_all: int, **kw: Any) -> None:
        super().__init__(*args, **kw)
        self._held, self._unit, self._most_in_all = held, unit, most_in_all

    def read(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value := native(value), list | tuple) and len(value) <= self.most:
            lists = (native(each.get(self._held)) for each in value if isinstance(each, dict))
            items = sum(len(each) for each in lists if isinstance(each, list | tuple))
            if items > self._most_in_all:
                raise invalid(
                    "wrong_length.in_all", most=self._most_in_all, unit=self._unit, found=items
                )
        return super().read(value)


class MapOf(Field):
    """In a reply: an object whose keys are names."""

    def __init__(self, item: Field, doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.item = item

    def shape(self, catalog: Catalog) -> JsonSchema:
        return {"type": "object", "additionalProperties": self.item.describe(catalog)}


class ByName(Field):
    """In a request: an object whose keys are names of the caller's own."""

    def __init__(self, key: Text, item: Field, doc: str, most: int) -> None:
        super().__init__(doc)
        self.key, self.item, self.most = key, item, most

    def read(self, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise wrong_type("object", value)
        if len(value) > self.most:
            raise invalid("wrong_length.names", most=self.most, found=len(value))
        items = {}
        for name, item in value.items():
            try:
                key = self.key.read(name)
                items[key] = self.item.read(item)
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from None
        return items

    def shape(self, catalog: Catalog) -> JsonSchema:
        return {
            "type": "object",
            "propertyNames": self.key.shape(catalog),
            "additionalProperties": self.item.describe(catalog),
            "maxProperties": self.most,
        }


class Anything(Field):
    """In a reply: a value of any type."""

    def shape(self, _: Catalog) -> JsonSchema:
        return {}
