"""What a check found, and an empty sheet, as tables to print or to save."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cardref.messages.catalogue import LANGUAGES
from cardref.messages.message import message
from cardref.sheets.cells import is_figure
from cardref.sheets.checking import CheckedFiles
from cardref.sheets.files.delimited import trimmed
from cardref.sheets.files.writing import Cell, Table
from cardref.sheets.grid import Grid
from cardref.sheets.layout import Layout

# Those of a standing's fields that are worth a column, in either game.
_STANDINGS = (
    *("rank", "name", "game_points", "games_won", "games_lost", "penalties", "total"),
    *("wins", "losses", "draws", "points_for", "points_against", "reached"),
)
_FINDINGS = ("file", "label", "cell", "claimed", "actual", "carried", "message", "arithmetic")


def standings_table(checked: CheckedFiles[Any], language: str) -> Table:
    standings = checked.standings
    columns = [n for n in _STANDINGS if any(getattr(e, n, None) is not None for e in standings)]
    rows = [[getattr(each, name) for name in columns] for each in standings]
    headings = [_word(name, language) for name in columns]
    return Table(_word("standings", language), [headings, *rows])


def standings_to_save(checked: CheckedFiles[Any], language: str) -> Table:
    """Unless all agrees and nothing was passed over, the verdict stands under them."""
    table = standings_table(checked, language)
    if [each.code for each in checked.verdict] in (["agrees"], ["nothing_compared"]):
        return table
    label = _word("caveat", language)
    return replace(
        table, footnotes=[(label, each.wording.text(language)) for each in checked.verdict]
    )


def are_standings(grids: Sequence[Grid]) -> bool:
    """Whether a file has nothing but what `cardref check` saves, in whatever language."""
    return any(_are_standings(grids, language) for language in LANGUAGES)


def is_template(grids: Sequence[Grid], layouts: Iterable[Layout]) -> bool:
    """Whether a file is an empty sheet that nobody has written in."""
    forms = (layout.template(language) for layout in layouts for language in LANGUAGES)
    found = [list(grid.rows.values()) for grid in grids]
    return any(found == [[trimmed(0, list(row)) for row in form]] for form in forms)


def _are_standings(grids: Sequence[Grid], language: str) -> bool:
    titles = [grid.worksheet for grid in grids]
    if titles not in ([None], [_word("standings", language), _word("findings", language)]):
        return False
    label = _word("caveat", language)
    rows = [row for row in grids[0].rows.values() if row[0] != label or len(row) != 2]
    if not rows:
        return True
    headings, *entrants = rows
    names = {_word(name, language): name for name in _STANDINGS}
    if not names.keys() >= set(headings) >= {_word("rank", language), _word("name", language)}:
        return False
    figures = [at for at, cell in enumerate(headings) if names[cell] not in ("name", "reached")]
    return all(
        figures[-1] < len(row) <= len(headings) and all(is_figure(row[at] or "0") for at in figures)
        for row in entrants
    )


def findings_table(checked: CheckedFiles[Any], language: str) -> Table:
    rows: list[list[Cell]] = [[_word(name, language) for name in _FINDINGS]]
    for sheet in checked.sheets:
        for each in sheet.findings:
            figures = [_figure(each.claimed), _figure(each.actual), "x" if each.carried else None]
            words = [said.text(language) if said else None for said in (each.wording, each.working)]
            rows.append([sheet.place, sheet.label, each.cell, *figures, *words])
    return Table(_word("findings", language), rows)


def template_table(layout: Layout, language: str) -> Table:
    rows = layout.template(language)
    return Table(_word("template", language), rows, layout.heading_rows)


def _figure(value: object) -> Cell:
    return value if value is None or type(value) is int else str(value)


def _word(name: str, language: str) -> str:
    return message(f"sheet.{name}").text(language)
