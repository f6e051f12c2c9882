"""The events of Speed, besides those that games share."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from cardref.engine.cards.notation import Card
from cardref.engine.moves.events import CardTurned, Conceded, Event, GameOver, HandOver, Recycled


@dataclass(frozen=True)
class CardPlayed(Event):
    """`seat` played `card` on `pile`."""

    type: ClassVar[Literal["card_played"]] = "card_played"
    seat: int
    card: Card
    pile: int


@dataclass(frozen=True)
class CardDrawn(Event):
    """`seat` took a card from its stock."""

    type: ClassVar[Literal["card_drawn"]] = "card_drawn"
    seat: int


SpeedEvent: TypeAlias = (
    CardPlayed | CardDrawn | CardTurned | Recycled | Conceded | HandOver | GameOver
)
