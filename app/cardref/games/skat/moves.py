"""The moves of Skat, besides those that games share."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import MayHide
from cardref.engine.cards.notation import Cards
from cardref.engine.moves.kinds import Concede, Play, SeatMove
from cardref.families.tricks.rest.laying_down import LayDown
from cardref.games.skat.contracts import Contract, GameValue


class Bid(SeatMove):
    """Bid a game value."""

    type: ClassVar[Literal["bid"]] = "bid"
    bid: GameValue


class Hold(SeatMove):
    """Hold the bid that was just made."""

    type: ClassVar[Literal["hold"]] = "hold"


class Pass(SeatMove):
    """Leave the auction."""

    type: ClassVar[Literal["pass"]] = "pass"


class PickUp(SeatMove):
    """Pick up the skat."""

    type: ClassVar[Literal["pick_up"]] = "pick_up"


class Discard(SeatMove):
    """Lay two cards away as the new skat."""

    type: ClassVar[Literal["discard"]] = "discard"
    cards: Annotated[MayHide[Cards], "The two cards, in either order."]


class Declare(SeatMove):
    """Name the game."""

    type: ClassVar[Literal["declare"]] = "declare"
    contract: Annotated[Contract, "The declared game."]


class Kontra(SeatMove):
    """Double the game, as a defender."""

    type: ClassVar[Literal["kontra"]] = "kontra"


class Re(SeatMove):
    """Redouble the game, as the declarer."""

    type: ClassVar[Literal["re"]] = "re"


class Push(SeatMove):
    """Under the option `schieberamsch`: pass the skat on unseen, which doubles the Ramsch."""

    type: ClassVar[Literal["push"]] = "push"


class Accept(SeatMove):
    """Under the option `may_play_on`: accept the defenders' concession, as the declarer."""

    type: ClassVar[Literal["accept"]] = "accept"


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
