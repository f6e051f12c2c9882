"""Cards, and the ways people write them."""

from collections.abc import Mapping
from itertools import product
from typing import Annotated, TypeAlias

from cardref.declaring import Mark, OneOf

# Rank then suit: "AS", "TH". Strings, because they are compared and hashed on every ruling.
Card: TypeAlias = Annotated[str, Mark.CARD]
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
Suit: TypeAlias = Annotated[str, OneOf(tuple(SUITS.values()))]
JOKERS: Cards = ("X1", "X2")
HIDDEN: Card = "??"
FULL_DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡", "S": "♠♤"}
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def _spellings() -> dict[str, Card]:
    spellings = {}
    for card in FULL_DECK + JOKERS:
        rank, suit = card[0], card[1]
        ranks = [rank, rank.lower(), *(["10", "0"] if rank == "T" else [])]
        symbols = product(_SYMBOLS.get(suit, ""), ["", *_VARIATION_SELECTORS])
        for left, right in product(ranks, [suit, suit.lower(), *map("".join, symbols)]):
            spellings[left + right] = spellings[right + left] = card
    return spellings


SPELLINGS: Mapping[str, Card] = _spellings()

_RANK = "(?:10|[02-9TJQKAtjqka])"
_SUIT = f"(?:[CDHScdhs]|[{''.join(_SYMBOLS.values())}][{_VARIATION_SELECTORS}]?)"
# The keys of SPELLINGS as a regular expression, for the contract.
SPELLING_PATTERN = f"{_RANK}{_SUIT}|{_SUIT}{_RANK}|[Xx][12]|[12][Xx]"
