"""Which of many moves are worth playing out."""

from collections.abc import Sequence

from cardref.engine.moves.kinds import Move, Play

_FEW = 6


def near(usual: Move, legal: Sequence[Move], most: int = _FEW) -> list[Move]:
    """Every card; of other moves, one of each type and those most like the usual one."""
    if len(legal) <= most or isinstance(usual, Play):
        return list(legal)
    nearest = sorted(legal, key=lambda move: _distance(move, usual))
    of_each_type = {type(move): move for move in reversed(legal) if type(move) is not type(usual)}
    return [*nearest[:most], *of_each_type.values()]


def _distance(move: Move, usual: Move) -> float:
    if type(move) is not type(usual):
        return 99
    return sum(map(_apart, vars(move).values(), vars(usual).values()))


def _apart(value: object, usual: object) -> float:
    if isinstance(value, int) and isinstance(usual, int):
        return abs(value - usual)
    if isinstance(value, tuple) and isinstance(usual, tuple):
        return len(set(value) ^ set(usual))
    return 2 * (value != usual)
