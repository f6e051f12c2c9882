"""The events of Skat, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.moves.events import Event
from cardref.games.skat.contracts import Contract


@dataclass(frozen=True)
class BidMade(Event):
    """`seat` bid `bid`."""

    type = "bid_made"
    seat: int
    bid: int


@dataclass(frozen=True)
class Held(Event):
    """`seat` held the bid."""

    type = "held"
    seat: int


@dataclass(frozen=True)
class Passed(Event):
    """`seat` passed."""

    type = "passed"
    seat: int


@dataclass(frozen=True)
class AuctionWon(Event):
    """`seat` is the declarer, at `bid`."""

    type = "auction_won"
    seat: int
    bid: int


@dataclass(frozen=True)
class PassedIn(Event):
    """Nobody bid, and the deal moves on."""

    type = "passed_in"


@dataclass(frozen=True)
class RamschBegun(Event):
    """Nobody bid, and a Ramsch is played."""

    type = "ramsch_begun"


@dataclass(frozen=True)
class PickedUp(Event):
    """`seat` picked up the skat."""

    type = "picked_up"
    seat: int


@dataclass(frozen=True)
class Discarded(Event):
    """`seat` laid two cards away."""

    type = "discarded"
    seat: int


@dataclass(frozen=True)
class Declared(Event):
    """`seat` declared `contract`."""

    type = "declared"
    seat: int
    contract: Contract


@dataclass(frozen=True)
class Doubled(Event):
    """`seat` said Kontra."""

    type = "kontra"
    seat: int


@dataclass(frozen=True)
class Redoubled(Event):
    """`seat` said Re."""

    type = "re"
    seat: int
