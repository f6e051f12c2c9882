"""OpenSpiel, the peer, as a team would host it: its state is the list of actions so far."""

import random
from functools import cache
from typing import Any

import pyspiel

# With its settings for a table like that of our default rules.
GAMES = {
    "spades": "spades",
    "skat": "skat",
    "hearts": "hearts",
    "euchre": "euchre",
    "oh-hell": "oh_hell(players=4,num_tricks_fixed=10)",
    "gin-rummy": "gin_rummy",
}


def restored(game: str, history: list[int]) -> Any:
    """The position after actions that are trusted, which is also how OpenSpiel loads a state."""
    state = _game(game).new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def with_chance(state: Any, seed: str) -> Any:
    """After the deal, or the draw from the stock, that it waits for."""
    if state.is_chance_node():
        dice = random.Random(seed)
        while state.is_chance_node():
            state.apply_action(dice.choice(state.legal_actions()))
    return state


def hand(game: str, seed: str, most: int) -> list[tuple[list[int], int]]:
    """Each move of a random hand, after the history that it is made on."""
    state, dice = with_chance(restored(game, []), seed), random.Random(seed)
    turns: list[tuple[list[int], int]] = []
    while not state.is_terminal() and len(turns) < most:
        # The first action is mostly a pass, and a hand that all pass is none to measure.
        turns.append(
            (state.history(), dice.choice(state.legal_actions()[1:] or state.legal_actions()))
        )
        state.apply_action(turns[-1][1])
        with_chance(state, seed)
    return turns


def table(game: str, state: Any) -> dict[str, Any]:
    """What a host needs after a move: the state to store, and each seat's view and moves."""
    observes = _game(game).get_type().provides_observation_string
    seen = state.observation_string if observes else state.information_state_string
    views = [
        {"seen": seen(seat), "legal_actions": state.legal_actions(seat)}
        for seat in range(_game(game).num_players())
    ]
    return {"history": state.history(), "views": views, "score": state.returns()}


@cache
def _game(name: str) -> Any:
    return pyspiel.load_game(GAMES[name])
