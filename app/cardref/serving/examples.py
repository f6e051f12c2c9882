"""The contract's examples, taken from a seeded game so that they always work."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.referee import Referee
from cardref.families.turns.suggesting import TurnGame, suggested
from cardref.schema.writing import plain
from cardref.serving.operation import Body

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
        **(_of_a_whole_hand(referee, moves) if "score-hand" not in own else {}),
        **own,
    }
    return {name: plain(example) for name, example in examples.items()}


def _of_a_whole_hand(referee: Referee[Any], opening: Sequence[Move]) -> dict[str, Body]:
    *_, (state, _, move) = example_turns(referee)
    row: Body = referee.apply(state, move).row or {}
    deals = [{**_DEAL, "moves": opening}]
    return {"score-hand": row, "score-game": {"sheet": [row]}, "verify": {"deals": deals}}


def example_turns(referee: Referee[Any]) -> Iterator[tuple[Any, Sequence[Move], Move]]:
    """Each position, its legal moves, and the one that is made."""
    game, state = referee.game, referee.deal(**_DEAL).state
    while legal := referee.legal_moves(state).legal_moves:
        # Bids are listed from the lowest. This picks one that a player might make.
        move = legal[0 if len(legal) > _MANY_MOVES else len(legal) // 4]
        if isinstance(game, TurnGame) and "score-hand" not in game.examples:
            move = suggested(game, state, seat_of(move) or 0) or move
        yield state, legal, move
        state = referee.apply(state, move).state
