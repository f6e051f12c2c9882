"""Which layout a grid has; and of one that has none, whether it was meant to."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets import harmless
from cardref.sheets.cells import is_figure, word
from cardref.sheets.errors import UnreadableFile, in_words_of, unreadable
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, Row
from cardref.sheets.labels import LABELS
from cardref.sheets.layout import Layout, SheetGame

_SHOWN = 12
# Of a grid, so many rows are enough to tell what kind its others are.
_SAMPLE = 60


class Match(NamedTuple):
    game: SheetGame
    layout: Layout
    headings: Headings


def matches_in(grid: Grid, games: Iterable[SheetGame]) -> list[Match]:
    """The nearest thing to each layout's headings."""
    return [
        Match(game, layout, headings)
        for game in games
        for layout in paced(game.layouts)
        if (headings := layout.headings(grid))
    ]


class Vocabulary:
    """The names and words that the games of a tournament are written in."""

    def __init__(self) -> None:
        self._words: set[str] = set()

    def learn(self, rows: Iterable[Row]) -> None:
        for row in islice(rows, _SAMPLE):
            cells = row.grid.rows[row.index]
            own = (at for key, at in row.columns.items() if key not in LABELS and at < len(cells))
            self._words.update(word(cells[at]) for at in own if not is_figure(cells[at]))
        self._words.discard("")

    def would_be_a_game(self, words: Iterable[str]) -> bool:
        return len(self._words.intersection(words)) > 1


class Stray(NamedTuple):
    """A grid in no known layout, with what to tell the referee if it should have had one."""

    worksheet: str | None
    is_hidden: bool
    refusal: UnreadableFile
    nearness: int
    has_nearly_headings: bool = False
    # The words of its first rows that have a score.
    scored_rows: Sequence[frozenset[str]] = ()

    def may_be_a_sheet(self, vocabulary: Vocabulary) -> bool:
        """A sheet whose heading is misspelt, or a page that goes on without its headings."""
        return self.has_nearly_headings or any(map(vocabulary.would_be_a_game, self.scored_rows))


def stray(grid: Grid, matches: Sequence[Match]) -> Stray:
    where = (grid.worksheet, grid.is_hidden)
    if not grid.rows:
        return Stray(*where, unreadable("all_hidden" if grid.is_hidden else "empty_file"), -1)
    top = list(islice(grid.rows.values(), _SAMPLE))
    scored = [frozenset(map(word, cells)) for cells in top if any(map(_is_a_score, cells))]
    if not any(each.headings.columns for each in matches):
        found = _shown(max(top[:_SHOWN], key=len))
        return Stray(*where, unreadable("unknown_layout.none", found=found), 0, scored_rows=scored)
    game, layout, headings = max(
        matches, key=lambda each: len(each.headings.columns) - len(each.headings.missing)
    )
    cells = grid.rows[headings.row]
    said = {"found": _shown(cells), "layout": layout.name, "missing": headings.missing}
    is_near = _are_nearly(headings, cells) and headings.row < max(grid.rows)
    with in_words_of(game.game.rulebook.words):
        refusal = unreadable("unknown_layout", **said)
    return Stray(*where, refusal, len(headings.columns), is_near, scored)


def _are_nearly(headings: Headings, cells: Sequence[str]) -> bool:
    own = len(headings.columns.keys() - LABELS.keys())
    said = [word(cell) for at, cell in enumerate(cells) if at not in headings.columns.values()]
    is_misspelt = any(
        process.extractOne(word(lacking), said, scorer=OSA.distance, score_cutoff=1)
        for lacking in headings.missing
        if len(lacking) > 1
    )
    return own > 1 and (is_misspelt or own > len(headings.missing))


def _is_a_score(text: str) -> bool:
    """A table's or a round's number has one digit, or seldom more."""
    return len(text) > 1 and harmless.may_be_a_score(text)


def _shown(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(excerpt(cell) for cell in cells if cell)[:_SHOWN]
