"""A tournament: any number of matches, summed by name."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardref.engine.errors import MAX_DEFECTS, Defect, NoRuling, defect
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures
from cardref.games.spades.scoring.sheet import SpadesSheet
from cardref.games.spades.tournament.matches import result_of
from cardref.games.spades.tournament.ranking import DEFAULT_ORDER, Step, TeamStanding, ranked
from cardref.values import Value


class SpadesStandings(Value):
    """The teams, best first, and what is wrong with the sheets."""

    standings: tuple[TeamStanding, ...]
    complete: bool
    errors: tuple[Defect, ...]
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]


def standings(
    matches: Iterable[Figures],
    order: Sequence[Step] = DEFAULT_ORDER,
    *,
    check_size: Callable[[list[Discrepancy], str], object],
) -> SpadesStandings:
    """`check_size` gets each sheet's discrepancies and its pointer, and may refuse by raising."""
    results = []
    errors: list[Defect] = []
    wrong: list[Discrepancy] = []
    for index, match in enumerate(paced(matches)):
        pointer = f"/matches/{index}"
        try:
            result, sheet = result_of(match)
        except NoRuling as problem:
            raise problem.under(pointer) from None
        results.append(result)
        if sheet is not None:
            defects = islice(_defects(sheet), MAX_DEFECTS - len(errors))
            errors += (replace(each, pointer=pointer + each.pointer) for each in defects)
            found = [replace(each, pointer=pointer + each.pointer) for each in sheet.discrepancies]
            check_size(found, pointer)
            wrong += found
    return SpadesStandings(
        standings=ranked(results, order),
        complete=not errors,
        errors=tuple(errors),
        agrees=not (errors or wrong),
        discrepancies=tuple(wrong),
    )


def _defects(sheet: SpadesSheet) -> Iterator[Defect]:
    if not sheet.rows:
        yield defect("/sheet", "not_played")
    for row in sheet.rows:
        if row.problem is not None:
            yield from row.problem.errors
