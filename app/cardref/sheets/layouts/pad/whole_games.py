"""A pad with a row for each game, which has its final scores."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from operator import eq

from cardref.engine.pacing import paced
from cardref.engine.scoring.scores import added
from cardref.english import excerpt
from cardref.sheets.accounting.remarks import Words
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, word
from cardref.sheets.errors import unreadable
from cardref.sheets.findings import Additions, finding, note, unreadable_cell
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label
from cardref.sheets.layout import Figures, Meeting
from cardref.sheets.layouts.meetings import FinalScores, meeting, summaries
from cardref.sheets.layouts.pad.keeper import MatchKeeper, Points
from cardref.sheets.layouts.pad.lines import Kind, Line

WINNER = "winner"
# A mistyped sum is seldom out by more than one part in so many.
_NEAR = 10
OWN_COLUMNS = by_word([(WINNER, "Winner, Winners, Won by, Sieger, Gewinner")])


def are_whole_games(lines: Sequence[Line], keeper: MatchKeeper) -> bool:
    """Most rows would each end a game, the first full one too, and not all can be hands."""
    played = [each for each in lines if each.may_be_played]
    first = next((each for each in played if None not in each.figures), None)
    if first is None or not keeper.has_ended(_scores(first), 1):
        return False
    if any(each.has_both or each.has_more for each in played):
        return False
    ended = [each for each in paced(played) if keeper.has_ended(_scores(each), 1)]
    zeros = (0,) * len(keeper.names)
    rulings = (keeper.rule_on(each.row, _scores(each), zeros, 0) for each in paced(ended))
    return 2 * len(ended) > len(played) > 1 and any(e.is_possible is False for e in rulings)


def _scores(line: Line) -> tuple[int, ...]:
    return tuple(each or 0 for each in line.figures)


def _steps(lines: Sequence[Line]) -> list[Line]:
    """Running totals as each game's own scores."""
    last, steps = [0] * len(lines[0].figures) if lines else [], []
    for line in paced(lines):
        own = [
            None if n is None else n - before for n, before in zip(line.figures, last, strict=True)
        ]
        last = [before + (n or 0) for n, before in zip(own, last, strict=True)]
        steps.append(replace(line, figures=own))
    return steps


def _may_be_running(lines: Sequence[Line], keeper: MatchKeeper) -> bool:
    steps = [_scores(each) for each in _steps(lines)[1:] if each.may_be_played]
    return 2 * sum(min(e) >= 0 and keeper.has_ended(e, 1) for e in paced(steps)) > len(steps)


def _games_among(lines: Sequence[Line], keeper: MatchKeeper) -> Iterator[Line]:
    """A row without a number may be a footer, unless it ends a game and is far from the sums."""
    if any(each.is_numbered for each in lines):
        yield from (each for each in lines if each.is_numbered or each.label)
        return
    zeros = (0,) * len(keeper.names)
    in_all, since, last, highest = zeros, zeros, zeros, 0
    for line in paced(lines):
        scores = _scores(line)
        if scores == in_all != last or any(_are_sums(scores, e, highest) for e in (in_all, since)):
            since = zeros
        elif line.faults or keeper.has_ended(scores, 1):
            in_all, since = added(in_all, scores), added(since, scores)
            last, highest = scores, max(highest, *scores)
            yield line


def _are_sums(scores: Points, sums: Points, highest: int) -> bool:
    """All are nearly right; or one is exactly, and is far above the `highest` in any game."""
    pairs = list(zip(scores, sums, strict=True))
    are_near = max(sums) > highest and all(abs(a - b) * _NEAR <= abs(b) for a, b in pairs)
    return are_near or any(a == b and 2 * b > 3 * highest for a, b in pairs)


class WholeGames:
    """`read` are the rows that are games. The others, such as sums, are left to be compared."""

    def __init__(
        self, lines: Sequence[Line], keeper: MatchKeeper, label: Label, figures: Figures | None
    ) -> None:
        self._keeper = keeper
        self.found = Additions(notes=[note("figures.games")])
        rows = [each for each in lines if each.kind is Kind.HAND]
        if figures is Figures.RUNNING:
            rows = _steps(rows)
            self.found.notes.append(note("figures.running"))
        elif figures is None and _may_be_running(rows, keeper):
            raise unreadable("which_figures")
        self.read = list(_games_among(rows, keeper))
        self.meetings: list[Meeting] = []
        self.winners: dict[int, list[str]] = {}
        finals = FinalScores(keeper.contest, keeper.rules, self.found)
        for line in paced(each for each in self.read if each.may_be_played):
            faults = line.faults or self._gaps(line)
            self.found.doubts += map(unreadable_cell, faults)
            if not faults:
                result = keeper.result(_scores(line), _scores(line))
                finals.judge(result, [line.cell(side) for side in range(len(result.names))])
                met = meeting(result, label, line.first_cell)
                number = line.label or line.row.grid.text(line.row.index, 0)
                self.meetings.append(met._replace(number=number))
                self.winners[line.row.index] = [result.names[side] for side in result.top]
        finals.close()
        self.summaries = summaries(keeper.contest, self.meetings)

    def compare_winners(self, rows: Sequence[Row]) -> None:
        """A row of totals may name whoever has won most often, or has the best total."""
        for row in paced(rows):
            if not is_blank(text := row.text(WINNER)):
                self.found.figures += 1
                if not self._are_among(text, self.winners.get(row.index) or self._leaders):
                    said = finding("wrong_winner", row.cell(WINNER), excerpt(text))
                    self.found.doubts.append(said)

    @cached_property
    def _leaders(self) -> list[str]:
        sign = -1 if self._keeper.contest.lowest_wins else 1
        merits = {name: (own["wins"], sign * own["total"]) for name, own in self.summaries.items()}
        best = [max(each) for each in zip(*merits.values(), strict=True)]
        return [name for name, own in merits.items() if any(map(eq, own, best))]

    def _are_among(self, text: str, winners: Sequence[str]) -> bool:
        """By name, or by a beginning that only one name has."""
        known, due = set(map(word, self._keeper.names)), set(map(word, winners))
        begun = {each for each in known if each.startswith(word(text))}
        named = set(Words(text).names(known).values()) or (begun if len(begun) == 1 else set())
        return bool(named) and named <= due

    def _gaps(self, line: Line) -> list[UnreadableCell]:
        """In a game, an empty cell may as well be someone who sat out."""
        empty = (side for side, figure in enumerate(line.figures) if figure is None)
        return [line.fault(side, "game_score_empty") for side in empty][:1]
