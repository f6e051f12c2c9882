"""A tournament: any number of matches, summed by name."""

from collections.abc import Sequence
from dataclasses import replace

from cardref.engine.errors import ConflictingFields, Defect, NoRuling, defect
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures
from cardref.tournaments.contest import MatchContest
from cardref.tournaments.faults import Faults, SizeCheck
from cardref.tournaments.matches import result_of
from cardref.tournaments.ranking import Ranking, Step, ranked
from cardref.tournaments.rounds import rounds_named


class Standings(Ranking):
    """The entrants, best first, and what is wrong with the sheets."""

    complete: bool
    errors: tuple[Defect, ...]
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]


def standings(
    contest: MatchContest,
    matches: Sequence[Figures],
    order: Sequence[Step] = (),
    *,
    check_size: SizeCheck,
) -> Standings:
    results, faults = [], Faults(check_size)
    rounds = rounds_named(match.get("round") for match in matches)
    for index, match in enumerate(paced(matches)):
        pointer = f"/matches/{index}"
        try:
            result, sheet = result_of(contest, match)
        except NoRuling as problem:
            raise problem.under(pointer) from None
        results.append(replace(result, round=rounds[index]))
        if sheet is not None:
            faults.add(pointer, sheet, () if sheet.rows else [defect("/sheet", "not_played")])
    kinds = {each.by_points: at for at, each in enumerate(results) if len(each.names) > 1}
    if len(kinds) > 1:
        raise ConflictingFields(defect(f"/matches/{max(kinds.values())}/names", "mixed_entrants"))
    ranking = ranked(results, order, lowest_wins=contest.lowest_wins)
    return Standings(**vars(ranking), **faults.verdict)
