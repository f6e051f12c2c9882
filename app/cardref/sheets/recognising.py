"""Which layout a grid has; and of one that has none, whether it was meant to."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from cardref import limits
from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.messages.catalogue import LANGUAGES
from cardref.messages.message import message
from cardref.sheets import harmless
from cardref.sheets.accounting.remarks import Words, may_rule
from cardref.sheets.accounting.standings import are_standings_headings
from cardref.sheets.cells import is_figure, word
from cardref.sheets.errors import UnreadableFile, in_words_of, unreadable
from cardref.sheets.game import SheetGame
from cardref.sheets.grid import Grid, address
from cardref.sheets.headings import Headings, Row
from cardref.sheets.labels import LABELS
from cardref.sheets.layout import Layout

_SHOWN, _LISTED = 12, 40
# Of a grid, so many rows are enough to tell what kind its others are.
_SAMPLE = 60
# Two sides, each with what it bid and what it made.
_FEWEST_FIGURES = 4


class Match(NamedTuple):
    game: SheetGame
    layout: Layout
    headings: Headings


class Recogniser:
    """`game` is the tournament's, if it is known; and `layout` the only one that is to be tried."""

    def __init__(
        self, games: Sequence[SheetGame], game: SheetGame | None, layout: str | None
    ) -> None:
        self._own = [game] if game else games
        self._others = [each for each in games if game and each is not game and not layout]
        self._layout = layout

    def plain(self, grid: Grid) -> Iterator[Match]:
        """Those whose headings are all there and tell the game, with the tournament's own first."""
        every = self._in(grid, (*self._own, *self._others))
        fitting = (each for each in every if not (each.headings.missing or each.headings.are_loose))
        return (e for e in fitting if not (self._is_outdone(grid, e) or self._is_our_own(grid, e)))

    def loose(self, grid: Grid) -> list[Match]:
        every = self._in(grid, self._own)
        fitting = [each for each in every if each.headings.are_loose and not each.headings.missing]
        return [] if fitting and self._is_outdone(grid, fitting[0]) else fitting

    def nearest(self, grid: Grid) -> list[Match]:
        """The nearest thing to the headings of each layout that it is not in."""
        return [each for each in self._in(grid, self._own) if each.headings.missing]

    def _is_our_own(self, grid: Grid, match: Match) -> bool:
        """Game, Player and Score are a table of results before they are another game's list."""
        own = self.loose(grid) if match.game in self._others else []
        return any(
            len(e.headings.columns) >= len(match.headings.columns)
            for e in own
            if e.layout.is_for_a_round
        )

    def _is_outdone(self, grid: Grid, match: Match) -> bool:
        """A sheet with one heading misspelt must not pass for a layout that takes almost any."""
        if not match.layout.takes_any_names:
            return False
        known = {at for key, at in match.headings.columns.items() if "/" not in key}
        near = (each.headings.columns for each in self.nearest(grid) if _is_near(grid, each))
        return any(len(set(each.values()) - known) > 1 for each in near)

    def _in(self, grid: Grid, games: Iterable[SheetGame]) -> Iterator[Match]:
        for game in games:
            for layout in paced(game.layouts):
                if self._layout in (None, layout.name) and (headings := layout.headings(grid)):
                    yield Match(game, layout, headings)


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


class _Ruling(NamedTuple):
    """A row that gives a penalty or the like, if it names an entrant."""

    cell: str
    text: str


class Stray(NamedTuple):
    """A grid in no known layout, with what to tell the referee if it should have had one."""

    worksheet: str | None
    is_hidden: bool
    refusal: UnreadableFile
    nearness: int
    has_nearly_headings: bool = False
    # The words of its first rows that have a score.
    scored_rows: Sequence[frozenset[str]] = ()
    # The words that stand over its rows of bare figures.
    over_figures: frozenset[str] = frozenset()
    rulings: Sequence[_Ruling] = ()

    def refusal_among(
        self, vocabulary: Vocabulary, entrants: Collection[str]
    ) -> UnreadableFile | None:
        """None if it may be skipped."""
        for cell, text in self.rulings:
            if Words(text).names(entrants):
                return unreadable("unread_rulings", cell=cell, text=excerpt(text))
        # A heading is misspelt, a page goes on without its headings, or entrants head the columns.
        may_be_a_sheet = (
            self.has_nearly_headings
            or any(map(vocabulary.would_be_a_game, self.scored_rows))
            or sum(each in entrants for each in self.over_figures) > 1
        )
        return self.refusal if may_be_a_sheet else None


def stray(grid: Grid, as_read: Grid, matches: Sequence[Match]) -> Stray:
    """`as_read` has the headings that the referee wrote, before any was explained."""
    found, above = _by_headings(grid, as_read, matches), _over_figures(grid)
    return found._replace(
        has_nearly_headings=found.has_nearly_headings or any(map(_has_two_sides, above)),
        over_figures=frozenset(word(cell) for cells in above for cell in cells),
        rulings=tuple(islice(_rulings(grid), _SAMPLE)),
    )


