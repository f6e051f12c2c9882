"""The events of Spades, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.moves.events import Event
from cardref.games.spades.moves import Call


@dataclass(frozen=True)
class BidMade(Event):
    """`seat` bid `bid`."""

    type = "bid_made"
    seat: int
    bid: Call


@dataclass(frozen=True)
class Looked(Event):
    """`seat` looked at its cards."""

    type = "looked"
    seat: int


@dataclass(frozen=True)
class CardsPassed(Event):
    """`seat` passed `count` cards to its partner; 0 declines the exchange."""

    type = "cards_passed"
    seat: int
    count: int


@dataclass(frozen=True)
class SpadesBroken(Event):
    """The first spade of the hand was played."""

    type = "spades_broken"
