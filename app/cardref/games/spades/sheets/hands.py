"""Spades, a row for each hand."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardref.engine.pacing import paced
from cardref.engine.scoring.sheets import Figures
from cardref.games.spades import words
from cardref.games.spades.contest import SpadesContest
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.sheet import SpadesSheet
from cardref.games.spades.sheets.columns import (
    ADJUSTMENTS,
    BAGS,
    BID,
    COLUMNS,
    POINTS,
    RENEGES,
    SCORES,
)
from cardref.games.spades.sheets.hand_findings import HandFindings
from cardref.games.spades.sheets.hand_rows import HAND_BAGS, Hand, HandRows, Subtotal
from cardref.games.spades.sheets.remarks import HandRemarks
from cardref.games.spades.sheets.shapes import PARTNERS, PLAYER, Folded, in_pairs, stacked_headings
from cardref.sheets import labels
from cardref.sheets.cells import word
from cardref.sheets.errors import unreadable
from cardref.sheets.findings import CheckedSheet, Finding, Note, note
from cardref.sheets.grid import Grid, address, in_reading_order
from cardref.sheets.headings import Headings, Row, title_above
from cardref.sheets.layout import Checked, Layout, Outcome, Seating, Taken, Tournament
from cardref.sheets.layouts import sides
from cardref.sheets.layouts.games_in_a_grid import Game, games_in
from cardref.sheets.layouts.meetings import meeting, on_result, summaries
from cardref.sheets.layouts.side_headings import (
    SideHeadings,
    names_of,
    side_headings,
    without_page_heads,
)
from cardref.sheets.layouts.sides import at
from cardref.tournaments.matches import Result
from cardref.values import FrozenDict

# Other things that people keep under a heading, and the note that says so.
_OTHER_USES = (
    (BAGS, HAND_BAGS, "bags_by_hand"),
    (POINTS, SCORES, "score_is_running"),
    (SCORES, POINTS, "total_is_by_hand"),
)
# One mistyped figure must never change how its column is read.
_SLIPS_EXPLAINED = 2
_PRICED = frozenset(("bag", "bags", "sandbag", "sandbags", "sandbagging", "nil", "set", "boston"))
_ANYONES_NAME = re.compile(r"we|they|us|them|wir|ihr|sie|ns|ew|(team|mannschaft)?[ab12]")


@dataclass(frozen=True)
class _Reading:
    """The sheet, checked with one meaning for each column."""

    renamed: Mapping[str, str]
    result: Result
    sheet: SpadesSheet
    findings: Sequence[Finding]
    notes: Sequence[Note]
    rows: HandRows

    @property
    def slips(self) -> int:
        return sum(not each.carried for each in self.findings)

    @property
    def figures(self) -> int:
        hands = (each for each in self.rows.entries if isinstance(each, Hand))
        in_hands = (
            len(hand.hand_bags)
            + sum(len(c) - c.count(None) for c in hand.facts["claimed"].values())
            for hand, row in zip(hands, self.sheet.rows, strict=True)
            if row.problem is None
        )
        subtotals = (each for each in self.rows.entries if isinstance(each, Subtotal))
        return sum(in_hands) + sum(len(each.figures) for each in subtotals)


@dataclass(frozen=True)
class _Game:
    """`rows` has one for each hand, even where the sheet has them `folded` from several."""

    labelled: Game
    names: tuple[str, ...]
    rows: Sequence[Row]
    folded: Folded | None = None


class HandsLayout(Layout):
    name = "hands"
    heading_rows = 2
    aliases = FrozenDict({**sides.ALIASES, ADJUSTMENTS: "adjustment", PLAYER: "name"})
    meanings = (
        BID,
        "tricks",
        POINTS,
        "total",
        BAGS,
        RENEGES,
        "adjustment",
        "team",
        "name",
        "number",
        *labels.LABELS,
    )

    def __init__(self, contest: SpadesContest) -> None:
        self._contest = contest

    def meaning_of(self, key: str) -> str:
        return super().meaning_of(key.replace(PARTNERS, ""))

    def headings(self, grid: Grid) -> Headings | None:
        beside = side_headings(grid, COLUMNS)
        return beside if beside is None or not beside.missing else stacked_headings(grid) or beside

    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterator[tuple[Checked, Taken]]:
        rules = self._contest.rules_at(tournament.rules)
        if isinstance(headings, SideHeadings):
            top, games = headings.top, _side_by_side(grid, headings, rules, tournament)
        else:
            top, games = headings.row, _stacked(grid, headings, rules, tournament)
        for game in paced(games):
            reading = self._likeliest_reading(game, rules, headings.row)
            sheet, has_ended = reading.sheet, reading.sheet.outcome is not None
            checked = CheckedSheet.of_grid(
                file,
                grid,
                self.name,
                label=game.labelled.called(title_above(grid, top), is_alone=len(games) == 1),
                names=game.names,
                complete=sheet.complete,
                games=int(bool(reading.result.top)),
                figures=reading.figures,
                findings=tuple(sorted(reading.findings, key=lambda f: in_reading_order(f.cell))),
                notes=(
                    *_on_names(game.names),
                    *reading.notes,
                    *on_result(reading.result, has_ended=has_ended),
                ),
                totals=tuple(row.scores for row in sheet.rows),
            )
            yield self._accounted(
                checked, grid, headings, sorted({top, headings.row}), game, reading
            )

    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        keys = (
            "heading.hand",
            "column.bid",
            "column.tricks",
            "heading.points",
            "column.total",
            "column.bags",
        )
        hand, *own = (words.message(key).text(language) for key in keys)
        unnamed = [words.message("heading.team", number=n).text(language) for n in "AB"]
        names = tables[0].names if tables else unnamed
        above = [cell for name in names for cell in (name, *[""] * (len(own) - 1))]
        return [
            *([each.title(language)] for each in tables),
            ["", *above],
            [hand, *own * len(names)],
        ]

    def _likeliest_reading(self, game: _Game, rules: SpadesRules, top: int) -> _Reading:
        def read(renamed: Mapping[str, str]) -> _Reading:
            rows = HandRows(rules, (_renamed(row, renamed) for row in paced(game.rows)))
            hands = [entry.facts for entry in rows.entries if isinstance(entry, Hand)]
            sheet, ahead, scores = self._contest.by_sheet(rules, hands)
            findings = [*rows.findings, *HandFindings(rules, game.names).on(rows.entries, sheet)]
            return _Reading(
                renamed, Result(game.names, ahead, scores), sheet, findings, rows.notes, rows
            )

        best, notes, columns = read({}), [], game.rows[0].columns if game.rows else {}
        for usual, other, case in _OTHER_USES:
            renamed = {at(side, usual): at(side, other) for side in range(rules.sides)}
            moved = [column for key, column in columns.items() if key in renamed]
            is_free = all(best.renamed.get(key, key) not in renamed.values() for key in columns)
            if moved and is_free and best.slips >= _SLIPS_EXPLAINED:
                tried = read({**best.renamed, **renamed})
                if best.slips - tried.slips >= _SLIPS_EXPLAINED:
                    best = tried
                    notes.append(note(case, address(top, moved[0])))
        return replace(best, notes=[*notes, *best.notes])

    def _accounted(
        self,
        sheet: CheckedSheet,
        grid: Grid,
        headings: Headings,
        tops: Sequence[int],
        game: _Game,
        reading: _Reading,
    ) -> tuple[Checked, Taken]:
        entries, read, labelled = reading.rows.entries, reading.rows.rows, game.labelled
        first = read[0].index if labelled.title and read else headings.row
        cell = address(first, min(headings.columns.values()))
        # The names on an empty sheet may be the template's.
        met = (
            [meeting(reading.result, labelled.labelled(grid, headings), cell)]
            if reading.sheet.rows
            else []
        )
        played = [each for each in entries if isinstance(each, Hand)]
        subtotals = [
            each.as_read for each in entries if isinstance(each, Subtotal) and each.figures
        ]
        passed = {row.index for row in read} - {each.row.index for each in played}
        if folded := game.folded:
            # A hand's further rows have its number again.
            passed |= {index for lines in folded.lines.values() for index in lines[1:]}
            read = [folded.parts[index] for row in read for index in folded.lines[row.index]]
            subtotals = [
                folded.parts[index] for row in subtotals for index in folded.lines[row.index]
            ]
        columns = {**read[0].columns, **labelled.columns} if read else {}
        facts = {
            index: each.facts
            for each in played
            if each.is_read
            for index in (folded.lines[each.row.index] if folded else [each.row.index])
        }
        charged = {row: own for row, each in facts.items() if (own := _charged(sheet.names, each))}
        taken = Taken(
            [replace(row, columns=columns) for row in read],
            tops,
            subtotals,
            labelled.columns.get("hand"),
            summaries=summaries(self._contest, met),
            outcome=lambda index: Outcome(penalised=charged.get(index, ())),
            priced=_PRICED,
            contradicts=HandRemarks(facts, sheet.names).contradicts,
            passed=passed,
            headed_by={} if folded else _by_column(sheet.names, read[0].columns if read else {}),
        )
        return Checked(sheet, met, [hash(each.facts.get("sides")) for each in played]), taken


def _side_by_side(
    grid: Grid, headings: SideHeadings, rules: SpadesRules, tournament: Tournament
) -> list[_Game]:
    as_found = headings
    if len(headings.teams) == rules.players != rules.sides:
        headings = in_pairs(headings, grid.rows[headings.row], tournament)
    _require_sides(len(headings.teams), rules)
    names, grid = names_of(headings, tournament), without_page_heads(grid, as_found, COLUMNS)
    return [_Game(e, names, e.rows) for e in games_in(grid, headings, list(headings.rows_in(grid)))]


def _stacked(
    grid: Grid, headings: Headings, rules: SpadesRules, tournament: Tournament
) -> list[_Game]:
    games, rows_a_hand = [], rules.players if PLAYER in headings.columns else rules.sides
    for each in paced(games_in(grid, headings, list(headings.rows_in(grid)), rows_a_hand)):
        folded = Folded(
            each.rows, each.columns.get("hand"), rules.sides < rules.players, tournament
        )
        _require_sides(len(folded.names), rules)
        games.append(_Game(each, folded.names, folded.rows, folded))
    return games


def _require_sides(found: int, rules: SpadesRules) -> None:
    if found != rules.sides:
        raise unreadable("wrong_number_of_sides", found=found, due=rules.sides)


def _renamed(row: Row, renamed: Mapping[str, str]) -> Row:
    if not renamed:
        return row
    columns = {renamed.get(key, key): each for key, each in row.columns.items()}
    return Row(
        row.grid, row.index, columns, {renamed.get(k, k): each for k, each in row.lines.items()}
    )


def _by_column(names: Sequence[str], columns: Mapping[str, int]) -> dict[int, str]:
    return {column: names[int(key.partition("/")[2])] for key, column in columns.items()}


def _charged(names: Sequence[str], hand: Figures) -> list[str]:
    charges = (zip(names, hand.get(key, ()), strict=False) for key in (RENEGES, ADJUSTMENTS))
    return [name for each in charges for name, charge in each if charge]


def _on_names(names: Sequence[str]) -> Iterator[Note]:
    if all(_ANYONES_NAME.fullmatch(word(name)) for name in names):
        yield note("anyones_names", names=tuple(names))
