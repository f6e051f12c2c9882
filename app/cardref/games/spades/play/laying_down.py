"""The option `lay_down`: the seat on lead takes the tricks that are left."""

from collections.abc import Callable

from cardref.engine.cards.hands import put
from cardref.engine.errors import ImpossibleState
from cardref.engine.game import Action, Step
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.rest import laying_down as shared
from cardref.families.tricks.rest.laying_down import LaidDown, LayDown
from cardref.families.turns.state import judge_phase
from cardref.games.spades import words
from cardref.games.spades.play import first_lead
from cardref.games.spades.play.hand_end import end_hand
from cardref.games.spades.play.tricks import judge_play
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import name_of, updated


def judge(state: SpadesState, move: LayDown) -> Violation | None:
    if refusal := judge_phase(state, Phase.PLAY, move.type):
        return refusal
    return shared.judge_every_trick(state, state.rules.ranking, move.seat, judge_play)


def lay_down(state: SpadesState, move: LayDown) -> Step[SpadesState]:
    seat = move.seat
    state = updated(state, laid_down=seat, tricks_won=_with_the_rest(state, seat))
    return end_hand(state, (LaidDown(seat),))


ACTION = Action(judge, lay_down, only_under="lay_down")


def admit(
    state: SpadesState, seat: int, checked: Callable[[SpadesState], SpadesState]
) -> SpadesState:
    """The gate for a hand that was laid down: the move is taken back, and made again."""
    rules = state.rules
    shared.require_ended(state, seat, rules.players)
    leader = shared.leader_before(state, rules.ranking, first_lead.leader)
    playing = updated(state, phase=Phase.PLAY, turn=leader, trick=(), outcome=None)
    fields = vars(updated(playing, hands_played=state.hands_played - 1)).copy()
    fields.pop(name_of(SpadesState.tricks_won), None)
    before = checked(SpadesState.of(fields))
    shared.require_legal(before, seat, judge)
    due = _with_the_rest(before, seat)
    if state.tricks_counted not in (None, due):
        raise ImpossibleState(
            words.defect("/state/tricks_won", "wrong_trick_count.laid_down", due=due)
        )
    return updated(state, tricks_won=due, spades_broken=before.spades_broken)


def _with_the_rest(state: SpadesState, seat: int) -> tuple[int, ...]:
    won = state.tricks_won
    return put(won, seat, won[seat] + state.rules.tricks - sum(won))
