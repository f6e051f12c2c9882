"""Positions and moves of Euchre, written briefly. Seat 3 deals, and the nine of hearts is up."""

from tests.support.client import Referee
from tests.support.notation import play

euchre = Referee("euchre")

DEFEND = {"defend_alone": True}
STUCK = {"stick_the_dealer": True}
UNSEEN = ["??"] * 5


def cards(text):
    """`9TC JS` is the nine and the ten of clubs, and the jack of spades."""
    return [rank + word[-1] for word in text.split() for rank in word[:-1]]


# With hearts as trumps, seat 0 takes every trick. TH, JC and JS are left for the kitty.
HANDS = [cards(hand) for hand in ("JQKAH JD", "9TQKAC", "9TQKAD", "9TQKAS")]


def dealt(rules=None, **more):
    body = {"dealer": 3, "hands": HANDS, "upcard": "9H", **more}
    return euchre.ask("deal", rules=rules or {}, **body)["state"]


def pass_(seat):
    return {"type": "pass", "seat": seat}


def passes(count, dealer=3):
    return [pass_((dealer + 1 + at) % 4) for at in range(count)]


def call(seat, suit="hearts", alone=False):
    return {"type": "call", "seat": seat, "suit": suit, "alone": alone}


def discard(card, seat=3):
    return {"type": "discard", "seat": seat, "card": card}


def defend_alone(seat):
    return {"type": "defend_alone", "seat": seat}


def passed(count, rules=None):
    return euchre.after(dealt(rules), *passes(count))


def ordered(maker=0, alone=False, rules=None):
    """Just after a call in the first round."""
    return euchre.after(dealt(rules), *passes(maker), call(maker, alone=alone))


def made(maker=0, alone=False, rules=None):
    """Hearts are trumps, and the dealer has put his nine of spades away if he had to."""
    state = ordered(maker, alone, rules)
    return euchre.after(state, discard("9S")) if state["phase"] == "discard" else state


def holding(hand, trick="", trump="hearts", **fields):
    """A thin state: seat 0 is to play."""
    state = {"phase": "play", "turn": 0, "trump": trump, "trick": cards(trick)}
    return {**state, "hands": [cards(hand), None, None, None], **fields}


def played_out(state, choose=lambda moves: moves[0]):
    """The last reply of the hand, and the moves."""
    answer, moves = {"state": state, "legal_moves": euchre.legal_moves(state)}, []
    while answer["legal_moves"]:
        moves.append(choose(answer["legal_moves"]))
        answer = euchre.ask("apply", state=answer["state"], move=moves[-1])
    return answer, moves


FIRST_TRICK = [play(0, "JH"), play(1, "9C"), play(2, "9D"), play(3, "9H")]
