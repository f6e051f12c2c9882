"""The moves of Skat, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.cards.notation import Cards
from cardref.engine.moves.kinds import SeatMove
from cardref.games.skat.contracts import Contract


@dataclass(frozen=True)
class Bid(SeatMove):
    """Bid a game value."""

    type = "bid"
    bid: int


@dataclass(frozen=True)
class Hold(SeatMove):
    """Hold the bid that was just made."""

    type = "hold"


@dataclass(frozen=True)
class Pass(SeatMove):
    """Leave the auction."""

    type = "pass"


@dataclass(frozen=True)
class PickUp(SeatMove):
    """Pick up the skat."""

    type = "pick_up"


@dataclass(frozen=True)
class Discard(SeatMove):
    """Lay two cards away as the new skat."""

    type = "discard"
    cards: Cards


@dataclass(frozen=True)
class Declare(SeatMove):
    """Name the game."""

    type = "declare"
    contract: Contract


@dataclass(frozen=True)
class Kontra(SeatMove):
    """Double the game, as a defender."""

    type = "kontra"


@dataclass(frozen=True)
class Re(SeatMove):
    """Redouble the game, as the declarer."""

    type = "re"
