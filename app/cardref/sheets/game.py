"""What the sheets ask of a game: its layouts, and how its results add up."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardref.engine.words import Words
from cardref.messages.message import Message, TextOf
from cardref.sheets.entry_list import ENTRY_MEANINGS, NO_ENTRIES, EntryList
from cardref.sheets.explaining import IGNORE, REMARKS
from cardref.sheets.layout import Layout, Meeting
from cardref.tournaments.contest import Contest


@dataclass(frozen=True)
class OnOffer:
    name: str
    wording: Message
    title = TextOf("wording")


@dataclass(frozen=True)
class LayoutsOnOffer:
    layouts: tuple[OnOffer, ...]
    columns: tuple[OnOffer, ...]


class SheetGame(ABC):
    """A grid that fits several of its `layouts` is in the first."""

    contest: Contest
    layouts: Sequence[Layout]
    # Words, each as `cells.word` has it, that change a score wherever they stand.
    rule_words: Collection[str] = ()
    # What its rounds are called, and the layout that a table is given to write on.
    round_word = "round"
    table_layout: str
    # A small sheet as CSV, for the contract.
    example: str

    @abstractmethod
    def rank(self, results: Sequence[Any], entries: EntryList = NO_ENTRIES) -> Mapping[str, Any]:
        """From the meetings' results to the reply's `standings`, and whatever goes with them."""

    @abstractmethod
    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]:
        """Each entrant's true figures over them, as `Taken.summaries` has them for a sheet."""

    def is_notation(self, text: str) -> bool:  # noqa: ARG002
        """Whether a cell says something of a game as only this game's scorers write it."""
        return False

    @property
    def name(self) -> str:
        return self.contest.game.name

    @property
    def words(self) -> Words:
        return self.contest.game.rulebook.words

    @cached_property
    def layouts_by_name(self) -> dict[str, Layout]:
        return {layout.name: layout for layout in self.layouts}

    @cached_property
    def meanings(self) -> dict[str, Message]:
        """What a referee may say that a column is, each with its heading."""
        own = (meaning for layout in self.layouts for meaning in layout.meanings)
        every = (*own, *ENTRY_MEANINGS, REMARKS, IGNORE)
        return {each: self.words.message(f"column.{each}") for each in every}

    def on_offer(self) -> LayoutsOnOffer:
        layouts = (
            OnOffer(n, self.words.message(f"sheet.layout.{n}")) for n in self.layouts_by_name
        )
        return LayoutsOnOffer(
            tuple(layouts), tuple(OnOffer(*each) for each in self.meanings.items())
        )
