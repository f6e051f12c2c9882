"""The rules as a table picks them: what is on offer, and what a choice comes to."""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from typing import Any

from cardref.engine.cards.notation import FULL_DECK, JOKERS, Card
from cardref.engine.game import Game
from cardref.engine.moves.verdicts import Law
from cardref.engine.options import Option, Rulebook, Rules, options_of
from cardref.messages.message import Message, TextOf
from cardref.values import FrozenDict, Value, updated


class Titled(Value):
    """What people call something."""

    name: Message

    title = TextOf("name")


class OptionFacts(Value):
    type: str
    short_name: Message
    meaning: Message
    group: str
    group_name: Message
    values: tuple[str, ...] = ()
    about_values: FrozenDict[Titled] | None = None
    minimum: int | None = None
    maximum: int | None = None
    items: str | None = None
    min_items: int | None = None
    max_items: int | None = None
    fields: "FrozenDict[OptionFacts] | None" = None

    title = TextOf("short_name")
    description = TextOf("meaning")
    group_title = TextOf("group_name")


class PresetFacts(Titled):
    meaning: Message

    description = TextOf("meaning")


class RulesOnOffer(Value):
    default_preset: str
    options: FrozenDict[OptionFacts]
    presets: FrozenDict[FrozenDict[Any]]
    about_presets: FrozenDict[PresetFacts]
    violations: tuple[Law, ...]
    about_moves: FrozenDict[Titled]
    about_cards: FrozenDict[Titled]


class ResolvedRules(Value):
    in_force: FrozenDict[Any]


def on_offer(game: Game[Any]) -> RulesOnOffer:
    rulebook, say = game.rulebook, game.rulebook.words.message
    options, presets = rulebook.options.values(), rulebook.presets
    return RulesOnOffer(
        default_preset=rulebook.default_preset,
        options=FrozenDict({each.name: _facts(each, each.group) for each in options}),
        presets=FrozenDict({name: FrozenDict(rulebook.in_full(name)) for name in presets}),
        about_presets=FrozenDict(
            {
                p: PresetFacts(name=say(f"preset_title.{p}"), meaning=rulebook.meaning_of(p))
                for p in presets
            }
        ),
        violations=game.laws,
        about_moves=FrozenDict(
            {m.type: Titled(name=say(f"move_title.{m.type}")) for m in game.actions}
        ),
        about_cards=FrozenDict(
            {card: Titled(name=_card_title(say, card)) for card in FULL_DECK + JOKERS}
        ),
    )


def resolved(rulebook: Rulebook[Any], rules: Rules) -> ResolvedRules:
    return ResolvedRules(in_force=FrozenDict({n: getattr(rules, n) for n in rulebook.options}))


def _card_title(say: Callable[..., Message], card: Card) -> Message:
    if card in JOKERS:
        return say(f"card_title.{card}")
    return say("card_title.ordinary", rank=card[0], suit=card[1])


def _facts(option: Option, group: str) -> OptionFacts:
    item, (least, most) = option.item_type, option.between or (None, None)
    facts = OptionFacts(
        type="array" if item else {bool: "boolean", int: "integer"}.get(option.type, "string"),
        short_name=option.words.message(f"title.{option.key}"),
        meaning=option.meaning,
        group=group,
        group_name=option.words.message(f"group.{group}"),
    )
    if issubclass(words := item or option.type, Enum):
        say = option.words.message
        titles = {str(each): Titled(name=say(f"value.{option.key}.{each}")) for each in words}
        facts = updated(facts, values=tuple(titles), about_values=FrozenDict(titles))
    if item is None:
        return updated(facts, minimum=least, maximum=most) if option.type is int else facts
    facts = updated(facts, min_items=least, max_items=most)
    if isinstance(item, type) and is_dataclass(item):
        entry = {
            each.name: _facts(each, group) for each in options_of(item, option.words, option.key)
        }
        return updated(facts, items="object", fields=FrozenDict(entry))
    return updated(facts, items="word" if facts.values else "card")
