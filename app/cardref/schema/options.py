"""A game's rules on the wire, derived from its options' declarations."""

from dataclasses import is_dataclass
from enum import Enum
from typing import Any, get_args

from cardref.engine.cards.notation import Cards
from cardref.engine.game import Game
from cardref.engine.options import Option, options_of
from cardref.schema.cards import CardList
from cardref.schema.fields import Choice, Field, Flag, ListOf, Whole, required
from cardref.schema.records import Object, closed


def rules_field(game: Game[Any]) -> Object:
    """No option has a default here: a generated client would send it, and undo the preset."""
    rulebook = game.rulebook
    presets = " ".join(f"`{name}`: {each.meaning}" for name, each in rulebook.presets.items())
    doc = f"The rules to start from; left out, `{rulebook.default_preset}`. {presets}"
    options = {name: _field(game.title, each) for name, each in rulebook.options.items()}
    record = closed(
        f"{game.title}Rules",
        "House rules: a preset, and the options in which they differ from it.",
        {"preset": Choice(rulebook.presets, doc), **options},
    )
    return Object(record, "The house rules; left out, the default preset.")


def option_facts(option: Option) -> dict[str, Any]:
    """An option as `GET rules` lists it."""
    (item, *_) = get_args(option.type) or (option.type,)
    kinds = {bool: "boolean", int: "integer"}
    facts = {
        "type": "array" if get_args(option.type) else kinds.get(option.type, "string"),
        "description": option.meaning,
    }
    if option.group:
        facts["group"] = option.group
    if issubclass(item, Enum):
        return {**facts, "values": list(item)}
    if option.type is int and option.between:
        return {**facts, "minimum": option.between[0], "maximum": option.between[1]}
    return facts


def _field(prefix: str, option: Option) -> Field:
    least, most = option.between or (0, 0)
    if option.type is bool:
        return Flag(option.meaning)
    if option.type is int:
        return Whole(option.meaning, least, most)
    if option.type == Cards:
        return CardList(option.meaning, most=most)
    if not get_args(option.type):
        return Choice(option.type, option.meaning)
    return ListOf(_item(prefix, get_args(option.type)[0]), option.meaning, most, least)


def _item(prefix: str, kind: Any) -> Field:
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return Choice(kind)
    fields = required({each.name: _field(prefix, each) for each in options_of(kind)})
    return Object(closed(f"{prefix}{kind.__name__}", "One entry of the option.", fields, kind))
