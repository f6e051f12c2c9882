"""Which list it is: its date, series, round and table."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from cardref.english import excerpt
from cardref.sheets.cells import is_blank
from cardref.sheets.layouts.skat.columns import LABELS, key_of

_NAMES = "|".join(", ".join(LABELS.values()).split(", "))
_TITLE = re.compile(
    rf"\b({_NAMES})(?![^\W\d])[ .:#-]*(?:(?:Nr|No)\b[ .:]*)?(\d[\w./-]*|[IVX]+\b|[A-Z]\b|$)",
    re.IGNORECASE,
)
# Longer text is a remark.
_TITLE_LENGTH = 100


class Part(NamedTuple):
    heading: str
    value: str


Label: TypeAlias = Mapping[str, Part]


def in_column(heading: str, text: str) -> Part:
    titled = _TITLE.fullmatch(text)
    return Part(heading.rstrip(": "), titled[2] if titled and titled[2] else text)


def in_title(cells: Sequence[str]) -> Label:
    """Such as "Serie 1, Tisch 2". A value may also stand in the cell after its heading."""
    written = [cell for cell in cells if not is_blank(cell) and len(cell) <= _TITLE_LENGTH]
    label = {}
    for cell, following in zip(written, [*written[1:], ""], strict=False):
        for heading, own in _TITLE.findall(cell):
            value = own or ("" if _TITLE.search(following) else following)
            if value and (key := key_of(heading)):
                label[key] = Part(heading, value)
    return label


def is_title(cells: Sequence[str]) -> bool:
    """Whether a row among the games names a list, and says no more: a remark may name one too."""
    return not any(re.search(r"[^\W\d]{4}", _TITLE.sub("", cell)) for cell in cells)


def identity(label: Label) -> tuple[str, ...]:
    return tuple(_plain(label[key].value) if key in label else "" for key in LABELS)


def _plain(value: str) -> str:
    """A cell's format can make "01" or "1.0" of a 1."""
    text = " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    return re.sub(r"\A(\d+)(?:[.,]0*)?\Z", r"\1", text).lstrip("0")


def as_text(label: Label) -> str:
    parts = ((key, label[key]) for key in LABELS if key in label)
    return ", ".join(
        excerpt(part.value) if key == "date" else f"{part.heading} {excerpt(part.value)}"
        for key, part in parts
    )
