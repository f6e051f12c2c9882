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
from cardref.families.realtime.matches import judge_not_over
from cardref.families.realtime.recycling import Recycle, judge_order, new_order
from cardref.games.speed import laws, words
from cardref.games.speed.endings import after_move
from cardref.games.speed.moves import Draw, Flip
from cardref.games.speed.play import fitting, judge_draw, top_card
from cardref.games.speed.rules import SEATS, Refill
from cardref.games.speed.state import Place, SpeedState
from cardref.values import updated

_Check = Callable[[], Violation | None]


def candidates(state: SpeedState) -> tuple[Move, ...]:
    """Usually somebody can play, and then neither move needs to be judged."""
    return () if any(fitting(state, seat) for seat in range(SEATS)) else (Flip(), Recycle())


def judge_flip(state: SpeedState, _: Flip) -> Violation | None:
    def something_to_turn() -> Violation | None:
        if _seat_with_card_to_turn(state) is not None:
            return None
        return laws.NOTHING_TO_TURN.broken()

    return _first_refusal([*_stuck_checks(state), something_to_turn])


def flip(state: SpeedState, _: Flip) -> Step[SpeedState]:
    events: tuple[Event, ...] = ()
    from_stock = []
    for seat in range(SEATS):
        if place := _source(state, seat):
            card = top_of(state.lists(place), seat, place)
            rest = put(state.lists(place), seat, state.cards(place, seat)[:-1])
            piles = put(state.piles, seat, with_cards(state.piles[seat], (card,)))
            if place == "stocks":
                state = updated(state, piles=piles, stocks=rest)
                from_stock.append(seat)
            else:
                state = updated(state, piles=piles, side_piles=rest)
            events += (CardTurned(seat, card),)
    return after_move(state, events, movers=from_stock)


def judge_recycle(state: SpeedState, move: Recycle) -> Violation | None:
    def nothing_to_turn() -> Violation | None:
        if (seat := _seat_with_card_to_turn(state)) is not None:
            return laws.CARDS_LEFT_TO_TURN.broken(seat=seat)
        return None

    if refusal := _first_refusal([*_stuck_checks(state), nothing_to_turn]):
        return refusal
    if move.order is None:
        return None
    return judge_order(move.order, _centre(state), state.unseen(state.rules.cards))


def recycle(state: SpeedState, move: Recycle) -> Step[SpeedState]:
    order = new_order(move, _centre(state), "/state/piles")
    half = (len(order) + 1) // 2
    state = updated(state, piles=((), ()), side_piles=(order[:half], order[half:]))
    return Step(state, (Recycled(),))


def _centre(state: SpeedState) -> Cards:
    return state.cards("piles", 0) + state.cards("piles", 1)


def _source(state: SpeedState, seat: int) -> Place | None:
    """Where the seat's next card to turn lies, if it has one."""
    return next((place for place in state.turned_from if state.cards(place, seat)), None)


def _seat_with_card_to_turn(state: SpeedState) -> int | None:
    # One card settles it, so the lists whose size is hidden are asked last.
    for place, seat in product(state.turned_from, range(SEATS)):
        if state.lists(place)[seat]:
            return seat
    return next((seat for seat in range(SEATS) if _source(state, seat)), None)


def _stuck_checks(state: SpeedState) -> list[_Check]:
    seats = range(SEATS)
    return [
        partial(judge_not_over, state),
        *(partial(_judge_no_play, state, seat, pile) for seat, pile in product(seats, seats)),
        *(partial(_judge_no_draw_due, state, seat) for seat in seats),
    ]


def _judge_no_play(state: SpeedState, seat: int, pile: int) -> Violation | None:
    hand = state.hands[seat]
    if hand == () or (top := top_card(state, pile)) is None:
        return None
    if not state.rules.neighbours[top].isdisjoint(hand or ()):
        # Saying who, or with what, would show a hand.
        return laws.NOT_STUCK.broken("play")
    if has_hidden(hand):
        raise HiddenCards(words.defect(f"/state/hands/{seat}", "hidden_cards.can_play", seat=seat))
    return None


def _judge_no_draw_due(state: SpeedState, seat: int) -> Violation | None:
    if state.rules.refill is not Refill.OPTIONAL and judge_draw(state, Draw(seat)) is None:
        return laws.NOT_STUCK.broken("draw", seat=seat)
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
