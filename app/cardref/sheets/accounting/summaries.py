"""Figures outside the games: each is a column's sum, or an entrant's own, or else unexplained."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import message
from cardref.sheets import harmless
from cardref.sheets.accounting.records import Records
from cardref.sheets.accounting.standings import MEANINGS
from cardref.sheets.cells import UnreadableCell, number, word
from cardref.sheets.findings import Additions, wrong_value
from cardref.sheets.grid import address
from cardref.sheets.layout import Taken

# More figures than these sum nothing up, and are not worth the search for a meaning.
MOST_IN_A_ROW, _MOST_IN_A_GRID = 30, 20_000
# Between two, these are what their wins or points look like if they are swapped.
_MIRRORED = ("losses", "points_against", "rank", "rank_at_worst")


class Figure(NamedTuple):
    row: int
    column: int
    text: str
    # It stands before a name, in a table of totals.
    is_place: bool = False


class _Claim(NamedTuple):
    """A figure on the sheet `at`, and what each thing that it may be comes to."""

    at: int
    figure: Figure
    readings: Mapping[str, int]
    # Whose it is; nobody's if it is a column's sum.
    name: str = ""
    is_a_sum: bool = False

    @property
    def written(self) -> int | None:
        with suppress(UnreadableCell):
            return number(self.figure.text)
        return None


class Summaries:
    """Is told a grid's rows from the top down. Figures side by side must all mean the same."""

    def __init__(self, takens: Sequence[Taken], records: Records) -> None:
        self._takens, self._records = takens, records
        self._names = {word(name): name for each in paced(takens) for name in each.summaries}
        self._uncounted: list[Sequence[str]] = []
        # Each column's sum since the last row of sums and since the top, and its last figure.
        self._sums: dict[str, Counter[int]] = {key: Counter() for key in ("part", "whole", "last")}
        self._is_after_sums, self._claims_left = False, _MOST_IN_A_GRID
        self._groups: defaultdict[Hashable, list[_Claim]] = defaultdict(list)
        self._unexplained: set[int] = set()

    def count(self, cells: Sequence[str]) -> None:
        """A game's row. Most grids have no sums, so nothing is added up until one is met."""
        self._uncounted.append(cells)

    def begin_a_page(self) -> None:
        self._uncounted.append(())

    def add(self, at: int, index: int, cells: Sequence[str], figures: Sequence[Figure]) -> None:
        self._claims_left -= len(figures)
        if len(figures) > MOST_IN_A_ROW or self._claims_left < 0:
            self._unexplained.add(index)
            return
        self._catch_up()
        taken, is_sums = self._takens[at], harmless.says_sum(cells)
        is_penalty = any(map(harmless.says_penalty, cells))
        names = {c: name for c, cell in enumerate(cells) if (name := self._names.get(word(cell)))}
        for figure in figures:
            column = figure.column
            sums = {key: self._sums[key][column] for key in ("part", "whole")}
            if is_penalty:
                self._unexplained.add(index)
            elif owner := taken.owners.get(column):
                so_far = {"last": self._sums["last"][column], **sums}
                own = _under(cells, self._of(taken, owner[0]), len(taken.summaries))
                claim = _Claim(at, figure, own | so_far, owner[0])
                self._groups[index, owner[1]].append(claim)
            elif names:
                name = names[max((c for c in names if c < column), default=min(names))]
                readings = self._of(taken, name) | (sums if is_sums else {})
                if figure.is_place:
                    readings = {key: n for key, n in readings.items() if key.startswith("rank")}
                self._groups[index if is_sums else None, at, column].append(
                    _Claim(at, figure, readings, name, is_sums)
                )
            elif is_sums or _Claim(at, figure, sums).written in sums.values():
                self._groups[index, column].append(_Claim(at, figure, sums, is_a_sum=True))
            else:
                self._unexplained.add(index)
        self._is_after_sums = True

    def compare(self, additions: Sequence[Additions]) -> list[int]:
        """Adds each wrong figure to its sheet. Gives the rows that nothing explains."""
        for claims in paced(self._groups.values()):
            for claim, actual in self._explained(claims):
                additions[claim.at].figures += 1
                if claim.written != actual:
                    cell = address(claim.figure.row, claim.figure.column)
                    key = "working.summary" if claim.name else "working.column_sum"
                    found = Discrepancy("", claim.written, actual)
                    working = message(key, name=claim.name, sum=actual)
                    additions[claim.at].slips.append(wrong_value(cell, found, working))
        return sorted(self._unexplained)

    def _explained(self, claims: Sequence[_Claim]) -> Iterator[tuple[_Claim, int]]:
        """By the reading that most of them bear out. A sum is its column's, whatever it says."""
        hits = Counter(
            key for each in claims for key, true in each.readings.items() if true == each.written
        )
        reading, count = max(hits.items(), key=lambda each: each[1], default=("part", 0))
        for claim in claims:
            is_clear = 2 * count > len(claims) or (claim.is_a_sum and not count)
            if is_clear and claim.written is not None and reading in claim.readings:
                yield claim, claim.readings[reading]
            else:
                self._unexplained.add(claim.figure.row)

    def _of(self, taken: Taken, name: str) -> dict[str, int]:
        in_all = self._records.in_all.get(word(name), {})
        return {**taken.summaries.get(name, {}), **{f"{k} in all": n for k, n in in_all.items()}}

    def _catch_up(self) -> None:
        part, whole, last = self._sums.values()
        for cells in paced(self._uncounted):
            if self._is_after_sums or not cells:
                part.clear()
            self._is_after_sums = False
            for column, cell in enumerate(cells):
                if cell and (figure := worth(cell)) is not None:
                    part[column] += figure
                    whole[column] += figure
                    last[column] = figure
        self._uncounted.clear()


def _under(cells: Sequence[str], readings: dict[str, int], entrants: int) -> dict[str, int]:
    """Those that a row's label leaves open, so that its slips cannot pass for another figure."""
    label = next(filter(None, cells))
    keys = MEANINGS.get(word(label), ())
    kinds = {key: key.removesuffix(" in all") for key in readings}
    # A total may be one of wins too.
    if "total" not in keys and (own := {k: readings[k] for k in kinds if kinds[k] in keys}):
        return own
    may_be_swapped = entrants == 2 and not harmless.says_ruling(label)
    return {k: n for k, n in readings.items() if not (may_be_swapped and kinds[k] in _MIRRORED)}


@lru_cache(maxsize=4096)
def worth(text: str) -> int | None:
    """What a cell adds to its column's sum. A tick is one, and `nil+4` is four."""
    figures = []
    for part in text.split("+", 2):
        with suppress(UnreadableCell):
            figures.append(1 if harmless.is_tick(part) else number(part))
    return sum(figures) if figures else None
