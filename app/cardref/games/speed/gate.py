"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardref.engine.errors import Defect, ImpossibleState, MissingInformation
from cardref.engine.position.checks import field_length_defects, where_sent
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.matches import winner_defects
from cardref.games.speed.endings import is_alive, outcome_of, require_counts
from cardref.games.speed.rules import HAND_SIZE, RULEBOOK, SEATS, FlipFrom, Refill
from cardref.games.speed.state import PLACES, State


def admit(sent: Mapping[str, Any]) -> State:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = State.of({"outcome": None, **sent, "rules": rules})
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    story = (_hand_defects, _pile_defects, _outcome_defects)
    ImpossibleState.raise_if(where_sent(state, story), "/state")
    return _with_implied_outcome(state) if state.outcome is None else state


def _with_implied_outcome(state: State) -> State:
    try:
        outcome = outcome_of(state)
    except MissingInformation:
        return state
    if outcome is None:
        return state
    # Under these rules alone, one flip can have taken the other seat's last card too.
    if state.rules.flip_from is FlipFrom.STOCK and state.rules.refill is Refill.OPTIONAL:
        require_counts(state, range(SEATS))
    return state.but(outcome=outcome)


def _shape_defects(state: State) -> Iterator[Defect]:
    yield from field_length_defects(state, PLACES, SEATS, "seat")
    yield from state.card_defects(state.rules.cards)
    if state.outcome is not None:
        yield from winner_defects("/outcome/winners", state.outcome.winners, SEATS)


def _hand_defects(state: State) -> Iterator[Defect]:
    for seat, hand in enumerate(state.hands):
        if hand and len(hand) > HAND_SIZE:
            message = f"A hand holds at most {HAND_SIZE} cards, not {len(hand)}."
            yield Defect(f"/hands/{seat}", "wrong_card_count", message)


def _pile_defects(state: State) -> Iterator[Defect]:
    if () in state.piles and (any(state.piles) or () in state.side_piles):
        message = (
            "A centre pile is empty only just after a recycle, when both are empty and both side "
            "piles have cards. Send null for a pile that you do not know."
        )
        yield Defect(f"/piles/{state.piles.index(())}", "wrong_card_count", message)


def _outcome_defects(state: State) -> Iterator[Defect]:
    if state.outcome is not None and (why := _contradiction(state, state.outcome)):
        yield Defect("/outcome", "contradicts_cards", why)


def _contradiction(state: State, outcome: Outcome) -> str | None:
    winners, reason = outcome.winners, outcome.reason
    if reason == "conceded" and not winners:
        return "A conceded game has a winner."
    if reason == "dead_position" and winners:
        return "A dead position is a draw, so it has no winner."
    if reason == "dead_position" and is_alive(state):
        return "The position is not dead: a card can be drawn, or can yet be played."
    out = (winners or range(SEATS)) if reason == "out_of_cards" else ()
    for seat in range(SEATS):
        if seat in out and (state.hands[seat] or state.stocks[seat]):
            return f"Seat {seat} still has cards."
        if seat not in out and state.is_out_of_cards(seat):
            return f"Seat {seat} is out of cards, which gives the game another outcome."
    return None
