"""A row for each game as a layout, and its empty form."""

from collections.abc import Iterable, Sequence

from cardref.engine.pacing import paced
from cardref.games.skat.sheets.columns import ALIASES, MEANINGS, nearest_headings
from cardref.games.skat.sheets.lists import PaperList, checked
from cardref.games.skat.sheets.rows import players
from cardref.games.skat.sheets.rows.sorting import ListSorter, fit
from cardref.sheets.findings import note
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings
from cardref.sheets.layout import Checked, Layout, Seating, Taken, Tournament

_TEMPLATES = {
    "en": "Date,Series,Table,No.,Declarer,Game,Matadors,Level,Result,Card points,Bid,Points,Pushes",
    "de": "Datum,Serie,Tisch,Nr.,Alleinspieler,Spiel,Spitzen,Stufe,Ergebnis,Augen,Reizwert,Punkte,"
    "Geschoben",
}
_LABELS = 3


class RowsLayout(Layout):
    name = "rows"
    meanings, aliases = MEANINGS, ALIASES

    def headings(self, grid: Grid) -> Headings | None:
        return nearest_headings(grid, fit)

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterable[tuple[Checked, Taken]]:
        given = players.given_players(tournament)
        lists = ListSorter(grid, headings.row, tournament.roster, given).lists()
        _read_unsigned_losses(lists)
        players.seat(lists, given, tournament)
        for each in paced(lists):
            yield checked(each, file, grid, self.name, tournament)
            each.entries.clear()  # which take more memory than all that is kept of them

    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        """A table's own has its label in the title, and a column for each player."""
        headings = _TEMPLATES.get(language, _TEMPLATES["en"]).split(",")
        if not tables:
            return [headings]
        return [[tables[0].title(language)], [*headings[_LABELS:], *tables[0].names]]


def _read_unsigned_losses(lists: Sequence[PaperList]) -> None:
    """Some write a loss without its sign. One such is a slip; all of several are a custom."""
    entries = (entry for each in lists for entry in each.entries)
    scored = [entry for entry in entries if entry.points and entry.sent is not None]
    losses = [each for each in scored if not (each.sent or {}).get("won", not each.is_ramsch)]
    if len(losses) > 1 and all((each.points or 0) > 0 for each in scored):
        for entry in losses:
            entry.points, entry.is_unsigned = -(entry.points or 0), True
        lists[0].additions.notes.append(note("unsigned_losses"))
