"""Positions and moves of Gin Rummy, written briefly."""

from tests.support.client import Referee
from tests.support.notation import DECK

gin = Referee("gin-rummy")

OKLAHOMA = {"oklahoma": True}
# Nine cards in melds. The tenth is all the deadwood.
NINE = "567H 9C 9D 9S JQKC"
# No meld, nothing to lay off on NINE, and 57 of deadwood.
JUNK = "24C 36QD 2KH 37TS"
TEN_HIDDEN = ["??"] * 10


def cards(text):
    """`23C QS` is the two and the three of clubs, and the queen of spades."""
    return [rank + word[-1] for word in text.split() for rank in word[:-1]]


def melds(text):
    return [cards(each) for each in text.split(",")]


def take(seat):
    return {"type": "draw", "seat": seat, "pile": "discards"}


def draw(seat):
    return {"type": "draw", "seat": seat, "pile": "stock"}


def pass_(seat):
    return {"type": "pass", "seat": seat}


def discard(seat, card, **more):
    return {"type": "discard", "seat": seat, "card": card, **more}


def knock(seat, card, **more):
    return discard(seat, card, knock=True, **more)


PASSES = [pass_(0), pass_(1)]


def own_deal(first=f"{NINE} KD", second=JUNK, upcard="4D", top="AS"):
    """Seat 0 can knock with 4 after taking the upcard, or with 1 after drawing from the stock."""
    hands = [cards(first), cards(second)]
    rest = [card for card in DECK if card not in (*hands[0], *hands[1], upcard, top)]
    return {"hands": hands, "discards": [upcard], "stock": [*rest, top]}


def dealt(rules=None, dealer=1, tallies=None, **lying):
    asked = {**own_deal(**lying), **(tallies or {})}
    return gin.ask("deal", rules=rules or {}, dealer=dealer, **asked)["state"]


def holding(hand, rules=None, phase="discard", **fields):
    """A thin state with seat 0 on turn."""
    state = {"rules": rules or {}, "phase": phase, "turn": 0}
    return {**state, "hands": [cards(hand), None], **fields}


def through_the_stock(turns):
    """From `dealt()`: both pass, and then throw away what they draw."""
    drawn = enumerate(own_deal()["stock"][::-1][:turns])
    return PASSES + [move for at, card in drawn for move in (draw(at % 2), discard(at % 2, card))]


def taking_by_turns(turns):
    """From `dealt()`: three cards go round, each taken as soon as it is discarded."""
    spare, top, moves = [["KD"], ["QD"]], "4D", []
    for turn in range(turns):
        seat = turn % 2
        spare[seat].append(top)
        top = spare[seat].pop(0)
        moves += [take(seat), discard(seat, top)]
    return moves


def facts(knockers, others=JUNK, **more):
    return {"hands": [cards(knockers), cards(others)], "knocker": 0, **more}
