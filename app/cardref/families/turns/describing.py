"""A game's table and its fields in people's words, from which an app can draw it unaided.

A field is described if the game's words give it a title: `field.NAME`, or else `table.NAME` or
`fact.NAME` for that place alone. Its words have theirs under `field.NAME.WORD`; suits need none.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import MISSING
from enum import Enum
from typing import Any, Union, get_args, get_origin

from cardref.declaring import INT32, Between, Declared, Mark, OneOf, Under, declarations
from cardref.engine.cards.notation import SUITS, Cards
from cardref.engine.offer import Titled
from cardref.engine.options import Rules
from cardref.families.turns.suggesting import TurnGame
from cardref.messages.catalogue import has_message
from cardref.messages.message import Message, message
from cardref.values import FrozenDict, Value

_TYPES = {Mark.CARD: "card", Mark.SEAT: "seat", Mark.SIDE: "side"}
_OWNERS = {Mark.BY_SEAT: "seat", Mark.BY_SIDE: "side"}


class TitledValue(Titled):
    value: int | str


class Label(Titled):
    type: str
    by: str | None = None
    is_list: bool
    is_optional: bool
    nullable: bool
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[TitledValue, ...] = ()
    fields: "FrozenDict[Label] | None" = None


class Described(Value):
    seats: int
    sides: tuple[tuple[int, ...], ...]
    deck: Cards
    table: FrozenDict[Label]
    moves: FrozenDict[FrozenDict[Label]]
    tallies: FrozenDict[Label]
    facts: FrozenDict[Label]
    endings: FrozenDict[Titled]


def describe(game: TurnGame[Any], /, **asked: Any) -> Described:
    rules = game.rulebook.rules_in(asked)
    labels = _Labeller(game, rules).labels
    state = declarations(game.state_type)
    details = declarations(game.details_type) if game.details_type else {}
    tallies = {name: state[name] for name in state if name in game.score_type.declared}
    say = game.rulebook.words.message
    return Described(
        seats=game.seats(rules),
        sides=tuple(map(tuple, game.sides(rules))),
        deck=game.deck(rules),
        table=labels(_without({**state, **details}, tallies), ("table", "field")),
        moves=FrozenDict({kind.type: labels(declarations(kind)) for kind in game.actions}),
        tallies=labels(tallies),
        facts=labels(
            _without(declarations(game.facts_type), tallies),
            ("fact", "field"),
            game.fact_choices(rules),
        ),
        endings=FrozenDict(
            {e: Titled(name=say(f"ending.{e}")) for e in map(str, game.ending_type)}
        ),
    )


def _without(fields: Mapping[str, Declared], others: Iterable[str]) -> dict[str, Declared]:
    return {name: each for name, each in fields.items() if name not in others}


class _Labeller:
    def __init__(self, game: TurnGame[Any], rules: Rules) -> None:
        self._words, self._switched_on = game.rulebook.words, rules.switched_on

    def labels(
        self,
        fields: Mapping[str, Declared],
        within: tuple[str, ...] = ("field",),
        choices: Mapping[str, Iterable[int | str]] = FrozenDict(),
    ) -> FrozenDict[Label]:
        found = {}
        for name, declared in fields.items():
            keys = tuple(f"{each}.{name}" for each in within)
            under, narrowed = declared.mark(Under), tuple(choices.get(name, ()))
            is_off = under is not None and under.option not in self._switched_on
            if (title := self._first(keys)) and not is_off and (narrowed or name not in choices):
                inner = {
                    key.removeprefix(f"{name}."): own
                    for key, own in choices.items()
                    if key.startswith(f"{name}.")
                }
                found[name] = Label(name=title, **self._shape(declared, keys, narrowed, inner))
        return FrozenDict(found)

    def _shape(
        self,
        whole: Declared,
        keys: tuple[str, ...],
        narrowed: tuple[int | str, ...],
        inner: Mapping[str, Iterable[int | str]],
    ) -> dict[str, Any]:
        by = next((owner for mark, owner in _OWNERS.items() if whole.has(mark)), None)
        entry = item = (whole.item or whole) if by else whole
        while item.item is not None:
            item = item.item
        shape: dict[str, Any] = {
            "type": _type_of(item),
            **({"by": by} if by else {}),
            "is_list": entry.item is not None,
            "is_optional": whole.default is not MISSING,
            "nullable": entry.nullable,
        }
        if between := item.mark(Between):
            shape["minimum"] = between.least
            shape |= {"maximum": between.most} if between.most < INT32 else {}
        if shape["type"] == "object":
            shape["fields"] = self.labels(declarations(item.type), keys, inner)
        elif shape["type"] != "flag" and (values := narrowed or tuple(_words_of(item))):
            shape["choices"] = tuple(
                TitledValue(value=each, name=self._title_of(each, keys)) for each in values
            )
        return shape

    def _title_of(self, value: int | str, keys: tuple[str, ...]) -> Message:
        if isinstance(value, int):
            return message("field_value.number", number=value)
        own = [f"{key}.{value}" for key in keys]
        if (title := self._first(own)) is None and value in SUITS.values():
            return message("field_value.suit", suit=value)
        return title or self._words.message(own[-1])

    def _first(self, keys: Iterable[str]) -> Message | None:
        topic = self._words.topic
        return next((self._words.message(key) for key in keys if has_message(topic, key)), None)


def _type_of(item: Declared) -> str:
    if marked := next((name for mark, name in _TYPES.items() if item.has(mark)), None):
        return marked
    if item.type is bool:
        return "flag"
    if item.type is int or get_origin(item.type) is Union:
        return "number"
    return "word" if item.type is str or issubclass(item.type, Enum) else "object"


def _words_of(item: Declared) -> Iterator[str]:
    if get_origin(item.type) is Union:
        for each in get_args(item.type):
            yield from _words_of(Declared.of(each))
    elif one_of := item.mark(OneOf):
        yield from one_of.words
    elif issubclass(item.type, Enum):
        yield from map(str, item.type)
