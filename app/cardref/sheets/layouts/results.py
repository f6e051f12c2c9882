"""A table of results: a row for each entrant and round, or a column for each round."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

from cardref.engine.pacing import paced
from cardref.engine.position.checks import MAX_TALLY
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import Message, message
from cardref.sheets import harmless, labels, names
from cardref.sheets.accounting.standings import place_in
from cardref.sheets.cells import UnreadableCell, by_word, number, word
from cardref.sheets.entry_list import PENALTY, PENALTY_HEADINGS, penalty
from cardref.sheets.findings import (
    Additions,
    CheckedSheet,
    Finding,
    finding,
    sum_of,
    unreadable_cell,
    wrong_value,
)
from cardref.sheets.grid import Grid
from cardref.sheets.headings import (
    Headings,
    Row,
    columns_in,
    most_alike,
    sole_columns,
    title_above,
    top_rows,
)
from cardref.sheets.labels import LABELS, Label, Part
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
from cardref.sheets.layouts.tally import POINTS, TOTAL, Line, Tally
from cardref.sheets.names import NAME, NUMBER
from cardref.sheets.roster import in_seat_order

RANK, PARTNER, PLAYED = "rank", "partner", "played"
_HEADINGS = {
    **names.HEADINGS,
    **LABELS,
    RANK: "Rank, Place, Pos, Position, Platz, Pl, Rang, Platzierung",
    POINTS: "Points, Pts, Score, Punkte, Pkt, Ergebnis",
    TOTAL: "Total, Total points, Total score, Grand total, Sum, Gesamt, Gesamtpunkte, Summe, "
    "Endergebnis, Endpunkte, Gesamtergebnis",
    PENALTY: PENALTY_HEADINGS,
    PARTNER: "Partner",
    PLAYED: "Played, Gespielt",
}
# Standings that have these are ranked by wins, which no table of points can be.
_OF_MATCHES = by_word([(True, "Points for, PF, Points against, PA, Draws, Unentschieden")])
_ROUND = re.compile(
    r"(?:([rsg]|rd|game|week|session|list|liste|spiel|spieltag|durchgang|abend)\.? ?)?(\d\d?)\.?"
    r"(?: ?(?:liste|spiel|spieltag|durchgang|abend))?",
    re.IGNORECASE,
)
_NO_RESULT = by_word([(True, "bye, out, absent, DNP, n/a, Freilos, spielfrei, abwesend")])


class ResultsLayout(Layout):
    name = "results"
    is_for_a_round = True

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._keys = by_word([*_HEADINGS.items(), *tally.columns.items()])
        self.meanings = (
            NAME,
            NUMBER,
            *LABELS,
            RANK,
            POINTS,
            TOTAL,
            PENALTY,
            PARTNER,
            *tally.columns,
        )
        self.aliases = {
            names.FIRST_NAME: NAME,
            names.CLUB: names.TEAM,
            PLAYED: "remarks",
            "in": POINTS,
        }

    def headings(self, grid: Grid) -> Headings | None:
        return most_alike(
            Headings(
                index,
                {key: at[0] for key, at in found.items()},
                () if any(self._is_a_figure(key) for key in found) else (TOTAL,),
                are_loose=found.keys().isdisjoint(self._tally.telling),
            )
            for index, cells in top_rows(grid)
            if NAME in (found := self._columns(cells))
            and _OF_MATCHES.keys().isdisjoint(map(word, cells))
        )

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        sole_columns(headings.row, self._columns(grid.rows[headings.row]))
        table = _Results(grid, headings, self._tally, tournament)
        met = table.meetings
        sheet = CheckedSheet.of_grid(
            file,
            grid,
            self.name,
            label=title_above(grid, headings.row),
            names=tuple(dict.fromkeys(each.names[0] for each in met)),
            games=sum(line.counted is None for line in table.lines),
        )
        games = [
            hash((e.names, labels.identity(e.label), *(c.figure for c in e.claims.values())))
            for e in met
        ]
        fined = {each.row.index: (each.name,) for each in table.lines if each.figures.get(PENALTY)}
        taken = Taken(
            table.rows,
            [headings.row],
            summaries=self._tally.sum_up(met),
            outcome=lambda index: Outcome(penalised=fined.get(index, ())),
        )
        is_bare = headings.are_loose and RANK not in headings.columns
        yield Checked(table.found.added_to(sheet), met, games, is_bare), taken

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
        return any(key in ("series", "round") or "/" in key for key in headings.columns)

    def _is_a_figure(self, key: str) -> bool:
        return key in (POINTS, TOTAL, *self._tally.telling) or key.startswith("in/")

    def _columns(self, cells: Sequence[str]) -> dict[str, list[int]]:
        found = names.with_a_name(columns_in(cells, self._keys))
        if NAME in found:
            found |= {f"in/{at}": [at] for at, cell in enumerate(cells) if _round_in(cell)}
        return found


def _round_in(heading: str) -> Label:
    """Such as "Serie 2", "R2" or a bare 2; or the evening's date."""
    titled = labels.in_title([heading])
    if titled and "table" not in titled and len(heading.split()) <= 4:
        return titled
    if short := _ROUND.fullmatch(heading):
        return {"round": Part(short[1] or "", short[2])}
    return {"round": Part("", heading)} if harmless.is_a_date(heading) else {}


