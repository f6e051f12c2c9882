"""A tournament: any number of matches, summed by name."""

from collections.abc import Iterable, Sequence

from cardref.engine.errors import Defect, NoRuling
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures
from cardref.engine.scoring.tournaments import Faults, SizeCheck
from cardref.games.spades import words
from cardref.games.spades.tournament.matches import result_of
from cardref.games.spades.tournament.ranking import DEFAULT_ORDER, SpadesStanding, Step, ranked
from cardref.values import Value


class SpadesStandings(Value):
    """The teams, best first, and what is wrong with the sheets."""

    standings: tuple[SpadesStanding, ...]
    complete: bool
    errors: tuple[Defect, ...]
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]


def standings(
    matches: Iterable[Figures], order: Sequence[Step] = DEFAULT_ORDER, *, check_size: SizeCheck
) -> SpadesStandings:
    results, faults = [], Faults(check_size)
    for index, match in enumerate(paced(matches)):
        pointer = f"/matches/{index}"
        try:
            result, sheet = result_of(match)
        except NoRuling as problem:
            raise problem.under(pointer) from None
        results.append(result)
        if sheet is not None:
            faults.add(pointer, sheet, () if sheet.rows else [words.defect("/sheet", "not_played")])
    return SpadesStandings(standings=ranked(results, order), **faults.verdict)
