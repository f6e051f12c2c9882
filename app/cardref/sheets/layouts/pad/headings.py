"""Which of a pad's columns are its players'."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, zip_longest

from cardref.sheets import harmless
from cardref.sheets.accounting.standings import are_standings_headings
from cardref.sheets.cells import by_word, is_blank, is_figure, word
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Row, columns_in, top_rows
from cardref.sheets.layouts.games_in_a_grid import is_a_label
from cardref.sheets.layouts.side_headings import SideHeadings, of_teams, side_headings
from cardref.sheets.layouts.sides import HEADINGS, POINTS, SCORES, SideColumns, Team

# So many rows show what a column holds.
_SAMPLE = 30
_MOST_NAMES = 8
_FEWEST_MARKED = 3
FIGURE_HEADINGS = tuple(each for each in HEADINGS if each[0] in (POINTS, SCORES))
_SIZE = "size"
# Columns of figures that are nobody's.
_NO_NAMES = by_word(
    [
        (_SIZE, "Cards, Cards dealt, No. of cards, Hand size, Karten, Kartenzahl"),
        ("check", "Check, Checksum, Sum, Kontrolle, Probe, Difference, Diff, Differenz"),
    ]
)
_ANY = SideColumns(HEADINGS, ())


def by_several_columns(grid: Grid, tries: Sequence[SideColumns]) -> SideHeadings | None:
    """Beside "Ada bid" or "Ada total", a column that is headed just "Ada" has her figures."""
    found = next((h for each in tries if (h := side_headings(grid, each)) and not h.missing), None)
    if found is None or _has_a_row_for_each(grid.rows[found.row]):
        return None
    taken, cells = set(found.columns.values()), grid.rows[found.row]
    bare = {word(cell): at for at, cell in enumerate(cells) if cell and at not in taken}
    teams = []
    for team in found.teams:
        free = [key for key in (POINTS, SCORES) if key not in team.columns]
        own = {free[0]: [bare[word(team.name)]]} if free and word(team.name) in bare else {}
        teams.append(Team(team.name, team.columns | own))
    return of_teams(teams, found.top, found.row)


def by_names(grid: Grid, own: Collection[str], sitting_out: Collection[str]) -> SideHeadings | None:
    """The first row of words over figures. `own` are the headings of the game's other columns."""
    weights = cache(_weights)
    for index, cells in top_rows(grid):
        if _has_a_row_for_each(cells):
            return None
        below = [row for _, row in islice(_rows_below(grid, index), _SAMPLE)]
        below = _without_marks(below, sitting_out)
        by_column = zip_longest(*(weights(tuple(row)) for row in below), fillvalue=0)
        of_words = {at for at, each in enumerate(map(sum, by_column)) if each < 0}
        columns = list(_name_columns(grid, cells, of_words, own))
        if 1 < len(columns) <= _MOST_NAMES and _is_over_hands(cells, columns, below):
            return of_teams(
                [Team(cells[at], _columns_of(cells, columns, at)) for at in columns], index, index
            )
        if sum(map(is_figure, cells)) > 1 and all(is_figure(c) or is_blank(c) for c in cells):
            return None
    return None


def with_others(headings: SideHeadings, grid: Grid, keys: Mapping[str, str]) -> SideHeadings:
    taken, found = set(headings.columns.values()), columns_in(grid.rows[headings.row], keys)
    below = [index for index, _ in islice(_rows_below(grid, headings.row), 2)]
    # "Spiel" may head the game that was played, or only count the games.
    counting = (at for at, *_ in found.values() if [grid.text(i, at) for i in below] == ["1", "2"])
    taken.update(counting)
    others = {key: at[0] for key, at in found.items() if at[0] not in taken}
    return replace(headings, columns={**headings.columns, **others})


def hand_sizes(grid: Grid, headings: SideHeadings, rows: Sequence[Row]) -> tuple[int, ...]:
    """How many cards each hand had, if a column says so."""
    columns = columns_in(grid.rows[headings.row], _NO_NAMES).get(_SIZE, [])[:1]
    texts = (grid.text(row.index, at) for at in columns for row in rows)
    return tuple(int(text) for text in texts if text.isdecimal() and len(text) <= 2)


def _has_a_row_for_each(cells: Sequence[str]) -> bool:
    """Under a heading such as Name, the entrants go down the page and not across it."""
    return are_standings_headings(cells, fewest=0) and sum(map(bool, cells)) > 2


def _rows_below(grid: Grid, index: int) -> Iterator[tuple[int, Sequence[str]]]:
    return ((at, cells) for at, cells in grid.rows.items() if at > index)


def _without_marks(rows: list[Sequence[str]], marks: Collection[str]) -> list[Sequence[str]]:
    """Sitting out goes round the table. Marks in just a column or two are ticks, and nobody's."""
    if not marks:
        return rows
    marked = {at for cells in rows for at, cell in enumerate(cells) if word(cell) in marks}
    if len(marked) < _FEWEST_MARKED:
        return rows
    return [["" if word(cell) in marks else cell for cell in cells] for cells in rows]


def _name_columns(
    grid: Grid, cells: Sequence[str], of_words: Collection[int], own: Collection[str]
) -> Iterator[int]:
    """A player's column has mostly figures; or nothing, where he has yet to score."""
    # Beside "Hand", entrants may go by their numbers.
    has_label = bool(cells) and is_a_label(cells[0])
    for at, heading in enumerate(cells):
        if at in of_words and at not in grid.players:
            continue
        is_taken = is_a_label(heading) or any(
            word(heading) in e for e in (own, _ANY.keys, _NO_NAMES)
        )
        is_a_word = is_taken or harmless.is_particular(heading) or harmless.says_penalty(heading)
        may_be_a_name = any(map(str.isalpha, heading)) or (
            has_label and any(map(str.isdigit, heading))
        )
        if at in grid.players or (may_be_a_name and not is_a_word):
            yield at


def _weights(cells: Sequence[str]) -> list[int]:
    return [0 if is_blank(cell) else 1 if is_figure(cell) else -1 for cell in cells]


def _is_over_hands(
    cells: Sequence[str], columns: Sequence[int], below: Sequence[Sequence[str]]
) -> bool:
    """A title has words over figures too, but more headings come between."""
    first = next(
        (row for row in below if any(not is_blank(row[at]) for at in columns if at < len(row))),
        None,
    )
    if first is None:
        return is_a_label(cells[0])
    written = [first[at] for at in columns if at < len(first) and not is_blank(first[at])]
    return 2 * sum(map(is_figure, written)) >= len(written)


def _columns_of(cells: Sequence[str], columns: Sequence[int], at: int) -> dict[str, list[int]]:
    """Each name may be followed by its total."""
    have_totals = all(_ANY.keys.get(word("".join(cells[c + 1 : c + 2]))) == SCORES for c in columns)
    return {POINTS: [at], SCORES: [at + 1]} if have_totals else {POINTS: [at]}
