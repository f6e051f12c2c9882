"""House rules as data: options declared once, presets, and the rules that result.

An option is a dataclass field made by `option`. Its request schema, `GET rules` and its row
in the docs all come from that declaration.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar, get_type_hints

from cardref.engine.errors import ConflictingRules, Defect

T = TypeVar("T")


def option(default: T, meaning: str, *, between: tuple[int, int] | None = None) -> T:
    """Declare an option with its value in the default preset.

    `between` is the range of a number, or of a list's length.
    """
    return field(default=default, metadata={"meaning": meaning, "between": between})


@dataclass(frozen=True)
class Option:
    """An option's declaration, read back."""

    name: str
    type: Any
    default: Any
    meaning: str
    between: tuple[int, int] | None
    group: str


@dataclass(frozen=True)
class Preset:
    """A named set of rules: how it differs from the options' defaults."""

    meaning: str
    changes: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Conflict:
    """Two options that cannot go together, and why."""

    option: str
    other: str
    why: str


@dataclass(frozen=True)
class Rules:
    """The rules in force. A game adds its options as fields, directly or in groups."""

    # What the caller sent. States echo it, so that a preset stays a preset.
    given: Mapping[str, Any] = field(compare=False)

    def conflicts(self) -> Iterator[Conflict]:
        """The options that cannot be played together."""
        yield from ()


R = TypeVar("R", bound=Rules)


def options_of(declaring: type, group: str = "") -> Iterator[Option]:
    """The options that a dataclass declares, those of its groups included."""
    types = get_type_hints(declaring)
    for each in fields(declaring):
        if "meaning" in each.metadata:
            yield Option(each.name, types[each.name], each.default, group=group, **each.metadata)
        elif is_dataclass(types[each.name]):
            yield from options_of(types[each.name], each.name)


class Rulebook(Generic[R]):
    """A game's options and presets. The first preset is the default."""

    def __init__(self, rules: type[R], presets: Mapping[str, Preset]) -> None:
        self.presets = presets
        self.default_preset = next(iter(presets))
        self.options = {each.name: each for each in options_of(rules)}
        self._rules = rules
        self._types = get_type_hints(rules)
        # Every request of a game carries the same rules, and building them ranks a whole deck.
        self._resolved = lru_cache(maxsize=256)(self._resolve)

    def in_full(self, preset: str) -> dict[str, Any]:
        """Every option's value under a preset."""
        defaults = {name: each.default for name, each in self.options.items()}
        return {**defaults, **self.presets[preset].changes}

    def rules_in(self, sent: Mapping[str, Any], under: str = "") -> R:
        """The rules that a request or a state names; `under` is the pointer to it."""
        try:
            return self._resolved(tuple(sent.get("rules", {}).items()))
        except ConflictingRules as conflict:
            raise conflict.under(f"{under}/rules") from None

    def _resolve(self, items: tuple[tuple[str, Any], ...]) -> R:
        given = dict(items)
        values = {**self.in_full(given.get("preset", self.default_preset)), **given}
        groups: dict[str, dict[str, Any]] = {"": {}}
        for name, each in self.options.items():
            groups.setdefault(each.group, {})[name] = values[name]
        ungrouped = groups.pop("")
        grouped = {group: self._types[group](**members) for group, members in groups.items()}
        rules = self._rules(given, **ungrouped, **grouped)
        ConflictingRules.raise_if(
            defect for conflict in rules.conflicts() for defect in _defects(conflict, given)
        )
        return rules


def _defects(conflict: Conflict, given: Mapping[str, Any]) -> Iterator[Defect]:
    names = dict.fromkeys((conflict.option, conflict.other))
    message = f"{' conflicts with '.join(f'`{name}`' for name in names)}: {conflict.why}"
    # An option that came from the preset is nowhere in the request to point at.
    for pointer in [f"/{name}" for name in names if name in given] or [""]:
        yield Defect(pointer, ConflictingRules.code, message)
