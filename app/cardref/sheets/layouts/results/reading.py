"""From the rows of a table of results to its lines."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.engine.position.checks import MAX_TALLY
from cardref.english import excerpt
from cardref.sheets import labels, names
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, number, word
from cardref.sheets.entry_list import PENALTY, penalty
from cardref.sheets.findings import Additions, finding, note, unreadable_cell
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, Row, top_rows
from cardref.sheets.labels import LABELS, Label
from cardref.sheets.layouts.results.columns import ASIDE, IN_A_ROUND, PARTNER, kind_of, round_in
from cardref.sheets.layouts.tally import PLAYED, Line, Tally
from cardref.sheets.names import CLUB, NAME, NUMBER, POINTS, RANK, TEAM, TOTAL
from cardref.sheets.roster import Roster

_NO_RESULT = by_word([(True, "bye, out, absent, DNP, n/a, Freilos, spielfrei, abwesend")])
# With no more rows and figures than these, the last may equal the others' sum by chance.
_FEWEST_BY_CHANCE = 4


class Sums(NamedTuple):
    """A row of sums, and what its columns come to since the last such row and from the top."""

    row: Row
    figures: Mapping[str, int]
    since: Mapping[str, int]
    in_all: Mapping[str, int]


class Reader:
    """Each row that it takes is among `rows` or `sums`. What it cannot read there is `found`."""

    def __init__(
        self, grid: Grid, headings: Headings, tally: Tally, roster: Roster, found: Additions
    ) -> None:
        self._tally, self._roster, self._found = tally, roster, found
        top = Row(grid, headings.row, headings.columns)
        self._rounds = {k: round_in(top.text(k)) for k in top.columns if kind_of(k) == IN_A_ROUND}
        own = (POINTS, TOTAL, PENALTY, PLAYED, *tally.columns)
        self._keys = [key for key in (*own, *self._rounds) if key in top.columns]
        self._since, self._in_all = Counter[str](), Counter[str]()
        # The last entrant's row, while it has the sums of those above.
        self._like_sums: Row | None = None
        self._with_gaps = set[tuple[str, ...]]()
        self.rows, self.lines, self.sums = list[Row](), list[Line](), list[Sums]()
        if asides := tuple(excerpt(top.text(k)) for k in top.columns if kind_of(k) == ASIDE):
            found.notes.append(note("other_columns", headings=asides))
        label = labels.RunningLabel({key: top.text(key) for key in LABELS}, _title(top))
        rows = {row.index: row for row in headings.rows_in(grid)}
        for index, cells in paced(grid.rows.items()):
            if index > headings.row:
                self._take(rows.get(index), cells, label)
        if last := self._like_sums:
            found.doubts.append(finding("may_be_sums", last.cell(NAME), names.written_name(last)))

    def is_beside_a_gap(self, line: Line) -> bool:
        """Whether a row of its table or round is unreadable, so that the rest cannot add up."""
        return not self._rounds and labels.identity(line.label) in self._with_gaps

    def _take(self, row: Row | None, cells: Sequence[str], label: labels.RunningLabel) -> None:
        if row is None or not any(map(row.text, self._keys)):
            if not label.read_title(cells) and row and names.written_name(row):
                self._pass_over(row, label)
            return
        name, first = names.written_name(row), next(filter(None, cells))
        try:
            if names.says_sums(name) or names.says_sums(first):
                # One entrant's own total is compared as it is under any sheet.
                if not names.is_an_entrants(name):
                    self._read_sums(row)
            elif names.is_an_entrants(name) or self._has_only_a_number(row):
                self.rows.append(row)
                self._read(row, label.read(row))
            else:
                label.read_title(cells)
        except UnreadableCell as error:
            error.cell = error.cell or row.cell(NAME)
            self._found.doubts.append(unreadable_cell(error))
            self._with_gaps.add(labels.identity(label.now))

    def _has_only_a_number(self, row: Row) -> bool:
        return self._roster.has_numbers and bool(row.text(NUMBER)) and not names.written_name(row)

    def _pass_over(self, row: Row, label: labels.RunningLabel) -> None:
        """A line of a form that is still to be filled in."""
        label.read(row)
        if any(map(row.text, (*LABELS, NUMBER, RANK))):
            self.rows.append(row)

    def _figures(self, row: Row) -> dict[str, int]:
        return {key: n for key in self._keys if (n := _figure(row, key)) is not None}

    def _read_sums(self, row: Row) -> None:
        own = replace(row, columns={key: row.columns[key] for key in self._keys})
        self.sums.append(Sums(own, self._figures(row), self._since, self._in_all.copy()))
        self._since = Counter()

    def _read(self, row: Row, label: Label) -> None:
        team = row.text(TEAM) or row.text(CLUB)
        name = self._roster.beside(names.written_name(row), row.text(NUMBER), team)
        own = self._figures(row)
        hits = sum(figure == self._in_all[key] > 0 for key, figure in own.items())
        is_telling = len(self.rows) > 2 and len(self.rows) + hits > _FEWEST_BY_CHANCE
        self._like_sums = row if is_telling and 2 * hits > len(own) else None
        self._since.update(own)
        self._in_all.update(own)
        if self._rounds:
            self._read_rounds(name, row, label, own)
        elif not own.keys().isdisjoint(self._tally.scoring):
            has_partner = word(row.text(PARTNER)) not in _NO_RESULT
            partner = row.read(PARTNER, self._roster.name) if has_partner else None
            self.lines.append(Line(name, _seated(label, row), row, own, partner=partner))
        elif any(own.values()):
            self._found.doubts.append(finding("no_total", row.cell(next(iter(own))), name=name))

    def _read_rounds(self, name: str, row: Row, label: Label, own: dict[str, int]) -> None:
        in_rounds = {key: own.pop(key) for key in self._rounds if key in own}
        shared = {k: part for k, part in label.items() if k not in ("series", "round", "table")}
        for key, figure in in_rounds.items():
            there = Row(row.grid, row.index, {NAME: row.columns[NAME], TOTAL: row.columns[key]})
            self.lines.append(Line(name, {**shared, **self._rounds[key]}, there, {TOTAL: figure}))
        self.lines.append(Line(name, {}, row, own, rounds=tuple(in_rounds.values())))


def _title(top: Row) -> Label:
    above = [cells for index, cells in top_rows(top.grid) if index < top.index]
    titles = [[top.grid.worksheet or ""], *above]
    return labels.in_titles(each for each in titles if not labels.sums_up(" ".join(each)))


def _seated(label: Label, row: Row) -> Label:
    """Who has a bye is at no table, and not at the one above."""
    table = row.text("table")
    is_struck = bool(table) and is_blank(table)
    if is_struck or any(word(text) in _NO_RESULT for text in (table, row.text(PARTNER))):
        return {key: part for key, part in label.items() if key != "table"}
    return label


def _figure(row: Row, key: str) -> int | None:
    if word(row.text(key)) in _NO_RESULT:
        return None
    figure = row.read(key, penalty if key == PENALTY else number)
    if figure is not None and abs(figure) > MAX_TALLY:
        raise row.fault(key, "too_large")
    return figure
