"""The rows of a table of matches, each as a result or a finding."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardref.engine.errors import NoRuling
from cardref.engine.pacing import paced
from cardref.engine.position.checks import MAX_TALLY
from cardref.english import excerpt
from cardref.sheets import labels
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, number, word
from cardref.sheets.findings import Additions, finding, impossible, note, unreadable_cell
from cardref.sheets.grid import Grid
from cardref.sheets.harmless import TOTALS_LABELS
from cardref.sheets.headings import Headings, Row, columns_in, top_rows
from cardref.sheets.layout import Meeting, Outcome, Tournament
from cardref.sheets.layouts.matches.claims import WINNER, compare_claims
from cardref.sheets.layouts.matches.mirrors import Mirrors
from cardref.sheets.layouts.meetings import FinalScores, meeting
from cardref.tournaments.contest import MatchContest
from cardref.tournaments.matches import Result, result_of

TEAMS, SCORES, HAND = ("Team 1", "Team 2"), ("Score 1", "Score 2"), "hand"
OPPONENT = "opponent"
_BOTH_SCORES = re.compile(r"([-\u2212]?\d{1,9}) ?(?:[-:/\u2013]|to|zu) ?\(?([-\u2212]?\d{1,9})\)?")
# So many short games in a row between the only two teams are more likely one game's hands.
_FEWEST_HANDS = 3
_BYE = by_word([(True, "bye, Freilos, spielfrei")])
_FORFEIT = by_word(
    [(True, "forfeit, forfeits, forfeited, FF, no show, aufgegeben, Aufgabe, nicht angetreten")]
)
_CIRCUMSTANCES = by_word(
    [
        (labels.TIME, "Time, Start, Start time, Slot, Time slot, Session, Zeit, Uhrzeit, Beginn"),
        (labels.VENUE, "Pool, Group, Division, League, Room, Venue, Location"),
        (labels.VENUE, "Gruppe, Staffel, Liga, Raum, Saal, Ort"),
    ]
)
_NOT_YET_KNOWN = re.compile(r"tb[adc]|\?+|(winner|loser|sieger|verlierer)\b.*", re.IGNORECASE)


class MatchRows:
    """Reads each row into `meetings` or `additions`. `rows` are those that are matches."""

    def __init__(
        self, grid: Grid, headings: Headings, contest: MatchContest, tournament: Tournament
    ) -> None:
        self._contest, self._sent, self._roster = contest, tournament.rules, tournament.roster
        self._rules = rules = contest.rules_at(tournament.rules)
        self._mirrors = Mirrors() if OPPONENT in headings.columns else None
        self.meetings: list[Meeting] = []
        self.rows: list[Row] = []
        self.additions = Additions()
        self._finals = FinalScores(contest, rules, self.additions)
        self._results: dict[int, Result] = {}
        self._circumstances = columns_in(grid.rows[headings.row], _CIRCUMSTANCES)
        self._now: dict[int, str] = {}
        rows = {row.index: row for row in headings.rows_in(grid)}
        paired = (
            row for row in paced(rows.values()) if all(_is_written(row, key) for key in TEAMS)
        )
        self._paired = {word(row.text(key)) for row in paired for key in TEAMS}
        above = [cells for index, cells in top_rows(grid) if index < headings.row]
        self._top = top = Row(grid, headings.row, headings.columns)
        self._label = labels.RunningLabel(
            {key: top.text(key) for key in labels.LABELS},
            labels.in_titles([[grid.worksheet or ""], *above]),
        )
        for index, cells in paced(grid.rows.items()):
            row = rows.get(index)
            is_match = row is not None and all(_is_written(row, key) for key in TEAMS)
            if index > headings.row and (is_match or not self._label.read_title(cells)) and row:
                self._read(row)
        if self._mirrors:
            self._mirrors.close(self.additions)
        if self._are_hands():
            cell = top.cell(HAND if HAND in top.columns else TEAMS[0])
            self.additions.doubts.append(finding("hands_as_matches", cell, target=rules.target))
            self.meetings.clear()
        else:
            self._finals.close()

    def outcome(self, index: int) -> Outcome:
        if (result := self._results.get(index)) is None:
            return Outcome(winners=())
        winners = [result.names[side] for side in result.top]
        return Outcome(winners, penalised=() if result.scores else result.losers)

    def _are_hands(self) -> bool:
        """Their rows look just like matches between the same two teams."""
        met = self.meetings
        if len({frozenset(each.names) for each in met}) == len(met):
            return False
        if any(row.text(HAND) for row in self.rows):
            return True
        is_short = all(each.scores and max(each.scores) < self._rules.target for each in met[:-1])
        has_two_teams = len({name for each in met for name in each.names}) == len(TEAMS)
        return is_short and has_two_teams and len(met) >= _FEWEST_HANDS

    def _read(self, row: Row) -> None:
        if self._is_sums(row):
            return
        label = self._with_circumstances(self._label.read(row), row)
        try:
            if (match := self._as_json(row)) is None:
                return
            if match and (result := self._result(row, match)):
                before = self.meetings[-1].stage if self.meetings else None
                met = meeting(result, label, row.cell(TEAMS[0]), before)
                if not self._mirrors or self._mirrors.is_first(met, self.additions):
                    self.meetings.append(met._replace(names_its_table=_is_written(row, "table")))
                self._results[row.index] = result
                if result.scores or not _is_by_winner(row):
                    compare_claims(row, self._top, result, self.additions)
        except UnreadableCell as error:
            self.additions.doubts.append(unreadable_cell(error))
        self.rows.append(row)

    def _with_circumstances(self, label: labels.Label, row: Row) -> labels.Label:
        """When and where it was played. An empty cell repeats the last, as in any label."""
        for key, columns in self._circumstances.items():
            cells = row.grid.rows[row.index]
            self._now |= {at: cells[at] for at in columns if at < len(cells) and cells[at]}
            value = " ".join(self._now.get(at, "") for at in columns)
            label = {**label, key: labels.Part("", value)}
        return label

    def _is_sums(self, row: Row) -> bool:
        """A label such as Total makes it so, unless that is a team's name."""
        labelled = (word(cell) for cell in row.grid.rows[row.index])
        return any(TOTALS_LABELS.get(said) and said not in self._paired for said in labelled)

    def _result(self, row: Row, match: Mapping[str, Any]) -> Result | None:
        try:
            result, _ = result_of(self._contest, {**match, "rules": self._sent})
        except NoRuling as problem:
            cell, text = row.cell(TEAMS[1]), row.text(TEAMS[1])
            self.additions.doubts.append(impossible(cell, text, problem.errors[0]))
            return None
        for key, score in zip(SCORES, result.scores, strict=False):
            if abs(score) > MAX_TALLY:
                raise row.fault(key, "match_cell_range")
        if any(result.scores):
            self._finals.judge(result, [row.cell(key) for key in SCORES])
        elif result.scores:
            self.additions.notes.append(note("no_points_each", row.cell(SCORES[0])))
        return result

    def _as_json(self, row: Row) -> Mapping[str, Any] | None:
        """None for a row that is no match, and nothing for one whose teams are still open."""
        teams = [key for key in TEAMS if not is_blank(row.text(key))]
        scores = [key for key in SCORES if not is_blank(row.text(key))]
        byes = [key for key in (*teams, *scores) if word(row.text(key)) in _BYE]
        teams = [key for key in teams if key not in byes]
        gave_up = [key for key in scores if word(row.text(key)) in _FORFEIT]
        if _has_one_cell(row) and gave_up:
            # It does not say who gave up, unless the first team is the winner.
            gave_up = [SCORES[1]] if _is_by_winner(row) else []
            scores = gave_up or scores
        if not scores and any(_NOT_YET_KNOWN.fullmatch(row.text(key)) for key in teams):
            self.additions.notes.append(note("match_not_played", _score_cell(row)))
            return {}
        if len(teams) < len(TEAMS) and not (byes and teams):
            self._require_no_match(row, teams, scores)
            return None
        names = tuple(self._name(row, key) for key in teams)
        if byes and (gave_up or len(teams) > 1):
            raise row.fault((gave_up or byes)[0], "bye_with_match")
        if len(gave_up) > 1:
            raise row.fault(gave_up[1], "both_gave_up")
        if byes or gave_up:
            for key in (key for key in scores if key not in (*byes, *gave_up)):
                self.additions.notes.append(
                    note("no_points_won", row.cell(key), text=excerpt(row.text(key)))
                )
            return {"names": names} | ({"forfeit": SCORES.index(gave_up[0])} if gave_up else {})
        if not scores and _is_by_winner(row):
            return {"names": names, "forfeit": 1}
        if not scores:
            self.additions.notes.append(note("match_not_played", _score_cell(row)))
            return {"names": names, "sheet": []}
        return {"names": names, "scores": _scores(row)}

    def _name(self, row: Row, key: str) -> str:
        if not (name := row.read(key, self._roster.name)):
            raise row.fault(key, "match_team_empty")
        return name

    def _require_no_match(self, row: Row, teams: Sequence[str], scores: Sequence[str]) -> None:
        """A title or a remark may stand in the table; half a match may not."""
        is_round = row.text("round").isdigit()
        if scores or (teams and (is_round or word(row.text(teams[0])) in self._paired)):
            empty = next(key for key in TEAMS if key not in teams)
            raise row.fault(empty, "match_team_empty")


def _is_written(row: Row, key: str) -> bool:
    return not is_blank(row.text(key))


def _is_by_winner(row: Row) -> bool:
    return row.columns[TEAMS[0]] == row.columns.get(WINNER)


def _has_one_cell(row: Row) -> bool:
    return row.columns.get(SCORES[0]) == row.columns.get(SCORES[1])


def _score_cell(row: Row) -> str:
    return row.cell(SCORES[0] if SCORES[0] in row.columns else TEAMS[0])


def _scores(row: Row) -> tuple[int, ...]:
    if _has_one_cell(row):
        if not (both := _BOTH_SCORES.fullmatch(row.text(SCORES[0]))):
            raise row.fault(SCORES[0], "match_scores")
        return tuple(map(number, both.groups()))
    figures = [row.read(key, _score) for key in SCORES]
    if None in figures:
        raise row.fault(SCORES[figures.index(None)], "match_score_empty")
    return tuple(each or 0 for each in figures)


def _score(text: str) -> int:
    try:
        return number(text)
    except UnreadableCell as error:
        raise UnreadableCell("match_score", text) if error.key == "number" else error from None
