"""What a check comes to, in the sentences that go wherever its standings go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cardref.messages.message import Worded, coded
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid

_ROWS_NAMED = 12


@dataclass(frozen=True)
class Sentence(Worded):
    """One sentence of a verdict."""


def sentence(key: str, /, **params: Any) -> Sentence:
    return Sentence(*coded("verdict", key, params))


def on_hidden_rows(place: str, grid: Grid) -> Iterator[Sentence]:
    """They count, since a filter hides rows too."""
    if hidden := [str(index + 1) for index in grid.hidden_rows]:
        rows = (*hidden[:_ROWS_NAMED], *["..."] * (len(hidden) > _ROWS_NAMED))
        yield sentence("hidden_rows", file=place, count=len(hidden), rows=rows)


def on_sheets(sheets: Sequence[CheckedSheet]) -> Iterator[Sentence]:
    slips = sum(not each.carried for sheet in sheets for each in sheet.findings)
    games, figures = sum(each.games for each in sheets), sum(each.figures for each in sheets)
    counts = {"sheets": len(sheets), "games": games, "figures": figures}
    if not all(sheet.complete for sheet in sheets):
        yield sentence("slips", slips=slips, **counts)
        yield sentence("incomplete")
    elif any(sheet.findings for sheet in sheets):
        yield sentence("slips", slips=slips, **counts)
        yield sentence("true_figures")
    else:
        yield sentence("agrees" if games and figures else _why_not(games), **counts)


def _why_not(games: int) -> str:
    return "nothing_compared" if games else "no_games"
