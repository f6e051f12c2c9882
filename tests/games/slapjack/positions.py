"""States and moves for the tests. Every pile is written from the bottom to the top."""

from tests.support.client import Referee
from tests.support.notation import cards

slapjack = Referee("slapjack")

IN_TURN = {"flip": "in_turn"}
PATTERNS = {**IN_TURN, "slap_on": ["jack", "double", "sandwich"]}


def piles(*texts):
    return [cards(text) for text in texts]


def flip(seat=None, **fields):
    return {"type": "flip", **({} if seat is None else {"seat": seat}), **fields}


def slap(seat, card, **fields):
    return {"type": "slap", "seat": seat, "card": card, **fields}


def won(seat, reason):
    return {"winners": [seat], "reason": reason}


def position(*stacks, table="", showing="", by=None, turn=None, flips=0, burnt=0, out=(), **rules):
    """A whole state. Unless `by` says otherwise, seats 0, 1... turned the showing cards."""
    return {
        "rules": {"players": len(stacks), **rules},
        "turn": turn,
        "stacks": piles(*stacks),
        "table": cards(table),
        "showing": cards(showing),
        "turned_by": list(range(len(cards(showing)))) if by is None else by,
        "flips": flips,
        "burnt": burnt,
        "out": list(out),
        "outcome": None,
    }


def fouled(state, move):
    """The penalty's code for a move that must be a false slap, and the state after it."""
    reply = slapjack.ask("apply", state=state, move=move)
    assert (reply["legal"], reply["applied"]) == (False, True)
    assert reply["violation"]["code"] == "false_slap"
    return reply["violation"]["penalty"]["code"], reply["state"]


def refused(state, move):
    """The violation's code for a move that must cost and change nothing."""
    reply = slapjack.ask("apply", state=state, move=move)
    assert (reply["legal"], reply["applied"], reply["events"]) == (False, False, [])
    assert reply["state"] == state
    assert "penalty" not in reply["violation"]
    return reply["violation"]["code"]
