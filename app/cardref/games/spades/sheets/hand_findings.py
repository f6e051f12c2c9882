"""What the scorekeeper says of each hand, put back into the sheet's cells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardref.engine.errors import Defect
from cardref.engine.moves.verdicts import Violation
from cardref.engine.naming import named
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.games.spades import words
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.facts import SideFacts
from cardref.games.spades.scoring.sheet import SpadesRow, SpadesSheet
from cardref.games.spades.scoring.sides import bags_taken
from cardref.games.spades.scoring.written import WrittenGame
from cardref.games.spades.sheets.bids import bids
from cardref.games.spades.sheets.columns import BAGS, BID, POINTS, RENEGES, SCORES, TRICKS
from cardref.games.spades.sheets.hand_rows import HAND_BAGS, Hand, Subtotal, place_of
from cardref.messages.message import Message
from cardref.messages.templates import Names
from cardref.sheets.findings import Finding, impossible, sum_of, wrong_value
from cardref.sheets.layouts.sides import at


class HandFindings:
    """Goes down a sheet beside its scored rows."""

    def __init__(self, rules: SpadesRules, names: Sequence[str]) -> None:
        self._rules, self._written = rules, WrittenGame(rules)
        # A sheet does not name the partners, so each goes by his team's name.
        seats = tuple(names[rules.side_of(seat)] for seat in range(rules.players))
        self._names = Names(seats, tuple((name,) for name in names))
        zeros = (0,) * rules.sides
        # The last hand that was scored, and the one before it.
        self._last = self._before = SpadesRow.of({"scores": zeros, "bags": zeros})
        self._is_past_the_end = False

    def on(self, entries: Iterable[Hand | Subtotal], sheet: SpadesSheet) -> Iterator[Finding]:
        rows = iter(sheet.rows)
        for entry in paced(entries):
            if isinstance(entry, Subtotal):
                yield from named(tuple(self._on_subtotal(entry)), self._names)
                continue
            row = next(rows)
            if row.problem is None:
                self._before, self._last = self._last, row
                yield from named(tuple(self._on_scored(entry, row)), self._names)
            elif entry.is_read:
                yield named(self._on_refused(entry, row, row.problem.errors[0]), self._names)
            self._written.follow(entry.facts, row)

    def _on_scored(self, hand: Hand, row: SpadesRow) -> Iterator[Finding]:
        yield from (self._illegal_bid(hand, violation) for violation in row.violations)
        for found in row.discrepancies:
            side, key = place_of(found.pointer)
            working = self._working(side, key)
            if key == SCORES and not hand.row.text(at(side, POINTS)):
                working = words.message(
                    "working.both", steps=(self._working(side, POINTS), working)
                )
            yield wrong_value(hand.row.cell(at(side, key)), found, working)
        for side, bags in hand.hand_bags.items():
            if bags != (taken := bags_taken(row.lines, side)):
                cell, working = hand.row.cell(at(side, HAND_BAGS)), self._working(side, POINTS)
                yield wrong_value(cell, Discrepancy("", bags, taken), working)

    def _on_subtotal(self, subtotal: Subtotal) -> Iterator[Finding]:
        for (side, key), figure in subtotal.figures.items():
            if key == BAGS:
                true, carried = self._last.bags[side], self._written.bears_out_bags(side, figure)
            else:
                true, carried = self._last.scores[side], self._written.bears_out_total(side, figure)
                self._written.go_on_from(side, figure)
            if figure != true:
                working = words.message("working.no_hand_yet")
                if self._last is not self._before:
                    steps = self._working(side, BAGS if key == BAGS else SCORES)
                    working = words.message("working.subtotal", steps=steps)
                found = Discrepancy("", figure, true, carried)
                yield wrong_value(subtotal.row.cell(at(side, key)), found, working)

    def _illegal_bid(self, hand: Hand, violation: Violation) -> Finding:
        params = violation.params
        place = at(params.get("side", self._rules.side_of(params.get("seat", 0))), BID)
        return Finding(
            violation.code,
            violation.wording,
            hand.row.cell(place),
            claimed=hand.row.text(place),
            actual=None,
            carried=self._written.allows(violation),
            working=words.message("working.illegal_bid", rule=violation.law),
        )

    def _on_refused(self, hand: Hand, row: SpadesRow, cause: Defect) -> Finding:
        # The pointer goes on from the row's own: `/sheet/3`.
        side, key = place_of("/".join(cause.pointer.split("/")[3:]))
        if cause.code == "wrong_trick_count":
            return self._miscount(hand, cause)
        place = at(side, key)
        if key == RENEGES:
            place = next(at(each, key) for each, figure in enumerate(hand.facts[key]) if figure)
        elif cause.code == "nil_needs_seats" and len(bids(hand.row.text(place)).calls) > 1:
            place = at(side, TRICKS)
        finding = impossible(hand.row.cell(place), hand.row.text(place), cause)
        if cause.code == "nil_needs_seats":
            return replace(finding, working=words.message("working.both_partners"))
        if cause.code == "game_over":
            reason = cause.params["reason"]
            carried = self._is_past_the_end or self._written.hides_the_end(row, reason)
            self._is_past_the_end = True
            working = words.message("working.final", scores=self._last.scores)
            return replace(finding, carried=carried, working=working)
        return finding

    def _miscount(self, hand: Hand, cause: Defect) -> Finding:
        """The written scores may show whose tricks are wrong. If not, the first cell is named."""
        row, places = hand.row, [at(side, TRICKS) for side in range(self._rules.sides)]
        terms = [count for entry in hand.facts["sides"] for count in _counts(entry)]
        working = words.message(
            "working.tricks", cells=tuple(map(row.cell, places)), sum=sum_of(terms)
        )
        recounts = list(self._written.recounts(hand.facts, cause))
        blamed = {side for side, _ in recounts}
        place = places[blamed.pop() if len(blamed) == 1 else 0]
        finding = replace(impossible(row.cell(place), row.text(place), cause), working=working)
        if len(recounts) != 1:
            return finding
        counts = _counts(recounts[0][1])
        actual = counts[0] if len(counts) == 1 else "+".join(map(str, counts))
        working = words.message("working.recount", steps=working, actual=actual)
        return replace(finding, actual=actual, working=working)

    def _working(self, side: int, key: str) -> Message:
        """How the last hand came to one of its figures."""
        row, before = self._last, self._before
        if key == POINTS:
            lines = [each for each in row.lines if each.side == side]
            steps, terms = tuple(each.wording for each in lines), [each.points for each in lines]
            return words.message("working.points", steps=steps, sum=sum_of(terms))
        if key == SCORES:
            had, points = before.scores[side], row.points[side]
            said = {"side": side, "had": had, "points": points, "sum": sum_of([had, points])}
            return words.message("working.total", **said)
        had, taken = before.bags[side], bags_taken(row.lines, side)
        if paid := had + taken - row.bags[side]:
            said = {"side": side, "had": had, "taken": taken, "sum": sum_of([had, taken, -paid])}
            return words.message("working.bags.paid", paid=paid, **said)
        said = {"side": side, "had": had, "taken": taken, "sum": sum_of([had, taken])}
        return words.message("working.bags", **said)


def _counts(entry: SideFacts) -> list[int]:
    return [each.tricks_won for each in (entry, entry.partner) if each is not None]
