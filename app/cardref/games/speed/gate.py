"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardref.engine.errors import Defect, ImpossibleState, MissingInformation
from cardref.engine.position.checks import field_length_defects, where_sent
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.matches import winner_defects
from cardref.games.speed import words
from cardref.games.speed.endings import is_alive, outcome_of, require_counts
from cardref.games.speed.rules import HAND_SIZE, RULEBOOK, SEATS, FlipFrom, Refill
from cardref.games.speed.state import Ending, SpeedState
from cardref.values import updated


def admit(sent: Mapping[str, Any]) -> SpeedState:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = SpeedState.as_sent(sent, rules, outcome=None)
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    checks = (_hand_defects, _pile_defects, _outcome_defects)
    ImpossibleState.raise_if(where_sent(state, checks), "/state")
    return _with_implied_outcome(state) if state.outcome is None else state


def _with_implied_outcome(state: SpeedState) -> SpeedState:
    try:
        outcome = outcome_of(state)
    except MissingInformation:
        return state
    if outcome is None:
        return state
    # Under these rules alone, one flip can have taken the other seat's last card too.
    if state.rules.flip_from is FlipFrom.STOCK and state.rules.refill is Refill.OPTIONAL:
        require_counts(state, range(SEATS))
    return updated(state, outcome=outcome)


def _shape_defects(state: SpeedState) -> Iterator[Defect]:
    places = (SpeedState.hands, SpeedState.stocks, SpeedState.piles, SpeedState.side_piles)
    yield from field_length_defects(state, places, SEATS, "seat")
    yield from state.card_defects(state.rules.cards)
    if state.outcome is not None:
        yield from winner_defects("/outcome/winners", state.outcome.winners, SEATS)


def _hand_defects(state: SpeedState) -> Iterator[Defect]:
    for seat, hand in enumerate(state.hands):
        if hand and len(hand) > HAND_SIZE:
            yield words.defect(
                f"/hands/{seat}", "wrong_card_count.too_many_held", most=HAND_SIZE, found=len(hand)
            )


def _pile_defects(state: SpeedState) -> Iterator[Defect]:
    if () in state.piles and (any(state.piles) or () in state.side_piles):
        yield words.defect(f"/piles/{state.piles.index(())}", "wrong_card_count.empty_pile")


def _outcome_defects(state: SpeedState) -> Iterator[Defect]:
    if state.outcome is not None and (found := _contradiction(state, state.outcome)):
        yield found


def _contradiction(state: SpeedState, outcome: Outcome) -> Defect | None:
    winners, reason = outcome.winners, outcome.reason
    if reason is Ending.CONCEDED and not winners:
        return words.defect("/outcome", "contradicts_cards.conceded_draw")
    if reason is Ending.DEAD_POSITION and winners:
        return words.defect("/outcome", "contradicts_cards.dead_with_winner")
    if reason is Ending.DEAD_POSITION and is_alive(state):
        return words.defect("/outcome", "contradicts_cards.not_dead")
    out = (winners or range(SEATS)) if reason is Ending.OUT_OF_CARDS else ()
    for seat in range(SEATS):
        if seat in out and (state.hands[seat] or state.stocks[seat]):
            return words.defect("/outcome", "contradicts_cards.has_cards", seat=seat)
        if seat not in out and state.is_out_of_cards(seat):
            return words.defect("/outcome", "contradicts_cards.out_of_cards", seat=seat)
    return None
