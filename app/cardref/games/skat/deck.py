"""The 32 cards: what they count, and how they rank in each game."""

from collections.abc import Iterable
from enum import StrEnum

from cardref.engine.cards.notation import FULL_DECK, SUITS, Card, Cards
from cardref.families.tricks.ranking import Ranking

SEATS = 3
TRICKS = 10
SKAT_SIZE = 2
ALL_POINTS = 120

DECK: Cards = tuple(card for card in FULL_DECK if card[0] in "789TJQKA")
CARDS = frozenset(DECK)

_POINTS = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(card[0], 0) for card in DECK}
JACKS = ("JD", "JH", "JS", "JC")
TRUMPS = "trumps"
# As players hold them.
SUIT_ORDER = (TRUMPS, "clubs", "spades", "hearts", "diamonds")


class GameType(StrEnum):
    CLUBS = "clubs"
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    GRAND = "grand"
    NULL = "null"


def card_points(cards: Iterable[Card]) -> int:
    return sum(map(_POINTS.__getitem__, cards))


def _suits(game: GameType) -> dict[str, list[Card]]:
    """The suits of a game, each from its lowest card up."""
    ranks = "789TJQKA" if game is GameType.NULL else "789QKTA"
    suits = {name: [rank + letter for rank in ranks] for letter, name in SUITS.items()}
    if game is not GameType.NULL:
        suits[TRUMPS] = [*suits.pop(game, ()), *JACKS]
    return suits


RANKINGS = {
    game: Ranking.of(_suits(game), None if game is GameType.NULL else TRUMPS) for game in GameType
}
# From the club jack down: the order in which matadors are counted.
TOP_TRUMPS = {game: tuple(reversed(_suits(game).get(TRUMPS, []))) for game in GameType}
