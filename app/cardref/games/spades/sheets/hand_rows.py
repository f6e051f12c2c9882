"""The rows under the headings, as hands for the scorekeeper and totals to compare."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from cardref.engine.errors import InvalidRequest
from cardref.engine.scoring.sheets import Figures
from cardref.games.spades.game import Spades
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.sheets.bids import SideBid, bids, count, has_advice, side_facts, tricks
from cardref.games.spades.sheets.columns import (
    ADJUSTMENTS,
    BAGS,
    BID,
    POINTS,
    RENEGES,
    SCORES,
    TRICKS,
)
from cardref.games.spades.sheets.shapes import PARTNERS
from cardref.schema.game_fields import fields_of
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, number, word
from cardref.sheets.findings import Finding, Note, note, unreadable_cell
from cardref.sheets.grid import address
from cardref.sheets.harmless import TOTALS_LABELS, says_penalty
from cardref.sheets.headings import Row
from cardref.sheets.layouts.sides import at

T = TypeVar("T")

# A column of bags that has each hand's own, and not the running count.
HAND_BAGS = "hand_bags"
_FACTS: Mapping[str, Callable[[str], Any]] = {
    BID: bids,
    TRICKS: tricks,
    RENEGES: count,
    ADJUSTMENTS: number,
}
_CLAIMS = (POINTS, SCORES, BAGS)
_MISDEALS = by_word(
    [(True, "Misdeal, Misdealt, Redeal, Redealt, Thrown in, Vergeben, Neu gegeben, Neu geben")]
)


class Hand(NamedTuple):
    """One that cannot be read has only its claims, which later rows go on from."""

    row: Row
    facts: Figures
    hand_bags: Mapping[int, int]

    @property
    def is_read(self) -> bool:
        return "sides" in self.facts


class Subtotal(NamedTuple):
    """A row of totals alone, by side and column."""

    row: Row
    figures: Mapping[tuple[int, str], int]

    @property
    def as_read(self) -> Row:
        keys = (at(*place) for place in self.figures)
        return replace(self.row, columns={key: self.row.columns[key] for key in keys})


@dataclass
class _Cells:
    """A row's values by side and column, and why others could not be read."""

    row: Row
    values: dict[tuple[int, str], Any] = field(default_factory=dict)
    faults: dict[tuple[int, str], UnreadableCell] = field(default_factory=dict)

    def among(self, *keys: str) -> dict[tuple[int, str], Any]:
        return {place: value for place, value in self.values.items() if place[1] in keys}

    def fault(self, side: int, key: str, case: str) -> None:
        self.values.pop((side, key), None)
        self.faults[side, key] = self.row.fault(at(side, key), case)


