"""Real states with something changed, as a caller's bug would leave them."""

import copy
import random
from typing import Any

from cardref.testing.client import Json
from cardref.testing.playouts import CARD


def damaged(state: Json, other: Json, dice: random.Random) -> Json:
    """`state` with a few faults, some of them pieces of `other`, a state from the same hand."""
    state = copy.deepcopy(state)
    for _ in range(dice.choice([1, 1, 2, 3])):
        name = dice.choice([name for name in state if name != "rules"])
        roll = dice.random()
        if roll < 0.2:
            del state[name]
        elif roll < 0.45:
            state[name] = copy.deepcopy(other[name])
        else:
            state[name] = _changed(state[name], dice)
    return state


def _changed(value: Any, dice: random.Random) -> Any:
    match value:
        case bool():
            return not value
        case int():
            return dice.choice([None, 0, value + 1, max(0, value - 1), 7])
        case None:
            return dice.choice([0, 1, 18, []])
        case str() if CARD.fullmatch(value):
            return dice.choice(["??", "??", "AS", "2C", "X1"])
        case dict() if value:
            name = dice.choice(list(value))
            return {**value, name: _changed(value[name], dice)}
        case list() if value:
            at = dice.randrange(len(value))
            changed = [*value[:at], _changed(value[at], dice), *value[at + 1 :]]
            return dice.choice(
                [changed] * 5 + [None, [], value[:-1], value[::-1], value + value[:1]]
            )
    return value
