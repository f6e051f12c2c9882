"""Which rows of an official list are games, which its footer, and which remarks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardref.engine.pacing import paced
from cardref.games.skat.sheets.entries import (
    GAME_COLUMNS,
    MATADOR_COLUMNS,
    as_written,
    is_passed,
    names_a_game,
)
from cardref.games.skat.sheets.footer import Footer, kind_of
from cardref.games.skat.sheets.lists import PaperList
from cardref.games.skat.sheets.official.accounts import FIGURES
from cardref.games.skat.sheets.official.ledger import Ledger
from cardref.games.skat.sheets.official.pages import Page, number_of
from cardref.sheets import labels
from cardref.sheets.cells import UnreadableCell, is_blank
from cardref.sheets.headings import Row

_OF_A_GAME = (*MATADOR_COLUMNS, "plus", "minus")


class ListReader:
    """Reads one list from the top down."""

    def __init__(self, page: Page, titles: Sequence[int]) -> None:
        label = labels.in_titles(page.grid.rows[index] for index in titles)
        self._headings: list[int] = []
        self.paper = PaperList(label, page.cell, self._headings, page.names)
        self._ledger = Ledger(page.names)
        self._footer: list[tuple[str, Row]] = []
        self._empty_lines: list[Row] = []

    def goes_on(self, page: Page) -> bool:
        number = next(filter(None, map(number_of, page.rows)), None)
        is_continued = number > 1 if number else not self._footer
        return is_continued and page.names == self.paper.names

    def read(self, page: Page) -> list[int]:
        """Gives the rows that follow the list. They may be the next one's titles."""
        remarks: list[int] = []
        self._headings += page.headings
        for row in paced(page.rows):
            if self._is_game(row):
                remarks, self._footer = [], []
                self.paper.entries.append(self._ledger.entry(row))
            elif self._is_numbered(row):
                continue
            elif self._is_footer(row):
                remarks = []
                self._footer.append((_label(row), row))
            elif not kind_of(_label(row)) or labels.in_title(row.grid.rows[row.index]):
                remarks.append(row.index)
            else:
                self._empty_lines.append(replace(row, columns={}))
        return remarks

    def closed(self) -> PaperList:
        self.paper.footer = Footer.of(self._footer, self._ledger.sums)
        self.paper.footer.rows += self._empty_lines
        return self.paper

    def _is_numbered(self, row: Row) -> bool:
        """As a deal. Some forms go on counting through the lines of the footer."""
        if number_of(row) is None:
            return False
        return not kind_of(_label(row)) or _has_a_games_figures(row)

    def _is_footer(self, row: Row) -> bool:
        """A title has a figure or two, and "Total of series 1" has one for each player."""
        players = self._ledger.players_with_figures(row)
        if labels.in_title(row.grid.rows[row.index]):
            return players == len(self.paper.names) and kind_of(_label(row)) is not None
        return players > 0

    def _is_game(self, row: Row) -> bool:
        """Even one that cannot be read, but not a row of the form that is still to be played."""
        if number_of(row) is not None and names_a_game(row):
            return True
        is_numbered = self._is_numbered(row)
        if not is_numbered and (kind_of(_label(row)) or labels.in_title(row.grid.rows[row.index])):
            return False
        # The footer may count the deals that were passed in.
        may_be_passed = is_numbered if "number" in row.columns else not self._footer
        with suppress(UnreadableCell):
            if names_a_game(row) or (may_be_passed and is_passed(row)):
                return True
        if _has_a_games_figures(row):
            return True
        game = row.text(next(key for key in GAME_COLUMNS if key in row.columns))
        return is_numbered and (self._ledger.has_moved(row) or not (is_blank(game) or game == "0"))


def _has_a_games_figures(row: Row) -> bool:
    return any(isinstance(cell := as_written(row.text(key)), int) and cell for key in _OF_A_GAME)


def _label(row: Row) -> str:
    """The words before the players' columns."""
    end = min(row.columns.get(f"{name}/0", row.columns["plus"]) for name in FIGURES[:2])
    cells = row.grid.rows[row.index][:end]
    return " ".join(cell for cell in cells if cell and not isinstance(as_written(cell), int))
