"""Turning cards onto the table, and recycling it once it holds them all."""

from cardref.engine.cards.hands import deal_round, put, top_of
from cardref.engine.game import Step
from cardref.engine.moves.events import CardTurned, Recycled
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.realtime.matches import judge_going
from cardref.families.realtime.recycling import Recycle, judge_order, new_order
from cardref.games.slapjack import laws
from cardref.games.slapjack.endings import judge_taking_part, settled
from cardref.games.slapjack.moves import Flip, Slap
from cardref.games.slapjack.rules import Flipping, ReEntry
from cardref.games.slapjack.slapping import judge_flips, judge_slap
from cardref.games.slapjack.state import CARDS, State


def judge_flip(state: State, move: Flip) -> Violation | None:
    if refusal := judge_taking_part(state, move) or judge_flips(state, move.flips):
        return refusal
    if state.rules.flip is Flipping.TOGETHER:
        if move.seat is not None:
            return laws.FLIP_HAS_NO_SEAT.broken(f"Seat {move.seat} does not turn a card alone.")
        if _anyone_has_cards(state):
            return None
    elif state.turn is not None:
        if move.seat is None:
            return laws.FLIP_NEEDS_SEAT.broken(f"It is for seat {state.turn} alone to turn a card.")
        return judge_turn(state.turn, move.seat)
    return laws.NOTHING_TO_TURN.broken("Every card is on the table.")


def flip(state: State, move: Flip) -> Step[State]:
    seats = [move.seat] if move.seat is not None else list(filter(state.stack, state.still_in()))
    cards = tuple(top_of(state.stacks, seat, "stacks") for seat in seats)
    stacks = state.stacks
    for seat in seats:
        stacks = put(stacks, seat, state.stack(seat)[:-1])
    after = state.but(
        stacks=stacks,
        table=state.table + state.showing,
        showing=cards,
        turned_by=tuple(seats),
        flips=state.flips + 1,
    )
    # Those who were empty while the jack showed have had their chance, unless nobody is left
    # with cards to play on with.
    missed = state.rules.re_entry is ReEntry.NEXT_JACK and state.shows_jack
    going_out = state.empty_seats() if missed and _anyone_has_cards(after) else []
    return settled(after, tuple(map(CardTurned, seats, cards)), going_out, turn_from=seats[-1] + 1)


def judge_recycle(state: State, move: Recycle) -> Violation | None:
    if refusal := judge_going(state):
        return refusal
    # It is no seat's turn once all are empty, so a turn makes the stacks needless here.
    if state.if_sent("turn") is not None or _anyone_has_cards(state):
        return laws.NOT_STUCK.broken("There are cards left to turn.")
    for card in state.showing:
        if any(judge_slap(state, Slap(seat, card)) is None for seat in state.still_in()):
            return laws.NOT_STUCK.broken(f"{card} can be slapped.")
    if move.order is None:
        return None
    middle = state.table + state.showing
    return judge_order(move.order, middle, CARDS.difference(middle))


def recycle(state: State, move: Recycle) -> Step[State]:
    order, seats = new_order(move, state.table + state.showing, "/state/table"), state.still_in()
    for seat, cards in zip(seats, deal_round(order, len(seats), first=0), strict=True):
        state = state.given(seat, cards)
    return settled(state.cleared(), (Recycled(),), turn_from=seats[0])


def _anyone_has_cards(state: State) -> bool:
    return any(state.stacks) or any(map(state.stack, state.still_in()))
