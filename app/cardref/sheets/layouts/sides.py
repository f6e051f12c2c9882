"""Whose each column is, on a sheet on which each side has several."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from cardref import limits
from cardref.sheets.cells import by_word, word

# The keys are the names of the fields that the cells become.
BID, TRICKS, POINTS, SCORES = "bid", "tricks_won", "points", "scores"
HEADINGS = (
    (BID, "Bid, Bids, Team bid, Tricks bid, Books bid, Gebot, Gebote, Geboten, Ansage"),
    (TRICKS, "Tricks, Books, Won, Got, Made, Taken, Team tricks, Team books, Stiche, Gemacht"),
    (TRICKS, "Tricks won, Tricks taken, Tricks made, Books won, Books taken, Books made"),
    (POINTS, "Score, Points, Pts, Hand score, Hand points, Hand total, Round score, Punkte"),
    (SCORES, "Total, Running total, Running score, Total score, Total points, Game total"),
    (SCORES, "Cumulative, Summe, Gesamt, Gesamtpunkte, Stand, Punktestand"),
)
ALIASES = {TRICKS: "tricks", SCORES: "total"}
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


_Columns: TypeAlias = Mapping[int, _Heading]


def at(side: int, key: str) -> str:
    """The key of a side's column."""
    return f"{key}/{side}"


class SideColumns:
    """`headings` are those of each key, and every side has the columns that are `needed`."""

    def __init__(self, headings: Iterable[tuple[str, str]], needed: Sequence[str]) -> None:
        self.keys, self.needed = by_word(headings), needed
        self._longest_first = tuple(sorted(self.keys, key=len, reverse=True))
        self._readings = lru_cache(maxsize=512)(self._read)

    def may_be_headings(self, cells: Iterable[str]) -> bool:
        return any(each.key in self.needed for cell in cells for each in self._readings(cell))

    def is_table(self, teams: Sequence[Team]) -> bool:
        return len(teams) > 1 and all(self._is_whole(team) for team in teams)

    def teams_in(self, cells: Sequence[str], above: Sequence[str]) -> list[Team]:
        """From left to right. If these are no table, they are the nearest thing to one."""
        readings = {
            column: found for column, cell in enumerate(cells) if (found := self._readings(cell))
        }
        names = {column: name for column, cell in enumerate(above) if (name := _name_above(cell))}
        every = [(column, each) for column, found in readings.items() for each in found]
        whole = {word(team.name) for team in self._by_name(every) if self._is_whole(team)}
        # Unless each team has its name in both, the name may stand in just its first heading.
        named = (
            whole if len(whole) > 1 else {word(h.name) for _, h in every if h.key in self.needed}
        )
        columns = _chosen(readings, named)
        tries = [
            _in_blocks(columns, names),
            self._by_name(columns.items()),
            self._under_names(bare := _chosen(readings, set()), names),
            _in_blocks(bare, names),
        ]
        tables = [teams for teams in tries if self.is_table(teams)]
        if tables:
            return next((teams for teams in tables if all(team.name for team in teams)), tables[0])
        return max(tries, key=lambda teams: sum(len(team.columns) for team in teams))

    def joined(self, upper: Sequence[str], lower: Sequence[str]) -> list[str]:
        """Two rows as one, where each heading stands over both teams' names."""
        cells, heading = [], ""
        for over, name in zip_longest(upper, lower, fillvalue=""):
            heading = over or heading
            cells.append(f"{name} {heading}" if name and word(heading) in self.keys else "")
        return cells

    def _read(self, cell: str) -> tuple[_Heading, ...]:
        """A name may hold a heading's word, as "Total Eclipse" does. Other cells decide."""
        said = word(cell)
        if said in self.keys:
            return (_Heading("", self.keys[said]),)
        if len(cell) > limits.NAME_LENGTH or not (
            said.endswith(self._longest_first) or said.startswith(self._longest_first)
        ):
            return ()
        found = []
        for heading in filter(said.endswith, self._longest_first):
            cut = len(cell) - _length_of(heading, cell[::-1])
            found.append(_Heading(_bare_name(cell[:cut]), self.keys[heading]))
        for heading in filter(said.startswith, self._longest_first):
            cut = _length_of(heading, cell)
            found.append(_Heading(_bare_name(cell[cut:]), self.keys[heading]))
        return tuple(each for each in found if each.name and not _NO_NAME.fullmatch(each.name))

    def _by_name(self, columns: Iterable[tuple[int, _Heading]]) -> list[Team]:
        teams: dict[str, Team] = {}
        for column, (name, key) in columns:
            if name:
                teams.setdefault(word(name), Team(name)).columns.setdefault(key, []).append(column)
        return [team for team in teams.values() if team.columns.keys() & self.needed]

    def _under_names(self, columns: _Columns, names: Mapping[int, str]) -> list[Team]:
        """A name holds up to the next, as in a merged cell."""
        owned, name = [], ""
        for column in range(max(columns, default=-1) + 1):
            name = names.get(column, name)
            if column in columns:
                owned.append((column, _Heading(name, columns[column].key)))
        return (
            []
            if any(not name and key in self.needed for _, (name, key) in owned)
            else self._by_name(owned)
        )

    def _is_whole(self, team: Team) -> bool:
        return all(key in team.columns for key in self.needed)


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
