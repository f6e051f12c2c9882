"""The longest games that `verify` takes."""

from functools import cache

import cardref
from cardref import limits

# Each of these characters has six in a reply.
LONG_NAMES = [letter + "\x01" * (limits.NAME_LENGTH - 1) for letter in "abcd"]
ENDLESS = {"target": 100_000, "losing_score": 0, "renege": "set"}


@cache
def spades_full_of_reneges():
    """Every seat that can fails to follow suit, which is a foul and stops nothing."""
    spades, deals = cardref.referee("spades"), []
    dealt_from = {"rules": ENDLESS}
    for index in range(limits.REPLAY_MOVES // 56):
        state, moves = spades.deal(**dealt_from, seed=str(index)).state, []
        while state.phase != "over":
            move = {"type": "bid", "seat": state.turn, "bid": 3}
            if state.phase == "play":
                led = state.trick[0][1] if state.trick else "S"
                card = min(state.hands[state.turn], key=lambda card, led=led: card[1] == led)
                move = {"type": "play", "seat": state.turn, "card": card}
            state = spades.apply(state=state, move=move).state
            moves.append(move)
        deals.append({"seed": str(index), "moves": moves})
        dealt_from = {"state": state}
    return {"rules": ENDLESS, "deals": deals}


@cache
def spades_by_the_computer():
    """Each move must be suggested again to be checked."""
    spades, deals = cardref.referee("spades"), []
    dealt_from = {"rules": ENDLESS}
    for index in range(limits.REPLAY_MOVES // 56):
        state, moves = spades.deal(**dealt_from, seed=str(index)).state, []
        while state.phase != "over":
            moves.append(spades.suggest(state=state, seat=state.turn).move)
            state = spades.apply(state=state, move=moves[-1]).state
        deals.append({"seed": str(index), "moves": cardref.to_json(moves)})
        dealt_from = {"state": state}
    # Blind seats look first, so there may be a few more moves than 56 a hand.
    while sum(len(deal["moves"]) for deal in deals) > limits.REPLAY_MOVES:
        deals.pop()
    return {"rules": ENDLESS, "computer_seats": [0, 1, 2, 3], "deals": deals}


def skat_passed_in():
    passes = [
        [{"type": "pass", "seat": (dealer + n) % 3} for n in (2, 3, 1)] for dealer in range(3)
    ]
    claimed = {"points": 1, "totals": [1, 1, 1]}
    deals = [{"seed": "a", "moves": passes[n % 3], "claimed": claimed} for n in range(limits.DEALS)]
    return {"dealer": 0, "deals": deals}
