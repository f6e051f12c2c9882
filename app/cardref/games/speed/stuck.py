"""When neither player can go on: the flip, and the recycle once there is nothing to turn."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from cardref.engine.cards.hands import has_hidden, put, top_of, with_cards
from cardref.engine.cards.notation import Cards
from cardref.engine.errors import HiddenCards, MissingInformation
from cardref.engine.game import Step
from cardref.engine.moves.events import CardTurned, Event, Recycled
from cardref.engine.moves.kinds import Move
from cardref.engine.moves.verdicts import Violation
from cardref.families.realtime.matches import judge_going
from cardref.families.realtime.recycling import Recycle, judge_order, new_order
from cardref.games.speed import laws
from cardref.games.speed.endings import settled
from cardref.games.speed.moves import Draw, Flip
from cardref.games.speed.play import fitting, judge_draw, top_card
from cardref.games.speed.rules import SEATS, Refill
from cardref.games.speed.state import State

_Check = Callable[[], Violation | None]


def candidates(state: State) -> tuple[Move, ...]:
    """Mostly somebody can plainly play, and then neither move needs a hearing."""
    return () if any(fitting(state, seat) for seat in range(SEATS)) else (Flip(), Recycle())


def judge_flip(state: State, _: Flip) -> Violation | None:
    def something_to_turn() -> Violation | None:
        if _seat_with_card_to_turn(state) is not None:
            return None
        return laws.NOTHING_TO_TURN.broken("Neither player has a card to turn.")

    return _first_refusal([*_stuck_checks(state), something_to_turn])


def flip(state: State, _: Flip) -> Step[State]:
    events: tuple[Event, ...] = ()
    from_stock = []
    for seat in range(SEATS):
        if place := _source(state, seat):
            lists = getattr(state, place)
            card = top_of(lists, seat, place)
            piles = put(state.piles, seat, with_cards(state.piles[seat], (card,)))
            state = state.but(piles=piles, **{place: put(lists, seat, lists[seat][:-1])})
            events += (CardTurned(seat, card),)
            if place == "stocks":
                from_stock.append(seat)
    return settled(state, events, movers=from_stock)


def judge_recycle(state: State, move: Recycle) -> Violation | None:
    def nothing_to_turn() -> Violation | None:
        if (seat := _seat_with_card_to_turn(state)) is not None:
            return laws.CARDS_LEFT_TO_TURN.broken(f"Seat {seat} has a card to turn.")
        return None

    if refusal := _first_refusal([*_stuck_checks(state), nothing_to_turn]):
        return refusal
    if move.order is None:
        return None
    return judge_order(move.order, _centre(state), state.unseen(state.rules.cards))


def recycle(state: State, move: Recycle) -> Step[State]:
    order = new_order(move, _centre(state), "/state/piles")
    half = (len(order) + 1) // 2
    return Step(state.but(piles=((), ()), side_piles=(order[:half], order[half:])), (Recycled(),))


def _centre(state: State) -> Cards:
    return state.cards("piles", 0) + state.cards("piles", 1)


def _source(state: State, seat: int) -> str | None:
    """Where the seat's next card to turn lies, if it has one."""
    return next((place for place in state.rules.turned_from if state.cards(place, seat)), None)


def _seat_with_card_to_turn(state: State) -> int | None:
    # One card settles it, so the lists whose size is hidden are asked last.
    for place, seat in product(state.rules.turned_from, range(SEATS)):
        if getattr(state, place)[seat]:
            return seat
    return next((seat for seat in range(SEATS) if _source(state, seat)), None)


def _stuck_checks(state: State) -> list[_Check]:
    seats = range(SEATS)
    return [
        partial(judge_going, state),
        *(partial(_judge_no_play, state, seat, pile) for seat, pile in product(seats, seats)),
        *(partial(_judge_no_draw_due, state, seat) for seat in seats),
    ]


def _judge_no_play(state: State, seat: int, pile: int) -> Violation | None:
    hand = state.hands[seat]
    if hand == () or (top := top_card(state, pile)) is None:
        return None
    if not state.rules.neighbours[top].isdisjoint(hand or ()):
        # Saying who, or with what, would show a hand.
        return laws.NOT_STUCK.broken("A card can still be played.")
    if has_hidden(hand):
        message = f"Whether seat {seat} can still play depends on its hidden cards."
        raise HiddenCards.among(f"/state/hands/{seat}", message)
    return None


def _judge_no_draw_due(state: State, seat: int) -> Violation | None:
    if state.rules.refill is not Refill.OPTIONAL and judge_draw(state, Draw(seat)) is None:
        return laws.NOT_STUCK.broken(f"Seat {seat} has to draw first.")
    return None


def _first_refusal(checks: Iterable[_Check]) -> Violation | None:
    """One certain reason refuses a move, whatever is not known about the others."""
    undecided = None
    for check in checks:
        try:
            if refusal := check():
                return refusal
        except MissingInformation as error:
            undecided = undecided or error
    if undecided:
        raise undecided
    return None
