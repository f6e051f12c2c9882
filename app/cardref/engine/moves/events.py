"""What a move caused. Events are broadcast, so none holds what a spectator may not know."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from cardref.engine.cards.notation import Card, Cards
from cardref.messages.message import Worded


@dataclass(frozen=True)
class Event:
    """Base of all events. A subclass's docstring is its published meaning."""

    type: ClassVar[str]


@dataclass(frozen=True)
class CardPlayed(Event):
    """`seat` played `card`."""

    type: ClassVar[Literal["card_played"]] = "card_played"
    seat: int
    card: Card


@dataclass(frozen=True)
class TrickWon(Event):
    """`seat` won the trick of `cards`."""

    type: ClassVar[Literal["trick_won"]] = "trick_won"
    seat: int
    cards: Cards


@dataclass(frozen=True)
class Conceded(Event):
    """`seat` conceded."""

    type: ClassVar[Literal["conceded"]] = "conceded"
    seat: int


@dataclass(frozen=True)
class Penalised(Event, Worded):
    """`seat` committed a foul, priced as `code` and `message` say."""

    type: ClassVar[Literal["penalty"]] = "penalty"
    seat: int | None


@dataclass(frozen=True)
class HandOver(Event):
    """The hand has ended."""

    type: ClassVar[Literal["hand_over"]] = "hand_over"


@dataclass(frozen=True)
class GameOver(Event):
    """The game has ended, won by `winners` for `reason`."""

    type: ClassVar[Literal["game_over"]] = "game_over"
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class CardTurned(Event):
    """`seat` turned `card` face up."""

    type: ClassVar[Literal["card_turned"]] = "card_turned"
    seat: int
    card: Card


@dataclass(frozen=True)
class Recycled(Event):
    """The cards in the middle were shuffled and shared out, face down."""

    type: ClassVar[Literal["recycled"]] = "recycled"