class HandRows:
    """Reads each row into `entries`, `findings` or `notes`."""

    def __init__(self, rules: SpadesRules, rows: Iterable[Row]) -> None:
        self._rules, self._sides = rules, range(rules.sides)
        self.entries: list[Hand | Subtotal] = []
        self.findings: list[Finding] = []
        self.notes: list[Note] = []
        # Those that are hands, or were to be.
        self.rows: list[Row] = []
        self._hands = 0
        self._last_totals = dict.fromkeys(((side, SCORES) for side in self._sides), 0)
        unplayed: list[_Cells] = []
        for row in rows:
            label = next(filter(None, row.grid.rows[row.index]), "")
            cells = self._cells(row, label)
            if cell := self._misdeal_in(cells):
                self.notes.append(note("misdeal", cell))
            elif TOTALS_LABELS.get(word(label)) or not self._is_hand(cells, label):
                self._add_subtotal(cells, label)
                continue
            elif cells.among(TRICKS) or cells.faults or self._moves_on(cells):
                # Play went on, so the hands before this one were played and not written down.
                for each in (*unplayed, cells):
                    self._add_hand(each)
                unplayed.clear()
            else:
                unplayed.append(cells)
            self.rows.append(row)
        self.notes += (note("hand_not_played", each.row.cell(at(0, BID))) for each in unplayed)
        self.entries.sort(key=lambda entry: entry.row.index)

    def _cells(self, row: Row, label: str) -> _Cells:
        cells = _Cells(row)
        readers = {**_FACTS, POINTS: number, SCORES: number, BAGS: number, HAND_BAGS: number}
        for place in row.columns:
            key, _, side = place.partition("/")
            if key.endswith(PARTNERS):
                continue
            try:
                value = row.read(place, readers[key])
                if (partners := at(int(side), key + PARTNERS)) in row.columns:
                    value = _together(
                        row, (place, partners), value, row.read(partners, readers[key])
                    )
                if value is not None:
                    cells.values[int(side), key] = value
            except UnreadableCell as error:
                if row.text(place) != label or word(label) not in TOTALS_LABELS:
                    cells.faults[int(side), key] = error
        return cells

    def _misdeal_in(self, cells: _Cells) -> str | None:
        """The cell that says so, in a row in which nothing was taken or scored."""
        counts = (
            *cells.among(RENEGES, ADJUSTMENTS).values(),
            *map(sum, cells.among(TRICKS).values()),
        )
        if not self._rules.misdeal or any(counts) or self._moves_on(cells):
            return None
        row = cells.row
        texts = enumerate(row.grid.rows[row.index])
        return next((address(row.index, at) for at, text in texts if word(text) in _MISDEALS), None)

    def _is_hand(self, cells: _Cells, label: str) -> bool:
        """Without bids or tricks, a row that scores something is still one."""
        row, first = cells.row, min(cells.row.columns.values())
        if cells.among(BID, TRICKS) or any(cells.among(RENEGES, ADJUSTMENTS).values()):
            return True
        if word(label) in TOTALS_LABELS:
            return False
        is_labelled = not all(map(is_blank, row.grid.rows[row.index][:first]))
        if cells.faults:
            is_filled = len(cells.faults) >= 2 * len(self._sides)
            is_numbered = is_labelled and any(map(str.isdigit, label))
            return is_filled or is_numbered or self._moves_on(cells)
        if is_labelled or not self.entries:
            return self._moves_on(cells)
        return any(
            points and points != cells.values.get((side, SCORES), points)
            for (side, _), points in cells.among(POINTS).items()
        )

    def _moves_on(self, cells: _Cells) -> bool:
        """Formulas that were filled down score nothing, and repeat the last total."""
        totals = cells.among(SCORES).items()
        return any(cells.among(POINTS).values()) or any(
            total not in (0, self._last_totals[place]) for place, total in totals
        )

    def _add_subtotal(self, cells: _Cells, label: str) -> None:
        # A penalty on a line of its own may happen to equal a total.
        figures = {} if says_penalty(label) else cells.among(*_CLAIMS)
        if word(label) in TOTALS_LABELS:
            faults = (error for (_, key), error in cells.faults.items() if key in _CLAIMS)
            self.findings += map(unreadable_cell, faults)
        else:
            figures = {place: figure for place, figure in figures.items() if figure}
        self.entries.append(Subtotal(cells.row, figures))

    def _add_hand(self, cells: _Cells) -> None:
        self._last_totals |= cells.among(SCORES)
        if self._rules.bids_itself(self._hands):
            self._pass_over_bids(cells)
        else:
            self._check_bids(cells)
        self._hands += 1
        facts = None
        while facts is None:
            try:
                facts = fields_of(Spades).sheet_row.parse(self._as_json(cells))
            except InvalidRequest as problem:
                refused = problem.errors[0]
                case = "hand_cell_empty" if refused.code == "required" else "hand_cell_range"
                cells.fault(*place_of(refused.pointer), case)
        self.findings += map(unreadable_cell, cells.faults.values())
        hand_bags = {side: bags for (side, _), bags in cells.among(HAND_BAGS).items()}
        self.entries.append(Hand(cells.row, facts, hand_bags))

    def _pass_over_bids(self, cells: _Cells) -> None:
        """For a hand that bids itself, some write a remark as its bid, and some its tricks."""
        for side in self._sides:
            won = cells.values.get((side, TRICKS), ())
            if remark := cells.faults.pop((side, BID), None):
                self.notes.append(note("remark", remark.cell, text=remark.text))
            elif cells.values.get((side, BID)) in (SideBid(won), SideBid((sum(won),))):
                del cells.values[side, BID]

    def _check_bids(self, cells: _Cells) -> None:
        """Once one cell is at fault the hand is not counted, and no other is asked for."""
        for side in self._sides:
            if any(key in _FACTS for _, key in cells.faults):
                return
            if (bid := cells.values.get((side, BID))) is None:
                cells.fault(side, BID, "hand_cell_empty")
            elif (side, TRICKS) not in cells.values:
                cells.fault(side, TRICKS, "hand_cell_empty")
            elif has_advice(self._rules, bid):
                cells.fault(side, BID, "spades_advice")

    def _as_json(self, cells: _Cells) -> dict[str, Any]:
        def by_side(keys: Iterable[str], blank: T) -> Iterator[tuple[str, list[Any | T]]]:
            for key in filter(cells.among, keys):
                yield key, [cells.values.get((side, key), blank) for side in self._sides]

        row: dict[str, Any] = {"claimed": dict(by_side(_CLAIMS, None))}
        if not any(key in _FACTS for _, key in cells.faults):
            row |= by_side((RENEGES, ADJUSTMENTS), 0)
            row["sides"] = [
                side_facts(
                    self._rules,
                    cells.values.get((side, BID), SideBid()),
                    cells.values.get((side, TRICKS), ()),
                )
                for side in self._sides
            ]
        return row


def _together(row: Row, places: tuple[str, str], first: Any, second: Any) -> Any:
    """Two partners' bids or tricks, each from his own cell."""
    if first is None and second is None:
        return None
    for place, own in zip(places, (first, second), strict=True):
        if own is None:
            raise row.fault(place, "hand_cell_empty")
        if len(own.calls if isinstance(own, SideBid) else own) > 1:
            raise row.fault(place, "hand_cell_range")
    if isinstance(first, SideBid):
        return SideBid(first.calls + second.calls, first.is_blind or second.is_blind)
    return first + second


def place_of(pointer: str) -> tuple[int, str]:
    """The side and the column of a field, such as `/sides/1/bid` or `/claimed/scores/0`."""
    steps = pointer.split("/")
    side = next((int(step) for step in reversed(steps) if step.isdigit()), 0)
    return side, next((step for step in reversed(steps) if step in (*_FACTS, *_CLAIMS)), BID)
