"""House rules as data: options declared once, presets, and the rules that result.

An option is a dataclass field made by `option`. Its request schema, `GET rules` and its row in the
docs all come from that declaration, and from its words in the catalogues.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar, get_args, get_type_hints

from cardref.engine.errors import ConflictingRules, Defect, InvalidRequest, defect
from cardref.engine.words import Words
from cardref.english import quoted
from cardref.messages.message import Message
from cardref.values import FrozenDict

T = TypeVar("T")


def option(default: T, group: str = "", *, between: tuple[int, int] | None = None) -> T:
    """Declare an option with its value in the default preset, and the part of the game it is for.

    `between` is the range of a number, or of a list's length.
    """
    return field(default=default, metadata={"group": group, "between": between})


@dataclass(frozen=True)
class Option:
    """An option's declaration, read back. `key` is its place in the catalogues."""

    name: str
    type: Any
    default: Any
    key: str
    words: Words
    group: str
    between: tuple[int, int] | None

    @property
    def meaning(self) -> Message:
        return self.words.message(f"option.{self.key}")

    @property
    def item_type(self) -> Any:
        """The type of a list's items; None if the option is no list."""
        return next(iter(get_args(self.type)), None)

    def takes(self, value: object) -> bool:
        """Types must be exact, since `True` equals 1 and "nil" equals an enum's member."""
        size = value
        if self.item_type is not None:
            if type(value) is not tuple or any(type(each) is not self.item_type for each in value):
                return False
            size = len(value)
        elif type(value) is not self.type:
            return False
        return self.between is None or size in range(self.between[0], self.between[1] + 1)


def options_of(declaring: type, words: Words, within: str = "") -> Iterator[Option]:
    """The options that a dataclass declares."""
    types = get_type_hints(declaring)
    for each in fields(declaring):
        if "group" in each.metadata:
            key = f"{within}.{each.name}" if within else each.name
            yield Option(each.name, types[each.name], each.default, key, words, **each.metadata)


@dataclass(frozen=True)
class Conflict:
    """Two options that cannot go together, or one whose value contradicts itself."""

    options: tuple[str, ...]
    defect: Defect


def conflict(first: str, second: str, case: str, /, **params: Any) -> Conflict:
    found = defect("", f"conflicting_rules.{case}", option=first, other=second, **params)
    return Conflict(tuple(dict.fromkeys((first, second))), found)


@dataclass(frozen=True)
class Rules:
    """The rules in force. A game adds its options as fields."""

    preset: str
    # What the caller sent. States echo it, so that a preset stays a preset.
    given: FrozenDict[Any]

    def conflicts(self) -> Iterator[Conflict]:
        """The options that cannot be played together."""
        yield from ()

    @cached_property
    def switched_on(self) -> frozenset[str]:
        """The options that are not at their default."""
        options = (each for each in fields(self) if "group" in each.metadata)
        return frozenset(each.name for each in options if getattr(self, each.name) != each.default)

    def require(self, name: str, sent: str, under: str = "") -> None:
        """Refuse the field `sent`, which only the option `name` gives a meaning."""
        if name not in self.switched_on:
            found = defect(
                f"{under}/{sent}", "conflicting_rules.option_off", field=sent, option=name
            )
            raise ConflictingRules(found)


R = TypeVar("R", bound=Rules)


class Rulebook(Generic[R]):
    """A game's options, and its presets as they differ from the defaults, which come first."""

    def __init__(
        self, words: Words, rules: type[R], presets: Mapping[str, Mapping[str, Any]]
    ) -> None:
        self.words, self.presets = words, presets
        self.default_preset = next(iter(presets))
        self.options = {each.name: each for each in options_of(rules, words)}
        self.rules_type = rules
        # Every request of a game carries the same rules, and building them ranks a whole deck.
        self._resolved = lru_cache(maxsize=128)(self._resolve)

    def meaning_of(self, preset: str) -> Message:
        return self.words.message(f"preset.{preset}")

    def in_full(self, preset: str) -> dict[str, Any]:
        """Every option's value under a preset."""
        defaults = {name: each.default for name, each in self.options.items()}
        return {**defaults, **self.presets[preset]}

    def rules_in(self, sent: Mapping[str, Any], under: str = "") -> R:
        """The rules that a request or a state names; `under` is the pointer to it."""
        given = tuple(sent.get("rules", {}).items())
        try:
            # Before the cache, in which a wrong value would stand for a right one that equals it.
            for name, value in given:
                self._check(name, value)
            return self._resolved(given)
        except (InvalidRequest, ConflictingRules) as problem:
            raise problem.under(f"{under}/rules") from None

    def _check(self, name: str, value: object) -> None:
        if name == "preset":
            known = type(value) is str and value in self.presets
        else:
            known = name in self.options and self.options[name].takes(value)
        if not known:
            raise InvalidRequest(
                defect(f"/{name}", "unknown_value.option", option=name, sent=quoted(value))
            )

    def _resolve(self, items: tuple[tuple[str, Any], ...]) -> R:
        given: FrozenDict[Any] = FrozenDict(items)
        preset = given.get("preset", self.default_preset)
        rules = self.rules_type(**{**self.in_full(preset), **given, "preset": preset}, given=given)
        ConflictingRules.raise_if(
            Defect(each.defect.code, each.defect.wording._replace(topic=self.words.topic), pointer)
            for each in rules.conflicts()
            # An option that came from the preset is nowhere in the request to point at.
            for pointer in [f"/{name}" for name in each.options if name in given] or [""]
        )
        return rules
