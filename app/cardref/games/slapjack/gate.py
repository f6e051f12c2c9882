"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardref.engine.errors import Defect, ImpossibleState, MissingInformation
from cardref.engine.position.checks import (
    field_length_defects,
    length_defects,
    seat_defects,
    seat_list_defects,
    tally_defects,
    where_sent,
)
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.matches import winner_defects
from cardref.games.slapjack import words
from cardref.games.slapjack.endings import outcome_of
from cardref.games.slapjack.rules import RULEBOOK, Flipping
from cardref.games.slapjack.state import CARDS, Ending, SlapjackState
from cardref.values import updated


def admit(sent: Mapping[str, Any]) -> SlapjackState:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = SlapjackState.as_sent(sent, rules, flips=0, burnt=0, out=(), outcome=None)
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    if rules.flip is Flipping.TOGETHER:
        state = updated(state, turn=None)
    checks = (_showing_defects, _burnt_defects, _out_defects, _outcome_defects)
    ImpossibleState.raise_if(where_sent(state, checks), "/state")
    if state.outcome is None and (outcome := _implied_outcome(state)):
        state = updated(state, outcome=outcome, turn=None)
    ImpossibleState.raise_if(where_sent(state, [_turn_defects]), "/state")
    return state


def _implied_outcome(state: SlapjackState) -> Outcome | None:
    try:
        return outcome_of(state)
    except MissingInformation:
        # A game is taken to be going, unless it is plainly over and only the reason is open.
        if len(state.still_in()) == 1:
            raise
        return None


def _shape_defects(state: SlapjackState) -> Iterator[Defect]:
    players = state.rules.players
    yield from field_length_defects(state, [SlapjackState.stacks], players, "seat")
    yield from state.card_defects(CARDS)
    yield from seat_defects("/turn", state.if_sent(SlapjackState.turn), players)
    yield from seat_list_defects("/turned_by", state.if_sent(SlapjackState.turned_by, ()), players)
    yield from seat_list_defects("/out", state.out, players)
    yield from tally_defects("/flips", state.flips)
    if state.outcome is not None:
        yield from winner_defects("/outcome/winners", state.outcome.winners, players)


def _showing_defects(state: SlapjackState) -> Iterator[Defect]:
    most = state.rules.players if state.rules.flip is Flipping.TOGETHER else 1
    if len(state.showing) > most:
        yield words.defect(
            "/showing", "wrong_card_count.showing", most=most, found=len(state.showing)
        )
    yield from length_defects("/turned_by", state.turned_by, len(state.showing), "showing")


def _burnt_defects(state: SlapjackState) -> Iterator[Defect]:
    if state.burnt > len(state.table):
        yield words.defect(
            "/burnt", "wrong_card_count.burnt", most=len(state.table), found=state.burnt
        )


def _out_defects(state: SlapjackState) -> Iterator[Defect]:
    if not state.still_in():
        yield words.defect("/out", "nobody_left")
    for seat in state.out:
        if state.stacks[seat]:
            yield words.defect(f"/stacks/{seat}", "player_out", seat=seat)
    if all(stack == () for stack in state.stacks) and not (state.showing or state.table):
        yield words.defect("/stacks", "wrong_card_count.none")


def _outcome_defects(state: SlapjackState) -> Iterator[Defect]:
    if state.outcome is not None and not _may_have_ended(state, state.outcome):
        yield words.defect("/outcome", "contradicts_cards.outcome")


def _may_have_ended(state: SlapjackState, outcome: Outcome) -> bool:
    """Whether the outcome fits all that was sent, however little that is."""
    if not outcome.winners or outcome.winners[0] in state.out:
        return False
    winner = outcome.winners[0]
    if any(
        stack
        for seat, stack in enumerate(state.if_sent(SlapjackState.stacks, ()))
        if seat != winner
    ):
        return False
    in_the_middle = state.if_sent(SlapjackState.showing, ()) + state.if_sent(
        SlapjackState.table, ()
    )
    if outcome.reason is Ending.ALL_CARDS and in_the_middle:
        return False
    if outcome.reason is Ending.LAST_PLAYER and len(state.still_in()) > 1:
        return False
    return outcome_of(state) == outcome


def _turn_defects(state: SlapjackState) -> Iterator[Defect]:
    if state.outcome is not None or state.rules.flip is Flipping.TOGETHER:
        return
    if state.turn is None:
        if any(state.stacks):
            yield words.defect("/turn", "wrong_turn.nobody")
    elif state.turn in state.out or state.stacks[state.turn] == ():
        yield words.defect("/turn", "wrong_turn.no_cards", seat=state.turn)
