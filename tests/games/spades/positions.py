"""States and moves for the tests. Seat 3 deals unless a test says otherwise, so seat 0 starts."""

from tests.support.client import Referee
from tests.support.notation import RANKS, cards, play

spades = Referee("spades")

JOKERS = {"top_trumps": ["X1", "X2", "2D", "2S"], "removed_cards": ["2C", "2H"]}


def suit(letter):
    return " ".join(rank + letter for rank in RANKS)


def bid(seat, call):
    return {"type": "bid", "seat": seat, "bid": call}


def look(seat):
    return {"type": "look", "seat": seat}


def pass_cards(seat, text=""):
    return {"type": "pass_cards", "seat": seat, "cards": cards(text)}


def plays(leader, text, seats=4):
    """The cards of one trick, played clockwise."""
    return [play((leader + place) % seats, card) for place, card in enumerate(cards(text))]


def dealt(*hands, dealer=3, scores=None, **rules):
    """A new hand: shuffled, or these cards, whose number is then the `hand_size`."""
    asked = {"hands": [cards(hand) for hand in hands]} if hands else {"seed": "positions"}
    if any(hands):
        rules = {"hand_size": len(cards(next(filter(None, hands)))), **rules}
    if scores:
        asked["scores"] = scores
    return spades.ask("deal", rules=rules, dealer=dealer, **asked)["state"]


def after_bids(state, *calls):
    """The state after these bids, each made by the seat whose turn it is."""
    for call in calls:
        state = spades.after(state, bid(state["turn"], call))
    return state


def in_play(*hands, **options):
    """A new hand in which every seat has bid 1."""
    state = dealt(*hands, **options)
    return after_bids(state, *[1] * len(state["hands"]))


def holding(hand, trick="", rules=None, **fields):
    """A partial state: seat 0 is to play, and nothing is known of the other hands."""
    return {
        "rules": rules or {},
        "phase": "play",
        "turn": 0,
        "hands": [cards(hand), None, None, None],
        "trick": cards(trick),
        **fields,
    }


def listed(state, field, **asked):
    """One field of each legal move, such as its `card` or its `bid`."""
    return [move[field] for move in spades.legal_moves(state, **asked)]
