"""States and moves for the tests.

Cards by seat or pile are written "7H QS | 2C", each list from the bottom up; "-" is null.
"""

from tests.support.client import Referee

speed = Referee("speed")

FLIP = {"type": "flip"}
# Full hands, in which no card goes on a queen, a king or an ace.
STUCK = "4C 4D 5C 5D 6C | 7C 7D 8C 8D 9C"


def lists(text):
    return [None if part.strip() == "-" else part.split() for part in text.split("|")]


def position(hands, piles="KC | KD", stocks="|", side_piles="|", **rules):
    """A state with every field. It lists only the cards that matter."""
    places = {"hands": hands, "stocks": stocks, "piles": piles, "side_piles": side_piles}
    return {"rules": rules, **{name: lists(text) for name, text in places.items()}, "outcome": None}


def only(state, *fields):
    return {name: state[name] for name in ("rules", *fields)}


def play(seat, card, pile=0, on=None):
    return {"type": "play", "seat": seat, "card": card, "pile": pile} | ({"on": on} if on else {})


def draw(seat):
    return {"type": "draw", "seat": seat}


def won(seat, reason="out_of_cards"):
    return {"winners": [seat], "reason": reason}


def drawn(reason):
    return {"winners": [], "reason": reason}


def applied(state, move, **asked):
    return speed.ask("apply", state=state, move=move, **asked)
