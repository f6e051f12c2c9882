"""Score sheets: a row for each hand, running totals, and the audit of what the sheet claims."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias, TypeVar

from cardref.engine.errors import ImpossibleState, NoRuling
from cardref.engine.scoring.claims import Discrepancy, discrepancies
from cardref.engine.scoring.scores import Outcome, added

Totals = TypeVar("Totals")
Figures: TypeAlias = Mapping[str, Any]


class Scorekeeper(ABC, Generic[Totals]):
    """How one game keeps a sheet."""

    opening: Totals

    @abstractmethod
    def enter(self, totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
        """A row's score, and the totals after it."""

    @abstractmethod
    def running(self, totals: Totals) -> Figures:
        """The totals as each row shows them."""

    @abstractmethod
    def as_written(self, before: Totals, after: Totals, facts: Figures) -> Totals:
        """The totals that the sheet goes on from, if the row's `claimed` is believed."""

    @abstractmethod
    def outcome(self, totals: Totals) -> Outcome | None:
        """How the game has ended, if it has."""

    def passed_over(self, totals: Totals) -> Totals:
        """The totals after a row that adds nothing, but still keeps its place."""
        return totals

    def closing(self, totals: Totals) -> Figures:
        """The totals as the foot of the sheet shows them."""
        return self.running(totals)


@dataclass(frozen=True)
class Row:
    """The answer to one row: its figures, and the problem if it could not be scored."""

    figures: Figures
    discrepancies: tuple[Discrepancy, ...] | None = None
    problem: NoRuling | None = None

    @property
    def carried(self) -> bool:
        """Whether the row is wrong only because an earlier one was."""
        return bool(self.discrepancies) and all(d.carried for d in self.discrepancies or ())

    @property
    def wrong(self) -> bool:
        """Whether a referee should look at this row."""
        return self.problem is not None or bool(self.discrepancies)


@dataclass(frozen=True)
class Sheet(Generic[Totals]):
    """The answer to a whole sheet."""

    rows: tuple[Row, ...]
    totals: Totals

    @property
    def complete(self) -> bool:
        """Whether every row could be scored."""
        return all(row.problem is None for row in self.rows)

    @property
    def discrepancies(self) -> list[Discrepancy]:
        """Those of all rows."""
        return [found for row in self.rows for found in row.discrepancies or ()]

    @property
    def first_wrong_row(self) -> int | None:
        """The index to look at."""
        return next((index for index, row in enumerate(self.rows) if row.wrong), None)


def keep_sheet(keeper: Scorekeeper[Totals], sheet: Iterable[Figures]) -> Sheet[Totals]:
    """Score every row.

    Two sets of totals run down the sheet: the true ones, and those that its keeper wrote. A
    wrong figure that is right by the written totals is no new slip, and is marked as carried.
    """
    true = written = keeper.opening
    rows = []
    for index, facts in enumerate(sheet):
        pointer = f"/sheet/{index}"
        try:
            _require_game_going(keeper.outcome(true))
            figures, after = _enter(keeper, true, facts)
        except NoRuling as problem:
            rows.append(Row(keeper.running(true), problem=problem.under(pointer)))
            if keeper.outcome(true) is None:
                true, written = keeper.passed_over(true), keeper.passed_over(written)
            written = keeper.as_written(written, written, facts)
            continue
        by_sheet, written_after = (
            (figures, after) if written == true else _enter(keeper, written, facts)
        )
        claimed = facts.get("claimed")
        found = None if claimed is None else _audit(claimed, figures, by_sheet, pointer)
        rows.append(Row(figures, found))
        true, written = after, keeper.as_written(written, written_after, facts)
    return Sheet(tuple(rows), true)


def written_figures(claimed: Figures, name: str, otherwise: tuple[int, ...]) -> tuple[int, ...]:
    """A claimed list of numbers, if it was sent and has an entry for everyone."""
    figures = claimed.get(name) or ()
    return figures if len(figures) == len(otherwise) else otherwise


def written_totals(
    claimed: Figures, name: str, before: tuple[int, ...], after: tuple[int, ...]
) -> tuple[int, ...]:
    """The totals that a row claims under `name`, else those that its claimed `points` give."""
    gained = tuple(new - old for old, new in zip(before, after, strict=True))
    points = written_figures(claimed, "points", gained)
    return written_figures(claimed, name, added(before, points))


def _require_game_going(outcome: Outcome | None) -> None:
    if outcome is not None:
        message = f"The game had already ended ({outcome.reason}) before this row."
        raise ImpossibleState.at("", "game_over", message)


def _enter(keeper: Scorekeeper[Totals], totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
    score, after = keeper.enter(totals, facts)
    return {**score, **keeper.running(after)}, after


def _audit(claimed: Figures, true: Figures, by_sheet: Figures, row: str) -> tuple[Discrepancy, ...]:
    pointer = f"{row}/claimed"
    slips = [d.pointer + "/" for d in discrepancies(claimed, by_sheet, pointer)]
    return tuple(
        replace(d, carried=not any(_overlap(d.pointer + "/", slip) for slip in slips))
        for d in discrepancies(claimed, true, pointer)
    )


def _overlap(pointer: str, other: str) -> bool:
    return pointer.startswith(other) or other.startswith(pointer)
