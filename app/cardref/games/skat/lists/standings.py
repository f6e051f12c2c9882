"""A tournament: any number of lists, summed by name."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from cardref.engine.errors import MAX_DEFECTS, Defect, ImpossibleState, NoRuling, defect
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures
from cardref.games.skat.lists.keeping import SkatSheet, keep_list
from cardref.games.skat.lists.ranking import NO_TEAMS, Ranking, Teams, rank_lists

Finding = TypeVar("Finding", Defect, Discrepancy)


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
    check_size: Callable[[list[Discrepancy], str], object] | None = None,
) -> SkatStandings:
    """Score each list, which is a body of `score-game`, and rank the players.

    `check_size` gets each list's discrepancies and its pointer, and may refuse to go on by raising.
    """
    ImpossibleState.raise_if(label_defects(sent.get("label") for sent in lists))
    scored = []
    errors: list[Defect] = []
    wrong: list[Discrepancy] = []
    for index, sent in enumerate(paced(lists)):
        pointer = f"/lists/{index}"
        try:
            sheet = keep_list(sent)
        except NoRuling as problem:
            raise problem.under(pointer) from None
        scored.append(sheet.standings)
        defects = _defects(sheet, sent.get("games"))
        errors += _under(pointer, islice(defects, MAX_DEFECTS - len(errors)))
        found = _under(pointer, sheet.discrepancies)
        if check_size is not None:
            check_size(found, pointer)
        wrong += found
    return SkatStandings(
        **vars(rank_lists(paced(scored), teams, loss_fees)),
        complete=not errors,
        errors=tuple(errors),
        agrees=not (errors or wrong),
        discrepancies=tuple(wrong),
    )


def label_defects(labels: Iterable[str | None]) -> Iterator[Defect]:
    """A list that is handed in twice would count twice."""
    first: dict[str, int] = {}
    for index, label in enumerate(labels):
        if label is not None and first.setdefault(label, index) != index:
            yield defect(
                f"/lists/{index}/label", "duplicate_label", label=label, first=first[label]
            )


def _defects(sheet: SkatSheet, games: int | None) -> Iterator[Defect]:
    # A table that has not played its agreed games cannot yet be ranked against the others.
    if games is not None and sheet.outcome is None:
        yield defect("", "short_list", due=games, found=len(sheet.rows))
    for row in sheet.rows:
        if row.problem is not None:
            yield from row.problem.errors


def _under(pointer: str, findings: Iterable[Finding]) -> list[Finding]:
    return [replace(each, pointer=pointer + each.pointer) for each in findings]
