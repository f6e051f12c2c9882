"""Filling in a template. docs/apps/messages.md lists its forms, such as `{seat:Seat}`."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache, lru_cache, partial
from string import Formatter
from typing import Any, NamedTuple, TypeAlias

from cardref.messages.catalogue import SHARED, template, topic_of


class Names(NamedTuple):
    """What the caller calls the players: by seat, and by side: its own name, or its players'."""

    seats: tuple[str, ...] = ()
    sides: tuple[tuple[str, ...], ...] = ()


NO_NAMES = Names()
_JOINTS = ("and", "or", "commas", "sentences")
_CONTAINERS = {"[...]": "type.list", "{...}": "type.object"}


def names_at(names: tuple[str, ...], players: int, sides: int) -> Names:
    """Their number tells whether a sheet's names are by seat or by side. Others name nobody."""
    if len(names) == players:
        return Names(names, tuple(names[side::sides] for side in range(sides)))
    return Names(sides=tuple((name,) for name in names)) if len(names) == sides else NO_NAMES


# Writes one value.
Form: TypeAlias = Callable[[Any, Names], str]


def fill(
    language: str, key: str, params: Mapping[str, Any], names: Names = NO_NAMES, topic: str = SHARED
) -> str:
    """Values are only ever put in, never read as a template, so a name may hold any character."""
    text = ""
    for literal, name, form in _pieces(language, topic, key):
        text += literal if form is None else literal + form(params[name], names)
    return text


def params_in(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def word_kind(spec: str) -> str | None:
    """Such as `suit`, for a form that looks its value up among the messages `suit.*`."""
    last = spec.rpartition(" ")[2].lower()
    return last if last.isalpha() and last not in (*_FORMS, *_JOINTS) else None


@cache
def _pieces(language: str, topic: str, key: str) -> list[tuple[str, str, Form | None]]:
    return [
        (literal, name or "", _form(language, topic, spec or "") if name else None)
        for literal, name, spec, _ in Formatter().parse(template(language, topic, key))
    ]


def _form(language: str, topic: str, spec: str) -> Form:
    first, _, rest = spec.partition(" ")
    if first in _JOINTS:
        return partial(_list, language, first, _form(language, topic, rest))
    if spec.startswith("#"):
        return partial(_counted, language, topic, f"count.{spec[1:]}")
    if not spec.isalpha():
        return partial(_plain, language, spec)
    form = _FORMS.get(spec.lower(), partial(_word, kind=spec.lower(), topic=topic))
    return partial(form, language, spec[0].isupper())


def _plain(language: str, spec: str, value: Any, names: Names) -> str:
    if isinstance(value, int | str):
        return format(value, spec)
    own = value.names if any(value.names) else names  # a message in a message
    return fill(language, value.key, value.params, own, value.topic)


def _list(language: str, joint: str, form: Form, values: Sequence[Any], names: Names) -> str:
    texts = [form(value, names) for value in values]
    if joint in ("and", "or") and len(texts) > 1:
        return fill(language, f"list.{joint}", {"others": ", ".join(texts[:-1]), "last": texts[-1]})
    return (" " if joint == "sentences" else ", ").join(texts)


def _counted(language: str, topic: str, key: str, number: int, _: Names) -> str:
    return _count_in_words(language, topic, key, number)


@lru_cache(512)
def _count_in_words(language: str, topic: str, key: str, number: int) -> str:
    return template(language, topic, key, abs(number)).format(n=number)


def _word(language: str, capital: bool, value: str, _: Names, *, kind: str, topic: str) -> str:
    """A game's phase or ending has its word in that game, whoever's message it stands in."""
    if isinstance(value, Enum):
        topic = topic_of(type(value)) or topic
    return _begun(fill(language, f"{kind}.{value}", {}, NO_NAMES, topic), capital)


def _card(language: str, capital: bool, card: str, _: Names) -> str:
    return _begun(card_name(language, card), capital)


@cache
def card_name(language: str, card: str) -> str:
    if card[0] in "X?":
        return fill(language, f"card.{card}", {})
    return fill(language, "card.ordinary", {"rank": card[0], "suit": card[1]})


def _seat(language: str, capital: bool, seat: int, names: Names) -> str:
    if seat < len(names.seats):
        return names.seats[seat]
    return _begun(fill(language, "name.seat", {"number": seat}), capital)


def _side(language: str, capital: bool, side: int, names: Names) -> str:
    if side >= len(names.sides):
        return _begun(fill(language, "name.side", {"number": side}), capital)
    first, *partners = names.sides[side]
    return fill(language, "name.partners", {"names": (first, *partners)}) if partners else first


def _quoted(language: str, _: bool, text: str, __: Names) -> str:
    return fill(language, "quotation", {"text": text})


def _json(language: str, capital: bool, spelt: str, names: Names) -> str:
    """A caller's value, as `english.quoted` spells it."""
    if spelt.startswith('"'):
        return _quoted(language, capital, spelt[1:-1], names)
    return fill(language, _CONTAINERS[spelt], {}) if spelt in _CONTAINERS else spelt


def _begun(text: str, capital: bool) -> str:
    return text[:1].upper() + text[1:] if capital else text


_FORMS: Mapping[str, Callable[..., str]] = {
    "card": _card,
    "seat": _seat,
    "side": _side,
    "quoted": _quoted,
    "json": _json,
}
