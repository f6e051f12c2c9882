"""Which sheet it is: its date, series, round and table."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardref.english import excerpt
from cardref.sheets import numerals
from cardref.sheets.cells import by_word, is_blank, word
from cardref.sheets.headings import Row
from cardref.sheets.knockout import final_after, stage_of
from cardref.tournaments.rounds import Round, Stage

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
# Read from the left, so that the 1 in "Serie 1. Tisch 2" stays the series'.
_NUMBER_FIRST = re.compile(
    rf"(?<![\w.:/-])(?:(?P<n>\d{{1,3}}|[IVX]+)(?:\.|st|nd|rd|th) ?|(?P<word>{numerals.ORDINALS}) )"
    rf"(?P<name>Series?|Round|Runde|Table|Tisch)\b(?! \d{{1,2}}(?![\w.:/-]))"
    rf"|\b(?P<before>Series?|Round|Runde|Table|Tisch) (?P<spelt>{numerals.CARDINALS})\b"
    rf"|{_TITLE.pattern}",
    re.IGNORECASE,
)
_TIME = re.compile(
    r"\b(?:time|start|zeit|uhrzeit|beginn)\W{0,3}(\d\d?[:.]\d\d)|\b(\d\d?(?:[:.]\d\d)?) ?uhr\b",
    re.IGNORECASE,
)
_VENUE = re.compile(
    r"\b(pool|group|division|room|gruppe|staffel|raum|saal)[ :]+(\w+)", re.IGNORECASE
)
# These two never part one sheet from another. They tell apart matches that share the rest.
TIME, VENUE = "time", "venue"
# Longer text is a remark.
_TITLE_LENGTH = 100
_DITTOS = ('"', "''", "„", "“", "”", "〃", "dto.", "ditto")
# A part of a tournament that has several rounds.
_PHASE = re.compile(r"(group|gruppe|pool|league|liga|vorrunde|prelim)\w*( \w)?")
_SO_FAR = re.compile(r"\b(after|through|up to|nach|bis)\b", re.IGNORECASE)
_IN_A_FILE_NAME = re.compile(r"\b(series?|round|runde) ?(\d\d?)(?!\d| \d)", re.IGNORECASE)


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
        rest = (_TITLE.sub("", _name_first(cell)) for cell in cells if not stage_of(cell))
        if not title or any(re.search(r"[^\W\d]{4}", text) for text in rest):
            return False
        self.now = {**self.now, **title}
        self._cells.clear()
        return True


def _name_first(text: str) -> str:
    """Gives "Serie 1" for "1. Serie", and "round 2" for "second round" or "round two"."""

    def turned(found: re.Match[str]) -> str:
        name, value = found["name"] or found["before"], found["word"] or found["spelt"]
        return f"{name} {found['n'] or numerals.value_of(value)}" if name else found[0]

    return _NUMBER_FIRST.sub(turned, text) if len(text) <= _TITLE_LENGTH else text


def _in_column(heading: str, text: str) -> Part:
    titled = _TITLE.fullmatch(_name_first(text))
    return Part(heading.rstrip(": "), titled[2] if titled and titled[2] else text)


def in_title(cells: Sequence[str]) -> Label:
    """Such as "Serie 1, Tisch 2" or "Final". A value may stand in the cell after its heading."""
    written = [cell for cell in cells if not is_blank(cell) and len(cell) <= _TITLE_LENGTH]
    label = {}
    for cell, following in zip(written, [*written[1:], ""], strict=False):
        for heading, own in _TITLE.findall(_name_first(cell)):
            value = own or ("" if _TITLE.search(following) else following)
            if value and (key := KEYS.get(word(heading))):
                label[key] = Part(heading, value)
        if not any(each.isdigit() for each in written):
            for part in filter(stage_of, map(str.strip, re.split("[,:]| - ", cell))):
                label["round"] = Part("", part)
    return label


def in_titles(rows: Iterable[Sequence[str]]) -> Label:
    label: dict[str, Part] = {}
    for cells in rows:
        label |= in_title(cells)
        text = " ".join(cell for cell in cells if 0 < len(cell) <= _TITLE_LENGTH)
        if time := _TIME.search(text):
            label[TIME] = Part("", time[1] or time[2])
        if venue := _VENUE.search(text):
            label[VENUE] = Part(venue[1], venue[2])
    return label


def sums_up(text: str) -> bool:
    """As "Standings after round 2" does, which is not that round's own."""
    return bool(_SO_FAR.search(text))


