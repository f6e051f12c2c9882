"""A table of standings under the games, with headings of its own. It is compared, not counted."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.english import excerpt
from cardref.messages.message import message
from cardref.sheets import harmless, labels
from cardref.sheets.accounting.places import NUMBERED, PLACINGS, place_in
from cardref.sheets.accounting.records import TOTALS, Scope
from cardref.sheets.cells import by_word, is_blank, is_figure, word
from cardref.sheets.findings import Additions, Finding, finding, wrong_value
from cardref.sheets.grid import Grid, address
from cardref.sheets.headings import Headings
from cardref.sheets.layout import Layout

_NAMES = by_word([(True, "Name, Team, Team name, Player, Mannschaft, Spieler, Teilnehmer")])
_RANK = ("rank",)
# The figures that each heading may mean, in one game or another.
MEANINGS: Mapping[str, tuple[str, ...]] = by_word(
    [
        (_RANK, "Rank, Place, Pos, Position, #, Platz, Pl, Rang, Platzierung"),
        (("wins", "games_won"), "W, Wins, Won, Games won, S, Siege, gew., Gewonnen"),
        (("losses", "games_lost"), "L, Losses, Lost, Games lost, N, Niederlagen, verl., Verloren"),
        (("draws",), "D, Draws, Drawn, Ties, U, Unentschieden"),
        (("points_for",), "PF, For, Points for"),
        (("points_against",), "PA, Against, Points against, Gegenpunkte"),
        (("difference", "won_less_lost"), "Diff, Difference, Differenz"),
        (("game_points",), "Game points, Spielpunkte"),
        (TOTALS, "Total, Total points, Score, Gesamt, Gesamtpunkte, Summe, Endergebnis, Ergebnis"),
        ((*TOTALS, "two_for_a_win", "three_for_a_win", "wins"), "Points, Pts, Punkte"),
    ]
)
_RECORD = (MEANINGS["w"], MEANINGS["l"])
# A workbook keeps further ones, which nobody sees.
_DECIMALS = 3
_SHARES = by_word([(True, "Pct, Percent, Percentage, Win pct, Quote, Siegquote")])
_SHARE = re.compile(r"(\d{0,3}(?:[.,](\d{1,17}))?) ?(%?)")


class Table(NamedTuple):
    top: int
    headings: Sequence[str]
    # The column of the entrants.
    names: int
    rows: Mapping[int, Sequence[str]]

    @property
    def has_records(self) -> bool:
        """Wins and losses, which no misspelt table of matches has."""
        return {MEANINGS.get(word(cell)) for cell in self.headings}.issuperset(_RECORD)


class _Cell(NamedTuple):
    row: int
    text: str
    name: str
    figures: Mapping[str, int]

    def fits(self, key: str) -> bool:
        place = NUMBERED.fullmatch(self.text) if key == "rank" else None
        if place:
            return self.figures[key] <= int(place[1]) <= self.figures["rank_at_worst"]
        return self.written == self.figures[key]

    def is_his_share_of_wins(self) -> bool:
        """To its last digit, as a fraction or in per cent. Leagues differ on what a draw is."""
        if not (said := _SHARE.fullmatch(self.text)) or not said[1]:
            return False
        own = self.figures
        won, lost = (own.get(key, own.get(other, 0)) for key, other in _RECORD)
        drawn, written = own.get("draws", 0), float(said[1].replace(",", "."))
        whole = 100 if said[3] or written > 1 else 1
        last_digit = 0.1 ** min(len(said[2] or ""), _DECIMALS) if whole > 1 or said[2] else 1e-9
        shares = ((won + drawn / 2, drawn), (won, drawn), (won, 0))
        return any(
            abs(whole * wins / max(won + lost + draws, 1) - written) < last_digit
            for wins, draws in shares
        )

    @property
    def written(self) -> int | None:
        return place_in(self.text)


def are_standings_headings(cells: Sequence[str], fewest: int = 1) -> bool:
    """One column of entrants, and at the `fewest` so many of what they have come to."""
    said = [word(cell) for cell in cells if cell]
    return (
        sum(each in _NAMES for each in said) == 1
        and sum(each in MEANINGS for each in said) >= fewest
        and not any(map(_is_a_figure, cells))
    )


def _is_a_figure(text: str) -> bool:
    return is_figure(text) or bool(NUMBERED.fullmatch(text))


def apart_from_tables(grid: Grid, layout: Layout, headings: Headings) -> tuple[Grid, list[Table]]:
    """The grid for the layout to read, in which the rows of such tables are empty, and those."""
    tables, own = [], grid.rows[headings.row]
    for index, cells in paced(grid.rows.items()):
        if index > headings.row and cells != own and are_standings_headings(cells):
            table = _table_at(grid, index)
            if all(is_figure(row[table.names]) for row in table.rows.values()):
                continue
            # The layout's own headings may be printed again, in another order.
            again = layout.headings(Grid({0: cells}))
            is_other = (
                again and layout.takes_any_names and again.columns.keys() != headings.columns.keys()
            )
            if again is None or again.missing or is_other:
                tables.append(table)
    emptied = {index: () for table in tables for index in (table.top, *table.rows)}
    return replace(grid, rows={**grid.rows, **emptied}) if tables else grid, tables


def tables_in(grid: Grid) -> list[Table]:
    """Those of a worksheet without games. An empty row may part the leaders from the others."""
    tops = [index for index, cells in paced(grid.rows.items()) if are_standings_headings(cells)]
    ends = [*tops[1:], max(grid.rows, default=0) + 1]
    tables = (_table_at(grid, top, end) for top, end in zip(tops, ends, strict=False))
    return [each for each in tables if each.rows and _gives_results(each.headings)]


def _gives_results(headings: Sequence[str]) -> bool:
    """A list of entries has numbers too, and a plan of the tables has places."""
    said = {word(cell) for cell in headings}
    if any(MEANINGS.get(each, _RANK) != _RANK for each in said):
        return True
    return not said.isdisjoint(PLACINGS) and said.isdisjoint(labels.KEYS)


def _table_at(grid: Grid, top: int, end: int | None = None) -> Table:
    """Without an `end`, it stops at the first row that is no entrant's."""
    headings = grid.rows[top]
    names = next(at for at, cell in enumerate(headings) if word(cell) in _NAMES)

    def is_an_entrants(index: int) -> bool:
        cells = grid.rows.get(index, ())
        if not names < len(cells) <= len(headings) or is_blank(cells[names]):
            return False
        is_sums = harmless.says_sum([cells[names]]) and len(cells[names].split()) == 1
        others = (cell for at, cell in enumerate(cells) if at != names)
        return not is_sums and any(map(_is_a_figure, others))

    rows = (
        takewhile(is_an_entrants, count(top + 1))
        if end is None
        else filter(is_an_entrants, range(top + 1, end))
    )
    return Table(top, headings, names, {index: grid.rows[index] for index in paced(rows)})


