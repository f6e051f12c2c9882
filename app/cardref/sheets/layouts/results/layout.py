"""The layout `results`: how it is recognised, what it hands on, and its template."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardref.engine.pacing import paced
from cardref.sheets import names
from cardref.sheets.cells import by_word, word
from cardref.sheets.entry_list import PENALTY
from cardref.sheets.explaining import REMARKS
from cardref.sheets.findings import Additions, CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, Row, most_alike, sole_columns, title_above, top_rows
from cardref.sheets.labels import LABELS
from cardref.sheets.layout import (
    Checked,
    Claim,
    Layout,
    Meeting,
    Outcome,
    Seating,
    Taken,
    Tournament,
)
from cardref.sheets.layouts.results import comparing
from cardref.sheets.layouts.results.columns import ASIDE, IN_A_ROUND, PARTNER, Columns, kind_of
from cardref.sheets.layouts.results.reading import Reader
from cardref.sheets.layouts.results.running import by_round
from cardref.sheets.layouts.tally import PLAYED, Line, Tally
from cardref.sheets.names import NAME, NUMBER, POINTS, RANK, TOTAL
from cardref.sheets.roster import in_seat_order

# Standings that have these are ranked by wins, which no table of points can be.
_OF_MATCHES = by_word([(True, "Points for, PF, Points against, PA, Draws, Unentschieden")])


class ResultsLayout(Layout):
    name = "results"
    is_for_a_round = True

    def __init__(self, tally: Tally) -> None:
        self._tally, self._columns = tally, Columns(tally)
        shared = (NAME, NUMBER, *LABELS, RANK, POINTS, TOTAL, PENALTY, PARTNER)
        self.meanings = (*shared, *tally.columns)
        self.aliases = {
            names.FIRST_NAME: NAME,
            names.CLUB: names.TEAM,
            PLAYED: REMARKS,
            ASIDE: REMARKS,
            IN_A_ROUND: POINTS,
        }

    def headings(self, grid: Grid) -> Headings | None:
        figures = {IN_A_ROUND, *self._tally.scoring}
        return most_alike(
            Headings(
                index,
                {key: at[0] for key, at in found.items()},
                missing=(TOTAL,) if figures.isdisjoint(map(kind_of, found)) else (),
                are_loose=found.keys().isdisjoint(self._tally.telling),
            )
            for index, cells in top_rows(grid)
            if (found := self._columns.in_row(cells))
            and _OF_MATCHES.keys().isdisjoint(map(word, cells))
        )

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        sole_columns(headings.row, self._columns.in_row(grid.rows[headings.row]))
        tally, found = self._tally, Additions()
        read = Reader(grid, headings, tally, tournament.roster, found)
        lines = by_round(read.lines, tournament.figures, found)
        sound = [line for line in paced(lines) if not read.is_beside_a_gap(line)]
        unsure = [line for line in paced(lines) if read.is_beside_a_gap(line)]
        scored = list(tally.results(tournament.rules, sound, found))
        every = (*scored, *tally.results(tournament.rules, unsure, Additions()))
        met = [self._meeting(each.line, each.result) for each in paced(every)]
        # A row that does not count would put the places and the sums out.
        if not found.doubts:
            comparing.ranks(lines, Row(grid, headings.row, headings.columns), met, tally, found)
            comparing.sums(read.sums, found)
        comparing.totals(scored, tally, found)
        comparing.played(lines, found)
        comparing.repeats(lines, file, found)
        comparing.partners(sound, found)
        comparing.tables(sound, tally.contest, tournament.rules, found)
        sheet = CheckedSheet.of_grid(
            file,
            grid,
            self.name,
            label=title_above(grid, headings.row),
            names=tuple(dict.fromkeys(line.name for line in lines)),
            games=sum(line.is_played for line in lines),
        )
        fined = {line.row.index: (line.name,) for line in lines if line.figures.get(PENALTY)}
        taken = Taken(
            read.rows,
            [headings.row],
            footers=[each.row for each in read.sums],
            summaries=tally.sum_up(met),
            outcome=lambda index: Outcome(penalised=fined.get(index, ())),
        )
        is_bare = headings.are_loose and RANK not in headings.columns
        yield Checked(found.added_to(sheet), met, [_hashed(grid)] if met else [], is_bare), taken

    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        words = self._tally.contest.game.rulebook.words
        keys = (self._tally.round_word, "table", NAME, *self._tally.in_template)
        seats = (
            [each.round, str(each.table), name]
            for each in tables
            if each.table
            for name in in_seat_order(each.names)
        )
        return [[words.message(f"column.{key}").text(language) for key in keys], *seats]

    def has_rounds(self, headings: Headings) -> bool:
        return any(kind_of(key) in ("series", "round", IN_A_ROUND) for key in headings.columns)

    def _meeting(self, line: Line, result: Any) -> Meeting:
        claims = {
            meaning: Claim(line.figures[key], line.row.cell(key))
            for meaning, key in self._tally.claims(line).items()
        }
        return Meeting(
            (line.name,),
            line.label,
            line.row.cell(NAME),
            result,
            claims=claims,
            partner=line.partner,
            is_reported=True,
        )


def _hashed(grid: Grid) -> int:
    """Only an exact copy is one. Two tables that merely share results are compared instead."""
    return hash((grid.worksheet, *map(tuple, paced(grid.rows.values()))))
