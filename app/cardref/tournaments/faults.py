"""What is wrong with the sheets of a tournament."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any, TypeAlias

from cardref.engine.errors import MAX_DEFECTS, Defect
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures, Sheet

# It gets each sheet's discrepancies and its pointer, and may refuse to go on by raising.
SizeCheck: TypeAlias = Callable[[list[Discrepancy], str], object]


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