def compare_table(table: Table, scopes: Sequence[Scope], additions: Additions) -> None:
    """With whichever games bear it out best."""
    tries = (_compared(table, scope) for scope in scopes)
    best = min(tries, key=lambda each: len(each.slips) + len(table.headings) * len(each.doubts))
    additions.slips += best.slips
    additions.doubts += best.doubts
    additions.figures += best.figures


def _compared(table: Table, scope: Scope) -> Additions:
    found, known = Additions(), {}
    for index, cells in paced(table.rows.items()):
        if word(cells[table.names]) in scope:
            known[index] = cells
        else:
            text = excerpt(" ".join(filter(None, cells)))
            found.doubts.append(finding("unread_row", address(index, table.names), text))
    for column, heading in enumerate(table.headings):
        is_harmless = word(heading) not in MEANINGS and harmless.is_particular(heading)
        written = [] if is_harmless else list(_cells(known, column, table.names, scope))
        if _is_of_shares(heading, written):
            _compare_shares(heading, column, written, found)
        elif written and column != table.names:
            _compare_column(heading, column, written, found)
    return found


def _cells(
    rows: Mapping[int, Sequence[str]], column: int, names: int, scope: Scope
) -> Iterator[_Cell]:
    for index, cells in paced(rows.items()):
        if column < len(cells) and not is_blank(cells[column]):
            yield _Cell(index, cells[column], cells[names], scope[word(cells[names])])


def _is_of_shares(heading: str, cells: Sequence[_Cell]) -> bool:
    return "%" in heading or word(heading) in _SHARES or any("%" in each.text for each in cells)


def _compare_shares(heading: str, column: int, cells: Sequence[_Cell], found: Additions) -> None:
    found.figures += len(cells)
    for each in paced(cells):
        if not each.is_his_share_of_wins():
            found.doubts.append(_unexplained(each, column, heading))


def _unexplained(cell: _Cell, column: int, heading: str) -> Finding:
    at, text = address(cell.row, column), excerpt(cell.text)
    return finding("unread_column.standings", at, text, heading=excerpt(heading))


def _compare_column(heading: str, column: int, cells: Sequence[_Cell], found: Additions) -> None:
    """A heading that may mean several things means the one that most of its figures bear out."""
    meanings = MEANINGS.get(word(heading))
    if meanings is None and not any(
        each.written is not None or is_figure(each.text) for each in cells
    ):
        return
    keys = [key for key in meanings or cells[0].figures if key in cells[0].figures]
    hits = Counter({key: sum(each.fits(key) for each in paced(cells)) for key in keys})
    key, fitting = hits.most_common(1)[0] if keys else ("", 0)
    is_clear = len(keys) == 1 or 2 * fitting > len(cells)
    for each in paced(cells):
        cell = address(each.row, column)
        if not is_clear or each.written is None:
            found.doubts.append(_unexplained(each, column, heading))
            return
        found.figures += 1
        if not each.fits(key):
            true = each.figures[key]
            working = "working.place" if key == "rank" else "working.summary"
            said_of = message(working, name=each.name, sum=true)
            found.slips.append(wrong_value(cell, Discrepancy("", each.written, true), said_of))
