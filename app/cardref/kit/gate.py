"""The checks on a state that every game for points has."""

from collections.abc import Iterator
from typing import Any

from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect, defect
from cardref.engine.position.checks import seat_list_defects
from cardref.kit import shapes
from cardref.kit.table import Table


def table_defects(state: Table, tallies_type: type) -> Iterator[Defect]:
    rules, sent = state.rules, vars(state)
    found = [*shapes.shape_defects(type(state), sent, rules)]
    yield from found
    yield from shapes.tallies_defects(tallies_type, sent)
    # Which cards are only mentioned may hang on a seat or a list.
    if not found:
        yield from state.card_defects(rules.cards)
        for name in state.mentions:
            yield from _strangers(f"/{name}", sent.get(name), rules.cards)
    if state.outcome is not None:
        winners = state.outcome.winners
        if any(side >= rules.sides for side in winners):
            yield defect("/outcome/winners", "no_such_side", sides=rules.sides)
        else:
            yield from seat_list_defects("/outcome/winners", winners, rules.sides)


def _strangers(pointer: str, cards: Any, deck: frozenset[Card]) -> Iterator[Defect]:
    """A card that is only mentioned may be so more than once, but it is one of the deck."""
    if isinstance(cards, tuple):
        for at, each in enumerate(cards):
            yield from _strangers(f"{pointer}/{at}", each, deck)
    elif cards not in (None, HIDDEN) and cards not in deck:
        yield defect(pointer, "not_in_deck", card=cards)


def ending_defects(state: Table) -> Iterator[Defect]:
    if state.outcome is not None and state.phase != "over":
        yield defect("/outcome", "out_of_phase.early_outcome")
    elif state.outcome is None and state.phase == "over" and not state.is_played_out:
        yield defect("/phase", "out_of_phase.unfinished")


def holder_defects(state: Table) -> Iterator[Defect]:
    """A card that is known to have gone to one seat is in no other's hand."""
    for card, holder in state.holders():
        for seat, hand in enumerate(state.hands):
            if seat != holder and card != HIDDEN and hand and card in hand:
                pointer = f"/hands/{seat}/{hand.index(card)}"
                yield defect(pointer, "wrong_holder", card=card, due=holder, found=seat)


def turn_defects(state: Table, due: int) -> Iterator[Defect]:
    """For a game's `checks`: it is this seat's turn."""
    if state.if_sent(Table.turn) not in (None, due):
        yield defect("/turn", "wrong_turn.due", due=due)


def unset_defects(state: Table, *fields: Any) -> Iterator[Defect]:
    """For a game's `checks`: in this phase the fields, given as `State.trump`, hold nothing."""
    for name in state.sent_among(*fields):
        if not _is_unset(vars(state)[name]):
            yield defect(f"/{name}", "out_of_phase.barred", field=name, phase=state.phase)


def set_defects(state: Table, *fields: Any) -> Iterator[Defect]:
    """For a game's `checks`: in this phase the fields hold something."""
    for name in state.sent_among(*fields):
        if _is_unset(vars(state)[name]):
            yield defect(f"/{name}", "out_of_phase.unset", field=name, phase=state.phase)


def _is_unset(value: object) -> bool:
    """Seat 0 is something."""
    return value is None or value is False or value == ()
