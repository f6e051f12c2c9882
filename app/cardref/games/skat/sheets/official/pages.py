"""Each row of the official list's headings, with the players and the rows under it."""

from collections.abc import Iterator, Sequence

from cardref.engine.pacing import paced
from cardref.games.skat.sheets.columns import Found, columns_at, key_of
from cardref.games.skat.sheets.entries import (
    GAME_COLUMNS,
    as_written,
)
from cardref.games.skat.sheets.official.accounts import Account, accounts_at
from cardref.sheets.cells import UnreadableCell, word
from cardref.sheets.errors import unreadable
from cardref.sheets.grid import Grid, address
from cardref.sheets.headings import Row, sole_columns
from cardref.sheets.labels import LABELS
from cardref.sheets.roster import Roster

_NEEDED = {"base": GAME_COLUMNS, "plus": ("plus",), "minus": ("minus",)}
_PLAYERS = "games_won"
# The players' own columns have such headings.
_UNUSED = (*LABELS, "won", "points", "value", "dealer")


def _divided(grid: Grid, row: int, found: Found) -> tuple[Found, list[Account]]:
    """The columns of the game, and the players'. One of them may be called Schneider or Bock."""
    shared = {key: at for key, at in found.items() if key not in _UNUSED}
    needed = [at for keys in _NEEDED.values() for key in keys for at in shared.get(key, ())]
    if not needed:
        return shared, []
    taken = {column for at in shared.values() for column in at if column <= max(needed)}
    accounts = accounts_at(grid, row, taken)
    own = set(_columns_of(accounts).values())
    # Before the players' columns, one of points can only repeat the game's.
    repeats = (*found.get("value", ()), *found.get("points", ()))
    shared["value"] = [column for column in repeats if column < min(own, default=0)][:1]
    left = {key: [column for column in at if column not in own] for key, at in shared.items()}
    return {key: at for key, at in left.items() if at}, accounts


def fit(grid: Grid, row: int, found: Found) -> tuple[Found, tuple[str, ...]]:
    used, accounts = _divided(grid, row, found)
    missing = [name for name, keys in _NEEDED.items() if used.keys().isdisjoint(keys)]
    used |= {key: [column] for key, column in _columns_of(accounts).items()}
    return used, tuple(missing if accounts else [*missing, _PLAYERS])


def _columns_of(accounts: Sequence[Account]) -> dict[str, int]:
    return {
        f"{figure}/{player}": column
        for player, account in enumerate(accounts)
        for figure, column in account.columns.items()
    }


def pages(grid: Grid, top: int) -> Iterator[tuple[int, list[int]]]:
    """Each row of headings, and the rows below it."""
    heading, below = top, list[int]()
    for index, cells in paced(grid.rows.items()):
        if index > top:
            if "plus" in map(key_of, cells) and not fit(grid, index, columns_at(grid, index))[1]:
                yield heading, below
                heading, below = index, []
            else:
                below.append(index)
    yield heading, below


class Page:
    """One row of headings, with its players and its rows."""

    def __init__(self, grid: Grid, heading: int, indexes: Sequence[int], roster: Roster) -> None:
        self.grid, self.heading = grid, heading
        shared, accounts = _divided(grid, heading, columns_at(grid, heading))
        columns = sole_columns(heading, shared)
        if "number" not in columns and "game" in columns and "base" in columns:
            columns["number"] = columns["game"]
        self.cell = address(heading, min(accounts[0].columns.values()))
        games = [i for i in indexes if number_of(Row(grid, i, columns)) or "number" not in columns]
        accounts = [each for each in accounts if not each.is_unnamed or self._is_kept(each, games)]
        self.names = self._names(accounts, roster)
        columns |= _columns_of(accounts)
        # The names may stand up to two rows above, with seats and starting numbers beside them.
        above = (heading - 2, heading - 1)
        named = (
            i for i in above if set(map(word, self.names)) & set(map(word, grid.rows.get(i, ())))
        )
        self.headings = range(next(named, heading), heading + 1)
        self.rows = [Row(grid, index, columns) for index in indexes]

    def _is_kept(self, account: Account, indexes: Sequence[int]) -> bool:
        cells = (self.grid.text(row, at) for row in indexes for at in account.columns.values())
        return any(isinstance(figure := as_written(cell), int) and figure for cell in cells if cell)

    def _names(self, accounts: Sequence[Account], roster: Roster) -> list[str]:
        names: list[str] = []
        for account in accounts:
            cell = address(self.heading, min(account.columns.values()))
            try:
                name = roster.name(account.name)
            except UnreadableCell:
                name = ""
            if not word(name) or name in names:
                raise unreadable("unnamed_player", cell=cell)
            names.append(name)
        return names


def number_of(row: Row) -> int | None:
    number = as_written(row.text("number"))
    return number if isinstance(number, int) else None
