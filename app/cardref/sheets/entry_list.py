"""The entry list: who has entered, under which number and for which team."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets import harmless, names
from cardref.sheets.accounting.remarks import may_rule
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, number, tick, word
from cardref.sheets.errors import unreadable
from cardref.sheets.findings import Additions, Finding, finding, note, unreadable_cell
from cardref.sheets.grid import Grid, address
from cardref.sheets.headings import Headings, Row, columns_in, sole_columns, top_rows
from cardref.sheets.labels import KEYS
from cardref.sheets.names import CLUB, NAME, NUMBER, TEAM
from cardref.sheets.roster import Listed, tidied, told_apart
from cardref.tournaments.entries import Entrant

WITHDRAWN, PENALTY = "withdrawn", "penalty"
ENTRY_MEANINGS = (NAME, NUMBER, TEAM, WITHDRAWN, PENALTY)
PENALTY_HEADINGS = "Penalty, Penalties, Penalty points, Strafe, Strafen, Strafpunkte, Abzug"
_GONE = (
    "Withdrawn, Withdrew, WD, Out, Left, Dropped, Dropped out, Retired, Scratched, Absent, "
    "Ausgeschieden, Abgemeldet, Zurückgezogen, Ausgestiegen, Abgereist, Abwesend, Raus"
)
_KEYS = by_word(
    [*names.HEADINGS.items(), (WITHDRAWN, f"{_GONE}, Status"), (PENALTY, PENALTY_HEADINGS)]
)
_IS_GONE = by_word(
    [(True, _GONE), (False, "In, Active, Playing, Present, Late, OK, Aktiv, Dabei, Anwesend")]
)
_SINCE = re.compile(r"(.*\b)?(after|from|nach|ab) .*\d", re.IGNORECASE)
_FEES = by_word([(True, "Loss fee, Loss fees, Verlustgeld, Verlustgelder, Verlustspielgeld")])
_AMOUNT = re.compile(r"(\d{1,4})(?:[.,](\d\d?))?")
_MOST_FEES, _MOST_PENALTY = 64, 100_000


class Line(NamedTuple):
    listed: Listed
    is_withdrawn: bool = False
    penalty: int = 0


@dataclass(frozen=True)
class EntryList:
    """Of all such sheets together. `loss_fees` are as Skat's `standings` takes them."""

    lines: Sequence[Line] = ()
    loss_fees: Sequence[int] = ()

    @cached_property
    def entrants(self) -> list[Entrant]:
        apart = told_apart([line.listed for line in self.lines])
        both = zip(apart, self.lines, strict=True)
        return list({n: Entrant(n, e.listed.team, e.is_withdrawn) for n, e in both}.values())

    @cached_property
    def penalties(self) -> Mapping[str, int]:
        apart = told_apart([line.listed for line in self.lines])
        return {name: e.penalty for name, e in zip(apart, self.lines, strict=True) if e.penalty}


NO_ENTRIES = EntryList()


def entry_headings(grid: Grid, *, is_said: bool = False) -> Headings | None:
    """Unless it `is_said` to be the list, it needs more than names, and may have no scores."""
    for index, cells in top_rows(grid):
        found = names.with_a_name(columns_in(cells, _KEYS))
        if NAME in found and (
            is_said or not found.keys().isdisjoint((NUMBER, TEAM, CLUB, WITHDRAWN))
        ):
            headings = Headings(index, {key: at[0] for key, at in found.items()})
            return headings if is_said or not _has_results(grid, headings) else None
    if is_said and grid.rows and all(len(cells) == 1 for cells in paced(grid.rows.values())):
        return Headings(-1, {NAME: 0})
    return None


def _has_results(grid: Grid, headings: Headings) -> bool:
    """A plan of the tables is no entry list either."""
    own, cells = set(headings.columns.values()), grid.rows[headings.row]
    if any(KEYS.get(word(cell)) in ("table", "round", "series") for cell in cells):
        return True
    others = [at for at, c in enumerate(cells) if at not in own and not harmless.is_particular(c)]
    rows = (
        row
        for index, row in paced(grid.rows.items())
        if index > headings.row and _fees(row) is None
    )
    return any(harmless.may_be_a_score(row[at]) for row in rows for at in others if at < len(row))


