"""A game's events in the contract: each with its own fields, and room for new kinds."""

from collections.abc import Iterable

from cardref.engine.moves.events import Event
from cardref.messages.message import Worded
from cardref.schema import shared
from cardref.schema.deriving import Deriver, summary
from cardref.schema.fields import Catalog, Choice, Field, JsonSchema, required
from cardref.schema.objects import Record, reply

# Most events have some of these, and need say no more of them.
_MEANINGS = {
    "seat": "The seat that it is about.",
    "card": "The card that it is about.",
    "cards": "The cards that it is about.",
    "count": "How many cards.",
}


class EventField(Field):
    def __init__(self, prefix: str, kinds: Iterable[type[Event]], derive: Deriver) -> None:
        super().__init__()
        self._prefix = prefix
        self._records = {kind.type: _record(prefix, kind, derive) for kind in kinds}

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


def _record(prefix: str, kind: type[Event], derive: Deriver) -> Record:
    members = required({"type": Choice([kind.type], "What happened.")})
    for name, field in derive.of_reply(kind).items():
        members[name] = field.copy_with(doc=field.doc or _MEANINGS.get(name))
    if issubclass(kind, Worded):
        members |= {"message": members.pop("message"), "params": shared.PARAMS}
    return reply(f"{prefix}{kind.__name__}Event", summary(kind), members)
