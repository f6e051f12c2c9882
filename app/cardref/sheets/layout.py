"""What a layout must do, and what it is told."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from cardref.messages.message import message
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, Row
from cardref.sheets.labels import Label
from cardref.sheets.roster import Roster
from cardref.tournaments.rounds import Stage
from cardref.values import FrozenDict


class Figures(StrEnum):
    """What a pad has under each name."""

    HAND = "hand"
    RUNNING = "running"


@dataclass(frozen=True)
class Tournament:
    """What holds for all the files. `rules` are as the game's schema has read them."""

    rules: Mapping[str, Any]
    players: Sequence[str] = ()
    roster: Roster = field(default_factory=Roster)
    figures: Figures | None = None
    # For a pad that can have happened either way.
    in_doubt: Figures = Figures.RUNNING


class Claim(NamedTuple):
    figure: int
    cell: str


class Meeting(NamedTuple):
    """Those who sat at one table for a list, a game or a match, and the cell that names them.

    `result` is what it adds to the standings, in whatever form its game's `rank` takes.
    """

    names: tuple[str, ...]
    label: Label
    cell: str
    result: Any
    # Where the same game may be written in two layouts: its final scores, by `names`.
    scores: tuple[int, ...] = ()
    # In a knockout: its round, and those who lost.
    stage: Stage | None = None
    losers: tuple[str, ...] = ()
    # Not so where an empty cell only repeats the table above.
    names_its_table: bool = True
    # Of a list that should be as long as the others: how long it is, in any one unit.
    length: float | None = None
    # Whether it is a line that only reports one entrant's result; its figures, by `sum_up`'s names.
    is_reported: bool = False
    claims: Mapping[str, Claim] = FrozenDict()
    partner: str | None = None
    # Among games that have numbers or dates but no rounds: two with the same scores are still two.
    number: str = ""


class Outcome(NamedTuple):
    """What a game's own cells say, for a remark beside them to agree with."""

    # None for a deal, whose winner is not the sheet's. Empty for a match that was not played.
    winners: Collection[str] | None = None
    # Those whom it has as giving up, or charges with a penalty.
    penalised: Collection[str] = ()


@dataclass(frozen=True)
class Taken:
    """The cells that a layout has read for one sheet. Any other must prove to be harmless."""

    rows: Sequence[Row]
    # The indexes of the rows that hold headings and names, top down.
    headings: Sequence[int]
    # Rows of which only some figures were read, such as a footer's.
    footers: Sequence[Row] = ()
    # The column that numbers the deals.
    numbers: int | None = None
    # For each column that is one entrant's: his name, and which of his columns it is.
    owners: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    # By name, his `rank` and the other true figures that a summary of the sheet may give.
    summaries: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # By the index of a game's row.
    outcome: Callable[[int], Outcome] = field(default=lambda _: Outcome())
    # Words for what the rules themselves reward or punish, as in "bag penalty".
    priced: Collection[str] = ()
    # Whether a remark, by its words, says of the game in that row what its cells do not.
    contradicts: Callable[[int, Sequence[str]], bool] = field(default=lambda _row, _words: False)
    # The indexes of the deals that nobody played. The next may have the same number.
    passed: Collection[int] = ()
    # The entrants' further columns, whose sums are no figures of theirs.
    headed_by: Mapping[int, str] = field(default_factory=dict)

    @cached_property
    def whose(self) -> Mapping[int, str]:
        """The name over each column that is one entrant's."""
        return {**self.headed_by, **{column: name for column, (name, _) in self.owners.items()}}


class Checked(NamedTuple):
    """A sheet, and who met on it. Its `games` are hashed in order, to tell a copy by."""

    sheet: CheckedSheet
    meetings: Sequence[Meeting]
    games: Sequence[int]
    # Whether it has so few headings that any table of figures might pass for it.
    is_bare: bool = False
    # Whether its figures may as well be the other kind.
    is_in_doubt: bool = False
    # The indexes of the rows that head it.
    headings: Sequence[int] = ()
    # The first cell that is just that name, where there is one.
    name_cells: Mapping[str, str] = FrozenDict()


class Seating(NamedTuple):
    """A table of the next round, with its names by side. Who has a bye has no `table`."""

    round: str
    table: int | None
    names: Sequence[str]

    def title(self, language: str) -> str:
        return message("heading.title", round=self.round, table=self.table).text(language)


class Layout(ABC):
    name: str
    # What its columns may mean. Each has a heading in the catalogues: `column.bid`.
    meanings: Sequence[str]
    # For those of its own keys that are not meanings.
    aliases: Mapping[str, str] = FrozenDict()
    # How many of its template's rows are headings.
    heading_rows = 1
    # Whether one sheet holds a whole round, and not just one table.
    is_for_a_round = False

    @property
    def takes_any_names(self) -> bool:
        """Whether names and figures alone are enough for it."""
        return self.name in ("pad", "results")

    @abstractmethod
    def headings(self, grid: Grid) -> Headings | None:
        """The nearest thing to its headings. The grid is in this layout if they miss nothing."""

    @abstractmethod
    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterable[tuple[Checked, Taken]]:
        """Each sheet in the grid, one at least. A bad row is a finding; only a bad file raises."""

    @abstractmethod
    def template(self, language: str, tables: Sequence[Seating] = ()) -> Sequence[Sequence[str]]:
        """The rows of an empty sheet, for these tables if any are given."""

    def has_rounds(self, headings: Headings) -> bool:  # noqa: ARG002
        """If not, a table in this layout may only sum up the games beside it."""
        return True

    def meaning_of(self, key: str) -> str:
        kind = key.partition("/")[0]
        return self.aliases.get(kind, kind)
