"""The moves of Spades, besides those that games share."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal, TypeAlias

from cardref.engine.cards.notation import Cards
from cardref.engine.moves.kinds import Concede, Play, SeatMove
from cardref.families.tricks.rest.laying_down import LayDown


class Nil(StrEnum):
    """A bid to take no trick."""

    SEEN = "nil"
    BLIND = "blind_nil"


Call: TypeAlias = int | Nil


@dataclass(frozen=True)
class Bid(SeatMove):
    """Bid a number of tricks, nil or blind nil."""

    type: ClassVar[Literal["bid"]] = "bid"
    bid: Call


@dataclass(frozen=True)
class PassCards(SeatMove):
    """Pass cards to one's partner after a nil bid, or return as many."""

    type: ClassVar[Literal["pass_cards"]] = "pass_cards"
    cards: Cards


@dataclass(frozen=True)
class Look(SeatMove):
    """Look at one's cards, and so give up the right to bid blind."""

    type: ClassVar[Literal["look"]] = "look"


@dataclass(frozen=True)
class Hint(SeatMove):
    """Under the option `table_talk`: say how many tricks one expects. It binds nobody."""

    type: ClassVar[Literal["hint"]] = "hint"
    tricks: int


@dataclass(frozen=True)
class BlindBid(SeatMove):
    """Under the option `blind_bid`: bid the side's contract before anyone of it has looked."""

    type: ClassVar[Literal["blind_bid"]] = "blind_bid"
    bid: int


@dataclass(frozen=True)
class Misdeal(SeatMove):
    """Under the option `misdeal`: throw a poor hand in, for the same dealer to deal again."""

    type: ClassVar[Literal["misdeal"]] = "misdeal"


SpadesMove: TypeAlias = (
    Bid | PassCards | Play | Look | Concede | LayDown | Hint | BlindBid | Misdeal
)
