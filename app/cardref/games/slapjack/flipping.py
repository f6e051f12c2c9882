"""Turning cards onto the table, and recycling it once it holds them all."""

from cardref.engine.cards.hands import deal_round, put, top_of
from cardref.engine.game import Step
from cardref.engine.moves.events import CardTurned, Recycled
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.realtime.matches import judge_not_over
from cardref.families.realtime.recycling import Recycle, judge_order, new_order
from cardref.games.slapjack import laws
from cardref.games.slapjack.endings import after_move, judge_taking_part
from cardref.games.slapjack.moves import Flip, Slap
from cardref.games.slapjack.rules import Flipping, ReEntry
from cardref.games.slapjack.slapping import judge_flips, judge_slap, wins_the_table
from cardref.games.slapjack.state import CARDS, SlapjackState, is_jack
from cardref.values import updated


def judge_flip(state: SlapjackState, move: Flip) -> Violation | None:
    return _judge_turning(state, move) or _judge_covering(state)


def _judge_turning(state: SlapjackState, move: Flip) -> Violation | None:
    if refusal := judge_taking_part(state, move) or judge_flips(state, move.flips):
        return refusal
    if state.rules.flip is Flipping.TOGETHER:
        if move.seat is not None:
            return laws.FLIP_HAS_NO_SEAT.broken(seat=move.seat)
        if _anyone_has_cards(state):
            return None
    elif state.turn is not None:
        if move.seat is None:
            return laws.FLIP_NEEDS_SEAT.broken(turn=state.turn)
        return judge_turn(state.turn, move.seat)
    return laws.NOTHING_TO_TURN.broken()


def _judge_covering(state: SlapjackState) -> Violation | None:
    """Whoever has a card to turn may also slap, so a jack that stops the play can be taken."""
    if state.rules.jack_stops_play:
        for card in state.showing:
            if is_jack(card) and wins_the_table(state, card):
                return laws.JACK_SHOWING.broken(card=card)
    return None


def flip(state: SlapjackState, move: Flip) -> Step[SlapjackState]:
    seats = [move.seat] if move.seat is not None else list(filter(state.stack, state.still_in()))
    cards = tuple(top_of(state.stacks, seat, "stacks") for seat in seats)
    stacks = state.stacks
    for seat in seats:
        stacks = put(stacks, seat, state.stack(seat)[:-1])
    after = updated(
        state,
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
    return after_move(
        after, tuple(map(CardTurned, seats, cards)), going_out, turn_from=seats[-1] + 1
    )


def judge_recycle(state: SlapjackState, move: Recycle) -> Violation | None:
    if refusal := judge_not_over(state):
        return refusal
    # It is no seat's turn once all are empty, so a turn makes the stacks needless here.
    if state.if_sent(SlapjackState.turn) is not None or _anyone_has_cards(state):
        return laws.NOT_STUCK.broken("flip")
    for card in state.showing:
        if any(judge_slap(state, Slap(seat, card)) is None for seat in state.still_in()):
            return laws.NOT_STUCK.broken("slap", card=card)
    if move.order is None:
        return None
    middle = state.table + state.showing
    return judge_order(move.order, middle, CARDS.difference(middle))


def recycle(state: SlapjackState, move: Recycle) -> Step[SlapjackState]:
    order, seats = new_order(move, state.table + state.showing, "/state/table"), state.still_in()
    for seat, cards in zip(seats, deal_round(order, len(seats), first=0), strict=True):
        state = state.with_under_stack(seat, cards)
    return after_move(state.with_empty_table(), (Recycled(),), turn_from=seats[0])


def _anyone_has_cards(state: SlapjackState) -> bool:
    return any(state.stacks) or any(map(state.stack, state.still_in()))
