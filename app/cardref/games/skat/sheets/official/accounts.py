"""The three columns that each player has on the official list."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardref import limits
from cardref.sheets.cells import by_word, word
from cardref.sheets.grid import Grid

FIGURES = ("game_points", "games_won", "games_lost")
_HEADINGS = by_word(
    [
        ("game_points", "Points, Pts, Score, Sum, Total, Game points, Punkte, Pkt, Summe, Stand"),
        ("game_points", "Spielpunkte, Punktestand"),
        ("games_won", "won, wins, W, Games won, gew., gewonnen, G, gew. Spiele, gewonnene Spiele"),
        ("games_lost", "lost, losses, L, Games lost, verl., verloren, V, verl. Spiele"),
        ("games_lost", "verlorene Spiele"),
    ]
)
_JOINTS = " \n:,-/()"
_NO_NAME = re.compile(r"(name|player|spieler)\d?")
_SEAT = re.compile(r"(start)?(nr|no|nummer|number|platz|seat|position|pos)?\d*")
_LEAD = re.compile(r"\A(name|player|spieler) ?\d? ?:\s*", re.IGNORECASE)


class Account(NamedTuple):
    """`name` is as it is written, and `columns` has those of the `FIGURES` that are kept."""

    name: str
    columns: dict[str, int]

    @property
    def is_unnamed(self) -> bool:
        """Such as the "Name 4" of a form that three have filled in."""
        return not word(self.name) or bool(_NO_NAME.fullmatch(word(self.name)))


def accounts_at(grid: Grid, row: int, taken: Collection[int]) -> list[Account]:
    """Each name stands in its columns' headings, or in a row above them."""
    cells = grid.rows[row]
    free = {at: cell for at, cell in enumerate(cells) if at not in taken}
    groups, bridged = (_grouped(free, over_gaps=each) for each in (False, True))
    # Where some have all three side by side, another column may stand among the others'.
    if 0 < _whole(groups) < _whole(bridged):
        groups = bridged
    accounts = [each for each in groups if each.columns.keys() >= set(FIGURES[1:])]
    used = {at for each in accounts for at in each.columns.values()}
    for at, account in enumerate(accounts):
        before = min(account.columns.values()) - 1
        if "game_points" not in account.columns and before in free and before not in used:
            # The name itself heads his sum, or nothing does.
            accounts[at] = Account(
                account.name or cells[before], {"game_points": before, **account.columns}
            )
    if all(each.is_unnamed for each in accounts):
        near, far = ([_named_from(grid, row - up, each) for each in accounts] for up in (1, 2))
        is_far = all(map(_doubt, near)) and sum(map(_doubt, far)) < sum(map(_doubt, near))
        accounts = far if is_far else near
    return [each._replace(name=_LEAD.sub("", each.name)) for each in accounts]


def _whole(accounts: Iterable[Account]) -> int:
    return sum(len(each.columns) == len(FIGURES) for each in accounts)


def _grouped(cells: Mapping[int, str], *, over_gaps: bool) -> list[Account]:
    """By name where the headings have one. Else a group ends where a heading comes again."""
    accounts: list[Account] = []
    named: dict[str, Account] = {}
    group = Account("", {})
    for column, cell in cells.items():
        if not (parts := _name_and_figure(cell)):
            continue
        name, figure = parts
        if name:
            if (account := named.get(word(name))) is None or figure in account.columns:
                group = account = named[word(name)] = Account(name, {})
                accounts.append(account)
            account.columns[figure] = column
            continue
        gap = range(max(group.columns.values(), default=column) + 1, column)
        goes_on = not gap or (over_gaps and all(at in cells for at in gap))
        if not group.columns or figure in group.columns or not goes_on:
            group = Account("", {})
            accounts.append(group)
        group.columns[figure] = column
    return accounts


@lru_cache(maxsize=4096)
def _name_and_figure(heading: str) -> tuple[str, str] | None:
    """From "gew.", "Ada gew." or "gew. Ada"."""
    if figure := _HEADINGS.get(word(heading)) or _by_seat(word(heading)):
        return "", figure
    if len(heading) > limits.NAME_LENGTH:
        return None
    cuts = [gap.start() for gap in re.finditer(r"\s+", heading)]
    splits = [(heading[:at], heading[at:]) for at in cuts]
    for name, said in (*splits, *((after, before) for before, after in reversed(splits))):
        # A single letter beside a name is an initial.
        if len(word(said)) > 1 and (figure := _HEADINGS.get(word(said))):
            return name.strip(_JOINTS), figure
    return None


def _by_seat(said: str) -> str | None:
    """Such as "Gew1" and "Verl1", which follow the first player's name."""
    return _HEADINGS.get(said[:-1]) if said[-1:] in "12345" and len(said) > 2 else None


def _named_from(grid: Grid, row: int, account: Account) -> Account:
    """A cell that spans the three has its text in the first. A name may be centred instead."""
    names = [grid.text(row, at) for at in sorted(account.columns.values())]
    candidates = [account._replace(name=name) for name in names if name and name != "0"]
    return min([*candidates, account], key=_doubt)


def _doubt(account: Account) -> int:
    """A seat or a starting number may stand beside the name or below it, or else stand for it."""
    return 2 if account.is_unnamed else int(bool(_SEAT.fullmatch(word(account.name))))
