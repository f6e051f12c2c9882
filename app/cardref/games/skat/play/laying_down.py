"""The option `lay_down`: the seat on lead takes the tricks that are left, or a null none."""

from collections.abc import Callable

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.cards.notation import Cards
from cardref.engine.errors import HiddenCards, ImpossibleState
from cardref.engine.game import Action, Step
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.rest import laying_down as shared
from cardref.families.tricks.rest.laying_down import REST_NOT_CERTAIN, LaidDown, LayDown
from cardref.families.turns.state import judge_phase
from cardref.games.skat import words
from cardref.games.skat.deck import SEATS
from cardref.games.skat.play import hand_end
from cardref.games.skat.play.tricks import judge_play
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def judge(state: SkatState, move: LayDown) -> Violation | None:
    if refusal := judge_phase(state, Phase.PLAY, move.type):
        return refusal
    if state.is_ramsch:
        return REST_NOT_CERTAIN.in_words(words.topic).broken("ramsch")
    if not state.declared_game.is_null:
        return shared.judge_every_trick(state, state.ranking, move.seat, judge_play, _discards)
    if move.seat != state.declarer:
        return REST_NOT_CERTAIN.in_words(words.topic).broken("null_defender", seat=move.seat)
    return shared.judge_no_trick(state, state.ranking, move.seat, _discards)


def lay_down(state: SkatState, move: LayDown) -> Step[SkatState]:
    state, said = updated(state, laid_down=move.seat), (LaidDown(move.seat),)
    if move.seat == state.declarer and not state.declared_game.is_null:
        return hand_end.rest_to_the_declarer(state, said)
    # Only the declarer's tricks are counted, and he gets no more.
    return hand_end.played_out(state, said)


ACTION = Action(judge, lay_down, only_under="lay_down")


def admit(state: SkatState, seat: int, checked: Callable[[SkatState], SkatState]) -> SkatState:
    """The gate for a hand that was laid down: the move is taken back, and judged again."""
    shared.require_ended(state, seat, SEATS)
    if state.contract is None:
        key = "out_of_phase.barred_no_contract"
        raise ImpossibleState(
            words.defect("/state/laid_down", key, field="laid_down", phase=Phase.OVER)
        )
    leader = shared.leader_before(state, state.ranking, lambda state: state.forehand)
    before = checked(updated(state, phase=Phase.PLAY, turn=leader, trick=()))
    shared.require_legal(before, seat, judge)
    return state


def _discards(state: SkatState, seat: int) -> Cards:
    if not state.picked_up or seat != state.declarer:
        return ()
    if has_hidden(state.skat):
        raise HiddenCards(words.defect("/state/skat", "hidden_cards.hand", seat=seat))
    return known(state.skat)
