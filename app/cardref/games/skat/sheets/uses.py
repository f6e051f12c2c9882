"""What people keep in a list's columns of figures. A heading alone does not tell."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.games.skat import words
from cardref.games.skat.lists.keeping import SkatRow
from cardref.games.skat.sheets.entries import Entry
from cardref.messages.message import Message
from cardref.sheets.findings import Finding, wrong_value

# One mistyped figure must never change how its column is read.
_SLIPS_EXPLAINED = 2


class Use(StrEnum):
    OWN = "own"
    UNSIGNED = "unsigned"
    # A loss as it was before it was doubled.
    VALUE = "value"
    WITH_BONUS = "with_bonus"
    RUNNING = "running"
    RUNNING_TOTAL = "running_total"


class Written(NamedTuple):
    """A figure of one `player`'s, such as his `game_points`, in the column `key` of a game."""

    entry: Entry
    before: SkatRow | None
    row: SkatRow
    key: str
    player: int
    figure: int
    of: str = "game_points"

    def true(self, use: Use) -> int:
        name = "totals" if use in (Use.WITH_BONUS, Use.RUNNING_TOTAL) else self.of
        now: int = getattr(self.row, name)[self.player]
        if use in (Use.RUNNING, Use.RUNNING_TOTAL):
            return now
        own: int = now - (getattr(self.before, name)[self.player] if self.before else 0)
        if use is Use.VALUE:
            return self.row.value or abs(own)
        return abs(own) if use is Use.UNSIGNED else own


def likeliest(written: Sequence[Written], uses: Sequence[Use], *, is_promised: bool) -> Use:
    """The first use, unless another explains more: two slips more if the heading promises it."""
    usual, *others = uses
    best, fewest = usual, _slips(written, usual) - (_SLIPS_EXPLAINED - 1 if is_promised else 0)
    for use in others if fewest > 0 else ():
        if (slips := _slips(written, use)) < fewest:
            best, fewest = use, slips
    return best


def compared(written: Sequence[Written], use: Use, names: Sequence[str]) -> Iterator[Finding]:
    for each, found in _wrong(written, use):
        working = each.row.spoken
        if use not in (Use.OWN, Use.UNSIGNED, Use.VALUE) or each.of != "game_points":
            name = "totals" if use in (Use.WITH_BONUS, Use.RUNNING_TOTAL) else each.of
            working = moved(name, each.player, names, each.before, each.row)
        yield wrong_value(each.entry.row.cell(each.key), found, working)


def moved(
    figure: str, player: int, names: Sequence[str], before: SkatRow | None, row: SkatRow
) -> Message:
    """How a row changed one of a player's running figures."""
    old: int = getattr(before, figure)[player] if before else 0
    new: int = getattr(row, figure)[player]
    said = {"name": names[player], "before": old, "change": new - old, "after": new}
    return words.message(f"working.{figure}", **said)


def _slips(written: Sequence[Written], use: Use) -> int:
    return sum(not found.carried for _, found in _wrong(written, use))


def _wrong(written: Sequence[Written], use: Use) -> Iterator[tuple[Written, Discrepancy]]:
    """A running figure that is out by as much as the one before it is carried."""
    is_running = use in (Use.RUNNING, Use.RUNNING_TOTAL)
    errors: dict[tuple[str, int], int] = {}
    for each in paced(written):
        true = each.true(use)
        error, earlier = each.figure - true, errors.get((each.of, each.player), 0)
        errors[each.of, each.player] = error
        if error:
            yield each, Discrepancy("", each.figure, true, is_running and error == earlier)
