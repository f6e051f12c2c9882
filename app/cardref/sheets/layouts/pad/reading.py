"""One game on a pad, with its figures taken as each hand's own, or as running."""

from collections.abc import Sequence
from dataclasses import replace

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.scores import added
from cardref.messages.message import Message, message
from cardref.sheets.cells import UnreadableCell
from cardref.sheets.findings import Additions, finding, sum_of, unreadable_cell, wrong_value
from cardref.sheets.layout import Figures
from cardref.sheets.layouts.pad.keeper import Hand, Keeper, Points, Ruling
from cardref.sheets.layouts.pad.lines import Kind, Line
from cardref.sheets.layouts.sides import SCORES, at


class Reading:
    """Two sets of totals run down the pad: the true ones, and those that its keeper wrote."""

    def __init__(self, lines: Sequence[Line], keeper: Keeper, figures: Figures) -> None:
        self._keeper, self.figures = keeper, figures
        self._sides = range(len(keeper.names))
        self._true = self._written = self.penalties = (0,) * len(keeper.names)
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
        played = [
            at for at, line in enumerate(lines) if line.kind is Kind.HAND and self._may_count(line)
        ]
        for index, line in enumerate(paced(lines)):
            self._take(line, is_last=bool(played) and index >= played[-1])
        self._compare_bonuses()

    @property
    def slips(self) -> int:
        return sum(not each.carried for each in (*self.found.slips, *self.found.doubts))

    @property
    def final_scores(self) -> Points:
        return self._keeper.final_scores(self.hands, self.penalties)

    def _may_count(self, line: Line) -> bool:
        return bool(line.faults) or line.has_more or any(line.figures) or any(line.running)

    def _take(self, line: Line, *, is_last: bool) -> None:
        kind, has_ended = line.kind, self._keeper.has_ended(self._true, len(self.hands))
        if kind is Kind.OTHER and not (has_ended and self._has_bonuses()):
            return
        self.found.doubts += map(unreadable_cell, line.faults)
        if kind is Kind.HAND and self._is_nothing(line, is_last=is_last or has_ended):
            self.footers.append(line)
        elif kind is Kind.PENALTY:
            self.penalties = added(self.penalties, (abs(each or 0) for each in line.figures))
            self.footers.append(line)
        elif kind is Kind.SUMS or (is_last and self._is_unlabelled_sums(line)):
            self._compare_sums(line)
        elif has_ended and self._has_bonuses():
            self._bonuses.append(line)
        elif has_ended:
            said = finding("after_the_end", line.first_cell, scores=self._true)
            self.found.doubts.append(replace(said, carried=self._is_past_the_end))
            self._is_past_the_end = True
            self.read.append(line)
        else:
            self._take_hand(line)
            self.read.append(line)

    def _is_nothing(self, line: Line, *, is_last: bool) -> bool:
        """The opening zeros, or a row that formulas have filled and nobody has played."""
        if line.faults or line.has_more or any(self._points(line)):
            return False
        return (
            (is_last and not self._may_count(line))
            or (is_last and self.figures is Figures.RUNNING and bool(self.hands))
            or not (self.hands or line.is_numbered)
        )

    def _points(self, line: Line) -> Points:
        """As they are written."""
        points = []
        for own, total, before in zip(*self._columns(line), self._written, strict=True):
            points.append(own if own is not None else 0 if total is None else total - before)
        return tuple(points)

    def _columns(self, line: Line) -> tuple[Sequence[int | None], Sequence[int | None]]:
        """The hand's own figures, and the running ones."""
        if self.figures is Figures.RUNNING and not line.has_both:
            return line.running, line.figures if any(line.figures) else line.running
        return line.figures, line.running

    def _take_hand(self, line: Line) -> None:
        written = self._points(line)
        ruling = Ruling() if line.faults else self._ruling(line, written)
        points = written if ruling.points is None else ruling.points
        if ruling.points is None and ruling.is_possible is not None and not self._is_astray:
            self.found.figures += sum(
                any(e is not None for e in pair) for pair in zip(*self._columns(line), strict=True)
            )
        if ruling.is_possible is False:
            said = finding("impossible_hand", line.first_cell, points=written)
            is_carried = self._is_astray and not line.has_both and self.figures is Figures.RUNNING
            self.found.doubts.append(
                replace(said, carried=is_carried, working=next(iter(ruling.working), None))
            )
        self.is_judged &= ruling.points is not None or ruling.is_possible is not None
        self._is_astray = bool(line.faults) or (ruling.is_possible is False and not self._is_astray)
        self.found.slips += ruling.slips
        self.found.doubts += ruling.doubts
        self.found.figures += ruling.figures
        after = [self._compare_side(line, side, points[side], ruling) for side in self._sides]
        self._true, self._written = added(self._true, points), tuple(after)
        self.hands.append(Hand(line.row, points, ruling))
        self.totals.append(self._true)

    def _ruling(self, line: Line, written: Points) -> Ruling:
        try:
            return self._keeper.rule_on(line.row, written, self._true, len(self.hands))
        except UnreadableCell as error:
            return Ruling(doubts=[unreadable_cell(error)])

    def _compare_side(self, line: Line, side: int, points: int, ruling: Ruling) -> int:
        """Gives the total that the keeper goes on from."""
        own, total = (column[side] for column in self._columns(line))
        had, before = self._true[side], self._written[side]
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
            self.found.slips.append(
                wrong_value(cell, Discrepancy("", written, true, carried), working)
            )

    def _sums_in(self, line: Line) -> list[tuple[int, str, int]]:
        """Each side's written figures, with their cells."""
        cells = (
            (line.figures, line.cell),
            (line.running, lambda side: line.row.cell(at(side, SCORES))),
        )
        return [
            (s, cell(s), n)
            for figures, cell in cells
            for s, n in enumerate(figures)
            if n is not None
        ]

    def _is_unlabelled_sums(self, line: Line) -> bool:
        if line.is_numbered or line.faults or line.has_more or len(self.hands) < 2:
            return False
        sums = self._sums_in(line)
        fitting = max(
            sum(n == each[side] for side, _, n in sums)
            for each in (self._written, self.final_scores)
        )
        if 2 * fitting <= len(sums) or len(sums) < 2:
            return False
        is_possible = self._ruling(line, self._points(line)).is_possible
        has_ended = self._keeper.has_ended(self._true, len(self.hands))
        return has_ended or is_possible is False or (is_possible is None and fitting == len(sums))

    def _compare_sums(self, line: Line) -> None:
        """They are those of the hands, or have the bonuses and the penalties too."""
        sums, final = self._sums_in(line), self.final_scores
        tries = (final, self._true) if any(self.penalties) or self._bonuses else (self._true, final)
        true = max(tries, key=lambda each: sum(n == each[side] for side, _, n in sums))
        for side, cell, figure in sums:
            working = message("working.summary", name=self._keeper.names[side], sum=true[side])
            follows = true[side] + self._written[side] - self._true[side]
            self._compare(cell, figure, true[side], working, carried=figure == follows)
        self.footers.append(line)

    def _has_bonuses(self) -> bool:
        return self._keeper.final_scores(self.hands, (0,) * len(self._sides)) != self._true

    def _compare_bonuses(self) -> None:
        """After the game's end its bonuses may stand in several rows, by themselves or added on."""
        final = (
            self._keeper.final_scores(self.hands, (0,) * len(self._sides)) if self._bonuses else ()
        )
        for side, score in enumerate(final):
            own = [
                each for line in self._bonuses for each in self._sums_in(line) if each[0] == side
            ]
            due, written = score - self._true[side], sum(n for _, _, n in own)
            if own and own[-1][2] != score:
                working = message(
                    "working.bonuses", name=self._keeper.names[side], bonuses=due, sum=score
                )
                _, cell, last = own[-1]
                self._compare(cell, last, due - written + last, working)
        self.footers += self._bonuses
