"""A game's events in the contract: each with its own fields, and room for new kinds."""

from collections.abc import Iterable
from dataclasses import fields
from inspect import getdoc
from types import NoneType
from typing import get_args

from cardref.engine.moves.events import Event
from cardref.messages.message import Worded
from cardref.schema import shared
from cardref.schema.cards import CardField, CardList
from cardref.schema.fields import (
    Catalog,
    Choice,
    Field,
    Fields,
    JsonSchema,
    ListOf,
    Seat,
    Text,
    picked,
    required,
)
from cardref.schema.objects import Record, reply

_COMMON: Fields = {
    "seat": Seat("The seat that it is about."),
    "card": CardField("The card that it is about."),
    "cards": CardList("The cards that it is about."),
    "code": Text("Which penalty."),
    "message": Text("The penalty in words."),
    "params": shared.PARAMS,
    "winners": ListOf(Seat(), "The winning sides; none for a draw."),
    "reason": Text("What ended the game."),
}


class EventField(Field):
    def __init__(self, prefix: str, kinds: Iterable[type[Event]], own: Fields) -> None:
        super().__init__()
        self._prefix = prefix
        self._records = {kind.type: _record(prefix, kind, {**_COMMON, **own}) for kind in kinds}

    def shape(self, catalog: Catalog) -> JsonSchema:
        # The last kind declares no `type` of its own. With one that is any string, TypeScript
        # could no longer tell the others apart.
        unknown = {
            "description": "An event whose `type` a later release adds. Ignore it.",
            "type": "object",
            "not": {"properties": {"type": {"enum": list(self._records)}}},
        }
        kinds = [each.reference(catalog) for each in self._records.values()]
        kinds.append(catalog(f"{self._prefix}UnknownEvent", lambda: unknown))
        return catalog(
            f"{self._prefix}Event",
            lambda: {
                "description": "Something that a move caused, told apart by `type`. It holds "
                "nothing secret, so it can be broadcast.",
                "oneOf": kinds,
            },
        )


def _record(prefix: str, kind: type[Event], wire: Fields) -> Record:
    members = required({"type": Choice([kind.type], "What happened.")})
    for each in fields(kind):
        if each.name in wire:
            always = each.default is not None
            nullable = always and NoneType in get_args(each.type)
            members[each.name] = wire[each.name].copy_with(required=always, nullable=nullable)
    if issubclass(kind, Worded):
        members |= required(picked(wire, "message", "params"))
    return reply(f"{prefix}{kind.__name__}Event", getdoc(kind) or "", members)
