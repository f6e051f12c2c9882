"""The moves of Spades, besides those that games share."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import Between, MayHide, Titled
from cardref.engine.cards.notation import Cards
from cardref.engine.moves.kinds import Concede, Play, SeatMove
from cardref.families.tricks.rest.laying_down import LayDown


class Nil(StrEnum):
    """A bid to take no trick."""

    SEEN = "nil"
    BLIND = "blind_nil"


Tricks: TypeAlias = Annotated[int, Between(0, 99), "A number of tricks."]
Call: TypeAlias = Annotated[Tricks | Annotated[Nil, "No trick at all."], Titled("Bid")]


class Bid(SeatMove):
    """Bid a number of tricks, nil or blind nil."""

    type: ClassVar[Literal["bid"]] = "bid"
    bid: Annotated[Call, "The bid."]


class PassCards(SeatMove):
    """Pass cards to one's partner after a nil bid, or return as many."""

    type: ClassVar[Literal["pass_cards"]] = "pass_cards"
    cards: Annotated[MayHide[Cards], "The cards; none declines the exchange."]


class Look(SeatMove):
    """Look at one's cards, and so give up the right to bid blind."""

    type: ClassVar[Literal["look"]] = "look"


class Hint(SeatMove):
    """Under the option `table_talk`: say how many tricks one expects. It binds nobody."""

    type: ClassVar[Literal["hint"]] = "hint"
    tricks: Tricks


class BlindBid(SeatMove):
    """Under the option `blind_bid`: bid the side's contract before anyone of it has looked."""

    type: ClassVar[Literal["blind_bid"]] = "blind_bid"
    bid: Tricks


class Misdeal(SeatMove):
    """Under the option `misdeal`: throw a poor hand in, for the same dealer to deal again."""

    type: ClassVar[Literal["misdeal"]] = "misdeal"


SpadesMove: TypeAlias = (
    Bid | PassCards | Play | Look | Concede | LayDown | Hint | BlindBid | Misdeal
)
