"""Spades, a row for each match."""

from collections.abc import Iterator, Sequence

from cardref.games.spades import words
from cardref.games.spades.rules.rulebook import RULEBOOK
from cardref.games.spades.sheets.labels import title_above
from cardref.games.spades.sheets.match_claims import LEAGUE, LOSER, MARGIN, RESULTS, SIDES, WINNER
from cardref.games.spades.sheets.match_rows import HAND, SCORES, TEAMS, MatchRows
from cardref.games.spades.sheets.meetings import summaries
from cardref.sheets import labels
from cardref.sheets.cells import by_word
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, columns_in, most_alike, sole_columns, top_rows
from cardref.sheets.labels import LABELS
from cardref.sheets.layout import Checked, Layout, Taken, Tournament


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
        *_spellings("Team", ("Team", "Mannschaft", "Name")),
        *_spellings("Score", ("Score", "Ergebnis")),
        *_spellings("Points", ("Points", "Pts", "Punkte")),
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

    def headings(self, grid: Grid) -> Headings | None:
        return most_alike(
            Headings(
                index,
                {key: columns[0] for key, columns in found.items()},
                tuple(key for key in (*TEAMS, *SCORES) if key not in found),
            )
            for index, cells in top_rows(grid)
            if (found := _columns(cells))
        )

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        sole_columns(headings.row, _columns(grid.rows[headings.row]))
        rules = RULEBOOK.rules_in({"rules": tournament.rules})
        table = MatchRows(grid, headings, rules, tournament.roster)
        met = table.meetings
        sheet = CheckedSheet(
            file=file,
            worksheet=grid.worksheet,
            layout=self.name,
            label=title_above(grid, headings.row),
            names=tuple(dict.fromkeys(name for each in met for name in each.names)),
            complete=True,
            games=sum(len(each.names) > 1 and bool(each.result.top) for each in met),
            figures=0,
            findings=(),
            notes=(),
            totals=(),
        )
        games = [hash((labels.identity(each.label), each.result)) for each in met]
        has_other_rows = len(grid.rows) > len(table.rows) + 1
        taken = Taken(
            table.rows,
            [headings.row],
            summaries=summaries(met if has_other_rows or grid.comments else []),
            outcome=table.outcome,
        )
        yield Checked(table.additions.added_to(sheet), met, games), taken

    def template(self, language: str) -> Sequence[Sequence[str]]:
        keys = ("heading.team", "heading.score")
        headings = [words.message("heading.round"), words.message("heading.table")]
        headings += (words.message(key, number=side) for side in (1, 2) for key in keys)
        return [[each.text(language) for each in headings]]


def _columns(cells: Sequence[str]) -> dict[str, list[int]]:
    found = columns_in(cells, _KEYS)
    if len(found.get("Team", ())) == len(TEAMS) and found.keys().isdisjoint(TEAMS):
        found |= zip(TEAMS, ([column] for column in found["Team"]), strict=True)
    # Beside scores, points are the league's.
    has_scores = not found.keys().isdisjoint(SCORES) or len(found.get("Score", ())) > 1
    noun = "Score" if has_scores else "Points"
    scores = [found.get(f"{noun} {side}") for side in (1, 2)]
    if not any(scores) and len(bare := found.get(noun, [])) == len(SCORES):
        is_turned = found.get(TEAMS[0], [0]) > found.get(TEAMS[1], bare)
        scores = [[column] for column in (bare[::-1] if is_turned else bare)]
    if "stage" in found:
        # Beside the rounds, a stage is what holds them, as a series does.
        found.setdefault("series" if "round" in found else "round", []).extend(found["stage"])
    known = {key: found.get(key) for key in (*TEAMS, *LABELS, WINNER, LOSER, MARGIN, HAND)}
    known |= zip(SCORES, scores, strict=True)
    # One Ergebnis beside both sides' figures is no score.
    results = found.get("Result") or (found.get("Score", []) if any(scores) else [])
    own = [[column] for column in results if [column] not in scores]
    marked = [found.get(key) for key in RESULTS]
    known |= zip(RESULTS, marked if any(marked) else own, strict=False)
    if has_scores:
        unmarked = [[column] for column in found.get("Points", [])]
        league = unmarked if len(unmarked) == len(LEAGUE) else [found.get(k, []) for k in LEAGUE]
        known |= zip(LEAGUE, league, strict=True)
    return {key: columns for key, columns in known.items() if columns}
