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
from cardref.sheets.headings import Headings, Row, columns_in, sole_columns, title_above, top_rows
from cardref.sheets.labels import KEYS, in_title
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
_RESULTS = by_word(names.RESULT_HEADINGS.items())
_IS_GONE = by_word(
    [(True, _GONE), (False, "In, Active, Playing, Present, Late, OK, Aktiv, Dabei, Anwesend")]
)
_SINCE = re.compile(r"(.*\b)?(after|from|nach|ab) .*\d", re.IGNORECASE)
_FEES = by_word([(True, "Loss fee, Loss fees, Verlustgeld, Verlustgelder, Verlustspielgeld")])
_AMOUNT = re.compile(r"(\d{1,4})(?:[.,](\d\d?))?")
_CURRENCY = re.compile(r"euros?|eur|[€$£]", re.IGNORECASE)
_CENTS = re.compile(r"cents?|ct", re.IGNORECASE)
_TITLE = re.compile(
    r"\bentr(y|ies|ants)\b|meld(eliste|ungen)|teilnehmer|starter?liste", re.IGNORECASE
)
# With so many signs of an entry list, amounts of money do not make it a list of fees.
_SURE = 2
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
    """Unless it `is_said` to be the list, it needs more than names, and may have no results."""
    for index, cells in top_rows(grid):
        found = names.with_a_name(columns_in(cells, _KEYS))
        headings = Headings(index, {key: at[0] for key, at in found.items()})
        if NAME in found and is_said:
            return headings
        if NAME in found and (signs := _signs(grid, headings)):
            return None if _is_another_table(grid, headings, signs) else headings
    if is_said and grid.rows and all(len(cells) == 1 for cells in paced(grid.rows.values())):
        return Headings(-1, {NAME: 0})
    return None


def _signs(grid: Grid, headings: Headings) -> int:
    """How much speaks for an entry list. A "#" may as well be a place."""
    cells, columns = grid.rows[headings.row], headings.columns
    has_numbers = NUMBER in columns and cells[columns[NUMBER]] != "#"
    has_teams = TEAM in columns or CLUB in columns
    is_titled = bool(_TITLE.search(f"{grid.worksheet} {title_above(grid, headings.row)}"))
    return has_numbers + has_teams + _SURE * (is_titled or WITHDRAWN in columns)


def _is_another_table(grid: Grid, headings: Headings, signs: int) -> bool:
    """Results, standings, a plan of the tables, or the fees."""
    own = set(headings.columns.values())
    others = {at: cell for at, cell in enumerate(grid.rows[headings.row]) if at not in own}
    if any(map(_heads_results, others.values())):
        return True
    idle = own | {at for at, cell in others.items() if _may_have_figures(cell, signs)}
    return any(
        harmless.may_be_a_score(cell)
        for index, cells in paced(grid.rows.items())
        if index > headings.row and _fees(cells) is None
        for at, cell in enumerate(cells)
        if at in others and at not in idle
    )


def _heads_results(heading: str) -> bool:
    is_seating = KEYS.get(word(heading)) in ("table", "round", "series")
    return is_seating or word(heading) in _RESULTS or bool(in_title([heading]))


def _may_have_figures(heading: str, signs: int) -> bool:
    """As "Age" may, but not "Week 2"."""
    if harmless.is_about_money(heading):
        return signs >= _SURE
    return harmless.is_particular(heading) and not any(map(str.isdigit, heading))


class EntryReader:
    """Takes the sheets one by one, since late entries may have their own."""

    def __init__(self) -> None:
        self._lines: dict[object, Line] = {}
        self._namesakes: dict[str, Listed] = {}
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
            if row and names.is_an_entrants(names.written_name(row)):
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
        if row.columns[NAME] in row.grid.struck.get(row.index, ()):
            line = line._replace(is_withdrawn=True)
            found.notes.append(note("struck_entrant", row.cell(NAME), name=name))
        key = (name.casefold(), team) if listed.number is None else listed.number
        if self._lines.setdefault(key, line) is not line:
            case = "listed_twice" if listed.number is None else "listed_twice.number"
            cell = row.cell(NAME if listed.number is None else NUMBER)
            found.doubts.append(finding(case, cell, listed.number or name))
        elif not _can_be_told_apart(self._namesakes.setdefault(name.casefold(), listed), listed):
            found.doubts.append(finding("listed_twice", row.cell(NAME), name))
        return name

    def _read_fees(self, text: str, cell: str, found: Additions) -> None:
        """Where any has a decimal part, all are counted in hundredths."""
        # With one unit taken out, any other is left over, as are words and ranges.
        parts = (_CENTS if _CENTS.search(text) else _CURRENCY).sub(" ", text)
        read = [_AMOUNT.fullmatch(each) for each in re.split(r",? +|[;/]", parts) if each]
        amounts = [each.groups("") for each in read if each]
        if len(amounts) < len(read) or not 0 < len(amounts) <= _MOST_FEES:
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
    first, *others = [cell for cell in cells if cell] or [""]
    label, _, amounts = first.partition(":")
    return " ".join([amounts, *others]).strip() if word(label) in _FEES else None


def _can_be_told_apart(first: Listed, other: Listed) -> bool:
    """Two of one name each need a number or a team, or the bare name would mean one of them."""
    return first is other or all(e.number is not None or e.team for e in (first, other))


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
