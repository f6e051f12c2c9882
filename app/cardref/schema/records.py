"""JSON objects: marshmallow schemas, and the fields that nest them."""

from collections.abc import Callable, Iterable
from inspect import getdoc
from itertools import islice
from typing import Any, cast

from marshmallow import Schema, ValidationError

from cardref.engine.errors import MAX_DEFECTS
from cardref.engine.moves.kinds import Move
from cardref.schema.errors import REQUIRED, number_in, unknown_field, wrong_type
from cardref.schema.fields import Catalog, Choice, Field, Fields, JsonSchema

_BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")


class Record(Schema):
    """A named, described object. `closed` and `reply` make them."""

    class Meta:
        register = False

    title: str
    doc: str
    members: Fields
    needs: frozenset[str]
    is_closed: bool
    builds: Callable[..., Any] | None

    def parse(self, body: Any) -> dict[str, Any]:
        """A request's body, checked and converted."""
        if type(body) is not dict:
            raise wrong_type("an object", body)
        if len(body) > len(self.members) + MAX_DEFECTS:
            # No more could be reported, and marshmallow takes most of a second over 200,000.
            first = islice(body, len(self.members) + MAX_DEFECTS)
            body = {name: body[name] for name in first}
        # With all the required fields there, `partial` only spares marshmallow the absent ones.
        partial = self.needs <= body.keys() or None
        try:
            loaded: dict[str, Any] = self.load(body, partial=partial)
        except ValidationError as error:
            # marshmallow lists unknown fields in a set's order, which differs between replicas.
            found = error.messages_dict
            raise ValidationError({k: found[k] for k in (*body, *found) if k in found}) from None
        return loaded

    def reference(self, catalog: Catalog) -> JsonSchema:
        return catalog(self.title, lambda: self._describe(catalog))

    def _describe(self, catalog: Catalog) -> JsonSchema:
        properties = {name: field.describe(catalog) for name, field in self.members.items()}
        schema: JsonSchema = {"description": self.doc, "type": "object"}
        if names := [name for name, field in self.members.items() if field.required]:
            schema["required"] = names
        if self.is_closed:
            return {**schema, "properties": properties, "additionalProperties": False}
        return {**schema, "properties": {k: _unbounded(v) for k, v in properties.items()}}


def closed(
    title: str, doc: str, fields: Fields, builds: Callable[..., Any] | None = None
) -> Record:
    """An object that requests hold, which refuses unknown fields. It is read as `builds(**it)`."""
    return _record(title, doc, fields, builds, is_closed=True)


def reply(title: str, doc: str, fields: Fields) -> Record:
    """An object that only replies hold, which may gain fields in a later release."""
    return _record(title, doc, fields, None, is_closed=False)


def move(prefix: str, kind: type[Move], **fields: Field) -> Record:
    """One kind of move. Its class supplies its `type` and its description."""

    def build(type: str, **sent: Any) -> Move:  # noqa: A002, ARG001 - the class stands for it
        return kind(**sent)

    tag = Choice([kind.type], "The kind of move.", required=True)
    return closed(
        f"{prefix}{kind.__name__}Move", getdoc(kind) or "", {"type": tag, **fields}, build
    )


class Object(Field):
    """A nested record. Unlike `Nested`, it visits only the fields that were sent."""

    def __init__(self, record: Record, doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.record = record
        self._members = record.members
        self._builds = record.builds
        self._required = record.needs

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            raise wrong_type("an object", value)
        members = self._members
        fields: dict[str, Any] = {}
        errors: dict[str, Any] = {}
        defects = 0
        for name, sent in value.items():
            try:
                if (field := members.get(name)) is None:
                    raise ValidationError([unknown_field(members)])
                fields[name] = None if sent is None and field.allow_none else field.read(sent)
            except ValidationError as error:
                errors[name] = error.messages
                defects += number_in(error.messages)
                if defects >= MAX_DEFECTS:
                    break
        if len(fields) < len(members) and not self._required <= value.keys():
            errors.update((name, [REQUIRED]) for name in sorted(self._required - value.keys()))
        if errors:
            raise ValidationError(errors)
        return fields if self._builds is None else self._builds(**fields)

    def shape(self, catalog: Catalog) -> JsonSchema:
        return self.record.reference(catalog)


class MoveField(Field):
    """Any of a game's moves, told apart by `type`."""

    def __init__(self, title: str, records: Iterable[Record], doc: str = "", **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.title = title
        self._kinds = {tag: Object(record) for record in records for tag in _tags(record)}
        self._type = Choice(self._kinds)

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            raise wrong_type("a move, as an object", value)
        try:
            field = self._kinds[self._type.read(value["type"])]
        except KeyError:
            raise ValidationError({"type": [REQUIRED]}) from None
        except ValidationError as error:
            raise ValidationError({"type": error.messages}) from None
        return field.read(value)

    def shape(self, catalog: Catalog) -> JsonSchema:
        def union() -> JsonSchema:
            kinds = {tag: field.shape(catalog) for tag, field in self._kinds.items()}
            mapping = {tag: reference["$ref"] for tag, reference in kinds.items()}
            return {
                "description": "A move. Every listed one can be posted as it stands.",
                "oneOf": list(kinds.values()),
                "discriminator": {"propertyName": "type", "mapping": mapping},
            }

        return catalog(self.title, union)


def _tags(move_record: Record) -> Iterable[str]:
    return cast("Choice", move_record.members["type"]).choices


def _record(
    title: str, doc: str, fields: Fields, builds: Callable[..., Any] | None, *, is_closed: bool
) -> Record:
    record: Record = type(title, (Record,), dict(fields))()
    record.title, record.doc, record.members = title, doc, fields
    record.needs = frozenset(name for name, field in fields.items() if field.required)
    record.builds, record.is_closed = builds, is_closed
    record.error_messages["unknown"] = unknown_field(fields)
    return record


def _unbounded(schema: JsonSchema) -> JsonSchema:
    """The limits of a request are no promise about a reply."""
    kept = {key: value for key, value in schema.items() if key not in _BOUNDS}
    return {**kept, "items": _unbounded(kept["items"])} if "items" in kept else kept
