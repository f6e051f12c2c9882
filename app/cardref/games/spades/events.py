"""The events of Spades, besides those that games share."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import Count, Seat
from cardref.engine.moves.events import (
    CardPlayed,
    Conceded,
    Event,
    GameOver,
    HandOver,
    Penalised,
    TrickWon,
)
from cardref.families.tricks.rest.laying_down import LaidDown
from cardref.games.spades.moves import Call


class BidMade(Event):
    """`seat` bid `bid`."""

    type: ClassVar[Literal["bid_made"]] = "bid_made"
    seat: Seat
    bid: Annotated[Call, "The bid."]


class Looked(Event):
    """`seat` looked at its cards."""

    type: ClassVar[Literal["looked"]] = "looked"
    seat: Seat


class Hinted(Event):
    """`seat` said that it expects `tricks` tricks, and so has looked at its cards."""

    type: ClassVar[Literal["hinted"]] = "hinted"
    seat: Seat
    tricks: Annotated[Count, "How many tricks."]


class BlindBidMade(Event):
    """`seat` bid `bid` blind for its side, whose bidding is then over."""

    type: ClassVar[Literal["blind_bid_made"]] = "blind_bid_made"
    seat: Seat
    bid: Annotated[Call, "The bid."]


class Misdealt(Event):
    """`seat` called a misdeal. The hand is not scored, and the same dealer deals again."""

    type: ClassVar[Literal["misdealt"]] = "misdealt"
    seat: Seat


class CardsPassed(Event):
    """`seat` passed `count` cards to its partner; 0 declines the exchange."""

    type: ClassVar[Literal["cards_passed"]] = "cards_passed"
    seat: Seat
    count: Count


class SpadesBroken(Event):
    """The first spade of the hand was played."""

    type: ClassVar[Literal["spades_broken"]] = "spades_broken"


SpadesEvent: TypeAlias = (
    Looked
    | BidMade
    | Hinted
    | BlindBidMade
    | Misdealt
    | CardsPassed
    | Penalised
    | CardPlayed
    | SpadesBroken
    | TrickWon
    | LaidDown
    | Conceded
    | HandOver
    | GameOver
)
