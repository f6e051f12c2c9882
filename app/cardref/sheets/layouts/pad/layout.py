"""The pad as a layout: which way it is to be read, and its empty form."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, cast

from cardref import limits
from cardref.engine.pacing import paced
from cardref.messages.message import message
from cardref.sheets import labels
from cardref.sheets.accounting.places import place_said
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
from cardref.sheets.layouts.pad.keeper import FACT_COLUMNS, Keeper, MatchKeeper
from cardref.sheets.layouts.pad.lines import Form, Kind, Line, lines_in
from cardref.sheets.layouts.pad.margin import beside_hands
from cardref.sheets.layouts.pad.reading import Reading
from cardref.sheets.layouts.pad.whole_games import OWN_COLUMNS, WholeGames, are_whole_games
from cardref.sheets.layouts.side_headings import SideHeadings, names_of
from cardref.sheets.layouts.sides import POINTS, SCORES, SideColumns
from cardref.tournaments.contest import Contest
from cardref.values import updated

_SAMPLE = 30


class _Played(NamedTuple):
    """A game on the pad, before it is known what the figures are."""

    game: Game
    keeper: Keeper
    lines: Sequence[Line]
    notes: Sequence[Note]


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
        if several and not self._facts and not all(team.name for team in several.teams):
            several = None
        found = several or by_names(grid, self._keeper.columns, self._keeper.sitting_out)
        if found is None:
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
        if len(grid.rows) > limits.PAD_ROWS:
            raise unreadable("long_pad", most=limits.PAD_ROWS)
        headings = cast("SideHeadings", headings)
        names, sizes = names_of(headings, tournament), self._contest.table_sizes(tournament.rules)
        if len(names) not in sizes:
            raise unreadable(
                "wrong_number_of_names", names=names, found=len(names), due=tuple(sorted(sizes))
            )
        if len({tuple(sorted(team.columns)) for team in headings.teams}) > 1:
            raise unreadable("uneven_columns", names=names)
        games = games_in(grid, headings, list(_rows(grid, headings)))
        played = [self._played(grid, headings, each, names, tournament) for each in paced(games)]
        above = title_above(grid, headings.top)

        def sheet_of(each: _Played) -> CheckedSheet:
            title = each.game.called(above, is_alone=len(games) == 1)
            return CheckedSheet.of_grid(file, grid, self.name, label=title, names=names)

        if _has_whole_games(played):
            yield from (
                _whole_games(sheet_of(e), grid, headings, e, tournament.figures) for e in played
            )
            return
        for each, reading, is_in_doubt in paced(_likeliest(played, tournament)):
            notes = (*each.notes, *_on_figures(reading, is_in_doubt=is_in_doubt))
            sheet = updated(sheet_of(each), notes=notes)
            checked, taken = _checked(sheet, grid, headings, each, reading)
            yield checked._replace(is_in_doubt=is_in_doubt), taken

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

    def _played(
        self,
        grid: Grid,
        headings: SideHeadings,
        game: Game,
        names: tuple[str, ...],
        tournament: Tournament,
    ) -> _Played:
        keeper = self._keeper(self._contest, tournament.rules, names)
        heading, numbers = grid.text(headings.row, 0), game.columns.get("hand")
        margin = beside_hands(heading, game.rows, names) if heading and numbers is None else ()
        form = Form(len(names), numbers, margin, keeper.sitting_out)
        lines = list(lines_in(paced(game.rows), form))
        notes = keeper.learn(game.rows, hand_sizes(grid, headings, game.rows))
        return _Played(game, keeper, lines, notes)


def _checked(
    sheet: CheckedSheet, grid: Grid, headings: SideHeadings, played: _Played, reading: Reading
) -> tuple[Checked, Taken]:
    game, keeper, lines, _ = played
    numbers, notes = game.columns.get("hand"), sheet.notes
    met, sums = [], {}
    if reading.hands:
        row = lines[0].row.index if game.title else headings.row
        cell = address(row, min(headings.columns.values()))
        own, figures, on_the_end = keeper.close(
            reading.hands, reading.penalties, game.labelled(grid, headings), cell
        )
        met, sums, notes = [own], dict(figures), (*notes, *on_the_end)
    count = len(reading.hands) if keeper.hands_are_games else len(met)
    sheet = updated(sheet, games=count, notes=notes, totals=tuple(reading.totals))
    sheet = reading.found.added_to(sheet)
    findings = sorted(sheet.findings, key=lambda each: in_reading_order(each.cell))
    penalised = [name for name, own in zip(sheet.names, reading.penalties, strict=True) if own]
    taken = Taken(
        [replace(e.row, columns={**e.row.columns, **game.columns}) for e in reading.read],
        sorted({headings.top, headings.row}),
        [each.as_read for each in reading.footers],
        numbers,
        owners=_owners(headings, sheet.names),
        summaries=sums,
        outcome=lambda _: Outcome(penalised=penalised),
        passed={each.row.index for each in reading.hands if not any(each.points)},
    )
    games = [hash(each.points) for each in reading.hands]
    is_bare = headings.are_loose and numbers is None
    return Checked(updated(sheet, findings=tuple(findings)), met, games, is_bare), taken


def _owners(headings: SideHeadings, names: Sequence[str]) -> dict[int, tuple[str, str]]:
    owned = ((column, key.partition("/")) for key, column in headings.columns.items())
    return {at: (names[int(side)], kind) for at, (kind, _, side) in owned if side}


def _has_whole_games(played: Sequence[_Played]) -> bool:
    keeper, lines = played[0].keeper, [line for each in played for line in each.lines]
    return isinstance(keeper, MatchKeeper) and are_whole_games(lines, keeper)


def _whole_games(
    sheet: CheckedSheet,
    grid: Grid,
    headings: SideHeadings,
    played: _Played,
    figures: Figures | None,
) -> tuple[Checked, Taken]:
    game, keeper = played.game, cast("MatchKeeper", played.keeper)
    games = WholeGames(played.lines, keeper, game.labelled(grid, headings), figures)
    columns = {**with_others(headings, grid, OWN_COLUMNS).columns, **game.columns}
    met, rows = games.meetings, [replace(each.row, columns=columns) for each in games.read]
    totals = (replace(e.row, columns=columns) for e in played.lines if e.kind is Kind.SUMS)
    games.compare_winners([*rows, *totals])
    taken = Taken(
        rows,
        sorted({headings.top, headings.row}),
        numbers=game.columns.get("hand"),
        owners=_owners(headings, sheet.names),
        summaries=games.summaries,
        outcome=lambda index: Outcome(games.winners.get(index, ())),
    )
    sheet = games.found.added_to(updated(sheet, games=len(met)))
    return Checked(sheet, met, [hash(each.scores) for each in met]), taken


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
            if are_names and not any(map(is_figure, cells)) and not all(map(place_said, texts)):
                raise unreadable("second_game", row=index + 1)
            yield Row(grid, index, headings.columns)


def _likeliest(
    played: Sequence[_Played], tournament: Tournament
) -> list[tuple[_Played, Reading, bool]]:
    """Each game's reading; and whether the other is as likely, and differs.

    All the games on a pad are kept in one way, so one that fits both goes with the others.
    """

    def read(figures: Figures) -> list[Reading]:
        return [Reading(each.lines, each.keeper, figures) for each in paced(played)]

    if tournament.figures or all(line.has_both for each in played for line in each.lines[:1]):
        readings = read(tournament.figures or Figures.HAND)
        return [(each, own, False) for each, own in zip(played, readings, strict=True)]
    in_order = sorted(Figures, key=lambda each: each is not tournament.in_doubt)
    first, other = sorted(map(read, in_order), key=_unlikeliness)
    is_level = _unlikeliness(first) == _unlikeliness(other)
    chosen = []
    for each, own, rival in zip(played, first, other, strict=True):
        is_in_doubt = is_level and own.final_scores != rival.final_scores
        if is_in_doubt and not own.is_judged and not own.against:
            raise unreadable("which_figures")
        chosen.append((each, own, is_in_doubt))
    return chosen


def _unlikeliness(readings: Sequence[Reading]) -> tuple[int, int]:
    """The slips, and then the findings that only follow from them."""
    found = [each for reading in readings for each in reading.against]
    return sum(not each.carried for each in found), len(found)


def _on_figures(reading: Reading, *, is_in_doubt: bool) -> Iterator[Note]:
    has_figures = any(each.written for each in reading.read)
    if len(reading.hands) > 1 and has_figures and not reading.read[0].has_both:
        yield note(f"figures.{reading.figures}{'_in_doubt' * is_in_doubt}")
    if not reading.is_judged and not reading.against:
        yield note("hands_not_judged")
