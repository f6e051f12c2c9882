"""The lists of moves: a game's candidates, as far as its judge accepts them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

from cardref.engine.errors import HiddenCards, MissingInformation
from cardref.engine.game import Game
from cardref.engine.moves.kinds import Alike, Move
from cardref.engine.moves.verdicts import Violation
from cardref.engine.position.card_state import S
from cardref.engine.replies import MoveLists

M = TypeVar("M", bound=Move)


def list_moves(game: Game[S], state: S, seat: int | None = None) -> MoveLists[Any]:
    """One seat's moves, or everyone's, leaving out what only hidden cards could tell."""
    return MoveLists.of(lists_of(game, state, seat))


def lists_of(game: Game[S], state: S, seat: int | None = None) -> dict[str, Any]:
    legal = _accepted(
        game, state, game.candidates, game.movers(state) if seat is None else (seat,), HiddenCards
    )
    if game.table_candidates:
        legal += _by_the_table(game, state, HiddenCards)
    optional = _open_to_all(game, state) if seat is None else None
    if optional is None:
        seats = _seats(game, state, seat)
        optional = _accepted(game, state, game.optional_candidates, seats, MissingInformation)
    return {"legal_moves": legal, "optional_moves": optional}


def legal_for(game: Game[S], state: S, seat: int) -> tuple[Move, ...]:
    return _accepted(game, state, game.candidates, (seat,), HiddenCards)


def list_moves_in_full(game: Game[S], state: S, seat: int) -> MoveLists[Any]:
    """One seat's moves, for a caller who asked for just those and must not get only some."""
    for _ in game.candidates(state, seat):
        pass  # raises if the seat's own hidden cards hide any
    return list_moves(game, state, seat)


def alternatives(game: Game[S], state: S, seat: int | None) -> tuple[Move, ...]:
    """The legal moves to show beside a refusal, which a thin state must not turn into an error.

    They go to the mover, so they are listed from his view; from a spectator's, if he has no seat.
    """
    try:
        seen = game.thin_view(state, seat)
    except MissingInformation:
        return ()
    moves = _accepted(game, seen, game.candidates, _seats(game, seen, seat), MissingInformation)
    return moves + _by_the_table(game, seen, MissingInformation)


def passed_by(
    judge: Callable[[S, M], Violation | None], state: S, candidates: Iterable[M | Alike]
) -> list[M]:
    """The legal ones among candidates of one kind, for a game's rules of thumb."""
    groups = (
        cast("Sequence[M]", each) if isinstance(each, Alike) else (each,) for each in candidates
    )
    return [move for group in groups if judge(state, group[0]) is None for move in group]


def _seats(game: Game[S], state: S, seat: int | None) -> Iterable[int]:
    return range(game.seats(state.rules)) if seat is None else (seat,)


def _open_to_all(game: Game[S], state: S) -> tuple[Move, ...] | None:
    try:
        if (alike := game.open_to_all(state)) is None:
            return None
        return tuple(alike) if alike and game.judge(state, alike[0]) is None else ()
    except MissingInformation:
        return ()


def _by_the_table(game: Game[S], state: S, undecided: type[MissingInformation]) -> tuple[Move, ...]:
    """Its own moves are asked for once, as if it were a seat."""
    if (candidates := game.table_candidates) is None:
        return ()
    return _accepted(game, state, lambda *_: candidates(state), [0], undecided)


def _accepted(
    game: Game[S],
    state: S,
    candidates: Callable[[S, int], Iterable[Move | Alike]],
    seats: Iterable[int],
    undecided: type[MissingInformation],
) -> tuple[Move, ...]:
    """What is `undecided` is left out, be it one move or the rest of a seat's."""
    moves: list[Move] = []
    judge = game.judge
    for seat in seats:
        try:
            for move in candidates(state, seat):
                try:
                    if isinstance(move, Alike):
                        if judge(state, move[0]) is None:
                            moves += move
                    elif judge(state, move) is None:
                        moves.append(move)
                except undecided:
                    continue
        except undecided:
            continue
    return tuple(moves)
