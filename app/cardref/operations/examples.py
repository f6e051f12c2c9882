"""The contract's examples, taken from a seeded game so that they always work."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from cardref.engine.moves.kinds import Move
from cardref.engine.referee import Referee
from cardref.operations.operation import Body
from cardref.schema.writing import plain

_DEAL: Body = {"seed": "example"}
_OPENING_MOVES = 6
_MANY_MOVES = 20


def examples_for(referee: Referee[Any], own: Mapping[str, Body]) -> dict[str, Any]:
    """A request for each operation; the game's `own` take precedence."""
    states, _, moves = zip(*islice(example_turns(referee), _OPENING_MOVES), strict=True)
    state, move = states[-1], moves[-1]
    examples: dict[str, Body] = {
        "deal": _DEAL,
        "legal-moves": {"state": state},
        "validate": {"state": state, "move": move},
        "apply": {"state": state, "move": move},
        "replay": {"state": states[0], "moves": moves},
        "view": {"state": state, "seat": 0},
        **own,
    }
    return {name: plain(example) for name, example in examples.items()}


def example_turns(referee: Referee[Any]) -> Iterator[tuple[Any, Sequence[Move], Move]]:
    """Each position, its legal moves, and the one that is made."""
    state = referee.deal(**_DEAL).state
    while legal := referee.legal_moves(state).legal_moves:
        # Bids are listed from the lowest. This picks one that a player might make.
        move = legal[0 if len(legal) > _MANY_MOVES else len(legal) // 4]
        yield state, legal, move
        state = referee.apply(state, move).state
