"""The end of a hand: by its last card, or by a concession."""

from typing import Any

from cardref.engine.game import Step
from cardref.engine.moves.events import Conceded, Event, GameOver, HandOver
from cardref.engine.moves.kinds import Concede
from cardref.engine.moves.verdicts import WRONG_PHASE, Violation
from cardref.games.spades.rules.options import TeamBid
from cardref.games.spades.scoring.endings import conceded_by
from cardref.games.spades.scoring.hands import hands_in, score
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import FrozenDict, updated


def end_hand(state: SpadesState, events: tuple[Event, ...]) -> Step[SpadesState]:
    """The step that the last card makes."""
    result = score(state.rules, hands_in(state), state.tallies)
    events += (HandOver(),)
    if result.outcome is not None:
        events += (GameOver(result.outcome.winners, result.outcome.reason),)
    state = updated(
        state, phase=Phase.OVER, turn=None, outcome=result.outcome, **vars(result.tallies)
    )
    return Step(state, events, ends_hand=True, score=result, row=_row(state))


def _row(state: SpadesState) -> FrozenDict[Any]:
    row: dict[str, Any] = {} if state.bids_itself else {"bids": state.bids}
    row["tricks_won"] = state.tricks_won
    if state.rules.team_bid is TeamBid.SECOND_PARTNER and not state.bids_itself:
        row["dealer"] = state.dealer
    if any(state.blind):
        row["blind"] = state.blind
    if any(state.reneges):
        row["reneges"] = state.reneges
    return FrozenDict(row)


def judge_concession(state: SpadesState, _: Concede) -> Violation | None:
    if state.outcome is None:
        return None
    return WRONG_PHASE.broken("nothing_to_concede")


def concede(state: SpadesState, move: Concede) -> Step[SpadesState]:
    side = state.rules.side_of(move.seat)
    outcome = conceded_by(state.rules, state.tallies, side)
    hand_ends = () if state.phase is Phase.OVER else (HandOver(),)
    events = (Conceded(move.seat), *hand_ends, GameOver(outcome.winners, outcome.reason))
    return Step(
        updated(state, phase=Phase.OVER, turn=None, outcome=outcome), events, ends_hand=True
    )
