"""One game on a pad, with its figures taken as each hand's own, or as running."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from cardref.engine.naming import named
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.scores import added
from cardref.messages.message import Message, message
from cardref.sheets.cells import UnreadableCell
from cardref.sheets.findings import (
    Additions,
    Finding,
    finding,
    sum_of,
    unreadable_cell,
    wrong_value,
)
from cardref.sheets.layout import Figures
from cardref.sheets.layouts.pad.keeper import Hand, Keeper, Points, Ruling
from cardref.sheets.layouts.pad.lines import Kind, Line
from cardref.sheets.layouts.sides import SCORES, at

# Each kind of bonus has a row, and no game has more kinds.
_MOST_BONUS_ROWS = 8
_PENALTY_OR_TOTAL = "penalty_or_total"


class Reading:
    """Two sets of totals run down the pad: the true ones, and those that its keeper wrote."""

    def __init__(self, lines: Sequence[Line], keeper: Keeper, figures: Figures) -> None:
        self._keeper, self.figures = keeper, figures
        self._sides = range(len(keeper.names))
        self._true = self._written = self.penalties = (0,) * len(keeper.names)
        # By how much a row of sums is off if it only goes on from the last such row.
        self._off_in_sums = self._true
        self._at_last_sums = self._true
        self.hands: list[Hand] = []
        self.totals: list[Points] = []
        self.found = Additions()
        # The lines that were taken for hands, and for what stands among or below them.
        self.read: list[Line] = []
        self.footers: list[Line] = []
        # Whether the game was able to say of each hand that it can score so.
        self.is_judged = True
        self._is_astray = self._is_past_the_end = False
        self._bonuses: list[Line] = []
        self._last_sums: list[Line] = []
        last = max((at for at, line in enumerate(lines) if line.may_be_played), default=-1)
        for index, line in enumerate(paced(lines)):
            self._take(line, is_last=index >= last)
        off = self._compare_bonuses()
        for line in paced(self._last_sums):
            self._compare_sums(line, [self.final_scores], off)

    @property
    def against(self) -> list[Finding]:
        """What speaks against this reading."""
        found = (*self.found.slips, *self.found.doubts)
        return [each for each in found if each.code != _PENALTY_OR_TOTAL]

    @property
    def final_scores(self) -> Points:
        return self._keeper.penalised(self._with_bonuses, self.penalties)

    @property
    def _standing(self) -> Points:
        """The true totals, with the penalties so far."""
        return self._keeper.penalised(self._true, self.penalties)

    @cached_property
    def _with_bonuses(self) -> Points:
        """It goes through every hand, so it is kept until there is another."""
        return self._keeper.final_scores(self.hands)

    def _take(self, line: Line, *, is_last: bool) -> None:
        has_ended = self._keeper.has_ended(self._true, len(self.hands))
        is_over = is_last or has_ended
        may_be_a_bonus = has_ended and self._may_be_a_bonus(line)
        if line.kind is Kind.OTHER or (line.kind is Kind.BONUS and not may_be_a_bonus):
            return
        self.found.doubts += map(unreadable_cell, line.faults)
        if line.kind is Kind.HAND and self._is_nothing(line, is_over=is_over):
            self.footers.append(line)
        elif line.kind is Kind.PENALTY:
            self._take_penalty(line)
        elif line.kind is Kind.SUMS or self._is_unlabelled_sums(line, is_last, has_ended):
            self._take_sums(line, is_over=is_over)
        elif may_be_a_bonus:
            self._bonuses.append(line)
        elif has_ended:
            said = finding("after_the_end", line.first_cell, scores=self._true)
            self.found.doubts.append(replace(said, carried=self._is_past_the_end))
            self._is_past_the_end = True
            self.read.append(line)
        else:
            self._take_hand(line)
            self.read.append(line)

    @property
    def _is_running(self) -> bool:
        return self.figures is Figures.RUNNING

    def _may_be_a_bonus(self, line: Line) -> bool:
        has_room = len(self._bonuses) < _MOST_BONUS_ROWS
        return has_room and not line.is_numbered and self._with_bonuses != self._true

    def _is_nothing(self, line: Line, *, is_over: bool) -> bool:
        """The opening zeros, or a row that formulas have filled and nobody has played."""
        if line.faults or line.has_more or any(self._points(line)):
            return False
        if not self.hands and not line.is_numbered:
            return True
        repeats_the_totals = self._is_running and bool(self.hands)
        return is_over and (repeats_the_totals or not line.may_be_played)

    def _take_penalty(self, line: Line) -> None:
        """Running totals below it have it in them."""
        own = tuple(abs(each or 0) for each in line.figures)
        self.penalties = added(self.penalties, own)
        self.footers.append(line)
        if self._is_running and not line.has_both:
            for side, figure in enumerate(line.figures):
                if figure and figure > 0 and self._written[side] > 0:
                    self.found.doubts.append(finding(_PENALTY_OR_TOTAL, line.cell(side), figure))
        self._written = self._keeper.penalised(self._written, own)

    def _points(self, line: Line) -> Points:
        """As they are written."""
        points = []
        for own, total, before in zip(*self._columns(line), self._written, strict=True):
            points.append(own if own is not None else 0 if total is None else total - before)
        return tuple(points)

    def _columns(self, line: Line) -> tuple[Sequence[int | None], Sequence[int | None]]:
        """The hand's own figures, and the running ones."""
        if not self._is_running or line.has_both:
            return line.figures, line.running
        blank = (None,) * len(line.figures)
        # Zeros all across are a hand without a score, and not everyone's fall to nothing.
        return blank, blank if set(line.figures) == {0} else line.figures

    def _take_hand(self, line: Line) -> None:
        written = self._points(line)
        ruling = Ruling() if line.faults else self._ruling(line, written)
        points = written if ruling.points is None else ruling.points
        self._record(line, written, ruling)
        after = [self._compare_side(line, side, points[side], ruling) for side in self._sides]
        self._true, self._written = added(self._true, points), tuple(after)
        self.hands.append(Hand(line.row, points, ruling))
        self.totals.append(self._true)
        vars(self).pop("_with_bonuses", None)

    def _record(self, line: Line, written: Points, ruling: Ruling) -> None:
        is_impossible = ruling.is_possible is False
        if ruling.points is None and ruling.is_possible is not None and not self._is_astray:
            pairs = zip(*self._columns(line), strict=True)
            self.found.figures += sum(pair != (None, None) for pair in pairs)
        if is_impossible:
            # One wrong running total spoils the step to it, and the step from it.
            is_carried = self._is_astray and self._is_running and not line.has_both
            said = finding("impossible_hand", line.first_cell, points=written)
            why = next(iter(ruling.working), None)
            said = replace(said, carried=is_carried, working=why)
            self.found.doubts.append(named(said, self._keeper.called))
        self.is_judged &= ruling.points is not None or ruling.is_possible is not None
        self._is_astray = bool(line.faults) or (is_impossible and not self._is_astray)
        self.found.slips += ruling.slips
        self.found.doubts += ruling.doubts
        self.found.figures += ruling.figures

    def _ruling(self, line: Line, written: Points) -> Ruling:
        try:
            return self._keeper.rule_on(line.row, written, self._true, len(self.hands))
        except UnreadableCell as error:
            return Ruling(doubts=[unreadable_cell(error)])

    def _compare_side(self, line: Line, side: int, points: int, ruling: Ruling) -> int:
        """Gives the total that the keeper goes on from."""
        own, total = (column[side] for column in self._columns(line))
        had, before = self._standing[side], self._written[side]
        why = ruling.working[side] if ruling.points is not None else None
        if own is not None and ruling.points is not None:
            self._compare(line.cell(side), own, points, why)
        follows = before + (points if own is None else own)
        if total is None:
            return follows
        if own is not None or ruling.points is not None or had != before:
            step = message(
                "working.running", name=self._keeper.names[side], sum=sum_of([had, points])
            )
            working = message("working.both", steps=(why, step)) if why and own is None else step
            cell = line.row.cell(at(side, SCORES)) if line.has_both else line.cell(side)
            self._compare(cell, total, had + points, working, carried=total == follows)
        return total

    def _compare(
        self, cell: str, written: int, true: int, working: Message | None, *, carried: bool = False
    ) -> None:
        self.found.figures += 1
        if written != true:
            slip = wrong_value(cell, Discrepancy("", written, true, carried), working)
            self.found.slips.append(named(slip, self._keeper.called))

    def _is_unlabelled_sums(self, line: Line, is_last: bool, has_ended: bool) -> bool:
        """Its figures must be near the totals, and the nearer the more it could be a hand."""
        written = len(line.written)
        if line.is_numbered or line.faults or line.has_more or min(len(self.hands), written) < 2:
            return False
        if line.kind is not Kind.HAND or (self._is_running and self._bonuses):
            return False
        fitting = line.fitting(self._written)
        if is_last:
            fitting = max(fitting, *map(line.fitting, self._closing_sums()))
        if has_ended and is_last:
            return 2 * fitting >= written
        if 2 * fitting <= written or (fitting < written and not is_last):
            return False
        is_possible = self._ruling(line, self._points(line)).is_possible
        is_beyond_doubt = is_last and is_possible is None and fitting == written
        return has_ended or is_possible is False or is_beyond_doubt

    def _closing_sums(self) -> list[Points]:
        """Those of the hands, with or without the penalties; or the final scores."""
        return [self._standing, self._true, self.final_scores]

    def _take_sums(self, line: Line, *, is_over: bool) -> None:
        self.footers.append(line)
        if self._bonuses:
            self._last_sums.append(line)
            return
        tries = self._closing_sums() if is_over else [self._standing, self._true]
        if line.is_a_subtotal and any(self._at_last_sums):
            tries.append(added(self._true, (-each for each in self._at_last_sums)))
        self._compare_sums(line, tries)
        self._at_last_sums = self._true

    def _compare_sums(self, line: Line, tries: Sequence[Points], off: Sequence[int] = ()) -> None:
        """`off` is what each side's written bonuses have too much."""
        true, in_sums = max(tries, key=line.fitting), list(self._off_in_sums)
        for side, cell, figure in line.written:
            working = message("working.summary", name=self._keeper.names[side], sum=true[side])
            earlier = (self._written[side] - self._standing[side], self._off_in_sums[side])
            in_sums[side] = figure - true[side]
            follows = in_sums[side] - (off[side] if off else 0) in (0, *earlier)
            self._compare(cell, figure, true[side], working, carried=follows)
        self._off_in_sums = tuple(in_sums)

    def _compare_bonuses(self) -> list[int]:
        self.footers += self._bonuses
        return [self._compare_bonuses_of(side) for side in self._sides]

    def _compare_bonuses_of(self, side: int) -> int:
        """They may stand in several rows, by themselves or added on. Gives what is too much."""
        own = [(line, e) for line in self._bonuses for e in line.written if e.side == side]
        if not own:
            return 0
        before, score = self._true[side], self._with_bonuses[side]
        figures = [each.figure for _, each in own]
        is_added_on = self._is_running or own[0][0].has_both
        if is_added_on and figures[-1] == score == max(figures):
            return 0
        off, (line, last) = sum(figures) - (score - before), own[-1]
        if off and line.kind is Kind.HAND:
            # Without a label, the row may as well be a hand of the next game.
            said = finding("after_the_end", last.cell, scores=self._true)
            self.found.doubts.append(replace(said, carried=self._is_past_the_end))
            self._is_past_the_end = True
        else:
            name = self._keeper.names[side]
            working = message("working.bonuses", name=name, bonuses=score - before, sum=score)
            self._compare(last.cell, last.figure, last.figure - off, working)
        return off
