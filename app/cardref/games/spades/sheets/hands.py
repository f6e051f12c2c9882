"""Spades, a row for each hand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import cast

from cardref.engine.pacing import paced
from cardref.engine.scoring.sheets import Figures
from cardref.english import excerpt
from cardref.games.spades import words
from cardref.games.spades.rules.rulebook import RULEBOOK, SpadesRules
from cardref.games.spades.scoring.sheet import SpadesSheet
from cardref.games.spades.sheets.games_in_a_grid import Game, games_in
from cardref.games.spades.sheets.hand_findings import HandFindings
from cardref.games.spades.sheets.hand_rows import HAND_BAGS, Hand, HandRows, Subtotal, at
from cardref.games.spades.sheets.labels import title_above
from cardref.games.spades.sheets.meetings import meeting, summaries
from cardref.games.spades.sheets.teams import (
    ADJUSTMENTS,
    BAGS,
    BID,
    NEEDED,
    POINTS,
    RENEGES,
    SCORES,
    TRICKS,
    Team,
    is_table,
    joined,
    may_be_headings,
    teams_in,
)
from cardref.games.spades.tournament.matches import Result, result_of
from cardref.sheets import labels
from cardref.sheets.cells import UnreadableCell, is_figure, word
from cardref.sheets.errors import unreadable
from cardref.sheets.findings import CheckedSheet, Finding, Note, note
from cardref.sheets.grid import Grid, address, in_reading_order
from cardref.sheets.harmless import is_particular
from cardref.sheets.headings import Headings, Row, most_alike, sole_columns, top_rows
from cardref.sheets.layout import Checked, Layout, Outcome, Taken, Tournament

# Other things that people keep under a heading, and the note that says so.
_OTHER_USES = (
    (BAGS, HAND_BAGS, "bags_by_hand"),
    (POINTS, SCORES, "score_is_running"),
    (SCORES, POINTS, "total_is_by_hand"),
)
# One mistyped figure must never change how its column is read.
_SLIPS_EXPLAINED = 2
_PRICED = frozenset(("bag", "bags", "sandbag", "sandbags", "sandbagging", "nil", "set", "boston"))
_ANYONES_NAME = re.compile(r"we|they|us|them|wir|ihr|sie|ns|ew|(team|mannschaft)?[ab12]")


@dataclass(frozen=True, kw_only=True)
class _TeamHeadings(Headings):
    teams: Sequence[Team]
    # The first row of the headings and the names.
    top: int


@dataclass(frozen=True)
class _Reading:
    """The sheet, checked with one meaning for each column."""

    columns: Mapping[str, int]
    result: Result
    sheet: SpadesSheet
    findings: Sequence[Finding]
    notes: Sequence[Note]
    rows: HandRows

    @property
    def slips(self) -> int:
        return sum(not each.carried for each in self.findings)

    @property
    def figures(self) -> int:
        hands = (each for each in self.rows.entries if isinstance(each, Hand))
        in_hands = (
            len(hand.hand_bags)
            + sum(len(c) - c.count(None) for c in hand.facts["claimed"].values())
            for hand, row in zip(hands, self.sheet.rows, strict=True)
            if row.problem is None
        )
        subtotals = (each for each in self.rows.entries if isinstance(each, Subtotal))
        return sum(in_hands) + sum(len(each.figures) for each in subtotals)


class HandsLayout(Layout):
    name = "hands"
    heading_rows = 2

    def headings(self, grid: Grid) -> Headings | None:
        rows = [(0, ()), *top_rows(grid)]
        best = most_alike(
            found for upper, lower in pairwise(rows) for found in _headings_in(upper, lower)
        )
        if best is None or best.missing or all(team.name for team in best.teams):
            return best
        # A title may stand between the names and the headings.
        lower = (best.row, grid.rows[best.row])
        above = [upper for upper in reversed(rows) if upper[0] < best.row]
        tries = (found for upper in above for found in _headings_in(upper, lower))
        named = (each for each in tries if all(_may_be_a_team(team.name) for team in each.teams))
        return next((each for each in named if each.columns == best.columns), best)

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        headings = cast("_TeamHeadings", headings)
        rules = RULEBOOK.rules_in({"rules": tournament.rules})
        names = _names(headings, rules, tournament)
        games = games_in(_without_page_heads(grid, headings), headings)
        title = title_above(grid, headings.top)
        for game in paced(games):
            reading = _likeliest_reading(game.rows, headings, rules, names)
            sheet = reading.sheet
            own = (title, labels.as_text(game.label), game.title) if len(games) > 1 else (title,)
            checked = CheckedSheet(
                file=file,
                worksheet=grid.worksheet,
                layout=self.name,
                label=", ".join(filter(None, own)),
                names=names,
                complete=sheet.complete,
                games=int(bool(reading.result.top)),
                figures=reading.figures,
                findings=tuple(sorted(reading.findings, key=lambda f: in_reading_order(f.cell))),
                notes=(*_on_names(names), *reading.notes, *_on_result(reading)),
                totals=tuple(row.scores for row in sheet.rows),
            )
            yield _accounted(checked, grid, headings, game, reading)

    def template(self, language: str) -> Sequence[Sequence[str]]:
        hand, *own = (
            words.message(f"heading.{key}").text(language)
            for key in ("hand", BID, TRICKS, POINTS, SCORES, BAGS)
        )
        first, second = (words.message("heading.team", number=n).text(language) for n in "AB")
        gaps = [""] * (len(own) - 1)
        return [["", first, *gaps, second, *gaps], [hand, *own, *own]]


def _may_be_a_team(name: str) -> bool:
    return bool(name) and not (is_figure(name) or is_particular(name) or labels.in_title([name]))


def _headings_in(
    upper: tuple[int, Sequence[str]], lower: tuple[int, Sequence[str]]
) -> Iterator[_TeamHeadings]:
    (top, above), (index, cells) = upper, lower
    if may_be_headings(cells):
        teams = teams_in(cells, above)
        has_own_names = all(team.name and team.name in "".join(cells) for team in teams)
        yield _headings(teams, index if has_own_names else top, index)
    if may_be_headings(above):
        teams = teams_in(joined(above, cells), ())
        if is_table(teams) and not any(word(team.name).isdigit() for team in teams):
            yield _headings(teams, top, index)


def _headings(teams: Sequence[Team], top: int, row: int) -> _TeamHeadings:
    columns = {
        at(side, key): found[0]
        for side, team in enumerate(teams)
        for key, found in team.columns.items()
    }
    at_least_two = [*teams, *[Team("")] * (2 - len(teams))]
    missing = tuple(
        f"{excerpt(team.name) or f'Team {number}'} {heading}"
        for number, team in enumerate(at_least_two[:4], 1)
        for key, heading in NEEDED.items()
        if key not in team.columns
    )
    return _TeamHeadings(row, columns, missing, teams=teams, top=top)


def _names(headings: _TeamHeadings, rules: SpadesRules, tournament: Tournament) -> tuple[str, ...]:
    teams = headings.teams
    for team in teams:
        sole_columns(headings.row, team.columns)
    if len(teams) != rules.sides:
        raise unreadable("wrong_number_of_sides", found=len(teams), due=rules.sides)
    for written in ([team.name for team in teams], tournament.players):
        with suppress(UnreadableCell):
            names = tuple(map(tournament.roster.name, written))
            if all(names) and len(set(names)) == len(names) == len(teams):
                return names
    cells = tuple(address(headings.row, team.columns[BID][0]) for team in teams)
    raise unreadable("no_team_names", cells=cells)


def _without_page_heads(grid: Grid, headings: _TeamHeadings) -> Grid:
    """Names and headings may be printed again, but those of other teams begin another game."""
    names = {word(team.name) for team in headings.teams}
    own = {tuple(grid.rows.get(index, ())) for index in (headings.top, headings.row)}
    below = [(index, cells) for index, cells in grid.rows.items() if index > headings.row]
    for upper, lower in paced(pairwise([(0, ()), *below])):
        for found in _headings_in(upper, lower):
            others = {word(team.name) for team in found.teams} - names
            has_others = any(name and not name.isdigit() for name in others)
            is_under_a_hand = found.top != found.row and any(map(str.isdigit, upper[1]))
            if has_others and not found.missing and not is_under_a_hand:
                raise unreadable("second_game", row=found.top + 1)
    again = {index for index, cells in below if tuple(cells) in own}
    return replace(grid, rows={i: cells for i, cells in grid.rows.items() if i not in again})


def _likeliest_reading(
    hands_in: Sequence[Row], headings: _TeamHeadings, rules: SpadesRules, names: tuple[str, ...]
) -> _Reading:
    def read(columns: Mapping[str, int]) -> _Reading:
        rows = HandRows(rules, (replace(row, columns=columns) for row in paced(hands_in)))
        hands = [entry.facts for entry in rows.entries if isinstance(entry, Hand)]
        result, sheet = result_of({"names": names, "rules": rules.given, "sheet": hands})
        sheet = cast("SpadesSheet", sheet)
        findings = [*rows.findings, *HandFindings(rules, names).on(rows.entries, sheet)]
        return _Reading(columns, result, sheet, findings, rows.notes, rows)

    best, notes = read(headings.columns), []
    for usual, other, case in _OTHER_USES:
        renamed = {at(side, usual): at(side, other) for side in range(rules.sides)}
        moved = [column for key, column in headings.columns.items() if key in renamed]
        is_free = best.columns.keys().isdisjoint(renamed.values())
        if moved and is_free and best.slips >= _SLIPS_EXPLAINED:
            tried = read({renamed.get(key, key): column for key, column in best.columns.items()})
            if best.slips - tried.slips >= _SLIPS_EXPLAINED:
                best = tried
                notes.append(note(case, address(headings.row, moved[0])))
    return replace(best, notes=[*notes, *best.notes])


def _accounted(
    sheet: CheckedSheet, grid: Grid, headings: _TeamHeadings, game: Game, reading: _Reading
) -> tuple[Checked, Taken]:
    entries, read = reading.rows.entries, reading.rows.rows
    titles = (cells for index, cells in top_rows(grid) if index < headings.row)
    label = {**labels.in_titles([[grid.worksheet or ""], *titles]), **game.label}
    cell = address(
        read[0].index if game.title and read else headings.row, min(headings.columns.values())
    )
    # The names on an empty sheet may be the template's.
    met = [meeting(reading.result, label, cell)] if reading.sheet.rows else []
    hands = [hash(each.facts.get("sides")) for each in entries if isinstance(each, Hand)]
    subtotals = [each.as_read for each in entries if isinstance(each, Subtotal) and each.figures]
    columns = {**reading.columns, **game.columns}
    rows = [replace(row, columns=columns) for row in read]
    tops = sorted({headings.top, headings.row})
    played = [each for each in entries if isinstance(each, Hand)]
    charged = {each.row.index: own for each in played if (own := _charged(sheet.names, each.facts))}
    taken = Taken(
        rows,
        tops,
        subtotals,
        game.columns.get("hand"),
        summaries=summaries(met),
        outcome=lambda index: Outcome(penalised=charged.get(index, ())),
        priced=_PRICED,
        passed={row.index for row in read} - {each.row.index for each in played},
    )
    return Checked(sheet, met, hands), taken


def _charged(names: Sequence[str], hand: Figures) -> list[str]:
    charges = (zip(names, hand.get(key, ()), strict=False) for key in (RENEGES, ADJUSTMENTS))
    return [name for each in charges for name, charge in each if charge]


def _on_names(names: Sequence[str]) -> Iterator[Note]:
    if all(_ANYONES_NAME.fullmatch(word(name)) for name in names):
        yield note("anyones_names", names=tuple(names))


def _on_result(reading: _Reading) -> Iterator[Note]:
    ahead = tuple(reading.result.names[side] for side in reading.result.top)
    if not ahead:
        yield note("game_not_played")
    elif reading.sheet.outcome is None and len(ahead) > 1:
        yield note("game_not_ended.level", names=ahead)
    elif reading.sheet.outcome is None:
        yield note("game_not_ended", name=ahead[0])
