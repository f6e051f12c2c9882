"""The deals' numbers, which show a row that was left out or typed twice."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from cardref.engine.pacing import paced
from cardref.sheets.cells import UnreadableCell, number
from cardref.sheets.findings import Finding, finding
from cardref.sheets.grid import Grid, address
from cardref.sheets.layout import Taken


def numbering_findings(grid: Grid, takens: Sequence[Taken]) -> Iterator[tuple[int, Finding]]:
    """Each with the index of its sheet."""
    numbered = [dict(_numbers(grid, taken)) for taken in paced(takens)]
    in_grid = [each for numbers in numbered for each in numbers.values()]
    # Where no number comes twice, they may run on through sheets whose rows are mixed.
    elsewhere = set(in_grid) if len(set(in_grid)) == len(in_grid) else set()
    for at, (taken, numbers) in enumerate(zip(paced(takens), numbered, strict=True)):
        column = taken.numbers or 0
        first: dict[tuple[str, ...], int] = {}
        for index in paced(numbers):
            if (earlier := first.setdefault(tuple(grid.rows[index]), index)) != index:
                said = finding("same_game", address(index, column), numbers[index], row=earlier + 1)
                yield at, said
        for index, earlier in _repeats(numbers, set(taken.passed)):
            if first[tuple(grid.rows[index])] == index:
                cell = address(index, column)
                yield at, finding("same_number", cell, numbers[index], row=earlier + 1)
        rows = {each: index for index, each in numbers.items()}
        gaps = [(a + 1, b) for a, b in pairwise(sorted(rows)) if a + 1 not in elsewhere]
        # Numbers that mostly leap are references, and count no deals.
        if 2 * sum(after - lacking for lacking, after in gaps) <= len(rows):
            for lacking, after in gaps:
                if lacking < after:
                    cell = address(rows[after], column)
                    yield at, finding("missing_game", cell, after, number=lacking)


def _repeats(numbers: Mapping[int, int], passed: Collection[int]) -> list[tuple[int, int]]:
    """Each row whose number an earlier one has, with that one. It may be its correction."""
    repeats, last = [], None
    seen: dict[int, int] = {}
    for index, each in paced(numbers.items()):
        # A new page or round may count from 1 again.
        if each == 1 and last != 1:
            seen.clear()
        if index not in passed and (earlier := seen.setdefault(each, index)) != index:
            repeats.append((index, earlier))
        last = each
    # Numbers that mostly repeat count rounds, and no deals.
    return repeats if 2 * len(repeats) < len(numbers) else []


def _numbers(grid: Grid, taken: Taken) -> Iterator[tuple[int, int]]:
    for row in taken.rows if taken.numbers is not None else ():
        cells = grid.rows[row.index]
        with suppress(UnreadableCell, IndexError):
            yield row.index, number(cells[taken.numbers or 0])
