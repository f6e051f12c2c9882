"""How a finished hand ended, read from its state, so that it can be ruled on again."""

from cardref.engine.game import Step
from cardref.families.tricks.ranking import disproved_void
from cardref.families.tricks.rest.laying_down import LayDown
from cardref.games.skat.deck import SEATS, TRICKS
from cardref.games.skat.play import calls, hand_end, laying_down, tricks
from cardref.games.skat.state import Phase, SkatState


def ending(state: SkatState) -> Step[SkatState] | None:
    if state.phase is not Phase.OVER:
        return None
    if state.is_passed_in:
        return _unscored(state)
    if state.laid_down is not None:
        return laying_down.lay_down(state, LayDown(state.laid_down))
    if (seat := calls.conceding_seat(state)) is not None:
        return hand_end.forfeited(state, seat, len(state.past_tricks), ())
    if hand_end.is_played_out(state):
        return hand_end.played_out(state, ())
    return _by_a_foul(state)


def _by_a_foul(state: SkatState) -> Step[SkatState]:
    """The last card on the table was the foul. Hands of unknown size may hide who led it."""
    due = (state.trick_by_history.leader + len(state.trick) - 1) % SEATS
    is_lead, steps = len(state.trick) == 1, []
    for seat in _possible_leaders(state) if is_lead else [due]:
        void = disproved_void(
            state.ranking, state.history, state.ring(SEATS), seat, state.trick[-1]
        )
        if void or not is_lead or seat != due:
            steps.append(tricks.fouled(state, seat, void))
    return steps[0] if len({step.score for step in steps}) == 1 else _unscored(state)


def _possible_leaders(state: SkatState) -> list[int]:
    """Whoever has led is a card short."""
    hands, unplayed = list(enumerate(state.hands)), TRICKS - len(state.past_tricks)
    short = [seat for seat, hand in hands if hand is not None and len(hand) < unplayed]
    return short or [seat for seat, hand in hands if hand is None]


def _unscored(state: SkatState) -> Step[SkatState]:
    return Step(state, (), ends_hand=True)
