"""A game's rules on the wire, derived from its options' declarations."""

from dataclasses import is_dataclass
from typing import Any

from cardref.engine.game import Game
from cardref.engine.options import Option, options_of
from cardref.schema.cards import CardList
from cardref.schema.fields import Choice, Field, Flag, ListOf, Whole, required
from cardref.schema.objects import Object, closed


def rules_field(game: Game[Any]) -> Object:
    """No option has a default here: a generated client would send it, and undo the preset."""
    rulebook = game.rulebook
    presets = " ".join(f"`{p}`: {rulebook.meaning_of(p).text()}" for p in rulebook.presets)
    doc = f"The rules to start from; left out, `{rulebook.default_preset}`. {presets}"
    options = {name: _field(game.prefix, each) for name, each in rulebook.options.items()}
    record = closed(
        f"{game.prefix}Rules",
        "House rules: a preset, and the options in which they differ from it.",
        {"preset": Choice(rulebook.presets, doc), **options},
    )
    return Object(record, "The house rules; left out, the default preset.")


def _field(prefix: str, option: Option) -> Field:
    doc, (least, most) = option.meaning.text(), option.between or (0, 0)
    if option.type is bool:
        return Flag(doc)
    if option.type is int:
        return Whole(doc, least, most)
    if option.type == tuple[str, ...]:
        return CardList(doc, most=most)
    if option.item_type is None:
        return Choice(option.type, doc)
    return ListOf(_item(prefix, option), doc, most, least)


def _item(prefix: str, option: Option) -> Field:
    kind = option.item_type
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return Choice(kind)
    fields = required(
        {each.name: _field(prefix, each) for each in options_of(kind, option.words, option.key)}
    )
    return Object(closed(f"{prefix}{kind.__name__}", "One entry of the option.", fields, kind))
