"""The columns that Skat lists have, and where a sheet has them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardref.games.skat.scoring.values import Level
from cardref.games.skat.sheets import spellings
from cardref.sheets.cells import by_word, word
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, most_alike, top_rows
from cardref.sheets.labels import LABELS


class Fact(NamedTuple):
    """A column that is one field of the JSON row. A zero or no tick leaves the field out."""

    headings: str
    read: Callable[[str], int]


FACTS = {
    "bid": Fact("Bid, Reizwert, Reizung, gereizt", spellings.figure),
    "bock": Fact("Bock, Bockrunde", spellings.times),
    "kontra": Fact("Kontra, Contra", spellings.ticked),
    "pushes": Fact("Pushes, Pushed, geschoben, Schieben, Schübe", spellings.times),
    "re": Fact("Re", spellings.ticked),
}
# Each has a column of ticks, or is named in the column `level`.
TICKED_LEVELS = tuple(level for level in Level if level is not Level.GAME)
_MARGINS = (Level.SCHNEIDER, Level.SCHWARZ)
_HEADINGS = {
    **LABELS,
    "number": "No, Nr, Number, Nummer, #, Lfd. Nr., Lfd. Nr. der Spiele, Spiel Nr., Game No., Deal",
    "declarer": "Declarer, Player, Alleinspieler, Spieler",
    "game": "Game, Spiel",
    "contract": "Contract, Farbe, Spielart, Trumpf, Trumps",
    "base": "Base value, Base, Grundwert, Grundwerte",
    "matadors": "Matadors, Matadores, Spitzen",
    "holding": "With/Without, mit/ohne",
    "with": "With, mit, mit Spitzen, mit Buben, Spitzen mit, With matadors, Matadors with",
    "without": "Without, ohne, ohne Spitzen, ohne Buben, Spitzen ohne, Without matadors, "
    "Matadors without",
    "level": "Level, Levels, Stufe, Stufen, Gewinnstufe, Gewinnstufen",
    "announced": spellings.ANNOUNCED,
    "won": "Result, Status, Won, Won/Lost, W/L, Ergebnis, Gewonnen, gew/verl, G/V, "
    "gewonnen/verloren",
    "card_points": "Card points, Augen",
    "points": "Points, Score, Punkte",
    "value": "Value, Game value, Wert, Spielwert",
    "dealer": "Dealer, Geber, Kartengeber",
    "passed": "Passed, Passed in, eingepasst, eingep., eingepasste Spiele",
    **{name: fact.headings for name, fact in FACTS.items()},
}
_KEYS = {
    **{said: mark.value for said, mark in spellings.MARKS.items() if mark in TICKED_LEVELS},
    **by_word(_HEADINGS.items()),
}
# What a referee may say that a column is, and the keys that are called otherwise.
MEANINGS = (
    *("number", "declarer", "game", "base", "matadors", "with", "without", "level"),
    *(level.value for level in TICKED_LEVELS),
    *(
        "result",
        "card_points",
        "points",
        "value",
        "plus",
        "minus",
        "dealer",
        "passed",
        *FACTS,
        *LABELS,
    ),
)
ALIASES = {
    "won": "result",
    "contract": "game",
    "holding": "matadors",
    "gain": "plus",
    "loss": "minus",
}
_VALUE = "(?:game)?values?|(?:spiel)?werte?|points|punkte|"
_SIGNED = {
    "plus": re.compile(f"(?:{_VALUE})plus|plus(?:{_VALUE})"),
    "minus": re.compile(f"(?:{_VALUE})minus|minus(?:{_VALUE})"),
}
# Under a heading that spans them, or one that is merged downwards.
_ROWS_OF_HEADINGS = 3

Found = dict[str, list[int]]
# From a row's index and its columns, to those that a layout uses and the headings that it lacks.
Fit = Callable[[int, Found], tuple[Mapping[str, Sequence[int]], tuple[str, ...]]]


@lru_cache(maxsize=4096)
def key_of(heading: str) -> str | None:
    signed = word(re.sub("[-\u2010-\u2014\u2212]", "minus", heading.replace("+", "plus")))
    sign = next((key for key, said in _SIGNED.items() if said.fullmatch(signed)), None)
    return sign or _KEYS.get(word(heading))


def columns_at(grid: Grid, row: int) -> Found:
    """An empty cell among headings has the one above it, as where cells are merged."""
    cells = grid.rows[row]
    keys = {column: key for column, key in enumerate(map(key_of, cells)) if key}
    if keys:
        own = set(keys.values())
        # Over a whole row of headings, "Tisch" is a title.
        barred = own | LABELS.keys() if own & {"declarer", "base"} else own
        taken = {column for column, cell in enumerate(cells) if cell}
        for above in range(row - 1, row - _ROWS_OF_HEADINGS, -1):
            for column, cell in enumerate(grid.rows.get(above, ())):
                if cell and column not in taken:
                    taken.add(column)
                    if (key := key_of(cell)) and key not in barred:
                        keys[column] = key
    found: Found = {}
    for column, key in sorted(_with_announcements(sorted(keys.items()))):
        found.setdefault(key, []).append(column)
    return found


def nearest_headings(grid: Grid, fit: Fit) -> Headings | None:
    candidates: list[Headings] = []
    last = None
    for index, _ in top_rows(grid):
        if last is not None and index > last:
            break
        if found := columns_at(grid, index):
            used, missing = fit(index, found)
            candidates.append(Headings(index, {key: at[0] for key, at in used.items()}, missing))
            if last is None and not missing:
                last = index + 1  # which may have "mit" and "ohne" under "Spitzen"
    return most_alike(candidates)


def _with_announcements(keys: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A bare "angesagt" belongs to the Schneider or Schwarz before it, or after if it leads."""
    order = [key for _, key in keys if key in (*_MARGINS, "announced")]
    leads = bool(order) and order[0] == "announced" and order[-1] in _MARGINS
    margin = Level.SCHNEIDER.value
    for column, key in reversed(keys) if leads else keys:
        if key in _MARGINS:
            margin = key
        yield column, f"{margin}_announced" if key == "announced" else key
