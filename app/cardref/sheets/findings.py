"""What checking says of a cell, and of a sheet."""

from dataclasses import dataclass
from typing import Any

from cardref.engine.errors import Defect
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import Message, TextOf, Worded, coded
from cardref.sheets.cells import UnreadableCell
from cardref.values import Value


@dataclass(frozen=True)
class Note(Worded):
    """How a cell or a sheet was taken, where that is no fault."""

    cell: str | None = None


def note(key: str, cell: str | None = None, /, **params: Any) -> Note:
    return Note(*coded("note", key, params), cell)


@dataclass(frozen=True)
class Finding(Worded):
    """`claimed` is what is written, and `actual` what is right, if one figure is."""

    cell: str
    claimed: object
    actual: object
    carried: bool = False
    working: Message | None = None

    arithmetic = TextOf("working")


def wrong_value(cell: str, found: Discrepancy, working: Message | None = None) -> Finding:
    key = "wrong_value.carried" if found.carried else "wrong_value"
    said = coded("finding", key, {"claimed": found.claimed, "actual": found.actual})
    return Finding(*said, cell, found.claimed, found.actual, bool(found.carried), working)


def unreadable_cell(error: UnreadableCell) -> Finding:
    said = coded("finding", f"unreadable_cell.{error.key}", {"text": error.text, **error.params})
    return Finding(*said, error.cell, error.text, None)


def impossible(cell: str, text: str, cause: Defect) -> Finding:
    """A row that the rules refuse, in their own words."""
    return Finding(cause.code, cause.wording, cell, text, None)


class CheckedSheet(Value):
    """One list, one game, or one table of matches. `totals` run down it, each by `names`."""

    file: str
    worksheet: str | None
    layout: str
    label: str
    names: tuple[str, ...]
    complete: bool
    findings: tuple[Finding, ...]
    notes: tuple[Note, ...]
    totals: tuple[tuple[int, ...], ...]

    @property
    def place(self) -> str:
        return self.file if self.worksheet is None else f"{self.file} [{self.worksheet}]"
