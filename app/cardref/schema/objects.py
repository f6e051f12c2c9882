"""JSON objects: marshmallow schemas, and the fields that nest them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, cast

from marshmallow import Schema, ValidationError

from cardref.engine.errors import MAX_DEFECTS, InvalidRequest
from cardref.engine.moves.kinds import Move
from cardref.schema.errors import (
    REQUIRED,
    defects_of,
    invalid,
    number_in,
    unknown_field,
    wrong_type,
)
from cardref.schema.fields import Catalog, Choice, Field, Fields, JsonSchema

_BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")


class Record(Schema):
    """A named, described object. `closed` and `reply` make them."""

    def __init__(
        self,
        title: str,
        doc: str,
        members: Fields,
        *,
        is_closed: bool,
        builds: Callable[..., Any] | None = None,
        trusts: type | None = None,
    ) -> None:
        super().__init__()
        self.title, self.doc, self.members, self.is_closed = title, doc, members, is_closed
        self.builds, self.trusts = builds, trusts
        # With each field its own name, since a caller's may be a string that orjson cannot write.
        self._named = {name: (name, field) for name, field in members.items()}
        self._needs = {name: None for name, field in members.items() if field.required}.keys()

    def load(self, data: Any, **_: Any) -> Any:
        """Unlike marshmallow's own, it visits only the fields that were sent.

        That makes a request a third cheaper, and lets it stop at `MAX_DEFECTS`.
        """
        if not isinstance(data, dict):
            raise wrong_type("object", data)
        members = self._named
        fields: dict[str, Any] = {}
        errors: dict[str, Any] = {}
        defects = 0
        for name, sent in data.items():
            try:
                if (member := members.get(name)) is None:
                    raise unknown_field(name, members)
                key, field = member
                if sent is None and not field.allow_none:
                    raise invalid("wrong_type.null" if field.required else "wrong_type.optional")
                fields[key] = None if sent is None else field.read(sent)
            except ValidationError as error:
                errors[name] = error.messages
                defects += number_in(error.messages)
                if defects >= MAX_DEFECTS:
                    break
        if len(fields) < len(members) and not self._needs <= data.keys():
            errors.update((name, [REQUIRED]) for name in self._needs if name not in data)
        if errors:
            raise ValidationError(errors)
        return fields if self.builds is None else self.builds(**fields)

    def parse(self, body: Any) -> Any:
        """A whole request, or the problem with it."""
        try:
            return self.load(body)
        except ValidationError as error:
            raise InvalidRequest(*defects_of(error)) from None

    def reference(self, catalog: Catalog) -> JsonSchema:
        return catalog(self.title, lambda: self._describe(catalog))

    def _describe(self, catalog: Catalog) -> JsonSchema:
        properties = {name: field.describe(catalog) for name, field in self.members.items()}
        schema: JsonSchema = {"description": self.doc, "type": "object"}
        if self._needs:
            schema["required"] = list(self._needs)
        if self.is_closed:
            return {**schema, "properties": properties, "additionalProperties": False}
        return {**schema, "properties": {k: _unbounded(v) for k, v in properties.items()}}


def closed(
    title: str,
    doc: str,
    fields: Fields,
    builds: Callable[..., Any] | None = None,
    *,
    trusts: type | None = None,
) -> Record:
    """An object that requests hold, which refuses unknown fields. It is read as `builds(**it)`.

    A value of the class `trusts` came from the referee, and is taken as it is.
    """
    return Record(title, doc, fields, is_closed=True, builds=builds, trusts=trusts)


def reply(title: str, doc: str, fields: Fields) -> Record:
    """An object that only replies hold, which may gain fields in a later release."""
    return Record(title, doc, fields, is_closed=False)


def move(prefix: str, kind: type[Move], **fields: Field) -> Record:
    """One kind of move. Its class supplies its `type` and its description."""

    def build(type: str, **sent: Any) -> Move:  # noqa: A002, ARG001 - the class stands for it
        return kind(**sent)

    tagged = {"type": Choice([kind.type], "The kind of move.", required=True), **fields}
    return closed(f"{prefix}{kind.__name__}Move", kind.__doc__ or "", tagged, build, trusts=kind)


class Object(Field):
    """A nested record."""

    def __init__(self, record: Record, doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.record = record

    def read(self, value: Any) -> Any:
        record = self.record
        return value if type(value) is record.trusts else record.load(value)

    def shape(self, catalog: Catalog) -> JsonSchema:
        return self.record.reference(catalog)


class MoveField(Field):
    """Any of a game's moves, told apart by `type`."""

    def __init__(self, title: str, records: Iterable[Record], doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.title = title
        self._records = {cast("type[Move]", each.trusts).type: each for each in records}
        self._trusted = {each.trusts for each in self._records.values()}
        self._type = Choice(self._records)
        # A game has a few hundred usual moves, which come again and again.
        self._remembered = lru_cache(512, typed=True)(lambda **sent: self._load(sent))

    def read(self, value: Any) -> Any:
        if type(value) in self._trusted:
            return value
        if not isinstance(value, dict):
            raise wrong_type("move", value)
        try:
            return self._remembered(**value)
        except TypeError:  # it holds a list or an object
            return self._load(value)

    def _load(self, value: dict[str, Any]) -> Any:
        try:
            record = self._records[self._type.read(value["type"])]
        except KeyError:
            raise ValidationError({"type": [REQUIRED]}) from None
        except ValidationError as error:
            raise ValidationError({"type": error.messages}) from None
        return record.load(value)

    def shape(self, catalog: Catalog) -> JsonSchema:
        def union() -> JsonSchema:
            kinds = {tag: record.reference(catalog) for tag, record in self._records.items()}
            mapping = {tag: reference["$ref"] for tag, reference in kinds.items()}
            return {
                "description": "A move. Every listed one can be posted as it stands.",
                "oneOf": list(kinds.values()),
                "discriminator": {"propertyName": "type", "mapping": mapping},
            }

        return catalog(self.title, union)


def _unbounded(schema: JsonSchema) -> JsonSchema:
    """The limits of a request are no promise about a reply."""
    kept = {key: value for key, value in schema.items() if key not in _BOUNDS}
    return {**kept, "items": _unbounded(kept["items"])} if "items" in kept else kept
