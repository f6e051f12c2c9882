"""What a move caused. Events are broadcast, so none holds what a spectator may not know."""

from typing import Annotated, ClassVar, Literal

from cardref.declaring import (
    Seat,
    Side,
)
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.moves.tagged import Tagged
from cardref.messages.message import Message, Worded


class Event(Tagged):
    """Something that a move caused."""


class CardPlayed(Event):
    """`seat` played `card`."""

    type: ClassVar[Literal["card_played"]] = "card_played"
    seat: Seat
    card: Card


class TrickWon(Event):
    """`seat` won the trick of `cards`."""

    type: ClassVar[Literal["trick_won"]] = "trick_won"
    seat: Seat
    cards: Cards


class Conceded(Event):
    """`seat` conceded."""

    type: ClassVar[Literal["conceded"]] = "conceded"
    seat: Seat


class Penalised(Event, Worded):
    """`seat` committed a foul, priced as `code` and `message` say."""

    type: ClassVar[Literal["penalty"]] = "penalty"
    code: Annotated[str, "Which penalty."]
    wording: Annotated[Message, "The penalty in words."]
    seat: Seat | None


class HandOver(Event):
    """The hand has ended."""

    type: ClassVar[Literal["hand_over"]] = "hand_over"


class GameOver(Event):
    """The game has ended, won by `winners` for `reason`."""

    type: ClassVar[Literal["game_over"]] = "game_over"
    winners: Annotated[tuple[Side, ...], "The winning sides; none for a draw."]
    reason: Annotated[str, "What ended the game."]


class CardTurned(Event):
    """`seat` turned `card` face up."""

    type: ClassVar[Literal["card_turned"]] = "card_turned"
    seat: Seat
    card: Card


class Recycled(Event):
    """The cards in the middle were shuffled and shared out, face down."""

    type: ClassVar[Literal["recycled"]] = "recycled"
