"""The contract's examples, taken from a seeded game so that they always work."""

from typing import Any

from cardref.api.description import Body, GameDescription
from cardref.api.wire import plain
from cardref.core import referee
from cardref.core.listing import list_moves
from cardref.core.moves import Move

_DEAL = {"seed": "example"}
_OPENING_MOVES = 6


def examples_for(description: GameDescription) -> dict[str, Any]:
    """A request for each operation; the game's own examples take precedence."""
    game = description.game
    states = [referee.deal(game, _DEAL)[0]]
    moves: list[Move] = []
    while len(moves) < _OPENING_MOVES and (legal := list_moves(game, states[-1]).legal_moves):
        moves.append(legal[len(legal) // 4])
        states.append(referee.apply(game, states[-1], moves[-1]).step.state)
    state, move = states[-2], moves[-1]
    examples: dict[str, Body] = {
        "deal": _DEAL,
        "legal-moves": {"state": state},
        "validate": {"state": state, "move": move},
        "apply": {"state": state, "move": move},
        "replay": {"state": states[0], "moves": moves},
        "view": {"state": state, "seat": 0},
        **description.examples,
    }
    return {name: plain(example) for name, example in examples.items()}
