"""The events of Skat, besides those that games share."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import Seat
from cardref.engine.moves.events import CardPlayed, Conceded, Event, HandOver, Penalised, TrickWon
from cardref.families.tricks.rest.laying_down import LaidDown
from cardref.games.skat.contracts import Contract, GameValue


class BidMade(Event):
    """`seat` bid `bid`."""

    type: ClassVar[Literal["bid_made"]] = "bid_made"
    seat: Seat
    bid: GameValue


class Held(Event):
    """`seat` held the bid."""

    type: ClassVar[Literal["held"]] = "held"
    seat: Seat


class Passed(Event):
    """`seat` passed."""

    type: ClassVar[Literal["passed"]] = "passed"
    seat: Seat


class AuctionWon(Event):
    """`seat` is the declarer, at `bid`."""

    type: ClassVar[Literal["auction_won"]] = "auction_won"
    seat: Seat
    bid: GameValue


class PassedIn(Event):
    """Nobody bid, and the deal moves on."""

    type: ClassVar[Literal["passed_in"]] = "passed_in"


class RamschBegun(Event):
    """Nobody bid, and a Ramsch is played."""

    type: ClassVar[Literal["ramsch_begun"]] = "ramsch_begun"


class PickedUp(Event):
    """`seat` picked up the skat."""

    type: ClassVar[Literal["picked_up"]] = "picked_up"
    seat: Seat


class Discarded(Event):
    """`seat` laid two cards away."""

    type: ClassVar[Literal["discarded"]] = "discarded"
    seat: Seat


class Declared(Event):
    """`seat` declared `contract`."""

    type: ClassVar[Literal["declared"]] = "declared"
    seat: Seat
    contract: Annotated[Contract, "The declared game."]


class Doubled(Event):
    """`seat` said Kontra."""

    type: ClassVar[Literal["kontra"]] = "kontra"
    seat: Seat


class Redoubled(Event):
    """`seat` said Re."""

    type: ClassVar[Literal["re"]] = "re"
    seat: Seat


class Pushed(Event):
    """`seat` passed the skat on unseen."""

    type: ClassVar[Literal["pushed"]] = "pushed"
    seat: Seat


class Accepted(Event):
    """`seat` accepted the defenders' concession."""

    type: ClassVar[Literal["accepted"]] = "accepted"
    seat: Seat


class PlayedOn(Event):
    """`seat` plays on, and the defenders' concession is void."""

    type: ClassVar[Literal["played_on"]] = "played_on"
    seat: Seat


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
