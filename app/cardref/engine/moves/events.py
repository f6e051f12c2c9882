"""What a move caused. Events are broadcast, so none holds what a spectator may not know."""

from dataclasses import dataclass
from typing import ClassVar

from cardref.engine.cards.notation import Card, Cards


@dataclass(frozen=True)
class Event:
    """Base of all events. A subclass's docstring is its published meaning."""

    type: ClassVar[str]


@dataclass(frozen=True)
class CardPlayed(Event):
    """`seat` played `card`."""

    type = "card_played"
    seat: int
    card: Card


@dataclass(frozen=True)
class TrickWon(Event):
    """`seat` won the trick of `cards`."""

    type = "trick_won"
    seat: int
    cards: Cards


@dataclass(frozen=True)
class Conceded(Event):
    """`seat` conceded."""

    type = "conceded"
    seat: int


@dataclass(frozen=True)
class Penalised(Event):
    """`seat` committed a foul, priced as `code` and `message` say."""

    type = "penalty"
    seat: int | None
    code: str
    message: str


@dataclass(frozen=True)
class HandOver(Event):
    """The hand has ended."""

    type = "hand_over"


@dataclass(frozen=True)
class GameOver(Event):
    """The game has ended, won by `winners` for `reason`."""

    type = "game_over"
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class CardTurned(Event):
    """`seat` turned `card` face up."""

    type = "card_turned"
    seat: int
    card: Card


@dataclass(frozen=True)
class Recycled(Event):
    """The cards in the middle were shuffled and shared out, face down."""

    type = "recycled"