def in_file_name(path: str) -> Label:
    """The round in "round-2/table-1.csv" or "Serie1.xlsx". The last that is named is meant."""
    text = re.sub(r"[\W_]+", " ", path[-_TITLE_LENGTH:].rpartition(".")[0])
    named = () if sums_up(text) else _IN_A_FILE_NAME.findall(text)
    return {KEYS[word(heading)]: Part(heading.title(), number) for heading, number in named}


def identity(label: Label) -> tuple[str, ...]:
    return tuple(_value(label, key) for key in LABELS)


def round_of(label: Label) -> tuple[str, ...] | None:
    """Its date, series and round. Without those two, a date with tables has one for each time."""
    date, series, number, table = identity(label)
    if _PHASE.fullmatch(number) or (not number and _PHASE.fullmatch(series)):
        return None
    if series or number:
        return date, series, number
    return (date, "", "", _value(label, TIME)) if date and table else None


def number_of(label: Label) -> tuple[str, ...]:
    """Its round without the date, by whichever word: "Serie 2" may be another sheet's "R2"."""
    return tuple(filter(None, (round_of(label) or ())[1:3]))


def as_a_round(label: Label, stage: Stage | None) -> Round | None:
    """The rounds go by their dates and numbers, and a knockout's come last."""
    if stage:
        return Round((1, -stage.left), excerpt(stage.name))
    if not (own := round_of(label)):
        return None
    key = (value.zfill(4) for value in (own[0], *number_of(label), *own[3:]))
    return Round((0, *key), as_text({k: part for k, part in label.items() if k != "table"}))


def table_of(label: Label) -> tuple[str, ...] | None:
    """One table in one round. Within a mere date, a table may be used again and again."""
    _, series, number, table = identity(label)
    if not (table and (series or number) and (in_round := round_of(label))):
        return None
    return (*in_round, table, _value(label, TIME), _value(label, VENUE))


def stage_in(label: Label, before: Stage | None = None) -> Stage | None:
    """The round of a knockout that it names. `before` is that of the match above."""
    names = (label[key].value for key in ("round", "series") if key in label)
    return next(filter(None, (stage_of(name) or final_after(before, name) for name in names)), None)


def is_in_a_phase(label: Label) -> bool:
    return any(_PHASE.fullmatch(_value(label, key)) for key in ("round", "series"))


def _value(label: Label, key: str) -> str:
    return _plain(label[key].value) if key in label else ""


@lru_cache(maxsize=1024)
def _plain(value: str) -> str:
    """A cell's format can make "01" or "1.0" of a 1, and spells a date in several ways."""
    text = " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    if date := re.fullmatch(r"(\d{1,2})\.(\d{1,2})\.(?:20)?(\d\d)", text):
        return f"20{date[3]}-{date[2]:0>2}-{date[1]:0>2}"
    if number := numerals.value_of(text.rstrip(".")):
        return str(number)
    return re.sub(r"\A(\d+)(?:[.,]0*|st|nd|rd|th)?\Z", r"\1", text).lstrip("0")


def as_text(label: Label) -> str:
    parts = ((key, label[key]) for key in LABELS if key in label)
    return ", ".join(
        f"{'' if key == 'date' else part.heading} {excerpt(part.value)}".lstrip()
        for key, part in parts
    )
