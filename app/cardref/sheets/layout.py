"""What a layout must do, and what it is told."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardref.engine.game import Game
from cardref.engine.scoring.tournaments import Stage
from cardref.messages.message import Message, TextOf
from cardref.sheets.cells import Roster
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings, Row
from cardref.sheets.labels import Label


@dataclass(frozen=True)
class Tournament:
    """What holds for all the files. `rules` are as the game's schema has read them."""

    rules: Mapping[str, Any]
    players: Sequence[str] = ()
    roster: Roster = field(default_factory=Roster)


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


class Checked(NamedTuple):
    """A sheet, and who met on it. Its `games` are hashed in order, to tell a copy by."""

    sheet: CheckedSheet
    meetings: Sequence[Meeting]
    games: Sequence[int]


class Layout(ABC):
    name: str
    # How many of its template's rows are headings.
    heading_rows = 1

    @abstractmethod
    def headings(self, grid: Grid) -> Headings | None:
        """The nearest thing to its headings. The grid is in this layout if they miss nothing."""

    @abstractmethod
    def check(
        self, file: str, grid: Grid, headings: Headings, tournament: Tournament
    ) -> Iterable[tuple[Checked, Taken]]:
        """Each sheet in the grid, one at least. A bad row is a finding; only a bad file raises."""

    @abstractmethod
    def template(self, language: str) -> Sequence[Sequence[str]]:
        """The rows of an empty sheet."""


@dataclass(frozen=True)
class LayoutOnOffer:
    name: str
    wording: Message
    title = TextOf("wording")


@dataclass(frozen=True)
class LayoutsOnOffer:
    layouts: tuple[LayoutOnOffer, ...]


@dataclass(frozen=True)
class SheetGame:
    """A game's layouts. A grid that fits several is in the first."""

    game: Game[Any]
    layouts: Sequence[Layout]
    # From all the meetings' results to the reply's `standings`, and whatever goes with them.
    rank: Callable[[Sequence[Any]], Mapping[str, Any]]
    # Words, each as `cells.word` has it, that change a score wherever they stand.
    rule_words: Collection[str]
    # A small sheet as CSV, for the contract.
    example: str
    # Each entrant's true figures over some meetings, as `Taken.summaries` has them for a sheet.
    sum_up: Callable[[Sequence[Meeting]], Mapping[str, Mapping[str, int]]]

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def layouts_by_name(self) -> dict[str, Layout]:
        return {layout.name: layout for layout in self.layouts}

    def on_offer(self) -> LayoutsOnOffer:
        titled = (
            LayoutOnOffer(name, self.game.rulebook.words.message(f"sheet.layout.{name}"))
            for name in self.layouts_by_name
        )
        return LayoutsOnOffer(tuple(titled))
