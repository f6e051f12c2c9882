"""Positions and moves of Oh Hell, written briefly. The last seat deals."""

from tests.support.client import Referee

oh_hell = Referee("oh-hell")


def cards(text):
    """`23C QS` is the two and the three of clubs, and the queen of spades."""
    return [rank + word[-1] for word in text.split() for rank in word[:-1]]


# With hearts as trumps, seat 0 takes the first trick and seat 1 the other two.
HANDS = [cards(hand) for hand in ("2AC 2D", "3C KAH", "4C 34D", "5C 23S")]
THREE_CARDS = 7


def dealt(rules=None, **more):
    body = {"dealer": 3, "hands": HANDS, "upcard": "2H", "hands_played": THREE_CARDS, **more}
    return oh_hell.ask("deal", rules=rules or {}, **body)["state"]


def seeded(number, **rules):
    dealer = rules.get("players", 4) - 1
    return oh_hell.ask("deal", rules=rules, seed="s", dealer=dealer, hands_played=number)["state"]


def bid(seat, tricks):
    return {"type": "bid", "seat": seat, "bid": tricks}


def having_bid(*bids, state=None):
    return oh_hell.after(state or dealt(), *(bid(seat, each) for seat, each in enumerate(bids)))


def plays(leader, text):
    """One trick, or its beginning."""
    return [
        {"type": "play", "seat": (leader + at) % 4, "card": card}
        for at, card in enumerate(cards(text))
    ]


TRICKS = plays(0, "A345C") + plays(0, "2D KH 3D 2S") + plays(1, "AH 4D 3S 2C")


def holding(hand, trick="", trump="hearts", **fields):
    """A thin state: seat 0 is to play."""
    state = {"phase": "play", "turn": 0, "trump": trump, "trick": cards(trick)}
    return {**state, "hands": [cards(hand), None, None, None], **fields}
