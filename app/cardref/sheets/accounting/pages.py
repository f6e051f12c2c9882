"""Standings on a worksheet of their own. They are compared with the games, and not counted."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.sheets.accounting.records import Scope, over
from cardref.sheets.accounting.standings import Table, compare_table
from cardref.sheets.findings import Additions, CheckedSheet
from cardref.sheets.game import SheetGame
from cardref.sheets.grid import Grid
from cardref.sheets.layout import Checked


class Page(NamedTuple):
    file: str
    grid: Grid
    tables: Sequence[Table]
    # By their indexes, the sheets that it may sum up: its workbook's, or the last worksheet's.
    spans: Sequence[range]


def contradicted(
    pages: Sequence[Page], sheets: Sequence[Checked], game: SheetGame
) -> Iterator[tuple[Page, CheckedSheet]]:
    """Each that no games bear out, with a sheet to hold its findings."""

    @cache
    def scope(span: range) -> Scope:
        return over([each for at in paced(span) for each in sheets[at].meetings], game)

    for page in pages:
        found = Additions()
        scopes = [scope(span) for span in (range(len(sheets)), *page.spans) if span]
        for table in paced(page.tables):
            compare_table(table, scopes, found)
        if found.slips or found.doubts:
            yield page, found.added_to(CheckedSheet.of_grid(page.file, page.grid, "standings"))
