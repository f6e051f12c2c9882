"""What a layout must do, and what it is told."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardref.messages.message import Message, TextOf, message
from cardref.schema.description import GameDescription
from cardref.sheets.cells import Roster
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.grid import Grid
from cardref.sheets.headings import Headings


@dataclass(frozen=True)
class Tournament:
    """What holds for all the files. `rules` are as the game's schema has read them."""

    rules: Mapping[str, Any]
    players: Sequence[str] = ()
    roster: Roster = field(default_factory=Roster)
    _files: dict[Hashable, str] = field(default_factory=dict)

    def earlier_file(self, sheet: Hashable, file: str) -> str | None:
        """Where the same sheet was met before, as when it is saved in two formats."""
        earlier = self._files.get(sheet)
        self._files.setdefault(sheet, file)
        return earlier


class Checked(NamedTuple):
    """A sheet, and what it adds to the standings, in whatever form its game's `rank` takes."""

    sheet: CheckedSheet
    results: Sequence[Any]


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
    ) -> Iterable[Checked]:
        """Each sheet in the grid. A bad row is a finding; only a bad file raises."""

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

    description: GameDescription
    layouts: Sequence[Layout]
    # From all the sheets' results to the reply's `standings`, and whatever goes with them.
    rank: Callable[[Sequence[Any]], Mapping[str, Any]]

    @property
    def name(self) -> str:
        return self.description.game.name

    @property
    def layouts_by_name(self) -> dict[str, Layout]:
        return {layout.name: layout for layout in self.layouts}

    def on_offer(self) -> LayoutsOnOffer:
        titled = (
            LayoutOnOffer(name, message(f"sheet.layout.{name}")) for name in self.layouts_by_name
        )
        return LayoutsOnOffer(tuple(titled))
