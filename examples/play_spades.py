"""Play a whole game of Spades without knowing a rule: Cardref lists the moves, and we pick one."""

import argparse
import json
import random
import sys
from itertools import count
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

# Sides that bid at random are set so often that they never reach 500.
MODEST_BIDS = (2, 3)


def ask(url: str, operation: str, **body: object) -> Json:
    address = f"{url}/v1/spades/{operation}"
    request = Request(address, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        with urlopen(request, timeout=10) as response:
            reply: Json = json.load(response)
    except HTTPError as error:
        sys.exit(f"{address} answered {error.code}: {error.read().decode(errors='replace')}")
    except OSError as error:
        sys.exit(f"Cardref does not answer at {url}: {error}\nStart it with `make run`.")
    return reply


def choose(moves: list[Json], chance: random.Random) -> Json:
    modest = [move for move in moves if move.get("bid") in MODEST_BIDS]
    return chance.choice(modest or moves)


def play_hand(url: str, state: Json, chance: random.Random) -> tuple[Json, Json]:
    """The finished hand's state, and its score."""
    reply = ask(url, "legal-moves", state=state)
    while "score" not in reply:
        reply = ask(url, "apply", state=state, move=choose(reply["legal_moves"], chance))
        state = reply["state"]
    return state, reply["score"]


def play_game(url: str, seed: str | None) -> None:
    chance = random.Random(seed)
    deal: Json = {}
    for hand in count(1):
        if seed is not None:
            deal["seed"] = f"{seed}/{hand}"
        state, score = play_hand(url, ask(url, "deal", **deal)["state"], chance)
        print(f"Hand {hand}")
        for line in score["lines"]:
            print(f"  side {line['side']} {line['points']:+5}  {line['message']}")
        print("  Scores:", " to ".join(map(str, score["scores"])))
        if state["outcome"]:
            print(f"Side {state['outcome']['winners'][0]} wins.")
            return
        deal = {"state": state}  # It carries the scores, the rules and the dealer to the next hand.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000", help="(%(default)s)")
    parser.add_argument("--seed", help="any text; the same seed plays the same game")
    options = parser.parse_args()
    if not options.url.startswith(("http://", "https://")):
        parser.error("the URL must start with http:// or https://")
    play_game(options.url.rstrip("/"), options.seed)


if __name__ == "__main__":
    main()
