"""A list's written figures, column by column, each with the use that it is put to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.games.skat.lists.keeping import SkatRow, SkatSheet
from cardref.games.skat.sheets.entries import Entry
from cardref.games.skat.sheets.uses import Use, Written, compared, likeliest
from cardref.sheets.findings import Additions, note

_OF_A_GAME = (Use.OWN, Use.UNSIGNED, Use.WITH_BONUS, Use.RUNNING, Use.RUNNING_TOTAL)
# Columns that play no part in making out a game, and are only compared, with their uses.
BESIDE = {
    "value": (*_OF_A_GAME, Use.VALUE),
    "gain": (Use.OWN, Use.WITH_BONUS),
    "loss": (Use.OWN, Use.UNSIGNED),
    "sum": (Use.RUNNING, Use.RUNNING_TOTAL, Use.OWN, Use.WITH_BONUS),
}


class Column(NamedTuple):
    written: Sequence[Written]
    use: Use

    def compare(self, names: Sequence[str], additions: Additions) -> None:
        additions.figures += len(self.written)
        additions.slips += compared(self.written, self.use, names)
        first = self.written[0]
        additions.notes.append(note(f"column_use.{self.use}", first.entry.row.cell(first.key)))


class Scored:
    """A list's games beside their scores."""

    def __init__(self, entries: Sequence[Entry], sheet: SkatSheet, names: Sequence[str]) -> None:
        self._entries, self._rows, self._names = entries, sheet.rows, names

    def put_to_other_uses(self) -> list[Column]:
        """Takes from the entries the points or the sums that are not what they were read as."""
        found = []
        if self._may_be_misread():
            points = list(self._points())
            uses = (Use.OWN, *_OF_A_GAME[2:])
            if (use := likeliest(points, uses, is_promised=True)) is not Use.OWN:
                found.append(Column(points, use))
                for entry in self._entries:
                    entry.points, entry.is_unsigned = None, False
            sums = list(self._sums())
            if likeliest(sums, (Use.RUNNING, Use.OWN), is_promised=True) is Use.OWN:
                found.append(Column(sums, Use.OWN))
                for entry in self._entries:
                    entry.running, entry.booked = {}, None
        return found

    def beside(self) -> Iterator[Column]:
        written: dict[str, list[Written]] = {}
        for entry, before, row in self._games():
            for key, figure in entry.beside.items():
                kind, _, owner = key.partition("/")
                each = Written(entry, before, row, key, self._player(entry, owner), figure)
                written.setdefault(kind, []).append(each)
        for kind, figures in written.items():
            yield Column(figures, likeliest(figures, BESIDE[kind], is_promised=False))

    def claims(self) -> int:
        """How many figures the scorekeeper has compared."""
        return sum(
            (entry.points is not None)
            + sum(len(each) - each.count(None) for each in entry.running.values())
            for entry, _, _ in self._games()
        )

    def _may_be_misread(self) -> bool:
        return sum(len(row.discrepancies) for row in self._rows) > 1

    def _points(self) -> Iterator[Written]:
        for entry, before, row in self._games():
            if entry.points is not None and entry.players:
                key = entry.column_of("points")
                yield Written(entry, before, row, key, self._player(entry), entry.points)

    def _sums(self) -> Iterator[Written]:
        for entry, before, row in self._games():
            for name, figures in entry.running.items():
                for player, figure in enumerate(figures):
                    if figure is not None:
                        yield Written(entry, before, row, f"{name}/{player}", player, figure, name)

    def _player(self, entry: Entry, owner: str = "") -> int:
        """A deal that is passed in gives nobody anything, so any player will do for it."""
        return int(owner) if owner else self._names.index((*entry.players, *self._names)[0])

    def _games(self) -> Iterator[tuple[Entry, SkatRow | None, SkatRow]]:
        before = None
        for entry, row in zip(paced(self._entries), self._rows, strict=True):
            if row.problem is None:
                yield entry, before, row
            before = row
