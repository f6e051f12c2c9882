"""Positions and moves of Hearts, written briefly."""

from tests.support.client import Referee
from tests.support.notation import RANKS, play

hearts = Referee("hearts")

# Seat 0 has the clubs. Without a pass it takes every trick, and so shoots the moon.
SUITS = [[rank + suit for rank in RANKS] for suit in "CDHS"]
HIDDEN = [None] * 4
MASKED = [["??"] * 13] * 4


def cards(text):
    """`23C QS` is the two and the three of clubs, and the queen of spades."""
    return [rank + word[-1] for word in text.split() for rank in word[:-1]]


def pass_cards(seat, text):
    return {"type": "pass_cards", "seat": seat, "cards": cards(text)}


def plays(leader, text, players=4):
    """One trick, or its beginning."""
    return [play((leader + at) % players, card) for at, card in enumerate(cards(text))]


# From SUITS, each seat passes its three lowest.
PASSES = [pass_cards(seat, f"234{suit}") for seat, suit in enumerate("CDHS")]
MOON = [play(seat, SUITS[seat][trick]) for trick in range(13) for seat in range(4)]


def dealt(hands=SUITS, rules=None, **tallies):
    return hearts.ask("deal", rules=rules or {}, dealer=len(hands) - 1, hands=hands, **tallies)[
        "state"
    ]


def unpassed(hands=SUITS, **rules):
    return dealt(hands, {"passing": "none", **rules})


def holding(hand, trick="", rules=None, **fields):
    """A thin state: seat 0 is to play, and the size of its hand tells which trick this is."""
    state = {"rules": rules or {}, "phase": "play", "turn": 0, "trick": cards(trick)}
    return {**state, "hands": [cards(hand), None, None, None], **fields}


def ending(*hands, trick="", rules=None, **fields):
    """A thin state with every hand."""
    return {**holding("", trick, rules), "hands": [cards(hand) for hand in hands], **fields}


def fouls(state, *moves):
    found = hearts.ask("replay", state=state, moves=moves)["violations"]
    return [(each["at"], each["code"]) for each in found]
