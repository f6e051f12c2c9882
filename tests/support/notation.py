"""Cards, moves and states as the tests of several games write them."""

RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
RECYCLE = {"type": "recycle"}


def cards(text):
    """A list of cards from "AS 4H". None stays a list of unknown size."""
    return None if text is None else text.split()


def play(seat, card):
    """A card played to a trick."""
    return {"type": "play", "seat": seat, "card": card}


def concede(seat):
    return {"type": "concede", "seat": seat}


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}
