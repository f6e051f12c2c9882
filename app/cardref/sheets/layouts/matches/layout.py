"""The headings of a table of matches, and its empty form."""

from collections.abc import Iterator, Mapping, Sequence

from cardref.messages.message import message
from cardref.sheets import labels
from cardref.sheets.cells import by_word
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import (
    Headings,
    columns_in,
    most_alike,
    sole_columns,
    title_above,
    top_rows,
)
from cardref.sheets.labels import LABELS
from cardref.sheets.layout import Checked, Layout, Seating, Taken, Tournament
from cardref.sheets.layouts.matches.claims import LEAGUE, LOSER, MARGIN, RESULTS, SIDES, WINNER
from cardref.sheets.layouts.matches.rows import HAND, OPPONENT, SCORES, TEAMS, MatchRows
from cardref.sheets.layouts.meetings import summaries
from cardref.tournaments.contest import MatchContest
from cardref.values import FrozenDict


def _spellings(key: str, nouns: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The key for a noun alone, and with each side's mark: "Score A", "Home team score"."""
    for noun in nouns:
        yield key, noun
        for side, marks in enumerate(SIDES, 1):
            for mark in marks:
                forms = (f"{noun} {mark}", f"{mark} {noun}", f"{noun} team {mark}")
                forms_after_team = (f"Team {mark} {noun}", f"{mark} team {noun}")
                yield f"{key} {side}", ", ".join((*forms, *forms_after_team))


_KEYS = by_word(
    [
        *_spellings("Team", ("Team", "Mannschaft", "Name", "Player", "Spieler", "Pair")),
        *_spellings("Score", ("Score", "Ergebnis")),
        *_spellings("Points", ("Points", "Pts", "Punkte")),
        (OPPONENT, "Opponent, Opponents, Opp, Vs, Versus, Gegner"),
        (SCORES[0], "Points for, PF, For, Own score, Winner score, Winner points, Winning score"),
        (SCORES[1], "Points against, PA, Against, Opponent score, Opponent points, Gegenpunkte"),
        (SCORES[0], "Winner's score, Winner's points"),
        (SCORES[1], "Loser score, Loser points, Losing score, Loser's score, Loser's points"),
        (SCORES[1], "Opponent's score, Opponent's points"),
        ("Score", "Scores, Final score, Endstand"),
        (TEAMS[0], "A, Home, Heim"),
        (TEAMS[1], "B, Away, Visitor, Visitors, Gast"),
        *LABELS.items(),
        ("stage", "Stage, Phase, Spieltag"),
        *_spellings("Result", ("Result", "W/L", "W/L/D", "Win/Loss", "Outcome", "Resultat")),
        (WINNER, "Winner, Won by, Winning team, Sieger, Gewinner"),
        (LOSER, "Loser, Losing team, Verlierer"),
        (MARGIN, "Margin, Difference, Diff, Differenz"),
        (HAND, "Hand, Hand No., Deal"),
    ]
)


class MatchesLayout(Layout):
    name = "matches"
    is_for_a_round = True
    aliases = FrozenDict(
        {
            **dict(zip((*TEAMS, *SCORES), ("team_1", "team_2", "score_1", "score_2"), strict=True)),
            **dict.fromkeys(RESULTS, "result"),
            **dict.fromkeys(LEAGUE, "points"),
            HAND: "number",
        }
    )
    meanings = (
        "team_1",
        "team_2",
        "score_1",
        "score_2",
        "score",
        OPPONENT,
        WINNER,
        LOSER,
        "result",
        MARGIN,
        *LABELS,
    )

    def __init__(self, contest: MatchContest) -> None:
        self._contest = contest

    def headings(self, grid: Grid) -> Headings | None:
        return most_alike(
            Headings(
                index,
                {key: columns[0] for key, columns in found.items()},
                tuple(self.aliases[key] for key in _needed(found) if key not in found),
            )
            for index, cells in top_rows(grid)
            if (found := _columns(cells))
        )

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        sole_columns(headings.row, _columns(grid.rows[headings.row]))
        table = MatchRows(grid, headings, self._contest, tournament)
        met = table.meetings
        sheet = CheckedSheet.of_grid(
            file,
            grid,
            self.name,
            label=title_above(grid, headings.row),
            names=tuple(dict.fromkeys(name for each in met for name in each.names)),
            games=sum(len(each.names) > 1 and bool(each.result.top) for each in met),
        )
        games = [hash((labels.identity(each.label), each.result)) for each in met]
        has_other_rows = len(grid.rows) > len(table.rows) + 1
        taken = Taken(
            table.rows,
            [headings.row],
            summaries=summaries(self._contest, met if has_other_rows or grid.comments else []),
            outcome=table.outcome,
        )
        yield Checked(table.additions.added_to(sheet), met, games), taken

    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        keys = ("round", "table", "team_1", "score_1", "team_2", "score_2")
        bye = message("heading.bye").text(language)
        rows = (
            [each.round, str(each.table or ""), each.names[0], "", (*each.names, bye)[1]]
            for each in tables
        )
        return [[message(f"column.{key}").text(language) for key in keys], *rows]


def _needed(found: Mapping[str, Sequence[int]]) -> Sequence[str]:
    """A winner and a loser need no scores."""
    return (
        TEAMS if TEAMS[0] in found and found[TEAMS[0]] == found.get(WINNER) else (*TEAMS, *SCORES)
    )


def _with_teams(found: dict[str, list[int]]) -> dict[str, list[int]]:
    if found.keys().isdisjoint(TEAMS):
        unmarked = found.get("Team", [])
        if len(unmarked) == len(TEAMS):
            return found | dict(zip(TEAMS, ([column] for column in unmarked), strict=True))
        for keys in (("Team", OPPONENT), (WINNER, LOSER)):
            if all(key in found for key in keys):
                return found | {team: found[key] for team, key in zip(TEAMS, keys, strict=True)}
    return found


def _with_one_word(found: dict[str, list[int]]) -> dict[str, list[int]]:
    """Score for one side and Points for the other are the two scores, if there are no others."""
    for scores, points in ((SCORES, LEAGUE), (SCORES[::-1], LEAGUE[::-1])):
        if found.keys() & {*SCORES, *LEAGUE, "Score", "Points"} == {scores[0], points[1]}:
            return {scores[1] if key == points[1] else key: at for key, at in found.items()}
    return found


def _columns(cells: Sequence[str]) -> dict[str, list[int]]:
    found = _with_one_word(_with_teams(columns_in(cells, _KEYS)))
    # Beside scores, points are the league's.
    has_scores = not found.keys().isdisjoint(SCORES) or len(found.get("Score", ())) > 1
    noun = "Score" if has_scores else "Points"
    scores = [found.get(f"{noun} {side}") for side in (1, 2)]
    if not any(scores) and len(bare := found.get(noun, [])) == len(SCORES):
        is_turned = found.get(TEAMS[0], [0]) > found.get(TEAMS[1], bare)
        scores = [[column] for column in (bare[::-1] if is_turned else bare)]
    lone = found.get("Score") or found.get("Points") or found.get("Result", [])
    if len(lone) == 1 and all(key in found for key in TEAMS) and not scores[0]:
        # It has the first team's score beside the opponent's, or else both: 512-340.
        scores = [lone, scores[1] or lone]
    if "stage" in found:
        # Beside the rounds, a stage is what holds them, as a series does.
        found.setdefault("series" if "round" in found else "round", []).extend(found["stage"])
    known = {
        key: found.get(key) for key in (*TEAMS, *LABELS, OPPONENT, WINNER, LOSER, MARGIN, HAND)
    }
    known |= zip(SCORES, scores, strict=True)
    # One Ergebnis beside both sides' figures is no score.
    results = found.get("Result") or (found.get("Score", []) if any(scores) else [])
    own = [[column] for column in results if [column] not in scores]
    marked = [found.get(key) for key in RESULTS]
    known |= zip(RESULTS, marked if any(marked) else own, strict=False)
    if has_scores:
        unmarked = [[column] for column in found.get("Points", []) if [column] not in scores]
        league = unmarked if len(unmarked) == len(LEAGUE) else [found.get(k, []) for k in LEAGUE]
        known |= zip(LEAGUE, league, strict=True)
    return {key: columns for key, columns in known.items() if columns}
