"""The moves of Skat, besides those that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from cardref.engine.cards.notation import Cards
from cardref.engine.moves.kinds import Concede, Play, SeatMove
from cardref.families.tricks.rest.laying_down import LayDown
from cardref.games.skat.contracts import Contract


@dataclass(frozen=True)
class Bid(SeatMove):
    """Bid a game value."""

    type: ClassVar[Literal["bid"]] = "bid"
    bid: int


@dataclass(frozen=True)
class Hold(SeatMove):
    """Hold the bid that was just made."""

    type: ClassVar[Literal["hold"]] = "hold"


@dataclass(frozen=True)
class Pass(SeatMove):
    """Leave the auction."""

    type: ClassVar[Literal["pass"]] = "pass"


@dataclass(frozen=True)
class PickUp(SeatMove):
    """Pick up the skat."""

    type: ClassVar[Literal["pick_up"]] = "pick_up"


@dataclass(frozen=True)
class Discard(SeatMove):
    """Lay two cards away as the new skat."""

    type: ClassVar[Literal["discard"]] = "discard"
    cards: Cards


@dataclass(frozen=True)
class Declare(SeatMove):
    """Name the game."""

    type: ClassVar[Literal["declare"]] = "declare"
    contract: Contract


@dataclass(frozen=True)
class Kontra(SeatMove):
    """Double the game, as a defender."""

    type: ClassVar[Literal["kontra"]] = "kontra"


@dataclass(frozen=True)
class Re(SeatMove):
    """Redouble the game, as the declarer."""

    type: ClassVar[Literal["re"]] = "re"


@dataclass(frozen=True)
class Push(SeatMove):
    """Under the option `schieberamsch`: pass the skat on unseen, which doubles the Ramsch."""

    type: ClassVar[Literal["push"]] = "push"


@dataclass(frozen=True)
class Accept(SeatMove):
    """Under the option `may_play_on`: accept the defenders' concession, as the declarer."""

    type: ClassVar[Literal["accept"]] = "accept"


@dataclass(frozen=True)
class PlayOn(SeatMove):
    """Under the option `may_play_on`: void the defenders' concession, as the declarer."""

    type: ClassVar[Literal["play_on"]] = "play_on"


SkatMove: TypeAlias = (
    Bid
    | Hold
    | Pass
    | PickUp
    | Discard
    | Declare
    | Play
    | Concede
    | Kontra
    | Re
    | LayDown
    | Push
    | Accept
    | PlayOn
)
