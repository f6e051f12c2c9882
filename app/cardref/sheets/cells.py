"""What a cell can hold, as people type it. A reader raises `UnreadableCell`, never guesses."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from cardref import limits
from cardref.english import excerpt

T = TypeVar("T")

_LONGEST = limits.NAME_LENGTH
_SUITS = str.maketrans("♧♤♡♢", "♣♠♥♦")
_MINUS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = re.compile(r"(\d{1,10}|\d{1,3}(?:([ '.,\u2019])\d{3})(?:\2\d{3})?)(?:[.,]0*)?", re.ASCII)
_FIGURE = re.compile(r"[-+(=' ]*\d[-+\d.,:/'\u2019() \u00a0\u202f]*")
# What is left of a whole number that a program has worked out in fractions.
_NOISE = re.compile(r"(\d{1,9})[.,](?:0{9}|(9{9}))\d*", re.ASCII)
_ONE_OR_THOUSAND = re.compile(r"\d{1,3}[.,]000")
_TICKS = {"x", "1", "yes", "y", "ja", "j", "true", "wahr", "✓", "✔", "✗", "✘", "☒", "☑", "\u00d7"}
_NO_TICKS = {"0", "no", "n", "nein", "false", "falsch", "☐"}


class UnreadableCell(Exception):
    """`key` is the case of the finding `unreadable_cell`. `Row.read` adds the address."""

    def __init__(self, key: str, text: str, /, **params: Any) -> None:
        self.key, self.text, self.params = key, excerpt(text), params
        self.cell = ""


@lru_cache(maxsize=4096)
def _word(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.translate(_SUITS)).casefold()
    return "".join(each for each in plain if each.isalnum() or each in "♣♠♥♦")


def word(text: str) -> str:
    """Text without its case, accents, spaces and punctuation. A sign alone stays: `+`, `-`."""
    text = text[:_LONGEST]
    return _word(text) or text.translate(_MINUS).strip(" .:'")


def is_blank(text: str) -> bool:
    """People also strike a cell out."""
    return not text.translate(_MINUS).strip("-/ ")


def number(text: str) -> int:
    """A whole number, however a spreadsheet formats it: `-96`, `(96)`, `1.204`, `20,00`."""
    plain = unicodedata.normalize("NFKC", text).translate(_MINUS).strip("'=\" ")
    signed = re.fullmatch(r"\((?P<a>.*)\)|- ?(?P<b>.*)|(?P<c>.*)-|\+? ?(?P<plus>.*)", plain)
    digits = signed[signed.lastindex or 0] if signed else ""
    if noisy := _NOISE.fullmatch(digits):
        digits = str(int(noisy[1]) + bool(noisy[2]))
    if _ONE_OR_THOUSAND.fullmatch(digits):
        raise UnreadableCell("ambiguous_number", text)
    if not signed or not (match := _NUMBER.fullmatch(digits)):
        raise UnreadableCell("number", text)
    size = int(re.sub(r"\D", "", match[1]))
    return size if signed.lastgroup == "plus" else -size


def is_figure(text: str) -> bool:
    """Anything of digits and signs alone, such as `-96`, `0,5`, `3+4` or `512-340`."""
    return bool(_FIGURE.fullmatch(text[:_LONGEST].translate(_MINUS)))


def tick(text: str) -> bool:
    said = re.sub(r"(?<=\d)[.,]0+$|\.$|\ufe0f", "", text.casefold())
    if said not in _TICKS and said not in _NO_TICKS:
        raise UnreadableCell("tick", text)
    return said in _TICKS


def word_set(text: str) -> frozenset[str]:
    """The words of a text that has spaces between them, to look a `word` up in."""
    return frozenset(map(word, text.split()))


def by_word(meanings: Iterable[tuple[T, str]]) -> Mapping[str, T]:
    """A table to look a `word` up in, from each meaning with its spellings: `(True, "won, W")`."""
    return {word(each): meaning for meaning, said in meanings for each in said.split(", ")}
