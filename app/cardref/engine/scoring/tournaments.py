"""What tournaments have in any game: a knockout's rounds, and the faults of the sheets."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple, TypeAlias

from cardref.engine.errors import MAX_DEFECTS, Defect
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures, Sheet

# It gets each sheet's discrepancies and its pointer, and may refuse to go on by raising.
SizeCheck: TypeAlias = Callable[[list[Discrepancy], str], object]


class Stage(NamedTuple):
    """A round of a knockout: how many are `left` in it, and its `name` as it is written."""

    left: int
    name: str

    @property
    def is_for_third_place(self) -> bool:
        return self.left == 3

    def place(self, *, has_won: bool) -> int:
        """The worst place that is left for one who got no further."""
        if self.is_for_third_place:
            return 3 if has_won else 4
        return self.left // 2 if has_won else self.left


class Faults:
    def __init__(self, check_size: SizeCheck) -> None:
        self._check_size = check_size
        self._errors: list[Defect] = []
        self._wrong: list[Discrepancy] = []

    def add(self, pointer: str, sheet: Sheet[Any], of_the_whole: Iterable[Defect]) -> None:
        """A sheet's faults: those `of_the_whole`, its unscored rows, and its wrong figures."""
        of_rows = (each for row in sheet.rows if row.problem for each in row.problem.errors)
        defects = islice(chain(of_the_whole, of_rows), MAX_DEFECTS - len(self._errors))
        self._errors += (replace(each, pointer=pointer + each.pointer) for each in defects)
        # Not by `replace`, which is slower: unlike the defects, these are not capped.
        found = [
            Discrepancy(pointer + each.pointer, each.claimed, each.actual, each.carried)
            for each in sheet.discrepancies
        ]
        self._check_size(found, pointer)
        self._wrong += found

    @property
    def verdict(self) -> Figures:
        """The fields that all standings have."""
        return {
            "complete": not self._errors,
            "errors": tuple(self._errors),
            "agrees": not (self._errors or self._wrong),
            "discrepancies": tuple(self._wrong),
        }