class EntryReader:
    """Takes the sheets one by one, since late entries may have their own."""

    def __init__(self) -> None:
        self._lines: dict[object, Line] = {}
        self._teams: dict[str, str] = {}
        self._loss_fees: Sequence[int] = ()

    @property
    def entries(self) -> EntryList:
        return EntryList(tuple(self._lines.values()), self._loss_fees)

    def read(self, grid: Grid, headings: Headings) -> tuple[list[str], Additions]:
        """The names on it, and what is to be said of it."""
        found, listed = Additions(), list[str]()
        if headings.row >= 0:
            sole_columns(headings.row, columns_in(grid.rows[headings.row], _KEYS))
        own = {row.index: row for row in headings.rows_in(grid)}
        for index, cells in paced(grid.rows.items()):
            row, rest = own.get(index), list(enumerate(cells))
            if (fees := _fees(cells)) is not None:
                self._read_fees(fees, address(index, 0), found)
                continue
            if row and (name := names.written_name(row)) and not harmless.says_sum([name]):
                rest = [each for each in rest if each[0] not in row.columns.values()]
                try:
                    listed.append(self._add(row, found))
                except UnreadableCell as error:
                    error.cell = error.cell or row.cell(NAME)
                    found.doubts.append(unreadable_cell(error))
            if index != headings.row:
                found.doubts += _rulings(grid, headings, index, rest)
        if not listed and not found.doubts:
            raise unreadable("no_entrants")
        return listed, found

    def _add(self, row: Row, found: Additions) -> str:
        name = tidied(names.written_name(row))
        team = row.read(TEAM if TEAM in row.columns else CLUB, tidied)
        team = team and self._teams.setdefault(team.casefold(), team)
        listed = Listed(name, row.read(NUMBER, _number), team or None)
        line = Line(listed, bool(row.read(WITHDRAWN, _is_gone)), row.read(PENALTY, penalty) or 0)
        if struck := set(row.grid.struck.get(row.index, ())) & {row.columns[NAME]}:
            line = line._replace(is_withdrawn=bool(struck))
            found.notes.append(note("struck_entrant", row.cell(NAME), name=name))
        key = (name.casefold(), team) if listed.number is None else listed.number
        if self._lines.setdefault(key, line) is not line:
            case = "listed_twice" if listed.number is None else "listed_twice.number"
            cell = row.cell(NAME if listed.number is None else NUMBER)
            found.doubts.append(finding(case, cell, listed.number or name))
        return name

    def _read_fees(self, text: str, cell: str, found: Additions) -> None:
        """Where any has a decimal part, all are counted in hundredths."""
        amounts = _AMOUNT.findall(text)
        if not 0 < len(amounts) <= _MOST_FEES or re.search(
            r"[^\W\d]{4}|\d[.,]\d+[.,]\d", re.sub("(?i)euros?|cents?", "", text)
        ):
            found.doubts.append(finding("unreadable_fees", cell, excerpt(text)))
            return
        unit = 100 if any(part for _, part in amounts) else 1
        self._loss_fees = tuple(
            int(whole) * unit + int(part.ljust(2, "0")) for whole, part in amounts
        )
        found.notes.append(note("loss_fees", cell, fees=self._loss_fees))


def penalty(text: str) -> int:
    """It counts against him, with a minus sign or without."""
    if (points := abs(number(text))) > _MOST_PENALTY:
        raise UnreadableCell("too_large", text)
    return points


def _fees(cells: Sequence[str]) -> str | None:
    """The amounts, in a row that gives the fees for lost games."""
    label, _, amounts = ": ".join(filter(None, cells)).partition(":")
    return amounts.strip() if word(label) in _FEES else None


def _number(text: str) -> int:
    return number(text.removeprefix("#"))


def _is_gone(text: str) -> bool:
    with suppress(UnreadableCell):
        return tick(text)
    if (said := _IS_GONE.get(word(text))) is not None:
        return said
    since = _SINCE.fullmatch(text[:100])
    if since and (not since[1] or _IS_GONE.get(word(since[1]))):
        return True
    raise UnreadableCell("tick", text)


def _rulings(
    grid: Grid, headings: Headings, index: int, rest: Sequence[tuple[int, str]]
) -> Iterator[Finding]:
    """All else on an entry list is harmless."""
    top = grid.rows.get(headings.row, ()) if index > headings.row else ()
    for column, text in rest:
        heading = top[column] if column < len(top) else ""
        if (
            not is_blank(text)
            and harmless.says_something(text)
            and (may_rule(text) or may_rule(heading))
        ):
            yield finding("ruling_in_remark", address(index, column), excerpt(text))
