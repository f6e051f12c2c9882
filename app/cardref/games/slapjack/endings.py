"""What follows a move: who goes out, whose turn it is, and whether the game has ended."""

from collections.abc import Iterable

from cardref.engine.cards.hands import put
from cardref.engine.game import Step
from cardref.engine.moves.events import Conceded, Event
from cardref.engine.moves.kinds import Concede, Move, seat_of
from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.matches import judge_not_over, step_to
from cardref.games.slapjack import laws
from cardref.games.slapjack.events import PlayerOut
from cardref.games.slapjack.rules import Flipping
from cardref.games.slapjack.state import CARDS, Ending, SlapjackState
from cardref.values import updated


def judge_taking_part(state: SlapjackState, move: Move) -> Violation | None:
    if refusal := judge_not_over(state):
        return refusal
    if (seat := seat_of(move)) in state.out:
        return laws.PLAYER_OUT.broken(seat=seat)
    return None


def concede(state: SlapjackState, move: Concede) -> Step[SlapjackState]:
    seat = move.seat
    state = updated(state.with_burnt(state.stack(seat)), stacks=put(state.stacks, seat, ()))
    return after_move(state, (Conceded(seat),), going_out=[seat])


def after_move(
    state: SlapjackState,
    events: tuple[Event, ...],
    going_out: Iterable[int] = (),
    turn_from: int | None = None,
) -> Step[SlapjackState]:
    """The step to a state. The turn goes to the first seat with cards, or else stays."""
    for seat in going_out:
        state, events = updated(state, out=(*state.out, seat)), (*events, PlayerOut(seat))
    outcome, first = outcome_of(state), state.turn if turn_from is None else turn_from
    turn = None
    if state.rules.flip is Flipping.IN_TURN and outcome is None:
        turn = next((seat for seat in state.still_in(first or 0) if state.stack(seat)), None)
    return step_to(updated(state, turn=turn), events, outcome)


def outcome_of(state: SlapjackState) -> Outcome | None:
    left = state.still_in()
    holders = [seat for seat, stack in enumerate(state.if_sent(SlapjackState.stacks, ())) if stack]
    if len(holders) == 1 and len(state.stack(holders[0])) == len(CARDS):
        return Outcome((holders[0],), Ending.ALL_CARDS)
    if len(holders) < 2 and not (state.showing or state.table):
        # Those who are out hold nothing, so the last player's stack need not be counted.
        holders = left if len(left) == 1 else list(filter(state.stack, left))
        if len(holders) == 1:
            return Outcome((holders[0],), Ending.ALL_CARDS)
    return Outcome((left[0],), Ending.LAST_PLAYER) if len(left) == 1 else None
