"""The report that a referee reads out: each slip once, then the standings."""

from collections.abc import Callable, Iterator
from typing import Any

from cardref.cli.check.hints import hint
from cardref.messages.message import message
from cardref.sheets.checking import CheckedFiles
from cardref.sheets.files.writing import Table
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.tables import standings_table, teams_table

_CARRIED_SHOWN = 8
_INDENT = " " * 8


def report(checked: CheckedFiles[Any], language: str) -> Iterator[str]:
    def say(key: str, **params: Any) -> str:
        return message(f"report.{key}", **params).text(language)

    for sheet in checked.sheets:
        yield from _sheet(sheet, language, say)
        yield ""
    for rows, table in ((checked.standings, standings_table), (checked.teams, teams_table)):
        if rows:
            yield from _aligned(table(checked, language))
            yield ""
    if len(checked.next_tables) > 1:
        yield say("next_tables")
        for number, names in enumerate(checked.next_tables, 1):
            yield "  " + say("table", number=number, names=names)
        yield ""
    yield from (each.wording.text(language) for each in checked.verdict)


def _sheet(sheet: CheckedSheet, language: str, say: Callable[..., str]) -> Iterator[str]:
    label = f", {sheet.label}" if sheet.label not in ("", sheet.file, sheet.worksheet) else ""
    names = (
        say("entrants", count=len(sheet.names))
        if sheet.layout == "entries"
        else ", ".join(sheet.names)
    )
    yield f"{sheet.place}{label}: {names}".removesuffix(": ")
    for each in sheet.findings:
        if not each.carried:
            yield f"  {each.cell:<5} {each.wording.text(language)}"
            if each.working is not None:
                yield _INDENT + each.working.text(language)
            yield from (_INDENT + text for text in hint(each, language))
    if carried := [each.cell for each in sheet.findings if each.carried]:
        shown = carried if len(carried) <= _CARRIED_SHOWN else [*carried[:3], "...", carried[-1]]
        yield "  " + say("carried", count=len(carried), cells=tuple(shown))
    for remark in sheet.notes:
        cell = f"{remark.cell}: " if remark.cell else ""
        yield f"  ({cell}{remark.wording.text(language)})"
        yield from (_INDENT + text for text in hint(remark, language))
    if sheet.complete and sheet.games and sheet.figures and not sheet.findings:
        yield "  " + say(
            "right.results" if sheet.layout == "results" else "right",
            games=sheet.games,
            figures=sheet.figures,
        )


def _aligned(table: Table) -> Iterator[str]:
    """Figures to the right, and names to the left."""
    yield table.title
    rows = [["" if cell is None else cell for cell in row] for row in table.rows]
    columns = list(zip(*rows, strict=True))
    widths = [max(len(str(cell)) for cell in column) for column in columns]
    sides = [">" if any(isinstance(cell, int) for cell in column) else "<" for column in columns]
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        yield "  " + "  ".join(f"{cell!s:{side}{width}}" for cell, side, width in cells).rstrip()
