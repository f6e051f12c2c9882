"""The rows of a pad, as far as they can be made out before it is known what the figures are."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from cardref.sheets import harmless, labels
from cardref.sheets.cells import UnreadableCell, is_blank, is_figure, number, word
from cardref.sheets.headings import Row
from cardref.sheets.layouts.sides import POINTS, SCORES, at

_MOST_POINTS = 1_000_000
_BONUS = re.compile(r"bonus|boni|box|pramie|shutout|schneider|^(lines?|game|spiel|partie)$")
SUBTOTAL = ("subtotal", "zwischensumme")
_LONGEST_WORD_FOR_A_HAND = len("round")


class Kind(Enum):
    HAND = auto()
    SUMS = auto()
    PENALTY = auto()
    BONUS = auto()
    # Figures under another label, such as the places.
    OTHER = auto()


class Written(NamedTuple):
    side: int
    cell: str
    figure: int


@dataclass(frozen=True)
class Line:
    """`running` has figures only where each side `has_both` columns."""

    row: Row
    label: str
    kind: Kind
    is_numbered: bool
    has_both: bool
    figures: Sequence[int | None]
    running: Sequence[int | None]
    faults: Sequence[UnreadableCell]
    # Whether it has a bid, a game or the like besides.
    has_more: bool

    def cell(self, side: int) -> str:
        return self.row.cell(_key(self.row, side))

    def fault(self, side: int, case: str) -> UnreadableCell:
        return self.row.fault(_key(self.row, side), case)

    @property
    def may_be_played(self) -> bool:
        has_points = any(self.figures) or any(self.running)
        return self.kind is Kind.HAND and (has_points or self.has_more or bool(self.faults))

    @property
    def is_a_subtotal(self) -> bool:
        return word(self.label).startswith(SUBTOTAL)

    @property
    def written(self) -> list[Written]:
        own = [Written(s, self.cell(s), n) for s, n in enumerate(self.figures) if n is not None]
        totals = ((side, n) for side, n in enumerate(self.running) if n is not None)
        return own + [Written(side, self.row.cell(at(side, SCORES)), n) for side, n in totals]

    def fitting(self, totals: Sequence[int]) -> int:
        """How many of its figures are these."""
        return sum(each.figure == totals[each.side] for each in self.written)

    @property
    def first_cell(self) -> str:
        keys = list(self.row.columns)
        written = (key for key in keys if not is_blank(self.row.text(key)))
        return self.row.cell(min(list(written) or keys, key=self.row.columns.__getitem__))

    @property
    def as_read(self) -> Row:
        """Of a row that is no hand, only the sides' figures are."""
        own = {key: column for key, column in self.row.columns.items() if _is_a_score(key)}
        return replace(self.row, columns=own)


@dataclass(frozen=True)
class Form:
    """What holds for every row of a game."""

    sides: int
    # The column that counts the hands.
    numbers: int | None
    # Under a heading such as Dealer or Date: those of the first column's cells that label nothing.
    margin: Collection[str]
    sitting_out: Collection[str]


def lines_in(rows: Iterable[Row], form: Form) -> Iterator[Line]:
    """A row of words alone is left out."""
    for row in rows:
        label = _label(row, form)
        is_numbered = form.numbers is not None and label.rstrip(".").lstrip("0").isdecimal()
        written = [key for key in row.columns if not is_blank(row.text(key))]
        has_figures = any(is_figure(row.text(key)) for key in written)
        has_more = not all(map(_is_a_score, written))
        # As when a deal is passed in.
        has_only_its_game = has_more and not any(map(_is_a_sides, written))
        is_a_deal = has_only_its_game and not labels.in_title(row.grid.rows[row.index])
        if is_numbered or has_figures or is_a_deal:
            yield _line(row, form, label, is_numbered=is_numbered, has_more=has_more)


def _is_a_sides(key: str) -> bool:
    return "/" in key


def _is_a_score(key: str) -> bool:
    return key.startswith((f"{POINTS}/", f"{SCORES}/"))


def _label(row: Row, form: Form) -> str:
    """Its number, or the words before its figures. Those after them may say that it has sums."""
    cells, taken = row.grid.rows[row.index], set(row.columns.values())
    if form.numbers is not None and (own := row.grid.text(row.index, form.numbers)):
        return own
    for column, cell in enumerate(cells):
        is_free = column not in taken or not is_figure(cell)
        if is_free and (harmless.TOTALS_LABELS.get(word(cell)) or _is_a_penalty(cell)):
            return cell
    first = min(column for key, column in row.columns.items() if _is_a_sides(key))
    if form.numbers is not None or first != 1 or 0 in taken:
        return ""
    return "" if cells[0] in form.margin else cells[0]


def _is_a_penalty(label: str) -> bool:
    return (
        len(label.split()) <= 2
        and harmless.says_penalty(label)
        and not any(map(str.isdigit, label))
    )


def kind_of(label: str) -> Kind:
    if not label:
        return Kind.HAND
    if _is_a_penalty(label):
        return Kind.PENALTY
    if word(label) in harmless.TOTALS_LABELS or harmless.says_sum([label, *label.split()[-1:]]):
        return Kind.SUMS
    if is_figure(label) or _names_a_hand(label):
        return Kind.HAND
    return Kind.BONUS if _BONUS.search(word(label)) else Kind.OTHER


def _names_a_hand(label: str) -> bool:
    """As "Hand 3" does."""
    is_short = sum(map(str.isalpha, label)) <= _LONGEST_WORD_FOR_A_HAND
    return is_short and label[-1].isdigit() and not harmless.says_ruling(label)


def _line(row: Row, form: Form, label: str, *, is_numbered: bool, has_more: bool) -> Line:
    kind, sides = Kind.HAND if is_numbered else kind_of(label), form.sides
    faults = []

    def figure(key: str) -> int | None:
        if word(row.text(key)) in form.sitting_out:
            return None
        try:
            if kind is not Kind.HAND and harmless.says_sum([row.text(key)]):
                return None
            if abs((read := row.read(key, number)) or 0) > _MOST_POINTS:
                raise row.fault(key, "too_large")
        except UnreadableCell as error:
            faults.append(error)
            return None
        return read

    has_both = at(0, POINTS) in row.columns and at(0, SCORES) in row.columns
    figures = [figure(_key(row, side)) for side in range(sides)]
    running = [figure(at(side, SCORES)) if has_both else None for side in range(sides)]
    return Line(row, label, kind, is_numbered, has_both, figures, running, faults, has_more)


def _key(row: Row, side: int) -> str:
    return at(side, POINTS if at(side, POINTS) in row.columns else SCORES)
