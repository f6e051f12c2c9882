"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from cardref.core.checks import deck_defects, lengths_defects, where_sent
from cardref.core.errors import Defect, ImpossibleState, MissingInformation
from cardref.core.matches import winner_defects
from cardref.games.speed.endings import out_of_cards
from cardref.games.speed.rules import HAND_SIZE, RULEBOOK, SEATS
from cardref.games.speed.state import PLACES, State


def admit(sent: Mapping[str, Any]) -> State:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = State.of({"outcome": None, **sent, "rules": rules})
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    story = (_hand_defects, _pile_defects, _outcome_defects)
    ImpossibleState.raise_if(where_sent(state, story), "/state")
    # An outcome that the cards imply need not be sent.
    with suppress(MissingInformation):
        if state.outcome is None and (outcome := out_of_cards(state)):
            return state.but(outcome=outcome)
    return state


def _shape_defects(state: State) -> Iterator[Defect]:
    yield from lengths_defects(state, PLACES, SEATS, "seat")
    yield from deck_defects(state.card_lists(), state.rules.cards)
    if state.outcome is not None:
        yield from winner_defects("/outcome/winners", state.outcome.winners, SEATS)


def _hand_defects(state: State) -> Iterator[Defect]:
    for seat, hand in enumerate(state.hands):
        if hand and len(hand) > HAND_SIZE:
            message = f"A hand holds at most {HAND_SIZE} cards, not {len(hand)}."
            yield Defect(f"/hands/{seat}", "wrong_card_count", message)


def _pile_defects(state: State) -> Iterator[Defect]:
    if () in state.piles and (any(state.piles) or () in state.side_piles):
        message = "A centre pile is empty only just after a recycle, which empties both."
        yield Defect(f"/piles/{state.piles.index(())}", "wrong_card_count", message)


def _outcome_defects(state: State) -> Iterator[Defect]:
    outcome = state.outcome
    if outcome is None:
        return
    if outcome.reason != "out_of_cards":
        fits = len(outcome.winners) == (outcome.reason == "conceded") and not out_of_cards(state)
    else:
        done = outcome.winners or range(SEATS)
        fits = not any(state.hands[seat] or state.stocks[seat] for seat in done)
    if not fits:
        yield Defect("/outcome", "contradicts_cards", "This position does not have that outcome.")
