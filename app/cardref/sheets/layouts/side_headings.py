"""The headings of a sheet on which each side has several columns, and the names over them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.cells import UnreadableCell, is_figure, word
from cardref.sheets.errors import unreadable
from cardref.sheets.grid import Grid, address
from cardref.sheets.harmless import is_particular
from cardref.sheets.headings import Headings, most_alike, sole_columns, top_rows
from cardref.sheets.layout import Tournament
from cardref.sheets.layouts.sides import ALIASES, SideColumns, Team, at

_Numbered: TypeAlias = tuple[int, Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class SideHeadings(Headings):
    teams: Sequence[Team]
    # The first row of the headings and the names.
    top: int


def of_teams(teams: Sequence[Team], top: int, row: int, needed: Sequence[str] = ()) -> SideHeadings:
    columns = {
        at(side, key): found[0]
        for side, team in enumerate(teams)
        for key, found in team.columns.items()
    }
    at_least_two = [*teams, *[Team("")] * (2 - len(teams))]
    missing = tuple(
        ALIASES.get(key, key)
        for team in at_least_two[:4]
        for key in needed
        if key not in team.columns
    )
    return SideHeadings(row, columns, missing, teams=teams, top=top)


def side_headings(grid: Grid, sides: SideColumns) -> SideHeadings | None:
    rows = [(0, ()), *top_rows(grid)]
    best = most_alike(
        found for upper, lower in pairwise(rows) for found in _headings_in(sides, upper, lower)
    )
    if best is None or best.missing or all(team.name for team in best.teams):
        return best
    # A title may stand between the names and the headings.
    lower = (best.row, grid.rows[best.row])
    above = [upper for upper in reversed(rows) if upper[0] < best.row]
    tries = (found for upper in above for found in _headings_in(sides, upper, lower))
    named = (each for each in tries if all(_may_be_a_team(team.name) for team in each.teams))
    return next((each for each in named if each.columns == best.columns), best)


def names_of(headings: SideHeadings, tournament: Tournament) -> tuple[str, ...]:
    teams = headings.teams
    for team in teams:
        sole_columns(headings.row, team.columns)
    for written in ([team.name for team in teams], tournament.players):
        with suppress(UnreadableCell):
            names = tuple(map(tournament.roster.name, written))
            if all(names) and len(set(names)) == len(names) == len(teams):
                return names
    cells = tuple(address(headings.row, min(team.columns.values())[0]) for team in teams)
    raise unreadable("no_team_names", cells=cells)


def without_page_heads(grid: Grid, headings: SideHeadings, sides: SideColumns) -> Grid:
    """Names and headings may be printed again, but those of other teams begin another game."""
    names = {word(team.name) for team in headings.teams}
    own = {tuple(grid.rows.get(index, ())) for index in (headings.top, headings.row)}
    below = [(index, cells) for index, cells in grid.rows.items() if index > headings.row]
    for upper, lower in paced(pairwise([(0, ()), *below])):
        for found in _headings_in(sides, upper, lower):
            others = {word(team.name) for team in found.teams} - names
            has_others = any(name and not name.isdigit() for name in others)
            is_under_a_hand = found.top != found.row and any(map(str.isdigit, upper[1]))
            if has_others and not found.missing and not is_under_a_hand:
                raise unreadable("second_game", row=found.top + 1)
    again = {index for index, cells in below if tuple(cells) in own}
    return replace(grid, rows={i: cells for i, cells in grid.rows.items() if i not in again})


def _may_be_a_team(name: str) -> bool:
    return bool(name) and not (is_figure(name) or is_particular(name) or labels.in_title([name]))


def _headings_in(sides: SideColumns, upper: _Numbered, lower: _Numbered) -> Iterator[SideHeadings]:
    (top, above), (index, cells) = upper, lower
    if sides.may_be_headings(cells):
        teams = sides.teams_in(cells, above)
        has_own_names = all(team.name and team.name in "".join(cells) for team in teams)
        yield of_teams(teams, index if has_own_names else top, index, sides.needed)
    if sides.may_be_headings(above):
        teams = sides.teams_in(sides.joined(above, cells), ())
        if sides.is_table(teams) and not any(word(team.name).isdigit() for team in teams):
            yield of_teams(teams, top, index, sides.needed)
