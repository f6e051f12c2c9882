"""The pad as a layout: which way it is to be read, and its empty form."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import cast

from cardref.engine.pacing import paced
from cardref.messages.message import message
from cardref.sheets import labels
from cardref.sheets.cells import is_figure, word
from cardref.sheets.errors import unreadable
from cardref.sheets.explaining import PLAYER
from cardref.sheets.findings import CheckedSheet, Note, note
from cardref.sheets.grid import Grid, address, in_reading_order
from cardref.sheets.headings import Headings, Row, title_above
from cardref.sheets.layout import Checked, Figures, Layout, Outcome, Seating, Taken, Tournament
from cardref.sheets.layouts import sides
from cardref.sheets.layouts.games_in_a_grid import Game, games_in
from cardref.sheets.layouts.pad.headings import (
    FIGURE_HEADINGS,
    by_names,
    by_several_columns,
    hand_sizes,
    with_others,
)
from cardref.sheets.layouts.pad.keeper import FACT_COLUMNS, Keeper
from cardref.sheets.layouts.pad.lines import Line, lines_in
from cardref.sheets.layouts.pad.reading import Reading
from cardref.sheets.layouts.side_headings import SideHeadings, names_of
from cardref.sheets.layouts.sides import POINTS, SCORES, SideColumns
from cardref.tournaments.contest import Contest
from cardref.values import updated

_SAMPLE = 30


class PadLayout(Layout):
    name = "pad"

    def __init__(self, contest: Contest, keeper: type[Keeper]) -> None:
        self._contest, self._keeper = contest, keeper
        self._facts = [FACT_COLUMNS[each] for each in contest.pad_facts]
        own = [*FIGURE_HEADINGS, *(each for each in sides.HEADINGS if each[0] in self._facts)]
        self._tries = [SideColumns(own, [key]) for key in (*self._facts, SCORES, POINTS)]
        self.aliases = sides.ALIASES
        self.meanings = (
            *(PLAYER, "number", *labels.LABELS, POINTS, "total"),
            *map(self.meaning_of, (*self._facts, *dict.fromkeys(keeper.columns.values()))),
        )
        self.heading_rows = 2 if self._facts else 1

    def headings(self, grid: Grid) -> Headings | None:
        several = by_several_columns(grid, self._tries)
        if several and not all(team.name for team in several.teams):
            several = None if not self._facts else several
        if (found := several or by_names(grid, self._keeper.columns)) is None:
            return None
        found = with_others(found, grid, self._keeper.columns)
        has_facts = bool(self._facts) and all(
            sides.at(0, key) in found.columns for key in self._facts
        )
        is_ours = has_facts or self._keeper.is_surely_ours(
            list(islice(found.rows_in(grid), _SAMPLE))
        )
        return replace(found, are_loose=not is_ours)

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        headings = cast("SideHeadings", headings)
        names, sizes = names_of(headings, tournament), self._contest.table_sizes(tournament.rules)
        if len(names) not in sizes:
            raise unreadable(
                "wrong_number_of_names", names=names, found=len(names), due=tuple(sorted(sizes))
            )
        if len({tuple(sorted(team.columns)) for team in headings.teams}) > 1:
            raise unreadable("uneven_columns", names=names)
        games = games_in(grid, headings, list(_rows(grid, headings)))
        for game in paced(games):
            title = game.called(title_above(grid, headings.top), is_alone=len(games) == 1)
            sheet = CheckedSheet.of_grid(file, grid, self.name, label=title, names=names)
            yield self._checked(sheet, grid, headings, game, tournament)

    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        def heading(key: str) -> str:
            return message(f"column.{self.meaning_of(key)}").text(language)

        seats = range(1, self._contest.table_sizes({})[0] + 1)
        names = (
            tables[0].names
            if tables
            else [message("heading.name", number=n).text(language) for n in seats]
        )
        title = [[each.title(language)] for each in tables]
        if not self._facts:
            return [*title, [heading("number"), *names]]
        own = [heading(key) for key in (*self._facts, SCORES)]
        above = [cell for name in names for cell in (name, *[""] * len(self._facts))]
        return [*title, ["", *above], [heading("number"), *own * len(names)]]

    def _checked(
        self,
        sheet: CheckedSheet,
        grid: Grid,
        headings: SideHeadings,
        game: Game,
        tournament: Tournament,
    ) -> tuple[Checked, Taken]:
        keeper, numbers = (
            self._keeper(self._contest, tournament.rules, sheet.names),
            game.columns.get("hand"),
        )
        lines = list(lines_in(paced(game.rows), len(sheet.names), numbers))
        notes = list(keeper.learn(game.rows, hand_sizes(grid, headings, game.rows)))
        reading, is_in_doubt = _likeliest(lines, keeper, tournament)
        notes += _on_figures(reading, is_in_doubt=is_in_doubt)
        cell = address(
            lines[0].row.index if game.title and lines else headings.row,
            min(headings.columns.values()),
        )
        met, summaries = [], {}
        if reading.hands:
            own, figures, on_the_end = keeper.close(
                reading.hands, reading.penalties, game.labelled(grid, headings), cell
            )
            met, summaries, notes = [own], dict(figures), [*notes, *on_the_end]
        sheet = updated(
            sheet,
            games=len(reading.hands) if keeper.hands_are_games else len(met),
            notes=tuple(notes),
            totals=tuple(reading.totals),
        )
        sheet = reading.found.added_to(sheet)
        findings = sorted(sheet.findings, key=lambda each: in_reading_order(each.cell))
        owned = ((column, key.partition("/")) for key, column in headings.columns.items())
        taken = Taken(
            [replace(e.row, columns={**e.row.columns, **game.columns}) for e in reading.read],
            sorted({headings.top, headings.row}),
            [each.as_read for each in reading.footers],
            numbers,
            owners={at: (sheet.names[int(side)], kind) for at, (kind, _, side) in owned if side},
            summaries=summaries,
            outcome=lambda _: Outcome(
                penalised=[n for n, p in zip(sheet.names, reading.penalties, strict=True) if p]
            ),
            passed={each.row.index for each in reading.hands if not any(each.points)},
        )
        games = [hash(each.points) for each in reading.hands]
        is_bare = headings.are_loose and numbers is None
        return Checked(
            updated(sheet, findings=tuple(findings)), met, games, is_bare, is_in_doubt
        ), taken


def _rows(grid: Grid, headings: SideHeadings) -> Iterator[Row]:
    """Also those with only a number. Names may be printed again, but others begin another game."""
    own = {tuple(grid.rows.get(index, ())) for index in (headings.top, headings.row)}
    first_columns = [min(team.columns.values())[0] for team in headings.teams]
    for index, cells in paced(grid.rows.items()):
        if index > headings.row and tuple(cells) not in own:
            texts = [grid.text(index, at) for at in first_columns]
            are_names = all(any(map(str.isalpha, t)) for t in texts) and len(
                set(map(word, texts))
            ) == len(texts)
            if are_names and not any(map(is_figure, cells)):
                raise unreadable("second_game", row=index + 1)
            yield Row(grid, index, headings.columns)


def _likeliest(
    lines: Sequence[Line], keeper: Keeper, tournament: Tournament
) -> tuple[Reading, bool]:
    """The reading with fewer slips; and whether the other can have happened too, and differs."""
    if not lines or lines[0].has_both or tournament.figures:
        return Reading(lines, keeper, tournament.figures or Figures.HAND), False
    first, other = sorted(
        (Reading(lines, keeper, each) for each in Figures),
        key=lambda each: (each.slips, each.figures is not tournament.in_doubt),
    )
    is_in_doubt = first.slips == other.slips and first.final_scores != other.final_scores
    if is_in_doubt and not first.is_judged and not first.slips:
        raise unreadable("which_figures")
    return first, is_in_doubt


def _on_figures(reading: Reading, *, is_in_doubt: bool) -> Iterator[Note]:
    if (
        len(reading.hands) > 1
        and not reading.read[0].has_both
        and any(f is not None for e in reading.read for f in e.figures)
    ):
        yield note(f"figures.{reading.figures}{'_in_doubt' * is_in_doubt}")
    if not reading.is_judged and not reading.slips:
        yield note("hands_not_judged")
