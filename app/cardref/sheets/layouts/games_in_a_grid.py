"""Where one game ends and the next begins, among one table's hands."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.cells import by_word, is_blank, is_figure, word
from cardref.sheets.grid import Grid
from cardref.sheets.harmless import counts_on, says_sum
from cardref.sheets.headings import Headings, Row, columns_in, top_rows

_KEYS = {
    **labels.KEYS,
    **by_word(
        [
            ("game", "Game, Game No., Match, Partie, Spiel, Spiel Nr."),
            ("hand", "Hand, Hand No., Deal, No, Nr, #, Lfd. Nr."),
        ]
    ),
}
# Each of these may be what people call a hand.
_FOR_A_HAND = ("round", "game")
_TITLE = re.compile(r"(game|match|partie|spiel)(no|nr)?\d+")


@dataclass
class Game:
    """`columns` are those that tell it from the others, and `title` is what its own cell says."""

    columns: Mapping[str, int]
    label: labels.Label
    title: str = ""
    rows: list[Row] = field(default_factory=list)

    def labelled(self, grid: Grid, headings: Headings) -> labels.Label:
        titles = (cells for index, cells in top_rows(grid) if index < headings.row)
        return {**labels.in_titles([[grid.worksheet or ""], *titles]), **self.label}

    def called(self, title: str, *, is_alone: bool) -> str:
        own = (title,) if is_alone else (title, labels.as_text(self.label), self.title)
        return ", ".join(filter(None, own))


def is_a_label(heading: str) -> bool:
    return word(heading) in _KEYS


def games_in(
    grid: Grid, headings: Headings, rows: Sequence[Row], rows_a_hand: int = 1
) -> list[Game]:
    """Another begins with another number or label, or where the hands are counted from 1 again."""
    columns = _columns(grid, headings, rows, rows_a_hand)
    top = Row(grid, headings.row, columns)
    running = labels.RunningLabel({key: top.text(key) for key in columns}, {})
    games, last, hand = [Game(columns, {})], None, ""
    # Under such a title for the first game, another is not just a hand's label.
    has_titles = any(_is_a_title(cells) for at, cells in top_rows(grid) if at < headings.row)
    for row in paced(rows):
        if has_titles and last is not None and _is_a_title(grid.rows[row.index]):
            games.append(Game(columns, {}))
            last, hand = None, ""
        own = replace(row, columns=columns)
        number, earlier = own.text("hand"), hand
        if number.isdigit() or ("hand" not in columns and _has_figures(row)):
            game = word(own.text("game")) if not is_blank(own.text("game")) else last and last[0]
            # A game may go on past midnight, and so into another date.
            now, hand = (game, labels.identity(running.read(own))[1:]), number
            is_again = number == "1" and earlier not in ("", "0", "1")
            if last is not None and (now != last or is_again):
                games.append(Game(columns, {}))
            if last is None or not games[-1].rows:
                title = f"{top.text('game')} {own.text('game') or len(games)}".strip()
                games[-1].label, games[-1].title = running.now, title
            last = now
        games[-1].rows.append(row)
    return games


def _columns(
    grid: Grid, headings: Headings, rows: Sequence[Row], rows_a_hand: int
) -> dict[str, int]:
    own = set(headings.columns.values())
    found = columns_in(grid.rows[headings.row], _KEYS)
    columns = {key: at[0] for key, at in found.items() if at[0] not in own}
    for key in _FOR_A_HAND:
        if key in columns and "hand" not in columns:
            texts = [text for row in paced(rows) if (text := grid.text(row.index, columns[key]))]
            numbers = [text for text in texts if text.isdigit()]
            if counts_on(numbers) or 2 * rows_a_hand * len(set(numbers)) > len(rows):
                columns["hand"] = columns.pop(key)
    return columns


def _is_a_title(cells: Sequence[str]) -> bool:
    """Such as "Game 2", alone in its row."""
    written = [cell for cell in cells if cell]
    return len(written) == 1 and bool(_TITLE.fullmatch(word(written[0])))


def _has_figures(row: Row) -> bool:
    """Unlike a row of sums, or a remark."""
    is_sums = says_sum(row.grid.rows[row.index])
    return not is_sums and any(is_figure(row.text(key)) for key in row.columns)
