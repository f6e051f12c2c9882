"""The official list as a layout, and its empty form."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from cardref.engine.pacing import paced
from cardref.games.skat.sheets.columns import ALIASES, MEANINGS, nearest_headings
from cardref.games.skat.sheets.lists import PaperList, checked
from cardref.games.skat.sheets.official.pages import Page, fit, pages
from cardref.games.skat.sheets.official.reading import ListReader
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings
from cardref.sheets.layout import Checked, Layout, Seating, Taken, Tournament
from cardref.sheets.roster import Roster

_DEALS_EACH, _SEATS = 12, 4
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
    meanings, aliases = (*MEANINGS, "games_won", "games_lost"), ALIASES

    def headings(self, grid: Grid) -> Headings | None:
        return nearest_headings(grid, partial(fit, grid))

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterable[tuple[Checked, Taken]]:
        lists = _lists(grid, headings.row, tournament.roster)
        return [checked(each, file, grid, self.name, tournament) for each in paced(lists)]

    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        *rows, footer = _TEMPLATES.get(language, _TEMPLATES["en"])
        title, above, own, player, passed = (each.split(",") for each in rows)
        names = tables[0].names if tables else [f"Name {seat + 1}" for seat in range(_SEATS)]
        top = [
            [tables[0].title(language)] if tables else title,
            [*above, *(cell for name in names for cell in (name, "", ""))],
            [*own, *player * len(names), *passed],
        ]
        numbers = ([str(game + 1)] for game in range(_DEALS_EACH * len(names)))
        return [*top, *numbers, *([line] for line in footer.split("|"))]


def _lists(grid: Grid, top: int, roster: Roster) -> Iterator[PaperList]:
    """Headings that come again begin another list, or only another page of the same."""
    reader, titles = None, [index for index in grid.rows if index < top]
    for heading, indexes in pages(grid, top):
        page = Page(grid, heading, indexes, roster)
        if reader is None or not reader.goes_on(page):
            if reader is not None:
                yield reader.closed()
            reader = ListReader(page, titles)
        titles = reader.read(page)
    if reader is not None:
        yield reader.closed()
