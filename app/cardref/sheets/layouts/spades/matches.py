"""Spades, a row for each match."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardref.engine.errors import InvalidRequest, NoRuling
from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.games.spades.tournament.matches import Result, result_of
from cardref.messages.message import message
from cardref.schema.games.spades_matches import MATCH
from cardref.sheets.cells import Roster, UnreadableCell, by_word, is_blank, number, word
from cardref.sheets.findings import CheckedSheet, Finding, Note, impossible, note, unreadable_cell
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, Row, columns_in, most_alike, sole_columns, top_rows
from cardref.sheets.layout import Checked, Layout, Tournament
from cardref.sheets.layouts.spades.labels import TOTALS_LABELS, title_above

_TEAMS, _SCORES, _ROUND = ("Team 1", "Team 2"), ("Score 1", "Score 2"), "Round"
_SIDES = (("1", "A", "One", "Home", "Heim"), ("2", "B", "Two", "Away", "Visitor", "Gast"))


def _spellings(key: str, nouns: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The key for a noun alone, and with each side's mark: "Score A", "Home team score"."""
    for noun in nouns:
        yield key, noun
        for side, marks in enumerate(_SIDES, 1):
            for mark in marks:
                forms = (f"{noun} {mark}", f"{mark} {noun}", f"{noun} team {mark}")
                forms_after_team = (f"Team {mark} {noun}", f"{mark} team {noun}")
                yield f"{key} {side}", ", ".join((*forms, *forms_after_team))


_KEYS = by_word(
    [
        *_spellings("Team", ("Team", "Mannschaft", "Name")),
        *_spellings("Score", ("Score", "Ergebnis")),
        *_spellings("Points", ("Points", "Pts", "Punkte")),
        (_TEAMS[0], "A, Home, Heim"),
        (_TEAMS[1], "B, Away, Visitor, Visitors, Gast"),
        (_ROUND, "Round, Runde"),
    ]
)
_BYE = by_word([(True, "bye, Freilos, spielfrei")])
_FORFEIT = by_word(
    [(True, "forfeit, forfeits, forfeited, FF, no show, aufgegeben, Aufgabe, nicht angetreten")]
)
_NOT_YET_KNOWN = re.compile(r"tb[adc]|\?+|(winner|loser|sieger|verlierer)\b.*", re.IGNORECASE)


class MatchesLayout(Layout):
    name = "matches"

    def headings(self, grid: Grid) -> Headings | None:
        return most_alike(
            Headings(
                index,
                {key: columns[0] for key, columns in found.items()},
                tuple(key for key in (*_TEAMS, *_SCORES) if key not in found),
            )
            for index, cells in top_rows(grid)
            if (found := _columns(cells))
        )

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[Checked]:
        sole_columns(headings.row, _columns(grid.rows[headings.row]))
        table = _Table(tournament.roster, list(headings.rows_in(grid)))
        sheet = CheckedSheet(
            file=file,
            worksheet=grid.worksheet,
            layout=self.name,
            label=title_above(grid, headings.row),
            names=tuple(dict.fromkeys(name for each in table.results for name in each.names)),
            complete=not table.findings,
            findings=tuple(table.findings),
            notes=tuple(table.notes),
            totals=(),
        )
        yield Checked(sheet, table.results)

    def template(self, language: str) -> Sequence[Sequence[str]]:
        keys = ("heading.spades.team", "heading.spades.score")
        headings = [message("heading.spades.round"), message("heading.spades.table")]
        headings += (message(key, number=side) for side in (1, 2) for key in keys)
        return [[each.text(language) for each in headings]]


def _columns(cells: Sequence[str]) -> dict[str, list[int]]:
    found = columns_in(cells, _KEYS)
    if len(found.get("Team", ())) == len(_TEAMS) and found.keys().isdisjoint(_TEAMS):
        found |= zip(_TEAMS, ([column] for column in found["Team"]), strict=True)
    # Beside scores, points are the league's.
    has_scores = not found.keys().isdisjoint(_SCORES) or len(found.get("Score", ())) > 1
    noun = "Score" if has_scores else "Points"
    scores = [found.get(f"{noun} {side}") for side in (1, 2)]
    if not any(scores) and len(bare := found.get(noun, [])) == len(_SCORES):
        is_turned = found.get(_TEAMS[0], [0]) > found.get(_TEAMS[1], bare)
        scores = [[column] for column in (bare[::-1] if is_turned else bare)]
    known = {key: found.get(key) for key in (*_TEAMS, _ROUND)} | dict(
        zip(_SCORES, scores, strict=True)
    )
    return {key: columns for key, columns in known.items() if columns}


