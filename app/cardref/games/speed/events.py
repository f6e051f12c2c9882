"""The events of Speed, besides those that games share."""

from dataclasses import dataclass

from cardref.engine.cards.notation import Card
from cardref.engine.moves.events import Event


@dataclass(frozen=True)
class CardPlayed(Event):
    """`seat` played `card` on `pile`."""

    type = "card_played"
    seat: int
    card: Card
    pile: int


@dataclass(frozen=True)
class CardDrawn(Event):
    """`seat` took a card from its stock."""

    type = "card_drawn"
    seat: int
