"""What checking says of a cell, and of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

from cardref.engine.errors import Defect
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import Message, TextOf, Worded
from cardref.sheets.cells import UnreadableCell
from cardref.sheets.errors import as_a_finding, worded
from cardref.sheets.grid import Grid
from cardref.values import Value, updated


@dataclass(frozen=True)
class Note(Worded):
    """How a cell or a sheet was taken, where that is no fault."""

    cell: str | None = None


def note(key: str, cell: str | None = None, /, **params: Any) -> Note:
    return Note(*worded("note", key, params), cell)


@dataclass(frozen=True)
class Finding(Worded):
    """`claimed` is what is written, and `actual` what is right, if one figure is."""

    cell: str
    claimed: object
    actual: object
    carried: bool = False
    working: Message | None = None

    arithmetic = TextOf("working")


def finding(key: str, cell: str, claimed: object = None, /, **params: Any) -> Finding:
    """One that no right figure mends. Its text may show what is `claimed`."""
    said = params if claimed is None else {"text": claimed, **params}
    return Finding(*worded("finding", key, said), cell, claimed, None)


def wrong_value(cell: str, found: Discrepancy, working: Message | None = None) -> Finding:
    key = "wrong_value.carried" if found.carried else "wrong_value"
    said = worded("finding", key, {"claimed": found.claimed, "actual": found.actual})
    return Finding(*said, cell, found.claimed, found.actual, bool(found.carried), working)


def unreadable_cell(error: UnreadableCell) -> Finding:
    said = worded("finding", f"unreadable_cell.{error.key}", {"text": error.text, **error.params})
    return Finding(*_shared(said), error.cell, error.text, None)


@lru_cache(maxsize=256)
def _shared(said: tuple[str, Message]) -> tuple[str, Message]:
    """A column that cannot be read says the same in every row, so its findings share one copy."""
    return said


def sum_of(terms: Sequence[int]) -> str:
    """`50 + 1 - 100 = -49`."""
    first, *others = terms
    rest = "".join(f" {'-' if term < 0 else '+'} {abs(term)}" for term in others)
    return f"{first}{rest} = {sum(terms)}" if others else str(first)


def impossible(cell: str, text: str, cause: Defect) -> Finding:
    """A row that the rules refuse, in their own words."""
    return Finding(cause.code, as_a_finding(cause.wording), cell, text, None)


class CheckedSheet(Value):
    """One list, one game, or one table of matches. `totals` run down it, each by `names`."""

    file: str
    worksheet: str | None
    layout: str
    label: str
    names: tuple[str, ...]
    complete: bool
    # How many games were scored, and how many written figures were compared with the right ones.
    games: int
    figures: int
    findings: tuple[Finding, ...]
    notes: tuple[Note, ...]
    totals: tuple[tuple[int, ...], ...]

    @classmethod
    def of_grid(cls, file: str, grid: Grid, layout: str, **fields: Any) -> Self:
        """Of the other fields, those that are left out are empty."""
        counts = {"complete": True, "games": 0, "figures": 0}
        empty: dict[str, Any] = {
            "label": "",
            "names": (),
            "findings": (),
            "notes": (),
            "totals": (),
            **counts,
        }
        return cls(file=file, worksheet=grid.worksheet, layout=layout, **(empty | fields))

    @property
    def place(self) -> str:
        return place(self.file, self.worksheet)


def place(file: str, worksheet: str | None) -> str:
    return file if worksheet is None else f"{file} [{worksheet}]"


@dataclass(slots=True)
class Additions:
    """What is found of a sheet once its layout has read it. `doubts` leave the standings open."""

    slips: list[Finding] = field(default_factory=list)
    doubts: list[Finding] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    figures: int = 0

    def added_to(self, sheet: CheckedSheet) -> CheckedSheet:
        return updated(
            sheet,
            complete=sheet.complete and not self.doubts,
            figures=sheet.figures + self.figures,
            findings=(*sheet.findings, *self.slips, *self.doubts),
            notes=(*sheet.notes, *self.notes),
        )
