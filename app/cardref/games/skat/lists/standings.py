"""A tournament: any number of lists, summed by name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar, cast

from cardref.engine.errors import MAX_DEFECTS, Defect, NoRuling, defect
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures, keep_sheet
from cardref.games.skat.lists.accounts import Account, Standing, ranked
from cardref.games.skat.lists.keeping import SkatScorekeeper, SkatSheet
from cardref.values import Value

Finding = TypeVar("Finding", Defect, Discrepancy)


class SkatStandings(Value):
    """The players, best first, and what is wrong with the lists."""

    standings: tuple[Standing, ...]
    complete: bool
    errors: tuple[Defect, ...]
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]


def standings(
    lists: Iterable[Figures], check_size: Callable[[list[Discrepancy], str], object] | None = None
) -> SkatStandings:
    """Score each list, which is a `sheet` with its heading, and rank the players.

    `check_size` gets each list's discrepancies and its pointer, and may refuse to go on by raising.
    """
    accounts: defaultdict[str, Account] = defaultdict(Account)
    errors: list[Defect] = []
    wrong: list[Discrepancy] = []
    for index, sent in enumerate(paced(lists)):
        pointer = f"/lists/{index}"
        try:
            sheet = cast("SkatSheet", keep_sheet(SkatScorekeeper(sent), sent["sheet"]))
        except NoRuling as problem:
            raise problem.under(pointer) from None
        for player in sheet.standings:
            accounts[player.name] += player.account
        defects = _defects(sheet, sent.get("games"))
        errors += _under(pointer, islice(defects, MAX_DEFECTS - len(errors)))
        found = _under(pointer, sheet.discrepancies)
        if check_size is not None:
            check_size(found, pointer)
        wrong += found
    players = ranked(accounts, list(accounts.values()))
    return SkatStandings(
        standings=tuple(sorted(players, key=lambda player: player.rank)),
        complete=not errors,
        errors=tuple(errors),
        agrees=not (errors or wrong),
        discrepancies=tuple(wrong),
    )


def _defects(sheet: SkatSheet, games: int | None) -> Iterator[Defect]:
    # A table that has not played its agreed games cannot yet be ranked against the others.
    if games is not None and len(sheet.rows) < games:
        yield defect("", "short_list", due=games, found=len(sheet.rows))
    for row in sheet.rows:
        if row.problem is not None:
            yield from row.problem.errors


def _under(pointer: str, findings: Iterable[Finding]) -> list[Finding]:
    return [replace(each, pointer=pointer + each.pointer) for each in findings]
