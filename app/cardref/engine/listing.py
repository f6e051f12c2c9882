"""The lists of moves: a game's candidates, as far as its judge accepts them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cardref.engine.errors import HiddenCards, MissingInformation
from cardref.engine.game import Game
from cardref.engine.moves.kinds import Move
from cardref.engine.position.snapshot import S


@dataclass(frozen=True)
class Moves:
    """What can be done in a position."""

    legal_moves: list[Move]
    optional_moves: list[Move]


def list_moves(game: Game[S], state: S, seat: int | None = None) -> Moves:
    """One seat's moves, or everyone's, leaving out what only hidden cards could tell."""
    seats = _seats(game, state, seat)
    return Moves(_legal(game, state, seats, HiddenCards), _optional(game, state, seats))


def list_moves_in_full(game: Game[S], state: S, seat: int) -> Moves:
    """One seat's moves, for a caller who asked for just those and must not get only some."""
    for _ in game.candidates(state, seat):
        pass  # raises if the seat's own hidden cards hide any
    return list_moves(game, state, seat)


def alternatives(game: Game[S], state: S, seat: int | None) -> list[Move]:
    """The legal moves to show beside a refusal, which a thin state must not turn into an error."""
    return _legal(game, state, _seats(game, state, seat), MissingInformation)


def _seats(game: Game[S], state: S, seat: int | None) -> Iterable[int]:
    return range(game.seats(state)) if seat is None else (seat,)


def _legal(
    game: Game[S], state: S, seats: Iterable[int], undecided: type[MissingInformation]
) -> list[Move]:
    moves = _accepted(game, state, game.candidates, seats, undecided)
    # The table's own moves are asked for once, as if it were a seat.
    return moves + _accepted(game, state, lambda *_: game.table_candidates(state), [0], undecided)


def _optional(game: Game[S], state: S, seats: Iterable[int]) -> list[Move]:
    return _accepted(game, state, game.optional_candidates, seats, MissingInformation)


def _accepted(
    game: Game[S],
    state: S,
    candidates: Callable[[S, int], Iterable[Move]],
    seats: Iterable[int],
    undecided: type[MissingInformation],
) -> list[Move]:
    """What is `undecided` is left out, be it one move or the rest of a seat's."""
    moves, actions = [], game.actions
    for seat in seats:
        try:
            for move in candidates(state, seat):
                try:
                    if actions[type(move)].judge(state, move) is None:
                        moves.append(move)
                except undecided:
                    continue
        except undecided:
            continue
    return moves
