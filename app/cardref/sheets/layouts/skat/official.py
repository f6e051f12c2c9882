"""Skat, the official list."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from cardref.engine.pacing import paced
from cardref.games.skat.lists.paper import BadRow
from cardref.sheets.cells import Roster, UnreadableCell, is_blank, word
from cardref.sheets.errors import unreadable
from cardref.sheets.findings import note
from cardref.sheets.grid import Grid, address
from cardref.sheets.headings import Headings, Row, sole_columns
from cardref.sheets.layout import Checked, Layout, Tournament
from cardref.sheets.layouts.skat import labels
from cardref.sheets.layouts.skat.accounts import FIGURES, Account, accounts_at
from cardref.sheets.layouts.skat.columns import LABELS, Found, columns_at, key_of, nearest_headings
from cardref.sheets.layouts.skat.entries import (
    GAME_COLUMNS,
    MATADOR_COLUMNS,
    Entry,
    as_written,
    is_passed,
    names_a_game,
    read_game,
)
from cardref.sheets.layouts.skat.footer import Footer, kind_of
from cardref.sheets.layouts.skat.lists import PaperList, checked
from cardref.sheets.layouts.skat.remarks import about_columns, skipped_row

_NEEDED = {"Base value": GAME_COLUMNS, "+": ("plus",), "-": ("minus",)}
_PLAYERS = "Points, won, lost"
# The players' own columns have such headings.
_UNUSED = (*LABELS, "declarer", "won", "points", "card_points")
_OF_A_GAME = (*MATADOR_COLUMNS, "plus", "minus")
_GAMES, _SEATS = 48, 4
_TEMPLATES = {
    "en": (
        "Score list,,Date,,,Series,,,Table",
        ",,Matadors,,Levels,,,,,,Value,",
        "No.,Base value,with,without,Hand,Schneider,announced,Schwarz,announced,ouvert,+,-",
        "Points,won,lost",
        "passed in",
        "Sum|(won - lost) x 50|Others' losses x 30 (40 for three)|Total",
    ),
    "de": (
        "Spielliste,,Datum,,,Serie,,,Tisch",
        ",,Spitzen,,Gewinnstufen,,,,,,Spielwerte,",
        "Nr.,Grundwert,mit,ohne,Hand,Schneider,angesagt,Schwarz,angesagt,offen,+,-",
        "Punkte,gew.,verl.",
        "eingepasst",
        "Summe|(gew. - verl.) x 50|Gegenspiele x 30 (zu dritt 40)|Endergebnis",
    ),
}


class OfficialLayout(Layout):
    name = "official"
    heading_rows = 3

    def headings(self, grid: Grid) -> Headings | None:
        return nearest_headings(grid, partial(_fit, grid))

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterable[Checked]:
        lists = _lists(grid, headings.row, tournament.roster)
        return [checked(each, file, grid, self.name, tournament) for each in lists]

    def template(self, language: str) -> Sequence[Sequence[str]]:
        title, above, own, player, passed, footer = _TEMPLATES.get(language, _TEMPLATES["en"])
        names = "".join(f",Name {seat + 1},," for seat in range(_SEATS))
        top = [title, above + names, ",".join([own, *[player] * _SEATS, passed])]
        numbers = ([str(game + 1)] for game in range(_GAMES))
        return [*(each.split(",") for each in top), *numbers, *([s] for s in footer.split("|"))]


def _shared(found: Found) -> Found:
    return {key: at for key, at in found.items() if key not in _UNUSED}


def _accounts(grid: Grid, row: int, shared: Found) -> list[Account]:
    return accounts_at(grid, row, {column for at in shared.values() for column in at})


def _fit(grid: Grid, row: int, found: Found) -> tuple[Found, tuple[str, ...]]:
    used = _shared(found)
    missing = [name for name, keys in _NEEDED.items() if used.keys().isdisjoint(keys)]
    accounts = _accounts(grid, row, used) if len(missing) < len(_NEEDED) else []
    used |= {key: [column] for key, column in _columns_of(accounts).items()}
    return used, tuple(missing if accounts else [*missing, _PLAYERS])


def _columns_of(accounts: Sequence[Account]) -> dict[str, int]:
    return {
        f"{figure}/{player}": column
        for player, account in enumerate(accounts)
        for figure, column in account.columns.items()
    }


def _lists(grid: Grid, top: int, roster: Roster) -> Iterator[PaperList]:
    """Headings that come again begin another list, or only another page of the same."""
    reader, titles = None, [index for index in grid.rows if index < top]
    for heading, indexes in _pages(grid, top):
        page = _Page(grid, heading, indexes, roster)
        if reader is None or not reader.goes_on(page):
            if reader is not None:
                yield reader.closed()
            reader = _Reader(page, titles)
        titles = reader.read(page)
    if reader is not None:
        reader.paper.notes += (each for index in titles for each in skipped_row(grid, index))
        yield reader.closed()


def _pages(grid: Grid, top: int) -> Iterator[tuple[int, list[int]]]:
    """Each row of headings, and the rows below it."""
    heading, below = top, list[int]()
    for index, cells in paced(grid.rows.items()):
        if index > top:
            if "plus" in map(key_of, cells) and not _fit(grid, index, columns_at(grid, index))[1]:
                yield heading, below
                heading, below = index, []
            else:
                below.append(index)
    yield heading, below


class _Page:
    """One row of headings, with its players and its rows."""

    def __init__(self, grid: Grid, heading: int, indexes: Sequence[int], roster: Roster) -> None:
        self.grid, self.heading = grid, heading
        shared = _shared(columns_at(grid, heading))
        accounts = _accounts(grid, heading, shared)
        columns = sole_columns(heading, shared)
        if "number" not in columns and "game" in columns and "base" in columns:
            columns["number"] = columns["game"]
        self.notes = list(about_columns(grid, heading, columns | _columns_of(accounts)))
        self.cell = address(heading, min(accounts[0].columns.values()))
        games = [i for i in indexes if _number(Row(grid, i, columns)) or "number" not in columns]
        accounts = [each for each in accounts if not each.is_unnamed or self._is_kept(each, games)]
        self.names = self._names(accounts, roster)
        columns |= _columns_of(accounts)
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


class _Reader:
    """Reads one list from the top down."""

    def __init__(self, page: _Page, titles: Sequence[int]) -> None:
        label: dict[str, labels.Part] = {}
        for index in titles:
            label |= labels.in_title(page.grid.rows[index])
        self.paper = PaperList(labels.as_text(label), page.cell, page.names, notes=page.notes)
        self._keys = [[f"{name}/{at}" for name in FIGURES] for at in range(len(page.names))]
        # Each player's sum, wins and losses, as they were last written.
        self._last = [[0] * len(FIGURES) for _ in page.names]
        self._footer: list[tuple[str, Row]] = []

    def goes_on(self, page: _Page) -> bool:
        number = next(filter(None, map(_number, page.rows)), None)
        is_continued = number > 1 if number else not self._footer
        return is_continued and page.names == self.paper.names

    def read(self, page: _Page) -> list[int]:
        """Gives the rows that follow the list. They may be the next one's titles."""
        remarks: list[int] = []
        for row in paced(page.rows):
            if self._is_game(row):
                skipped = sorted([*remarks, *(line.index for _, line in self._footer)])
                self.paper.notes += (each for at in skipped for each in skipped_row(row.grid, at))
                remarks, self._footer = [], []
                self.paper.entries.append(self._entry(row))
            elif _number(row):
                continue
            elif self._has_figures(row) and not labels.in_title(row.grid.rows[row.index]):
                self.paper.notes += (each for at in remarks for each in skipped_row(row.grid, at))
                remarks = []
                self._footer.append((_label(row), row))
            elif not kind_of(_label(row)) or labels.in_title(row.grid.rows[row.index]):
                remarks.append(row.index)
        return remarks

    def closed(self) -> PaperList:
        self.paper.footer = Footer.of(self._footer, [last[0] for last in self._last])
        self.paper.notes += self.paper.footer.notes
        return self.paper

    def _is_game(self, row: Row) -> bool:
        """Even one that cannot be read, but not a row of the form that is still to be played."""
        is_numbered = _number(row) is not None
        if is_numbered and names_a_game(row):
            return True
        if not is_numbered and (kind_of(_label(row)) or labels.in_title(row.grid.rows[row.index])):
            return False
        with suppress(UnreadableCell):
            if names_a_game(row) or is_passed(row):
                return True
        if any(isinstance(cell := as_written(row.text(key)), int) and cell for key in _OF_A_GAME):
            return True
        game = row.text(next(key for key in GAME_COLUMNS if key in row.columns))
        return is_numbered and (self._has_moved(row) or not (is_blank(game) or game == "0"))

    def _has_figures(self, row: Row) -> bool:
        return any(
            isinstance(as_written(row.text(key)), int) for keys in self._keys for key in keys
        )

    def _has_moved(self, row: Row) -> bool:
        written = self._written(Entry(row))
        return any(self._changes(player, figures) for player, figures in written.items())

    def _entry(self, row: Row) -> Entry:
        entry = Entry(row)
        written = self._written(entry)
        nothing = [None] * len(FIGURES)
        by_player = [written.get(player, nothing) for player in range(len(self._keys))]
        entry.running = dict(zip(FIGURES, zip(*by_player, strict=True), strict=False))
        try:
            won = _read_value(entry)
            sent = read_game(entry)
            if "passed" not in sent:
                self._read_result(entry, sent, written, won)
            entry.sent = sent
        except (BadRow, UnreadableCell) as error:
            entry.refuse(error)
            if len(players := self._players(written)) == 1:
                entry.players = [self.paper.names[players[0]]]
        for player, figures in written.items():
            pairs = zip(figures, self._last[player], strict=True)
            self._last[player] = [old if new is None else new for new, old in pairs]
        return entry

    def _written(self, entry: Entry) -> dict[int, list[int | None]]:
        """The figures of each player who has any. Three zeros are a formula's way to have none."""
        row, written = entry.row, {}
        for player, keys in enumerate(self._keys):
            texts = [row.text(key) for key in keys]
            if any(texts) and not all(map(is_blank, texts)) and set(texts) != {"0"}:
                written[player] = [
                    None if _is_mark(text) or not text else entry.figure(key)
                    for key, text in zip(keys, texts, strict=True)
                ]
        return written

    def _changes(self, player: int, figures: Sequence[int | None]) -> int:
        pairs = zip(figures, self._last[player], strict=True)
        return sum(new is not None and new != old for new, old in pairs)

    def _players(self, written: dict[int, list[int | None]]) -> list[int]:
        """Where several have figures, as on a list that repeats them: those with most changes."""
        if len(written) < 2:
            return list(written)
        changes = {player: self._changes(player, each) for player, each in written.items()}
        # A game changes a sum and a count. A third change is a slip that is put right.
        most = min(max(changes.values()), 2)
        return [player for player, count in changes.items() if count >= most > 0]

    def _read_result(
        self,
        entry: Entry,
        sent: dict[str, object],
        written: dict[int, list[int | None]],
        won: bool | None,
    ) -> None:
        players = self._players(written)
        if not players:
            raise BadRow("declarer", "unknown_declarer.none")
        names = tuple(self.paper.names[player] for player in players)
        if len(players) > (3 if entry.is_ramsch else 1):
            raise BadRow("declarer", "unknown_declarer.several", names=names)
        entry.players, (player, *_) = names, players
        if (total := written[player][0]) is not None:
            entry.booked = total - self._last[player][0]
        shown = self._result_shown(entry, player, written[player])
        if shown is not None and shown != won:
            # His sum and his count agree, so that the value is what stands in the wrong column.
            if won is not None:
                cell = entry.row.cell(entry.column_of("points"))
                entry.notes.append(note("result_by_columns", cell, name=names[0]))
            won = shown
        if won is None:
            raise BadRow("points", "not_written.value")
        sent["won"] = won

    def _result_shown(
        self, entry: Entry, player: int, figures: Sequence[int | None]
    ) -> bool | None:
        counted = [not is_blank(entry.row.text(key)) for key in self._keys[player][1:]]
        if all(counted):
            counted = [new != old for new, old in zip(figures, self._last[player], strict=True)][1:]
        won, lost = counted
        return won if entry.booked and won != lost and won == (entry.booked > 0) else None


def _read_value(entry: Entry) -> bool | None:
    """Whether it stands under the plus. A zero there is a formula's empty cell."""
    gain, loss = entry.figure("plus"), entry.figure("minus")
    if gain and loss:
        raise BadRow("minus", "contradiction.value")
    if loss:
        entry.points, entry.is_unsigned = -abs(loss), loss > 0
        return False
    entry.points = gain or None
    return True if gain else None


def _is_mark(text: str) -> bool:
    """Some tick a game as won or lost, and count only in the footer."""
    return text.casefold() in ("x", "|", "i", "✓", "✔")


def _number(row: Row) -> int | None:
    number = as_written(row.text("number"))
    return number if isinstance(number, int) else None


def _label(row: Row) -> str:
    """The words before the players' columns."""
    end = min(row.columns.get(f"{name}/0", row.columns["plus"]) for name in FIGURES[:2])
    cells = row.grid.rows[row.index][:end]
    return " ".join(cell for cell in cells if cell and not isinstance(as_written(cell), int))
