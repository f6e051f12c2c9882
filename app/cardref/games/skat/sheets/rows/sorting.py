"""Which rows of a file are games, and to which list each belongs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.columns import Found, columns_at
from cardref.games.skat.sheets.entries import (
    GAME_COLUMNS,
    MATADOR_COLUMNS,
    is_passed,
    names_a_game,
)
from cardref.games.skat.sheets.lists import PaperList
from cardref.games.skat.sheets.rows.results import entry_of, is_a_name, name_in
from cardref.sheets import labels
from cardref.sheets.cells import UnreadableCell, is_blank
from cardref.sheets.grid import Grid, address
from cardref.sheets.harmless import says_sum
from cardref.sheets.headings import Row, sole_columns
from cardref.sheets.labels import LABELS
from cardref.sheets.roster import Roster

_NEEDED = {
    "declarer": ("declarer",),
    "game": GAME_COLUMNS,
    "result": ("won", "card_points", "points", "value"),
}
# Here they only repeat the score. On the official list they say whether the game was won.
_RENAMED = {"plus": "gain", "minus": "loss"}
_OF_A_GAME = ("declarer", *MATADOR_COLUMNS, "level", "won", "card_points", "passed")
# In a column of labels, "3", "B" or a date. Anything longer, on a row of its own, is a remark.
_BARE_LABEL = re.compile(r".{1,3}|[\d ./-]+")


class _Line(NamedTuple):
    """`is_sure` if it names a game or a result. Any other may be a sum, a title or a remark."""

    row: Row
    is_sure: bool


def fit(_: int, found: Found) -> tuple[Found, tuple[str, ...]]:
    used = {_RENAMED.get(key, key): at[:1] if key == "number" else at for key, at in found.items()}
    return used, tuple(name for name, keys in _NEEDED.items() if used.keys().isdisjoint(keys))


class ListSorter:
    """Sorts a grid's rows into lists."""

    def __init__(self, grid: Grid, top: int, roster: Roster, given: Sequence[str]) -> None:
        self._grid, self._top, self._roster = grid, top, roster
        self._columns = sole_columns(top, fit(top, columns_at(grid, top))[0])
        self._headings = [top]
        self._lines = list(self._lines_below())
        declarers = (name_in(line.row, self._roster) for line in self._lines if line.is_sure)
        self._known = {*given, *filter(None, declarers)}
        titles = (grid.rows.get(index, ()) for index in range(top))
        title = labels.in_titles(titles) if self._columns.keys().isdisjoint(LABELS) else {}
        headings = {key: self._heading(key) for key in LABELS if key in self._columns}
        self._label = labels.RunningLabel(headings, title)

    def lists(self) -> list[PaperList]:
        lists: dict[tuple[str, ...], PaperList] = {}
        current = empty = PaperList(self._label.now, address(self._top, 0), self._headings)
        label = None
        for row, is_game in paced(self._sorted()):
            if not is_game:
                self._read_title(row)
                continue
            if self._label.read(row) is not label:
                label = self._label.now
                # The grid's headings go with its first list.
                new = PaperList(label, row.cell("declarer"), () if lists else self._headings)
                current = lists.setdefault(labels.identity(label), new)
            current.entries.append(entry_of(row, self._known, self._roster))
        return list(lists.values()) or [empty]

    def _lines_below(self) -> Iterator[_Line]:
        """Headings may be printed again, and in another order."""
        grid, columns = self._grid, self._columns
        for index in paced(grid.rows):
            if index <= self._top:
                continue
            row = Row(grid, index, columns)
            if _is_sure(row):
                yield _Line(row, is_sure=True)
                continue
            used, missing = fit(index, columns_at(grid, index))
            # Under headings, a row that is nearly empty would seem to have them too.
            if missing or not grid.text(index, used["declarer"][0]):
                yield _Line(row, is_sure=False)
            else:
                columns = sole_columns(index, used)
                self._headings.append(index)

    def _sorted(self) -> Iterator[tuple[Row, bool]]:
        """Each row, and whether it is a game. After the last, an empty row ends the games."""
        lines = self._lines
        end = max((line.row.index for line in lines if line.is_sure), default=self._top)
        while end + 1 in self._grid.rows:
            end += 1
        is_named = [not line.is_sure and is_a_name(line.row.text("declarer")) for line in lines]
        for at, (row, is_sure) in enumerate(lines):
            # Several names with a figure each are the players' totals.
            is_alone = is_named[at] and sum(is_named[max(at - 1, 0) : at + 2]) == 1
            yield row, is_sure or (row.index <= end and self._is_damaged_game(row, is_alone))

    def _is_damaged_game(self, row: Row, is_alone: bool) -> bool:
        if says_sum(self._grid.rows[row.index]):
            return False
        game = next(key for key in GAME_COLUMNS if key in row.columns)
        if sum(_says_something(row.text(key)) for key in (game, *_OF_A_GAME)) > 1:
            return True
        return is_alone and (
            _says_something(row.text("points")) or name_in(row, self._roster) in self._known
        )

    def _heading(self, key: str) -> str:
        above = (self._grid.text(self._top - up, self._columns[key]) for up in range(3))
        return next(filter(None, above), "")

    def _read_title(self, row: Row) -> None:
        """A row that is no game may say which list follows."""
        cells = self._grid.rows[row.index]
        if self._label.read_title(cells):
            return
        own = [text for key in LABELS if not is_blank(text := row.text(key))]
        is_bare = all(map(_BARE_LABEL.fullmatch, own)) and not says_sum(own)
        # A row that is still to be played may have its number too.
        others = sum(map(_says_something, cells)) - len(own)
        if own and is_bare and others <= 1 and not any(row.text(key) for key in _OF_A_GAME):
            self._label.read(row)


def _is_sure(row: Row) -> bool:
    """A sum under the games can be a base value by chance."""
    if spellings.says_result(row.text("won")):
        return True
    with suppress(UnreadableCell):
        return (names_a_game(row) or is_passed(row)) and not _is_sum(row)
    return False


def _is_sum(row: Row) -> bool:
    """Beside a declarer and his card points, "total knapp" is a remark."""
    declarer = row.text("declarer")
    is_game = is_a_name(declarer) and not says_sum([declarer]) and row.text("card_points")
    return not is_game and says_sum(row.grid.rows[row.index])


def _says_something(text: str) -> bool:
    return not is_blank(text) and text.casefold() not in ("0", "false", "falsch")
