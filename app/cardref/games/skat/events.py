"""The events of Skat, besides those that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from cardref.engine.moves.events import CardPlayed, Conceded, Event, HandOver, Penalised, TrickWon
from cardref.families.tricks.rest.laying_down import LaidDown
from cardref.games.skat.contracts import Contract


@dataclass(frozen=True)
class BidMade(Event):
    """`seat` bid `bid`."""

    type: ClassVar[Literal["bid_made"]] = "bid_made"
    seat: int
    bid: int


@dataclass(frozen=True)
class Held(Event):
    """`seat` held the bid."""

    type: ClassVar[Literal["held"]] = "held"
    seat: int


@dataclass(frozen=True)
class Passed(Event):
    """`seat` passed."""

    type: ClassVar[Literal["passed"]] = "passed"
    seat: int


@dataclass(frozen=True)
class AuctionWon(Event):
    """`seat` is the declarer, at `bid`."""

    type: ClassVar[Literal["auction_won"]] = "auction_won"
    seat: int
    bid: int


@dataclass(frozen=True)
class PassedIn(Event):
    """Nobody bid, and the deal moves on."""

    type: ClassVar[Literal["passed_in"]] = "passed_in"


@dataclass(frozen=True)
class RamschBegun(Event):
    """Nobody bid, and a Ramsch is played."""

    type: ClassVar[Literal["ramsch_begun"]] = "ramsch_begun"


@dataclass(frozen=True)
class PickedUp(Event):
    """`seat` picked up the skat."""

    type: ClassVar[Literal["picked_up"]] = "picked_up"
    seat: int


@dataclass(frozen=True)
class Discarded(Event):
    """`seat` laid two cards away."""

    type: ClassVar[Literal["discarded"]] = "discarded"
    seat: int


@dataclass(frozen=True)
class Declared(Event):
    """`seat` declared `contract`."""

    type: ClassVar[Literal["declared"]] = "declared"
    seat: int
    contract: Contract


@dataclass(frozen=True)
class Doubled(Event):
    """`seat` said Kontra."""

    type: ClassVar[Literal["kontra"]] = "kontra"
    seat: int


@dataclass(frozen=True)
class Redoubled(Event):
    """`seat` said Re."""

    type: ClassVar[Literal["re"]] = "re"
    seat: int


@dataclass(frozen=True)
class Pushed(Event):
    """`seat` passed the skat on unseen."""

    type: ClassVar[Literal["pushed"]] = "pushed"
    seat: int


@dataclass(frozen=True)
class Accepted(Event):
    """`seat` accepted the defenders' concession."""

    type: ClassVar[Literal["accepted"]] = "accepted"
    seat: int


@dataclass(frozen=True)
class PlayedOn(Event):
    """`seat` plays on, and the defenders' concession is void."""

    type: ClassVar[Literal["played_on"]] = "played_on"
    seat: int


SkatEvent: TypeAlias = (
    BidMade
    | Held
    | Passed
    | AuctionWon
    | PassedIn
    | RamschBegun
    | PickedUp
    | Discarded
    | Declared
    | Doubled
    | Redoubled
    | Penalised
    | CardPlayed
    | TrickWon
    | LaidDown
    | Conceded
    | Pushed
    | Accepted
    | PlayedOn
    | HandOver
)
