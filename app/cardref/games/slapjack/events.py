"""The events of Slapjack, besides those that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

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


@dataclass(frozen=True)
class TableTaken(Event):
    """`seat` slapped `card`, and took `count` cards."""

    type: ClassVar[Literal["table_taken"]] = "table_taken"
    seat: int
    card: Card
    count: int


@dataclass(frozen=True)
class CardPaid(Event):
    """`seat` paid a card, face down, to the seat `to`."""

    type: ClassVar[Literal["card_paid"]] = "card_paid"
    seat: int
    to: int


@dataclass(frozen=True)
class CardBurnt(Event):
    """`seat` put a card under the table, face down."""

    type: ClassVar[Literal["card_burnt"]] = "card_burnt"
    seat: int


@dataclass(frozen=True)
class PlayerOut(Event):
    """`seat` is out of the game."""

    type: ClassVar[Literal["player_out"]] = "player_out"
    seat: int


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
