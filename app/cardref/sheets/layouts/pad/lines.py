"""The rows of a pad, as far as they can be made out before it is known what the figures are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from cardref.sheets import harmless, labels
from cardref.sheets.cells import UnreadableCell, is_blank, is_figure, number, word
from cardref.sheets.headings import Row
from cardref.sheets.layouts.sides import POINTS, SCORES, at

_MOST_POINTS = 1_000_000


class Kind(Enum):
    HAND = auto()
    SUMS = auto()
    PENALTY = auto()
    # Figures under another label, such as a bonus or the places.
    OTHER = auto()


@dataclass(frozen=True)
class Line:
    """`running` has figures only where each side `has_both` columns."""

    row: Row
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

    @property
    def first_cell(self) -> str:
        keys = list(self.row.columns)
        written = (key for key in keys if not is_blank(self.row.text(key)))
        return self.row.cell(min(list(written) or keys, key=self.row.columns.__getitem__))

    @property
    def as_read(self) -> Row:
        """Of a row that is no hand, only the sides' figures are."""
        own = {
            k: c for k, c in self.row.columns.items() if k.startswith((f"{POINTS}/", f"{SCORES}/"))
        }
        return replace(self.row, columns=own)


def lines_in(rows: Iterable[Row], sides: int, numbers: int | None) -> Iterator[Line]:
    """`numbers` is the column that counts the hands. A row of words alone is left out."""
    for row in rows:
        cells = row.grid.rows[row.index]
        label = _label(row, numbers)
        is_numbered = numbers is not None and label.rstrip(".").lstrip("0").isdecimal()
        has_figures = any(is_figure(row.text(key)) for key in row.columns)
        has_more = any(
            not is_blank(row.text(k)) for k in row.columns if not k.startswith((POINTS, SCORES))
        )
        is_struck = all(is_blank(row.text(key)) for key in row.columns if "/" in key)
        if is_numbered or has_figures or (is_struck and has_more and not labels.in_title(cells)):
            yield _line(row, sides, _kind(label, is_numbered=is_numbered), is_numbered, has_more)


def _label(row: Row, numbers: int | None) -> str:
    """Its number, or the words before its figures. Those after them may say that it has sums."""
    cells, taken = row.grid.rows[row.index], set(row.columns.values())
    if numbers is not None and (own := "".join(cells[numbers : numbers + 1])):
        return own
    first = min(column for key, column in row.columns.items() if "/" in key)
    free = [
        (column, c) for column, c in enumerate(cells) if column not in taken or not is_figure(c)
    ]
    said = (c for _, c in free if harmless.TOTALS_LABELS.get(word(c)) or _is_a_penalty(c))
    return next(said, "") or (
        "" if numbers is not None or first != 1 else cells[0] if 0 not in taken else ""
    )


def _is_a_penalty(label: str) -> bool:
    return (
        len(label.split()) <= 2
        and harmless.says_penalty(label)
        and not any(map(str.isdigit, label))
    )


def _kind(label: str, *, is_numbered: bool) -> Kind:
    if is_numbered or not label:
        return Kind.HAND
    if _is_a_penalty(label):
        return Kind.PENALTY
    if word(label) in harmless.TOTALS_LABELS or harmless.says_sum([label]):
        return Kind.SUMS
    is_a_number = (
        sum(map(str.isalpha, label)) <= len("round")
        and label[-1].isdigit()
        and not harmless.says_ruling(label)
    )
    return Kind.HAND if is_a_number or is_figure(label) else Kind.OTHER


def _line(row: Row, sides: int, kind: Kind, is_numbered: bool, has_more: bool) -> Line:
    faults = []

    def figure(key: str) -> int | None:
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
    return Line(row, kind, is_numbered, has_both, figures, running, faults, has_more)


def _key(row: Row, side: int) -> str:
    return at(side, POINTS if at(side, POINTS) in row.columns else SCORES)
