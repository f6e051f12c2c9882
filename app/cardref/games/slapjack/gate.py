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
from cardref.english import counted
from cardref.families.realtime.matches import winner_defects
from cardref.games.slapjack.endings import outcome_of
from cardref.games.slapjack.rules import RULEBOOK, Flipping
from cardref.games.slapjack.state import CARDS, State

_DEFAULTS = {"flips": 0, "burnt": 0, "out": (), "outcome": None}


def admit(sent: Mapping[str, Any]) -> State:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = State.of({**_DEFAULTS, **sent, "rules": rules})
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    if rules.flip is Flipping.TOGETHER:
        state = state.but(turn=None)
    story = (_showing_defects, _burnt_defects, _out_defects, _outcome_defects)
    ImpossibleState.raise_if(where_sent(state, story), "/state")
    if state.outcome is None and (outcome := _implied_outcome(state)):
        state = state.but(outcome=outcome, turn=None)
    ImpossibleState.raise_if(where_sent(state, [_turn_defects]), "/state")
    return state


def _implied_outcome(state: State) -> Outcome | None:
    try:
        return outcome_of(state)
    except MissingInformation:
        # A game is taken to be going, unless it is plainly over and only the reason is open.
        if len(state.still_in()) == 1:
            raise
        return None


def _shape_defects(state: State) -> Iterator[Defect]:
    players = state.rules.players
    yield from field_length_defects(state, ["stacks"], players, "seat")
    yield from state.card_defects(CARDS)
    yield from seat_defects("/turn", state.if_sent("turn"), players)
    yield from seat_list_defects("/turned_by", state.if_sent("turned_by", ()), players)
    yield from seat_list_defects("/out", state.out, players)
    yield from tally_defects("/flips", state.flips)
    if state.outcome is not None:
        yield from winner_defects("/outcome/winners", state.outcome.winners, players)


def _showing_defects(state: State) -> Iterator[Defect]:
    most = state.rules.players if state.rules.flip is Flipping.TOGETHER else 1
    if len(state.showing) > most:
        message = f"A flip shows at most {counted(most, 'card')}, not {len(state.showing)}."
        yield Defect("/showing", "wrong_card_count", message)
    yield from length_defects("/turned_by", state.turned_by, len(state.showing), "showing card")


def _burnt_defects(state: State) -> Iterator[Defect]:
    if state.burnt > len(state.table):
        message = f"Burnt cards lie under the table, which has {counted(len(state.table), 'card')}."
        yield Defect("/burnt", "wrong_card_count", message)


def _out_defects(state: State) -> Iterator[Defect]:
    if not state.still_in():
        yield Defect("/out", "nobody_left", "The last player left in has won, and is not out.")
    for seat in state.out:
        if state.stacks[seat]:
            yield Defect(f"/stacks/{seat}", "player_out", f"Seat {seat} is out, so has no cards.")
    if all(stack == () for stack in state.stacks) and not (state.showing or state.table):
        yield Defect("/stacks", "wrong_card_count", "There is no card anywhere.")


def _outcome_defects(state: State) -> Iterator[Defect]:
    if state.outcome is not None and not _may_have_ended(state, state.outcome):
        yield Defect("/outcome", "contradicts_cards", "This position does not have that outcome.")


def _may_have_ended(state: State, outcome: Outcome) -> bool:
    """Whether the outcome fits all that was sent, however little that is."""
    if not outcome.winners or outcome.winners[0] in state.out:
        return False
    winner = outcome.winners[0]
    if any(stack for seat, stack in enumerate(state.if_sent("stacks", ())) if seat != winner):
        return False
    if outcome.reason == "all_cards" and (state.if_sent("showing") or state.if_sent("table")):
        return False
    if outcome.reason == "last_player" and len(state.still_in()) > 1:
        return False
    return outcome_of(state) == outcome


def _turn_defects(state: State) -> Iterator[Defect]:
    if state.outcome is not None or state.rules.flip is Flipping.TOGETHER:
        return
    if state.turn is None:
        if any(state.stacks):
            yield Defect("/turn", "wrong_turn", "While anyone has cards, it is some seat's turn.")
    elif state.turn in state.out or state.stacks[state.turn] == ():
        yield Defect(
            "/turn", "wrong_turn", f"The turn skips seat {state.turn}, which has no cards."
        )
