"""Whose each column is, on a sheet with a row for each hand."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from cardref import limits
from cardref.sheets.cells import by_word, word

# The keys are the names of the fields that the cells become.
BID, TRICKS, POINTS, SCORES, BAGS = "bid", "tricks_won", "points", "scores", "bags"
RENEGES, ADJUSTMENTS = "reneges", "adjustments"
NEEDED = {BID: "Bid", TRICKS: "Tricks"}
_KEYS = by_word(
    [
        (BID, "Bid, Bids, Team bid, Tricks bid, Books bid, Gebot, Gebote, Geboten, Ansage"),
        (TRICKS, "Tricks, Books, Won, Got, Taken, Team tricks, Team books, Stiche"),
        (TRICKS, "Tricks won, Tricks taken, Tricks made, Books won, Books taken, Books made"),
        (POINTS, "Score, Points, Pts, Hand score, Hand points, Hand total, Round score, Punkte"),
        (SCORES, "Total, Running total, Running score, Total score, Total points, Game total"),
        (SCORES, "Cumulative, Summe, Gesamt, Gesamtpunkte, Stand, Punktestand"),
        (BAGS, "Bags, Sandbags, Total bags"),
        (RENEGES, "Reneges, Nicht bedient"),
        (ADJUSTMENTS, "Adjustment, Adjustments, Korrektur"),
    ]
)
_LONGEST_FIRST = tuple(sorted(_KEYS, key=len, reverse=True))
# As in "Total tricks", "Aces nil bid" and "Overtricks".
_NO_NAME = re.compile(
    r"total|sum|summe|gesamt|team|name|vs?|(.*\W)?(nil|blind|over|[uü]ber)", re.IGNORECASE
)
_LABEL = re.compile(r"(team|mannschaft|names?|players?|spieler)\s*\w?\s*:\s*", re.IGNORECASE)
_ROUND_A_NAME = " \t\r\n:-\u2013\u2014_/|,"
_POSSESSIVE = re.compile(r"['\u2019]s?$")


class _Heading(NamedTuple):
    """One way to read a cell. The name is empty if it has only a heading."""

    name: str
    key: str


@dataclass
class Team:
    name: str
    columns: dict[str, list[int]] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        return NEEDED.keys() <= self.columns.keys()


_Columns: TypeAlias = Mapping[int, _Heading]


def may_be_headings(cells: Iterable[str]) -> bool:
    return any(each.key in NEEDED for cell in cells for each in _readings(cell))


def is_table(teams: Sequence[Team]) -> bool:
    return len(teams) > 1 and all(team.is_whole for team in teams)


def teams_in(cells: Sequence[str], above: Sequence[str]) -> list[Team]:
    """From left to right. If these are no table, they are the nearest thing to one."""
    readings = {column: found for column, cell in enumerate(cells) if (found := _readings(cell))}
    names = {column: name for column, cell in enumerate(above) if (name := _name_above(cell))}
    every = [(column, each) for column, found in readings.items() for each in found]
    whole = {word(team.name) for team in _by_name(every) if team.is_whole}
    # Unless each team has its name in both, the name may stand in just its first heading.
    named = whole if len(whole) > 1 else {word(h.name) for _, h in every if h.key in NEEDED}
    columns = _chosen(readings, named)
    tries = [
        _in_blocks(columns, names),
        _by_name(columns.items()),
        _under_names(bare := _chosen(readings, set()), names),
        _in_blocks(bare, names),
    ]
    tables = [teams for teams in tries if is_table(teams)]
    if tables:
        return next((teams for teams in tables if all(team.name for team in teams)), tables[0])
    return max(tries, key=lambda teams: sum(len(team.columns) for team in teams))


def joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """Two rows as one, where each heading stands over both teams' names."""
    cells, heading = [], ""
    for over, name in zip_longest(upper, lower, fillvalue=""):
        heading = over or heading
        cells.append(f"{name} {heading}" if name and word(heading) in _KEYS else "")
    return cells


