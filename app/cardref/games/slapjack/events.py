"""The events of Slapjack, besides those that games share."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref.declaring import Count, Seat
from cardref.engine.cards.notation import Card
from cardref.engine.moves.events import (
    CardTurned,
    Conceded,
    Event,
    GameOver,
    HandOver,
    Penalised,
    Recycled,
)


class TableTaken(Event):
    """`seat` slapped `card`, and took `count` cards."""

    type: ClassVar[Literal["table_taken"]] = "table_taken"
    seat: Seat
    card: Card
    count: Count


class CardPaid(Event):
    """`seat` paid a card, face down, to the seat `to`."""

    type: ClassVar[Literal["card_paid"]] = "card_paid"
    seat: Seat
    to: Annotated[Seat, "The seat that is paid."]


class CardBurnt(Event):
    """`seat` put a card under the table, face down."""

    type: ClassVar[Literal["card_burnt"]] = "card_burnt"
    seat: Seat


class PlayerOut(Event):
    """`seat` is out of the game."""

    type: ClassVar[Literal["player_out"]] = "player_out"
    seat: Seat


SlapjackEvent: TypeAlias = (
    CardTurned
    | TableTaken
    | Penalised
    | CardPaid
    | CardBurnt
    | Recycled
    | Conceded
    | PlayerOut
    | HandOver
    | GameOver
)