def _over_figures(grid: Grid) -> list[Sequence[str]]:
    """The two rows above the first that has only figures, as a deal's may."""
    top = list(islice(grid.rows.values(), _SAMPLE))
    for at, cells in enumerate(top):
        written = [cell for cell in cells if cell]
        if len(written) >= _FEWEST_FIGURES and all(map(is_figure, written)):
            return top[max(at - 2, 0) : at]
    return []


def _has_two_sides(cells: Sequence[str]) -> bool:
    """Headings in any words come once for each side: "Owls call, Owls made, Aces call, ..."."""
    parts = (Words(cell[: limits.NAME_LENGTH]).parts for cell in cells if not is_figure(cell))
    ends = Counter(each[-1] for each in parts if each)
    return sum(count > 1 for count in ends.values()) > 1


def _rulings(grid: Grid) -> Iterator[_Ruling]:
    """Rows that say so themselves, or whose title or heading does. Standings only report them."""
    is_listed = may_rule(grid.worksheet or "")
    for index, cells in paced(grid.rows.items()):
        if (not is_listed and are_standings_headings(cells, fewest=2)) or _are_findings(cells):
            return
        text = " ".join(filter(None, cells))[: limits.NAME_LENGTH]
        says_so = may_rule(text)
        if text and (says_so or is_listed):
            yield _Ruling(address(index, next(at for at, cell in enumerate(cells) if cell)), text)
        # A heading is a word or two. A sentence, as in a page of rules, heads nothing.
        is_listed |= says_so and all(len(cell.split()) <= 2 for cell in cells)


def _are_findings(cells: Sequence[str]) -> bool:
    """Those that an earlier check saved quote the very words that are looked for here."""
    return tuple(cells[:3]) in _saved_headings()


@cache
def _saved_headings() -> set[tuple[str, ...]]:
    said = [message(f"sheet.{name}") for name in ("file", "label", "cell")]
    return {tuple(each.text(language) for each in said) for language in LANGUAGES}


def _by_headings(grid: Grid, as_read: Grid, matches: Sequence[Match]) -> Stray:
    where = (grid.worksheet, grid.is_hidden)
    if not grid.rows:
        return Stray(*where, unreadable("all_hidden" if grid.is_hidden else "empty_file"), -1)
    top = list(islice(grid.rows.values(), _SAMPLE))
    scored = [frozenset(map(word, cells)) for cells in top if any(map(_is_a_score, cells))]
    if not any(each.headings.columns for each in matches):
        longest = max(islice(grid.rows, _SHOWN), key=lambda index: len(grid.rows[index]))
        found = _shown(_as_written(grid, as_read, longest))
        refusal = unreadable("unknown_layout.none", found=found, taken=(None,) * len(found))
        return Stray(*where, refusal, 0, scored_rows=scored)
    nearest = max(matches, key=lambda each: len(each.headings.columns) - len(each.headings.missing))
    (game, layout, headings), is_near = nearest, _is_near(grid, nearest)
    cells = _as_written(grid, as_read, headings.row)
    is_near = is_near and headings.row < max(grid.rows)
    with in_words_of(game.words):
        refusal = _what_is_lacking(game, layout, headings, cells)
    return Stray(*where, refusal, len(headings.columns), is_near, scored)


def _as_written(grid: Grid, as_read: Grid, index: int) -> list[str]:
    """Without the cells of a column that is left out."""
    cells = zip(grid.rows[index], as_read.rows[index], strict=False)
    return [kept and written for kept, written in cells]


def _what_is_lacking(
    game: SheetGame, layout: Layout, headings: Headings, cells: Sequence[str]
) -> UnreadableFile:
    meanings = {at: layout.meaning_of(key) for key, at in headings.columns.items()}
    written = [(excerpt(cell), meanings.get(at)) for at, cell in enumerate(cells) if cell][:_LISTED]
    found, taken = zip(*written, strict=True)
    known = [(cell, meaning) for cell, meaning in written if meaning]
    others = tuple(cell for cell, meaning in written if not meaning)
    return unreadable(
        "unknown_layout" if others else "unknown_layout.all_known",
        game=game.name,
        layout=layout.name,
        found=found,
        taken=taken,
        known=tuple(cell for cell, _ in known),
        meanings=tuple(meaning for _, meaning in known),
        others=others,
        missing=tuple(dict.fromkeys(headings.missing)),
    )


def _is_near(grid: Grid, match: Match) -> bool:
    # Loaded here, since it takes megabytes that a worker without sheets can spare.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    game, _, headings = match
    own, cells = len(headings.columns.keys() - LABELS.keys()), grid.rows[headings.row]
    said = [word(cell) for at, cell in enumerate(cells) if at not in headings.columns.values()]
    is_misspelt = any(
        process.extractOne(word(lacking), said, scorer=OSA.distance, score_cutoff=1)
        for lacking in (game.words.message(f"column.{each}").text() for each in headings.missing)
        if len(lacking) > 1
    )
    return own > 1 and not headings.are_loose and (is_misspelt or own > len(headings.missing))


def _is_a_score(text: str) -> bool:
    """A table's or a round's number has one digit, or seldom more."""
    return len(text) > 1 and harmless.may_be_a_score(text)


def _shown(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(excerpt(cell) for cell in cells if cell)[:_SHOWN]
