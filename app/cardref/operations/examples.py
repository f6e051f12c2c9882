"""The contract's examples, taken from a seeded game so that they always work."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Any

from cardref.engine import referee
from cardref.engine.game import Game
from cardref.engine.listing import list_moves
from cardref.engine.moves.kinds import Move, seat_of
from cardref.families.realtime.races import Attempt, RacingGame, Status, race
from cardref.schema.description import Body, GameDescription
from cardref.schema.writing import plain

_DEAL = {"seed": "example"}
_OPENING_MOVES = 6
_MANY_MOVES = 20


def examples_for(description: GameDescription) -> dict[str, Any]:
    """A request for each operation; the game's own examples take precedence."""
    states, _, moves = zip(*islice(_turns(description.game), _OPENING_MOVES), strict=True)
    state, move = states[-1], moves[-1]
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


def race_example(game: RacingGame[Any]) -> Any:
    """The first moment at which one player can beat another to a move."""
    for state, legal, _ in _turns(game):
        for slower, faster in combinations(legal, 2):
            attempts = [Attempt(180, slower), Attempt(120, faster)]
            rivals = seat_of(slower) != seat_of(faster)
            if rivals and race(game, state, attempts).results[0].status is Status.BEATEN:
                return plain({"state": state, "attempts": attempts})
    raise LookupError(f"the example game of {game.title} has no race")


def _turns(game: Game[Any]) -> Iterator[tuple[Any, Sequence[Move], Move]]:
    """Each position, its legal moves, and the one that is made."""
    state = referee.deal(game, _DEAL)[0]
    while legal := list_moves(game, state).legal_moves:
        # Bids are listed from the lowest. This picks one that a player might make.
        move = legal[0 if len(legal) > _MANY_MOVES else len(legal) // 4]
        yield state, legal, move
        state = referee.apply(game, state, move).step.state