class _Table:
    """Reads each row into `results`, `findings` and `notes`."""

    def __init__(self, roster: Roster, rows: Sequence[Row]) -> None:
        self._roster = roster
        self.results: list[Result] = []
        self.findings: list[Finding] = []
        self.notes: list[Note] = []
        self._first_rows: dict[object, int] = {}
        paired = (row for row in paced(rows) if not any(is_blank(row.text(key)) for key in _TEAMS))
        self._paired = {word(row.text(key)) for row in paired for key in _TEAMS}
        for row in paced(rows):
            try:
                self._add(row)
            except UnreadableCell as error:
                self.findings.append(unreadable_cell(error))

    def _add(self, row: Row) -> None:
        if not (match := self._as_json(row)):
            return
        try:
            result, _ = result_of(MATCH.parse(match))
        except InvalidRequest as problem:
            _, name, side = problem.errors[0].pointer.split("/")
            key = (_SCORES if name == "scores" else _TEAMS)[int(side)]
            raise row.fault(key, "match_cell_range") from None
        except NoRuling as problem:
            cell, text = row.cell(_TEAMS[1]), row.text(_TEAMS[1])
            self.findings.append(impossible(cell, text, problem.errors[0]))
            return
        self.results.append(result)
        if result.scores:
            self._note_doubts(row, result)

    def _note_doubts(self, row: Row, result: Result) -> None:
        cell = row.cell(_SCORES[0])
        if not any(result.scores):
            self.notes.append(note("no_points_each", cell))
        played = word(row.text(_ROUND)), frozenset(zip(result.names, result.scores, strict=True))
        if (first := self._first_rows.setdefault(played, row.index)) != row.index:
            self.notes.append(note("same_match", cell, row=first + 1))

    def _as_json(self, row: Row) -> Mapping[str, Any] | None:
        """None for a row that is no match."""
        teams = [key for key in _TEAMS if not is_blank(row.text(key))]
        scores = [key for key in _SCORES if not is_blank(row.text(key))]
        byes = [key for key in (*teams, *scores) if word(row.text(key)) in _BYE]
        teams = [key for key in teams if key not in byes]
        gave_up = [key for key in scores if word(row.text(key)) in _FORFEIT]
        if not scores and any(_NOT_YET_KNOWN.fullmatch(row.text(key)) for key in teams):
            self.notes.append(note("match_not_played", row.cell(_SCORES[0])))
            return None
        if len(teams) < len(_TEAMS) and not (byes and teams):
            self._pass_over(row, teams, scores)
            return None
        names = [row.read(key, self._roster.name) for key in teams]
        if byes and (gave_up or len(teams) > 1):
            raise row.fault((gave_up or byes)[0], "bye_with_match")
        if len(gave_up) > 1:
            raise row.fault(gave_up[1], "both_gave_up")
        if byes or gave_up:
            for key in (key for key in scores if key not in (*byes, *gave_up)):
                self.notes.append(note("no_points_won", row.cell(key), text=excerpt(row.text(key))))
            return {"names": names} | ({"forfeit": _SCORES.index(gave_up[0])} if gave_up else {})
        if not scores:
            self.notes.append(note("match_not_played", row.cell(_SCORES[0])))
            return {"names": names, "sheet": []}
        figures = [row.read(key, _score) for key in _SCORES]
        if None in figures:
            raise row.fault(_SCORES[figures.index(None)], "match_score_empty")
        return {"names": names, "scores": figures}

    def _pass_over(self, row: Row, teams: Sequence[str], scores: Sequence[str]) -> None:
        """A title, a remark or the columns' sums may stand in the table; half a match may not."""
        text = row.text(teams[0]) if teams else ""
        labels = (word(cell) for cell in row.grid.rows[row.index])
        is_sums = word(text) not in self._paired and any(map(TOTALS_LABELS.get, labels))
        is_round = row.text(_ROUND).isdigit()
        if not is_sums and (scores or (teams and (is_round or word(text) in self._paired))):
            empty = next(key for key in _TEAMS if key not in teams)
            raise row.fault(empty, "match_team_empty")
        if teams and not is_sums:
            self.notes.append(note("remark", row.cell(teams[0]), text=excerpt(text)))


def _score(text: str) -> int:
    try:
        return number(text)
    except UnreadableCell as error:
        raise UnreadableCell("match_score", text) if error.key == "number" else error from None
