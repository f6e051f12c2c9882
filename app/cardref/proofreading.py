"""Finds the messages that a game would lack in play, before it is served."""

import ast
import pkgutil
from collections.abc import Iterable, Iterator
from dataclasses import MISSING
from functools import cache
from importlib import import_module
from inspect import getsource
from string import Formatter
from types import ModuleType
from typing import Any, NamedTuple

from cardref.declaring import declarations
from cardref.engine import errors, offer, options
from cardref.engine.game import Game
from cardref.engine.moves.verdicts import Law
from cardref.engine.words import Words
from cardref.families.turns.describing import describe
from cardref.families.turns.suggesting import TurnGame
from cardref.kit.bars import Bar
from cardref.kit.points_game import PointsGame
from cardref.messages.catalogue import (
    LANGUAGES,
    SHARED,
    entries,
    has_message,
    languages_of,
    template,
)
from cardref.messages.message import Message, message
from cardref.messages.templates import word_kind
from cardref.schema.errors import invalid
from cardref.values import Value


class Use(NamedTuple):
    """A message that some code makes. Its `params` are None where the source does not show them."""

    topic: str
    key: str
    params: frozenset[str] | None


# What makes a message: the key's first part, the argument that has the rest, and params it adds.
_MAKERS: dict[Any, tuple[str, int, tuple[str, ...]]] = {
    message: ("", 0, ()),
    errors.defect: ("defect.", 1, ()),
    invalid: ("defect.", 0, ()),
    options.conflict: ("defect.conflicting_rules.", 2, ("option", "other")),
    Words.message: ("", 0, ()),
    Words.defect: ("defect.", 1, ()),
    Words.line: ("line.", 0, ()),
    Words.penalty: ("penalty.", 0, ()),
}


def gaps_in(game: Game[Any]) -> list[str]:
    """Each as a sentence."""
    topic = game.rulebook.words.topic
    return gaps_among([*_declared(game, topic), *uses_in(topic, topic)])


def gaps_among(uses: Iterable[Use]) -> list[str]:
    found = (gap for use in uses for language in LANGUAGES for gap in _gaps(use, language))
    return list(dict.fromkeys(found))


def _gaps(use: Use, language: str) -> Iterator[str]:
    try:
        for _, name, form, _ in Formatter().parse(_template(language, use)):
            if name and use.params is not None and name not in use.params:
                yield f"The message `{use.key}` is not given its `{name}`."
            if counted := (form or "").partition("#")[2]:
                yield from _gaps(Use(use.topic, f"count.{counted}", None), language)
            elif (kind := word_kind(form or "")) and kind not in _kinds(use.topic):
                yield f"The message `{use.key}` has the form `{kind}`, which has no words."
    except LookupError:
        yield f"Its words lack the message `{use.key}`."
    except ValueError as error:
        yield f"The message `{use.key}` is no template: {error}."


@cache
def _kinds(topic: str) -> set[str]:
    places = [(language, each) for each in (topic, SHARED) for language in languages_of(each)[:1]]
    return {entry.msgid.partition(".")[0] for place in places for entry in entries(*place)}


def _template(language: str, use: Use) -> str:
    return template(language, use.topic, use.key, 2 if use.key.startswith("count.") else None)


def _declared(game: Game[Any], topic: str) -> Iterator[Use]:
    """The words for its options, presets, laws, moves, phases and endings."""
    for each in _messages_in(offer.on_offer(game)):
        yield Use(each.topic, each.key, frozenset(each.params))
    if isinstance(game, TurnGame):
        yield from _labels(game, topic)
    keys = [f"ending.{each}" for each in game.ending_type]
    if "phase" in game.state_type.declared:
        keys += [f"phase.{each}" for each in game.state_type.declared_type("phase")]
        keys += [f"move.{each.type}" for each in game.actions]
    yield from (Use(topic, key, frozenset()) for key in keys)


def _labels(game: TurnGame[Any], topic: str) -> Iterator[Use]:
    """Without a title, a fact could not be entered on the desk, nor two moves told apart there."""
    for preset in game.rulebook.presets:
        for each in _messages_in(describe(game, rules={"preset": preset})):
            yield Use(each.topic, each.key, frozenset(each.params))
    if isinstance(game, PointsGame):
        for kind in (game.facts_type, *game.actions):
            for name, declared in declarations(kind).items():
                is_shown = declared.card_depth is None or declared.default is MISSING
                is_plain = name in ("rules", "seat", "card", "cards")
                is_titled = kind is game.facts_type and has_message(topic, f"fact.{name}")
                if is_shown and not is_plain and not is_titled:
                    yield Use(topic, f"field.{name}", frozenset())


def _messages_in(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, Value | Law):
        yield from _messages_in(vars(value))
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _messages_in(each)


def uses_in(package: str, topic: str = SHARED) -> Iterator[Use]:
    """As far as the source shows their keys."""
    root = import_module(package)
    found = pkgutil.walk_packages(getattr(root, "__path__", []), f"{package}.")
    for module in (root, *(import_module(m.name) for m in found if "__main__" not in m.name)):
        for call in ast.walk(ast.parse(getsource(module))):
            if isinstance(call, ast.Call):
                yield from _uses(call, module, topic)


def _uses(call: ast.Call, module: ModuleType, topic: str) -> Iterator[Use]:
    called = _value_of(call.func, module)
    function, owner = getattr(called, "__func__", called), getattr(called, "__self__", None)
    named = [each.arg for each in call.keywords]
    given = None if None in named else frozenset(filter(None, named))
    if called is Bar and call.args and isinstance(law := _value_of(call.args[0], module), Law):
        yield Use(
            law.statement.topic, f"violation.{law.code}", frozenset(("seat", "card", "cards"))
        )
    elif function is Law.broken and isinstance(owner, Law):
        for case in _texts(call.args[0]) if call.args else [""]:
            yield Use(owner.statement.topic, owner.broken(case).wording.key, given)
    elif any(function is each for each in _MAKERS):
        start, place, added = _MAKERS[function]
        own = owner.topic if owner else topic if function is options.conflict else SHARED
        for rest in _texts(call.args[place]) if place < len(call.args) else []:
            yield Use(own, start + rest, None if given is None else given.union(added))


def _value_of(node: ast.expr, module: ModuleType) -> Any:
    """Of a name such as `words.line`, if it is global."""
    if isinstance(node, ast.Name):
        return vars(module).get(node.id)
    owner = _value_of(node.value, module) if isinstance(node, ast.Attribute) else None
    is_followed = isinstance(owner, ModuleType | Words | Law)
    return getattr(owner, getattr(node, "attr", ""), None) if is_followed else None


def _texts(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
