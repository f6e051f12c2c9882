"""What the search must be told about a game's play."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Generic

from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Ranking
from cardref.families.tricks.state import T


class CardPlay(ABC, Generic[T]):
    """The game's own rules, short of scoring, which would need a whole state.

    Besides following suit they may restrict leads, and any card of a hand's first trick. The search
    relies on a lead that was open to a seat staying open while that seat wins the tricks.
    """

    @abstractmethod
    def judge(self, state: T, move: Play) -> Violation | None:
        """The judge that `validate` uses."""

    @abstractmethod
    def ranking(self, state: T) -> Ranking: ...

    @abstractmethod
    def side(self, state: T, seat: int) -> Collection[int]:
        """The seat, and any partner."""

    @abstractmethod
    def for_search(self, state: T) -> T:
        """The state with stand-ins for the fields that `after` writes and no verdict hangs on."""

    @abstractmethod
    def after(self, state: T, move: Play) -> T:
        """The state after a legal card."""

    def rewound(self, state: T) -> T:
        """A state whose cards are back in the hands, with its other fields as at the first lead."""
        return state

    def going_on(self, state: T) -> T:
        """The position that a claim is about, if the play is only held up."""
        return state

    def stops(self, state: T) -> bool:  # noqa: ARG002
        """Whether the hand ends after this trick, though cards are left."""
        return False

    def points(self, state: T) -> Mapping[Card, int]:  # noqa: ARG002
        """What each card counts, if the points taken can stop the play."""
        return {}
