"""What a check found, and an empty sheet, as tables to print or to save."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cardref.messages.catalogue import LANGUAGES
from cardref.messages.message import message
from cardref.sheets.cells import is_figure
from cardref.sheets.checking import CheckedFiles, Column, Ranking
from cardref.sheets.files.delimited import trimmed
from cardref.sheets.files.writing import Cell, Table
from cardref.sheets.grid import Grid
from cardref.sheets.harmless import is_a_date
from cardref.sheets.labels import in_title
from cardref.sheets.layout import Layout, Seating

# Those of a standing's fields that are worth a column, before and after the rounds' own.
_BEFORE = ("rank", "name", "team")
_BY_POINTS = (
    "played",
    "game_points",
    "games_won",
    "games_lost",
    "wins",
    "penalties",
    "total",
    "fees",
)
_BY_WINS = ("wins", "losses", "draws", "points_for", "points_against", "penalties", "reached")
_DECIDED_BY = "decided_by"
_STANDINGS = (*_BEFORE, *_BY_POINTS, *_BY_WINS, _DECIDED_BY)
_WORDS = ("name", "team", "reached", _DECIDED_BY)
_FINDINGS = ("file", "label", "cell", "claimed", "actual", "carried", "message", "arithmetic")


def standings_table(checked: CheckedFiles[Any], language: str) -> Table:
    return _table(_of_entrants(checked, language))


def teams_table(checked: CheckedFiles[Any], language: str) -> Table:
    return _table(_of_teams(checked, language))


def tables_to_save(checked: CheckedFiles[Any], language: str) -> list[Table]:
    teams = [teams_table(checked, language)] if checked.teams else []
    return [standings_to_save(checked, language), *teams]


def rankings(checked: CheckedFiles[Any], language: str) -> tuple[Ranking, ...]:
    teams = [_of_teams(checked, language)] if checked.teams else []
    return (_of_entrants(checked, language), *teams)


def _of_entrants(checked: CheckedFiles[Any], language: str) -> Ranking:
    standings = checked.standings
    by_points = bool(standings) and standings[0].total is not None
    rounds = checked.rounds if by_points and len(checked.rounds) > 1 else ()
    ties = tuple(
        _tie(above, each, language)
        for above, each in zip((None, *standings), standings, strict=False)
    )
    titles = (
        message("round.round", number=each).text(language) if each.isdecimal() else each
        for each in rounds
    )
    columns = (
        *_columns(standings, _BEFORE, language),
        *(
            Column("rounds", title, tuple(each.rounds[at] for each in standings))
            for at, title in enumerate(titles)
        ),
        *_columns(standings, _BY_POINTS if by_points else _BY_WINS, language),
        *[Column(_DECIDED_BY, _word(_DECIDED_BY, language), ties)] * any(ties),
    )
    return Ranking(_word("standings", language), columns)


def _of_teams(checked: CheckedFiles[Any], language: str) -> Ranking:
    columns = _columns(checked.teams, ("rank", "name", *_BY_POINTS), language)
    return Ranking(_word("teams", language), columns)


def _columns(standings: Sequence[Any], names: Sequence[str], language: str) -> tuple[Column, ...]:
    return tuple(
        Column(name, _word(name, language), tuple(getattr(each, name) for each in standings))
        for name in _telling(standings, names)
    )


def _table(ranking: Ranking) -> Table:
    rows = zip(*(each.cells for each in ranking.columns), strict=True)
    return Table(ranking.title, [[each.title for each in ranking.columns], *map(list, rows)])


def _telling(standings: Sequence[Any], names: Sequence[str]) -> list[str]:
    """Without the columns that have nothing to say."""
    values = {name: {getattr(each, name, None) for each in standings} for name in names}
    idle = {name for name in names if values[name] <= {None}}
    if len(values.get("played", ())) < 2:
        idle.add("played")
    for group in (("games_won", "games_lost"), ("wins",)) if "total" in names else ():
        if all(values[name] <= {None, 0} for name in group):
            idle |= {*group, *["game_points"] * (len(group) > 1)}
    return [name for name in names if name not in idle]


def _tie(above: Any, standing: Any, language: str) -> str | None:
    """The step that decided, if the first figure did not."""

    def first(each: Any) -> int:
        return int(2 * each.wins + each.draws if each.total is None else each.total)

    if standing.decided_by and first(above) == first(standing):
        return message(f"step.{standing.decided_by}").text(language)
    return None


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
    standings, teams, findings = (_word(n, language) for n in ("standings", "teams", "findings"))
    if titles not in ([None], [standings, findings], [standings, teams, findings]):
        return False
    label = _word("caveat", language)
    rows = [row for row in grids[0].rows.values() if row[0] != label or len(row) != 2]
    if not rows:
        return True
    headings, *entrants = rows
    names = {_word(name, language): name for name in _STANDINGS}
    own = {cell for cell in headings if not in_title([cell]) and not is_a_date(cell)}
    if not names.keys() >= own >= {_word("rank", language), _word("name", language)}:
        return False
    figures = [at for at, cell in enumerate(headings) if names.get(cell) not in _WORDS]
    return all(
        2 < len(row) <= len(headings)
        and all(is_figure("".join(row[at : at + 1]) or "0") for at in figures)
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


def template_table(layout: Layout, language: str, tables: Sequence[Seating] = ()) -> Table:
    return Table(
        _word("template", language),
        layout.template(language, tables),
        layout.heading_rows + (0 if layout.is_for_a_round else len(tables)),
    )


def _figure(value: object) -> Cell:
    return value if value is None or type(value) is int else str(value)


def _word(name: str, language: str) -> str:
    return message(f"sheet.{name}").text(language)
