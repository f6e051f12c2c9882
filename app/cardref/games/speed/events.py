"""The events of Speed, besides those that games share."""

from typing import ClassVar, Literal, TypeAlias

from cardref.declaring import (
    Seat,
)
from cardref.engine.cards.notation import Card
from cardref.engine.moves.events import CardTurned, Conceded, Event, GameOver, HandOver, Recycled
from cardref.games.speed.moves import Pile


class CardPlayed(Event):
    """`seat` played `card` on `pile`."""

    type: ClassVar[Literal["card_played"]] = "card_played"
    seat: Seat
    card: Card
    pile: Pile


class CardDrawn(Event):
    """`seat` took a card from its stock."""

    type: ClassVar[Literal["card_drawn"]] = "card_drawn"
    seat: Seat


SpeedEvent: TypeAlias = (
    CardPlayed | CardDrawn | CardTurned | Recycled | Conceded | HandOver | GameOver
)
