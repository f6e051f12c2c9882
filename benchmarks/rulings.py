"""A request to each game of turns, through the Flask application in process."""

from collections.abc import Iterator
from random import Random
from typing import Any

import cardref
from benchmarks.in_process import microseconds, posting
from benchmarks.report import Target, print_table
from benchmarks.strength.cost import GAMES
from cardref.operations.registry import served
from cardref.registry import game_named
from cardref.schema.writing import encode

_RULINGS = ("validate", "legal-moves", "apply")
# The knocker can meld in runs or in sets, and the other can lay off on either.
_DEAREST_GIN = [
    ["3C", "4C", "5C", "3D", "4D", "5D", "3H", "4H", "5H", "AS"],
    ["AC", "2C", "6C", "2D", "6D", "2H", "6H", "3S", "4S", "5S"],
]


def measure() -> Iterator[Target]:
    costs = {game: _costs(game) for game in GAMES}
    rows = ([game, *(f"{each:.0f}" for each in own.values())] for game, own in costs.items())
    print_table("A request in process, µs", ["Game", *(f"`{n}`" for n in costs["spades"])], rows)
    over = {f"{g} {n}": costs[g][n] / costs["spades"][n] for g in GAMES[2:] for n in _RULINGS}
    yield Target("A ruling in a game on the kit, over one in Spades", over, at_most=1)
    yield Target(
        "Gin Rummy's `score-hand`, rich in lay-offs, in ms", {"gin-rummy": _gin() / 1000}, at_most=2
    )


def _costs(game: str) -> dict[str, float]:
    """The mean over five positions, spread through a hand that the stand-ins play."""
    referee: Any = cardref.referee(game)
    reply, turns = referee.deal(seed="example"), []
    while reply.legal_moves:
        move = referee.suggest(state=reply.state, seat=reply.legal_moves[0].seat).move
        turns.append({"state": reply.state, "move": move})
        reply = referee.apply(**turns[-1])
    asked = [turns[len(turns) * at // 6] for at in range(1, 6)]
    bodies = {
        "validate": asked,
        "legal-moves": [{"state": each["state"]} for each in asked],
        "apply": asked,
        "score-hand": [served(game_named(game)).examples["score-hand"]],
    }
    return {
        name: sum(_cost(game, name, body) for body in own) / len(own)
        for name, own in bodies.items()
    }


def _cost(game: str, operation: str, body: object) -> float:
    return microseconds(posting(f"/v1/{game}/{operation}", encode(body)), runs=12, each=10)


def _gin() -> float:
    """With the hands in ever new orders, or the answer would be remembered."""
    score_hand, dice = cardref.referee("gin-rummy").score_hand, Random(0)
    hands = [[dice.sample(hand, len(hand)) for hand in _DEAREST_GIN] for _ in range(100)]
    return microseconds(lambda: score_hand(knocker=0, hands=hands.pop()), runs=10, each=10)
