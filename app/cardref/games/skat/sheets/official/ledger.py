"""Who declared a game, and whether he won: the official list says it only by its columns."""

from collections.abc import Sequence

from cardref.games.skat.lists.paper import BadRow
from cardref.games.skat.sheets.entries import (
    Entry,
    add_result,
    as_written,
    read_game,
)
from cardref.games.skat.sheets.official.accounts import FIGURES
from cardref.sheets.cells import UnreadableCell, is_blank, word
from cardref.sheets.findings import note
from cardref.sheets.headings import Row

_ZEROS = ["0"] * len(FIGURES)


class Ledger:
    """Reads a list's games in order."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._keys = [[f"{name}/{at}" for name in FIGURES] for at in range(len(names))]
        # Each player's sum, wins and losses, as they were last written.
        self._last = [[0] * len(FIGURES) for _ in names]

    @property
    def sums(self) -> list[int]:
        return [last[0] for last in self._last]

    def players_with_figures(self, row: Row) -> int:
        return sum(
            any(isinstance(as_written(row.text(key)), int) for key in keys) for keys in self._keys
        )

    def has_moved(self, row: Row) -> bool:
        written = self._written(Entry(row))
        return any(self._changes(player, figures) for player, figures in written.items())

    def entry(self, row: Row) -> Entry:
        entry = Entry(row)
        entry.read_beside(["value"])
        written = self._written(entry)
        nothing = [None] * len(FIGURES)
        by_player = [written.get(player, nothing) for player in range(len(self._keys))]
        entry.running = dict(zip(FIGURES, zip(*by_player, strict=True), strict=False))
        try:
            won = _read_value(entry)
            sent = read_game(entry)
            if "passed" not in sent:
                self._read_result(entry, sent, written, won)
            entry.sent = sent
        except (BadRow, UnreadableCell) as error:
            entry.refuse(error)
            if len(players := self._players(written)) == 1:
                entry.players = [self._names[players[0]]]
        for player, figures in written.items():
            pairs = zip(figures, self._last[player], strict=True)
            self._last[player] = [old if new is None else new for new, old in pairs]
        return entry

    def _written(self, entry: Entry) -> dict[int, list[int | None]]:
        """The figures of each player who has any."""
        by_player = [[entry.row.text(key) for key in keys] for keys in self._keys]
        if _ZEROS in by_player:
            by_player = [_without_zeros(texts) for texts in by_player]
        return {
            player: [
                None if not text or _is_mark(text) else entry.figure(key)
                for key, text in zip(self._keys[player], texts, strict=True)
            ]
            for player, texts in enumerate(by_player)
            if any(texts) and not all(map(is_blank, texts))
        }

    def _changes(self, player: int, figures: Sequence[int | None]) -> int:
        pairs = zip(figures, self._last[player], strict=True)
        return sum(new is not None and new != old for new, old in pairs)

    def _players(self, written: dict[int, list[int | None]]) -> list[int]:
        """Where several have figures, as on a list that repeats them: those with most changes."""
        if len(written) < 2:
            return list(written)
        changes = {player: self._changes(player, each) for player, each in written.items()}
        # A game changes a sum and a count. A third change is a slip that is put right.
        most = min(max(changes.values()), 2)
        return [player for player, count in changes.items() if count >= most > 0]

    def _read_result(
        self,
        entry: Entry,
        sent: dict[str, object],
        written: dict[int, list[int | None]],
        won: bool | None,
    ) -> None:
        players = self._players(written)
        if not players:
            raise BadRow("declarer", "unknown_declarer.none")
        names = tuple(self._names[player] for player in players)
        if len(players) > (3 if entry.is_ramsch else 1):
            raise BadRow("declarer", "unknown_declarer.several", names=names)
        entry.players, (player, *_) = names, players
        if (said := word(entry.row.text("declarer"))) and not entry.is_ramsch:
            named = [name for name in self._names if word(name).startswith(said)]
            if named and names[0] not in named:
                raise BadRow("declarer", "unknown_declarer.several", names=(*names, *named))
        if (card_points := entry.figure("card_points")) and not entry.is_ramsch:
            sent["card_points"] = card_points
        if (total := written[player][0]) is not None:
            entry.booked = total - self._last[player][0]
        shown = self._result_shown(entry, player, written[player])
        if shown is not None and shown != won:
            # His sum and his count agree, so that the value is what stands in the wrong column.
            if won is not None:
                cell = entry.row.cell(entry.column_of("points"))
                entry.notes.append(note("result_by_columns", cell, name=names[0]))
            won = shown
        if won is None:
            raise BadRow("points", "not_written.value")
        add_result(sent, won=won)

    def _result_shown(
        self, entry: Entry, player: int, figures: Sequence[int | None]
    ) -> bool | None:
        counted = [not is_blank(entry.row.text(key)) for key in self._keys[player][1:]]
        if all(counted):
            counted = [new != old for new, old in zip(figures, self._last[player], strict=True)][1:]
        won, lost = counted
        return won if entry.booked and won != lost and won == (entry.booked > 0) else None


def _read_value(entry: Entry) -> bool | None:
    """Whether it stands under the plus. A zero beside it is a formula's empty cell."""
    gain, loss = entry.figure("plus"), entry.figure("minus")
    if gain and loss:
        raise BadRow("minus", "contradiction.value")
    if loss:
        entry.points, entry.is_unsigned = -abs(loss), loss > 0
        return False
    entry.points = loss if gain is None else gain
    entry.is_unsigned = loss == 0 and not gain
    return True if gain else None


def _without_zeros(texts: list[str]) -> list[str]:
    """Where a formula fills empty cells with zeros, only a sum beside a count can be a real one."""
    total, *counts = texts
    return ["" if texts == _ZEROS else total, *("" if each == "0" else each for each in counts)]


def _is_mark(text: str) -> bool:
    """Some tick a game as won or lost, and count only in the footer."""
    return text.casefold() in ("x", "|", "i", "✓", "✔")
