"""Play a whole game of Spades without knowing a rule: Cardref lists the moves, and we pick one."""

import random
from itertools import count

from common import Json, ask, url_and_seed

# Sides that bid at random are set so often that they never reach 500.
MODEST_BIDS = (2, 3)


def choose(moves: list[Json], chance: random.Random) -> Json:
    modest = [move for move in moves if move.get("bid") in MODEST_BIDS]
    return chance.choice(modest or moves)


def play_hand(url: str, state: Json, chance: random.Random) -> tuple[Json, Json]:
    """The finished hand's state, and its score."""
    reply = ask(url, "spades/legal-moves", state=state)
    while "score" not in reply:
        reply = ask(url, "spades/apply", state=state, move=choose(reply["legal_moves"], chance))
        state = reply["state"]
    return state, reply["score"]


def play_game(url: str, seed: str | None) -> None:
    chance = random.Random(seed)
    deal: Json = {}
    for hand in count(1):
        if seed is not None:
            deal["seed"] = f"{seed}/{hand}"
        state, score = play_hand(url, ask(url, "spades/deal", **deal)["state"], chance)
        print(f"Hand {hand}")
        for line in score["lines"]:
            print(f"  side {line['side']} {line['points']:+5}  {line['message']}")
        print("  Scores:", " to ".join(map(str, score["scores"])))
        if state["outcome"]:
            print(f"Side {state['outcome']['winners'][0]} wins.")
            return
        deal = {"state": state}  # It carries the scores, the rules and the dealer to the next hand.


if __name__ == "__main__":
    play_game(*url_and_seed(__doc__))