@lru_cache(maxsize=4096)
def _readings(cell: str) -> tuple[_Heading, ...]:
    """A name may hold a heading's word, as "Total Eclipse" does, so the other cells must decide."""
    said = word(cell)
    if said in _KEYS:
        return (_Heading("", _KEYS[said]),)
    if len(cell) > limits.NAME_LENGTH or not (
        said.endswith(_LONGEST_FIRST) or said.startswith(_LONGEST_FIRST)
    ):
        return ()
    found = []
    for heading in filter(said.endswith, _LONGEST_FIRST):
        cut = len(cell) - _length_of(heading, cell[::-1])
        found.append(_Heading(_bare_name(cell[:cut]), _KEYS[heading]))
    for heading in filter(said.startswith, _LONGEST_FIRST):
        cut = _length_of(heading, cell)
        found.append(_Heading(_bare_name(cell[cut:]), _KEYS[heading]))
    return tuple(each for each in found if each.name and not _NO_NAME.fullmatch(each.name))


def _length_of(heading: str, cell: str) -> int:
    """How many characters of the cell spell the heading's word."""
    letters = [index for index, each in enumerate(cell, 1) if each.isalnum()]
    return letters[min(len(heading), len(letters)) - 1] if letters else 0


def _bare_name(text: str) -> str:
    name = text.rstrip("([").lstrip(".").strip(_ROUND_A_NAME)
    if name[:1] + name[-1:] in ("()", "[]"):
        name = name[1:-1].strip()
    return _POSSESSIVE.sub("", name.removesuffix(".") if text.endswith(".") else name)


def _name_above(cell: str) -> str:
    name = cell[label.end() :] if (label := _LABEL.match(cell)) else cell
    is_name = len(name) <= limits.NAME_LENGTH and not _NO_NAME.fullmatch(name.rstrip(".:"))
    return name.rstrip(": ") if is_name else ""


def _chosen(readings: Mapping[int, Sequence[_Heading]], names: set[str]) -> _Columns:
    """Each cell's first reading that has one of these names, or none."""
    fitting = {
        column: [each for each in found if not each.name or word(each.name) in names]
        for column, found in readings.items()
    }
    return {column: found[0] for column, found in fitting.items() if found}


def _by_name(columns: Iterable[tuple[int, _Heading]]) -> list[Team]:
    teams: dict[str, Team] = {}
    for column, (name, key) in columns:
        if name:
            teams.setdefault(word(name), Team(name)).columns.setdefault(key, []).append(column)
    return [team for team in teams.values() if team.columns.keys() & NEEDED]


def _under_names(columns: _Columns, names: Mapping[int, str]) -> list[Team]:
    """A name holds up to the next, as in a merged cell."""
    owned, name = [], ""
    for column in range(max(columns, default=-1) + 1):
        name = names.get(column, name)
        if column in columns:
            owned.append((column, _Heading(name, columns[column].key)))
    return [] if any(not name and key in NEEDED for _, (name, key) in owned) else _by_name(owned)


def _in_blocks(columns: _Columns, names: Mapping[int, str]) -> list[Team]:
    """The same headings again for each team, with its name anywhere over them or among them."""
    blocks = list(_blocks(columns))
    if any(list(block) != list(blocks[0]) for block in blocks):
        return []
    teams, start = [], 0
    for block in blocks:
        first, last = min(block.values()), max(block.values())
        own = {word(name): name for c in reversed(block.values()) if (name := columns[c].name)}
        if len(own) > 1:
            return []
        over = {word(names[c]): names[c] for c in range(first, last + 1) if c in names}
        before = [names[c] for c in range(start, first) if c in names][-1:]
        found = [*(own or over).values()] or before
        name = found[0] if len(found) == 1 else ""
        teams.append(Team(name, {key: [column] for key, column in block.items()}))
        start = last + 1
    return teams


def _blocks(columns: _Columns) -> Iterator[dict[str, int]]:
    block: dict[str, int] = {}
    for column, (_, key) in columns.items():
        if key in block:
            yield block
            block = {}
        block[key] = column
    if block:
        yield block
