"""The events of Slapjack, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.cards.notation import Card
from cardref.engine.moves.events import Event


@dataclass(frozen=True)
class TableTaken(Event):
    """`seat` slapped `card`, and took `count` cards."""

    type = "table_taken"
    seat: int
    card: Card
    count: int


@dataclass(frozen=True)
class CardPaid(Event):
    """`seat` paid a card, face down, to the seat `to`."""

    type = "card_paid"
    seat: int
    to: int


@dataclass(frozen=True)
class CardBurnt(Event):
    """`seat` put a card under the table, face down."""

    type = "card_burnt"
    seat: int


@dataclass(frozen=True)
class PlayerOut(Event):
    """`seat` is out of the game."""

    type = "player_out"
    seat: int
