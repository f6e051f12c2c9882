"""The same hands for OpenSpiel, the peer. It has Spades and the card play of Skat."""

import random
from functools import cache
from typing import Any

import pyspiel

from benchmarks.positions import Hand
from cardref.schema.writing import plain

GAMES = ("spades", "skat")
_SPADES_CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
_SKAT_ACTIONS = [*(r + s for s in "DHSC" for r in "789QKTAJ"), "pass", "diamonds", "hearts"]
# Who gets each card of a Skat deal; 3 is the skat.
_SKAT_RECEIVERS = "00011122233000011112222000111222"


def actions(hand: Hand) -> tuple[list[int], list[int]]:
    """The deal, and the moves. OpenSpiel's seat 0 is the dealer's left."""
    start, played = plain(hand.states[0]), plain(hand.moves)
    seats, first = len(start["hands"]), start["dealer"] + 1
    hands = [start["hands"][(first + seat) % seats] for seat in range(seats)]
    if hand.game.name == "spades":
        deal = [_SPADES_CARDS.index(card) for cards in zip(*hands, strict=True) for card in cards]
        return deal, [
            52 + move["bid"] if "bid" in move else _SPADES_CARDS.index(move["card"])
            for move in played
        ]
    receivers = [*hands, start["skat"]]
    cards = [receivers[int(receiver)].pop() for receiver in _SKAT_RECEIVERS]
    discard = next(move for move in played if move["type"] == "discard")
    choices = ["pass"] * ((discard["seat"] - first) % seats) + ["hearts", *discard["cards"]]
    choices += (move["card"] for move in played if move["type"] == "play")
    return list(map(_SKAT_ACTIONS.index, cards)), list(map(_SKAT_ACTIONS.index, choices))


def replay(game: str, deal: list[int], moves: list[int]) -> tuple[Any, int]:
    """The position, and how many moves were not among the legal actions. The deal is trusted.

    Those moves are applied all the same, since OpenSpiel wrongly never lets spades break.
    """
    state, refused = restored(game, deal), 0
    for move in moves:
        refused += move not in state.legal_actions()
        state.apply_action(move)
    return state, refused


def restored(game: str, history: list[int]) -> Any:
    """The position after actions that are trusted, which is also how OpenSpiel loads a state."""
    state = _game(game).new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def dealt(game: str, seed: str) -> Any:
    state, dice = restored(game, []), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(dice.choice(state.legal_actions()))
    return state


def table(game: str, state: Any) -> dict[str, Any]:
    """What a host needs after a move: the state to store, and each seat's view and moves."""
    views = [
        {"seen": state.observation_string(seat), "legal_actions": state.legal_actions(seat)}
        for seat in range(_game(game).num_players())
    ]
    return {"history": state.history(), "views": views, "score": state.returns()}


_game = cache(pyspiel.load_game)
