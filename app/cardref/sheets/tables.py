"""What a check found, and an empty sheet, as tables to print or to save."""

from typing import Any

from cardref.messages.message import message
from cardref.sheets.checking import CheckedFiles
from cardref.sheets.files.writing import Cell, Table
from cardref.sheets.layout import Layout

# Those of a standing's fields that are worth a column, in either game.
_STANDINGS = (
    *("rank", "name", "game_points", "games_won", "games_lost", "total"),
    *("wins", "losses", "draws", "points_for", "points_against"),
)
_FINDINGS = ("file", "label", "cell", "claimed", "actual", "carried", "message", "arithmetic")


def standings_table(checked: CheckedFiles[Any], language: str) -> Table:
    standings = checked.standings
    columns = [name for name in _STANDINGS if standings and hasattr(standings[0], name)]
    rows = [[getattr(each, name) for name in columns] for each in standings]
    headings = [_word(name, language) for name in columns]
    return Table(_word("standings", language), [headings, *rows])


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
