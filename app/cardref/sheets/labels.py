"""Which sheet it is: its date, series, round and table."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from cardref.english import excerpt
from cardref.sheets.cells import by_word, is_blank, word
from cardref.sheets.headings import Row
from cardref.sheets.knockout import stage_of

LABELS = {
    "date": "Date, Datum",
    "series": "Series, Serie",
    "round": "Round, Runde",
    "table": "Table, Tisch",
}
KEYS = by_word(LABELS.items())
_NAMES = "|".join(", ".join(LABELS.values()).split(", "))
_TITLE = re.compile(
    rf"\b({_NAMES})(?![^\W\d])[ .:#-]*(?:(?:Nr|No)\b[ .:]*)?(\d[\w./-]*|[IVX]+\b|[A-Z]\b|$)",
    re.IGNORECASE,
)
# Longer text is a remark.
_TITLE_LENGTH = 100
_DITTOS = ('"', "''", "„", "“", "”", "〃", "dto.", "ditto")
# A part of a tournament that has several rounds.
_PHASE = re.compile(r"(group|gruppe|pool|league|liga|vorrunde|prelim)\w*( \w)?")


class Part(NamedTuple):
    heading: str
    value: str


Label: TypeAlias = Mapping[str, Part]


class RunningLabel:
    """The label of each row in turn. An empty cell, as under a merged one, repeats the last."""

    def __init__(self, headings: Mapping[str, str], label: Label) -> None:
        self.now, self._headings = label, headings
        self._cells: dict[str, str] = {}

    def read(self, row: Row) -> Label:
        """The same object for as long as the label stays."""
        for key in LABELS:
            text = row.text(key)
            if text and text != self._cells.get(key):
                self._cells[key] = text
                if not is_blank(text) and text not in _DITTOS:
                    heading = self._headings.get(key) or key.title()
                    self.now = {**self.now, key: _in_column(heading, text)}
        return self.now

    def read_title(self, cells: Sequence[str]) -> bool:
        """Whether a row among the games names a label, and says no more: a remark may name one."""
        title = in_title(cells)
        rest = (_TITLE.sub("", cell) for cell in cells if not stage_of(cell))
        if not title or any(re.search(r"[^\W\d]{4}", text) for text in rest):
            return False
        self.now = {**self.now, **title}
        self._cells.clear()
        return True


def _in_column(heading: str, text: str) -> Part:
    titled = _TITLE.fullmatch(text)
    return Part(heading.rstrip(": "), titled[2] if titled and titled[2] else text)


def in_title(cells: Sequence[str]) -> Label:
    """Such as "Serie 1, Tisch 2" or "Final". A value may stand in the cell after its heading."""
    written = [cell for cell in cells if not is_blank(cell) and len(cell) <= _TITLE_LENGTH]
    label = {}
    for cell, following in zip(written, [*written[1:], ""], strict=False):
        for heading, own in _TITLE.findall(cell):
            value = own or ("" if _TITLE.search(following) else following)
            if value and (key := KEYS.get(word(heading))):
                label[key] = Part(heading, value)
        if not any(each.isdigit() for each in written):
            for part in filter(stage_of, map(str.strip, re.split("[,:]| - ", cell))):
                label["round"] = Part("", part)
    return label


def in_titles(rows: Iterable[Sequence[str]]) -> Label:
    return {key: part for cells in rows for key, part in in_title(cells).items()}


def identity(label: Label) -> tuple[str, ...]:
    return tuple(_plain(label[key].value) if key in label else "" for key in LABELS)


def round_of(label: Label) -> tuple[str, ...] | None:
    """Its date, series and round. A date may have several rounds, unless it has its tables."""
    date, series, number, table = identity(label)
    if _PHASE.fullmatch(number):
        return None
    return (date, series, number) if series or number or (date and table) else None


def _plain(value: str) -> str:
    """A cell's format can make "01" or "1.0" of a 1, and spells a date in several ways."""
    text = " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    if date := re.fullmatch(r"(\d{1,2})\.(\d{1,2})\.(?:20)?(\d\d)", text):
        return f"20{date[3]}-{date[2]:0>2}-{date[1]:0>2}"
    return re.sub(r"\A(\d+)(?:[.,]0*)?\Z", r"\1", text).lstrip("0")


def as_text(label: Label) -> str:
    parts = ((key, label[key]) for key in LABELS if key in label)
    return ", ".join(
        f"{'' if key == 'date' else part.heading} {excerpt(part.value)}".lstrip()
        for key, part in parts
    )
