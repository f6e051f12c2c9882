"""What a check comes to, in the sentences that go wherever its standings go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from cardref.messages.message import Worded, coded
from cardref.sheets import labels
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.layout import Meeting

_ROWS_NAMED = 12


@dataclass(frozen=True)
class Sentence(Worded):
    """One sentence of a verdict."""


def sentence(key: str, /, **params: Any) -> Sentence:
    return Sentence(*coded("verdict", key, params))


def on_hidden_rows(place: str, grid: Grid) -> Iterator[Sentence]:
    """They count, since a filter hides rows too."""
    if hidden := [str(index + 1) for index in grid.hidden_rows]:
        yield sentence("hidden_rows", file=place, count=len(hidden), rows=_first_of(hidden))


def on_sheets(sheets: Sequence[CheckedSheet]) -> Iterator[Sentence]:
    slips = sum(not each.carried for sheet in sheets for each in sheet.findings)
    games, figures = sum(each.games for each in sheets), sum(each.figures for each in sheets)
    counts = {"sheets": len(sheets), "games": games, "figures": figures}
    of = ".results" if games and all(e.layout == "results" for e in sheets if e.games) else ""
    if not all(sheet.complete for sheet in sheets):
        yield sentence(f"slips{of}", slips=slips, **counts)
        yield sentence("incomplete")
    elif any(sheet.findings for sheet in sheets):
        yield sentence(f"slips{of}", slips=slips, **counts)
        yield sentence("true_figures")
    else:
        yield sentence(("agrees" if games and figures else _why_not(games)) + of, **counts)


def on_lengths(meetings: Sequence[Meeting]) -> Iterator[Sentence]:
    """Lists that are shorter than another of their round."""
    timed = [(labels.round_of(e.label), e.length, e) for e in meetings if e.length is not None]
    longest: dict[object, float] = {}
    for in_round, length, _ in timed:
        longest[in_round] = max(length, longest.get(in_round, 0))
    short = (each for in_round, length, each in timed if in_round and length < longest[in_round])
    for each in islice(short, _ROWS_NAMED):
        yield sentence("short_list", label=labels.as_text(each.label), names=each.names)


def on_entrants(
    standings: Sequence[Any], *, is_listed: bool, in_rounds: bool
) -> Iterator[Sentence]:
    """Those who have played less than others, where that tells on their rank."""
    most = max((each.played for each in standings), default=0)
    absent = [each.name for each in standings if is_listed and most and not each.played]
    by_points = in_rounds and bool(standings) and standings[0].total is not None
    fewer = [each.name for each in standings if by_points and 0 < each.played < most]
    for key, names in (("no_result", absent), ("fewer_rounds", fewer)):
        if names:
            yield sentence(key, names=_first_of(names), count=len(names))


def _first_of(texts: Sequence[str]) -> tuple[str, ...]:
    return (*texts[:_ROWS_NAMED], *["..."] * (len(texts) > _ROWS_NAMED))


def _why_not(games: int) -> str:
    return "nothing_compared" if games else "no_games"
