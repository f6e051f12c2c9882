"""Score sheets: a row for each hand, running totals, and the audit of what the sheet claims."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from cardref.engine.errors import ImpossibleState, NoRuling, defect
from cardref.engine.naming import named
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Claimable, Discrepancy, blamed, discrepancies
from cardref.engine.scoring.scores import Outcome, added
from cardref.messages.templates import Names
from cardref.values import Value

Totals = TypeVar("Totals")
Figures: TypeAlias = Mapping[str, Any]


class Row(Claimable):
    """The answer to one row. Each game adds its figures.

    A row that could not be scored has its `problem`, and of the figures only the running totals.
    One is `carried` if it is wrong only because an earlier one was.
    """

    carried: bool | None = None
    problem: NoRuling | None = None


RowT = TypeVar("RowT", bound=Row)


class Sheet(Value, Generic[RowT]):
    """The answer to a whole sheet. Each game adds the figures at its foot."""

    names: tuple[str, ...] = ()
    rows: tuple[RowT, ...]
    outcome: Outcome | None
    complete: bool
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]
    first_wrong_row: int | None


class Scorekeeper(ABC, Generic[Totals]):
    """How one game keeps a sheet."""

    # What a sheet says besides its rows, and what each row says.
    heading_type: ClassVar[type[Value]]
    entry_type: ClassVar[type[Value]]
    # False where something in the heading can take the rows' place.
    needs_rows: ClassVar[bool] = True
    # Whether a list that a row claims may have null for a figure that is not written.
    has_gaps: ClassVar[bool] = True
    row_type: ClassVar[type[Row]]
    sheet_type: ClassVar[type[Sheet[Any]]]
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

    def following(self, before: Totals, by_sheet: Figures, facts: Figures) -> Figures:  # noqa: ARG002
        """Each figure of a row as it follows from those that the same row claims before it.

        `by_sheet` has them as they follow from the written totals `before` the row.
        """
        return by_sheet

    def misstated(self, totals: Totals, facts: Figures, pointer: str) -> tuple[Discrepancy, ...]:  # noqa: ARG002
        """Those of a row's facts that the rows before it overrule. `pointer` is to the row."""
        return ()

    def check_footer(self, true: Totals, written: Totals) -> tuple[Discrepancy, ...]:  # noqa: ARG002
        """What is wrong in the claims at the foot of the sheet."""
        return ()

    def passed_over(self, totals: Totals, facts: Figures) -> Totals:  # noqa: ARG002
        """The totals after a row that adds nothing, but still keeps its place."""
        return totals

    def closing(self, totals: Totals) -> Figures:
        """The totals as the foot of the sheet shows them."""
        return self.running(totals)

    def with_names(self, sheet: Sheet[Any], names: tuple[str, ...]) -> Sheet[Any]:
        """The sheet with its own names in its messages."""
        return named(sheet, Names(names, tuple((name,) for name in names)))


def keep_sheet(keeper: Scorekeeper[Totals], sheet: Iterable[Figures]) -> Sheet[Any]:
    """Score every row.

    Two sets of totals run down the sheet: the true ones, and those that its keeper wrote. A
    wrong figure that is right by the written totals is no new slip, and is marked as carried.
    """
    true = written = keeper.opening
    rows = []
    for index, facts in enumerate(paced(sheet)):
        pointer = f"/sheet/{index}"
        try:
            _require_game_going(keeper.outcome(true))
            figures, after = _enter(keeper, true, facts)
        except NoRuling as problem:
            unscored = {"problem": problem.under(pointer), **keeper.running(true)}
            rows.append(keeper.row_type.of(unscored))
            if keeper.outcome(true) is None:
                after = keeper.passed_over(true, facts)
                written = after if written is true else keeper.passed_over(written, facts)
                true = after
            written = keeper.as_written(written, written, facts)
            continue
        by_sheet, written_after = (
            (figures, after) if written == true else _enter(keeper, written, facts)
        )
        wrong = keeper.misstated(true, facts, pointer)
        if "claimed" in facts:
            against = partial(
                discrepancies, facts["claimed"], pointer=f"{pointer}/claimed", gaps=True
            )
            found = against(figures)
            if slips := found if by_sheet is figures else against(by_sheet):
                slips = against(keeper.following(written, by_sheet, facts))
                written_after = keeper.as_written(written, written_after, facts)
            wrong += blamed(found, slips)
        if wrong or "claimed" in facts:
            figures = {**figures, **_verdict(wrong)}
        rows.append(keeper.row_type.of(figures))
        true, written = after, written_after
    in_footer = keeper.check_footer(true, written)
    wrong_rows = (index for index, row in enumerate(rows) if row.problem or row.discrepancies)
    first_wrong_row = next(wrong_rows, None)
    return keeper.sheet_type(
        rows=tuple(rows),
        **keeper.closing(true),
        outcome=keeper.outcome(true),
        complete=not any(row.problem for row in rows),
        agrees=first_wrong_row is None and not in_footer,
        discrepancies=(*(found for row in rows for found in row.discrepancies), *in_footer),
        first_wrong_row=first_wrong_row,
    )


def written_figures(claimed: Figures, name: str, otherwise: tuple[int, ...]) -> tuple[int, ...]:
    """A claimed list of numbers, if it was sent and has an entry for everyone. None is a gap."""
    figures = claimed.get(name) or ()
    if len(figures) != len(otherwise):
        return otherwise
    pairs = zip(figures, otherwise, strict=True)
    return tuple([other if figure is None else figure for figure, other in pairs])


def written_totals(
    claimed: Figures, name: str, before: tuple[int, ...], after: tuple[int, ...]
) -> tuple[int, ...]:
    """The totals that a row claims under `name`, else those that its claimed `points` give."""
    gained = tuple(new - old for old, new in zip(before, after, strict=True))
    points = written_figures(claimed, "points", gained)
    return written_figures(claimed, name, added(before, points))


def _require_game_going(outcome: Outcome | None) -> None:
    if outcome is not None:
        raise ImpossibleState(defect("", "game_over.row", reason=outcome.reason))


def _enter(keeper: Scorekeeper[Totals], totals: Totals, facts: Figures) -> tuple[Figures, Totals]:
    score, after = keeper.enter(totals, facts)
    return {**score, **keeper.running(after)}, after


def _verdict(found: tuple[Discrepancy, ...]) -> Figures:
    carried = bool(found) and all(each.carried for each in found)
    return {"agrees": not found, "discrepancies": found, "carried": carried}