class _Results:
    """Reads each row into `meetings` or `found`."""

    def __init__(
        self, grid: Grid, headings: Headings, tally: Tally, tournament: Tournament
    ) -> None:
        self._tally, self._roster = tally, tournament.roster
        self._top = top = Row(grid, headings.row, headings.columns)
        self._rounds = {key: _round_in(top.text(key)) for key in top.columns if "/" in key}
        self._keys = [
            k for k in (POINTS, TOTAL, PENALTY, PLAYED, *tally.columns) if k in top.columns
        ]
        self.found, self.rows, self.lines = Additions(), list[Row](), list[Line]()
        above = [cells for index, cells in top_rows(grid) if index < headings.row]
        titles = [[grid.worksheet or ""], *above]
        title = labels.in_titles(each for each in titles if not labels.sums_up(" ".join(each)))
        label = labels.RunningLabel({key: top.text(key) for key in LABELS}, title)
        rows = {row.index: row for row in headings.rows_in(grid)}
        for index, cells in paced(grid.rows.items()):
            if index > headings.row and not (
                self._has_figures(rows.get(index)) or label.read_title(cells)
            ):
                self._pass_over(rows.get(index), label)
            elif index in rows and self._has_figures(rows[index]):
                self._read(rows[index], label.read(rows[index]))
        results = list(tally.results(tournament.rules, self.lines, self.found))
        self._results = {id(line): e for line, (e, _) in zip(self.lines, results, strict=True)}
        self.meetings = [
            self._meeting(line, each) for line, (each, _) in zip(self.lines, results, strict=True)
        ]
        self._compare_totals([total for _, total in results])
        self._compare_partners()
        self._compare_ranks()

    def _has_figures(self, row: Row | None) -> bool:
        if row is None or harmless.TOTALS_LABELS.get(
            word(next(filter(None, row.grid.rows[row.index])))
        ):
            return False
        is_named = bool(names.written_name(row) or (self._roster.has_numbers and row.text(NUMBER)))
        return is_named and any(row.text(key) for key in (*self._keys, *self._rounds))

    def _pass_over(self, row: Row | None, label: labels.RunningLabel) -> None:
        """A line of a form that is still to be filled in."""
        if row and names.written_name(row) and not any(map(row.text, (*self._keys, *self._rounds))):
            label.read(row)
            self.rows += [row] * any(map(row.text, (*LABELS, NUMBER, RANK)))

    def _read(self, row: Row, label: Label) -> None:
        self.rows.append(row)
        try:
            name = self._roster.beside_number(names.written_name(row), row.text(NUMBER))
            own = {
                key: n
                for key in (*self._keys, *self._rounds)
                if (n := _figure(row, key)) is not None
            }
        except UnreadableCell as error:
            error.cell = error.cell or row.cell(NAME)
            self.found.doubts.append(unreadable_cell(error))
            return
        in_rounds = {key: own.pop(key) for key in self._rounds if key in own}
        for key, figure in in_rounds.items():
            there = replace(row, columns={NAME: row.columns[NAME], TOTAL: row.columns[key]})
            rest = {k: part for k, part in label.items() if k not in ("series", "round", "table")}
            self.lines.append(Line(name, {**rest, **self._rounds[key]}, there, {TOTAL: figure}))
        if self._rounds:
            self.lines.append(Line(name, {}, row, own, counted=sum(in_rounds.values())))
        elif not own.keys().isdisjoint((POINTS, TOTAL, *self._tally.telling)):
            self.lines.append(Line(name, label, row, own))
        elif any(own.values()):
            self.found.doubts.append(finding("no_total", row.cell(next(iter(own))), name=name))

    def _meeting(self, line: Line, result: object) -> Meeting:
        stated = dict(line.figures)
        if line.counted is not None:
            # His rounds answer for these.
            stated = {k: n for k, n in stated.items() if k not in (POINTS, TOTAL, PENALTY)}
        elif POINTS in stated and not self._tally.telling:
            stated = {k: n for k, n in stated.items() if k != TOTAL}
        claims = {key: Claim(n, line.row.cell(key)) for key, n in stated.items()}
        partner = line.row.read(PARTNER, self._roster.name) if line.counted is None else None
        return Meeting(
            (line.name,),
            line.label,
            line.row.cell(NAME),
            result,
            claims=claims,
            partner=partner,
            is_reported=True,
        )

    def _compare_totals(self, totals: Sequence[int]) -> None:
        """In a row for each round, they may be that round's or run on."""
        so_far, own, running = Counter[str](), [], []
        for line, total in zip(paced(self.lines), totals, strict=True):
            so_far[line.name] += total
            keys = (POINTS, TOTAL) if line.counted is not None else (TOTAL,)
            is_derived = line.counted is not None or not line.figures.keys().isdisjoint(
                (POINTS, *self._tally.telling)
            )
            for key in (key for key in keys if key in line.figures and is_derived):
                is_before_penalty = key == POINTS and TOTAL in line.figures
                own.append((line, key, (line.counted or 0) if is_before_penalty else total))
                running.append((line, key, so_far[line.name]))
        wrong = [[(e, k, n) for e, k, n in each if e.figures[k] != n] for each in (own, running)]
        self.found.figures += len(own)
        for line, key, true in wrong[not self._rounds and len(wrong[1]) + 1 < len(wrong[0])]:
            said = Discrepancy("", line.figures[key], true)
            self.found.slips.append(
                wrong_value(line.row.cell(key), said, self._working(line, true))
            )

    def _working(self, line: Line, total: int) -> Message:
        in_rounds = [n for key in self._rounds if (n := _figure(line.row, key)) is not None]
        terms = (
            in_rounds
            if line.counted is not None
            else self._tally.terms(line, self._results[id(line)])
        )
        rest = total - sum(terms)
        return message(
            "working.result", name=line.name, sum=sum_of([*terms, *[rest] * bool(rest)] or [0])
        )

    def _compare_partners(self) -> None:
        """Partners score alike."""
        played = [
            (e, m) for e, m in zip(self.lines, self.meetings, strict=True) if e.counted is None
        ]
        lines = {(labels.identity(line.label)[:3], line.name): (line, met) for line, met in played}
        for line, met in paced(played):
            if met.partner:
                other, back = lines.get((labels.identity(line.label)[:3], met.partner), (None, met))
                key = POINTS if POINTS in line.figures else TOTAL
                self.found.figures += 1
                if (
                    not other
                    or back.partner not in (None, line.name)
                    or other.figures.get(key) != line.figures.get(key)
                ):
                    cell = line.row.cell(PARTNER)
                    self.found.doubts.append(
                        finding("wrong_partner", cell, met.partner, name=line.name)
                    )

    def _compare_ranks(self) -> None:
        """They may be those of the whole sheet, of each round, or of each table."""
        ranked = [line for line in self.lines if line.row.text(RANK)]
        scopes: Sequence[Callable[[Label], Hashable]] = (
            lambda _: (),
            lambda label: labels.identity(label)[:3],
            labels.identity,
        )
        if ranked:
            tries = (
                list(self._wrong_ranks(ranked, scope))
                for scope in scopes[: 1 if self._rounds else None]
            )
            self.found.figures += len(ranked)
            fewest = min(tries, key=len)
            self.found.slips += fewest

    def _wrong_ranks(
        self, ranked: Sequence[Line], scope: Callable[[Label], Hashable]
    ) -> Iterator[Finding]:
        groups: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
        for each in self.meetings:
            groups[scope(each.label)].append(each)
        sums = {key: self._tally.sum_up(met) for key, met in paced(groups.items())}
        level = {key: Counter(e["rank"] for e in figures.values()) for key, figures in sums.items()}
        for line in paced(ranked):
            key, text = scope(line.label), line.row.text(RANK)
            true, written = sums[key][line.name]["rank"], place_in(text)
            # Those who are level may have their places in any order.
            if written is None or not true <= written < true + level[key][true]:
                said = Discrepancy("", text if written is None else written, true)
                yield wrong_value(
                    line.row.cell(RANK), said, message("working.place", name=line.name, sum=true)
                )


def _figure(row: Row, key: str) -> int | None:
    if word(row.text(key)) in _NO_RESULT:
        return None
    figure = row.read(key, penalty if key == PENALTY else number)
    if figure is not None and abs(figure) > MAX_TALLY:
        raise row.fault(key, "too_large")
    return figure
