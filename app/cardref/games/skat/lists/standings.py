"""A tournament: any number of lists, summed by name."""

from collections.abc import Iterable, Iterator, Sequence

from cardref.engine.errors import Defect, ImpossibleState, NoRuling
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures
from cardref.games.skat import words
from cardref.games.skat.lists.keeping import SkatSheet, keep_list
from cardref.games.skat.lists.ranking import NO_TEAMS, ListResult, Ranking, Teams, rank_lists
from cardref.tournaments.faults import Faults, SizeCheck
from cardref.tournaments.rounds import rounds_named


class SkatStandings(Ranking):
    """The ranking, and what is wrong with the lists."""

    complete: bool
    errors: tuple[Defect, ...]
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]


def standings(
    lists: Sequence[Figures],
    teams: Teams = NO_TEAMS,
    loss_fees: Sequence[int] = (),
    *,
    check_size: SizeCheck,
) -> SkatStandings:
    """Score each list, which is a body of `score-game`, and rank the players."""
    ImpossibleState.raise_if(label_defects(sent.get("label") for sent in lists))
    scored, faults = [], Faults(check_size)
    rounds = rounds_named(sent.get("round") for sent in lists)
    for index, sent in enumerate(paced(lists)):
        pointer = f"/lists/{index}"
        try:
            sheet = keep_list(sent)
        except NoRuling as problem:
            raise problem.under(pointer) from None
        scored.append(ListResult.of(sheet.standings, rounds[index]))
        faults.add(pointer, sheet, _defects(sheet, sent.get("games")))
    return SkatStandings(**vars(rank_lists(scored, teams, loss_fees)), **faults.verdict)


def label_defects(labels: Iterable[str | None]) -> Iterator[Defect]:
    """A list that is handed in twice would count twice."""
    first: dict[str, int] = {}
    for index, label in enumerate(labels):
        if label is not None and first.setdefault(label, index) != index:
            yield words.defect(
                f"/lists/{index}/label", "duplicate_label", label=label, first=first[label]
            )


def _defects(sheet: SkatSheet, games: int | None) -> Iterator[Defect]:
    # A table that has not played its agreed games cannot yet be ranked against the others.
    if games is not None and sheet.outcome is None:
        yield words.defect("", "short_list", due=games, found=len(sheet.rows))
