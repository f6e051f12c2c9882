"""When neither player can go on: the flip, and the recycle once there is nothing to turn."""

from collections.abc import Callable, Iterable
from functools import partial

from cardref.core.cards import Cards
from cardref.core.errors import HiddenCards, MissingInformation
from cardref.core.events import CardTurned, Event, Recycled
from cardref.core.game import Step
from cardref.core.hands import has_hidden, put, top_of, with_cards
from cardref.core.matches import judge_going
from cardref.core.recycling import Recycle, judge_order, new_order
from cardref.core.verdicts import Violation
from cardref.games.speed import laws
from cardref.games.speed.endings import settled
from cardref.games.speed.moves import Draw, Flip
from cardref.games.speed.play import judge_draw, top_card
from cardref.games.speed.rules import SEATS, FlipFrom, Refill
from cardref.games.speed.state import State

_Check = Callable[[], Violation | None]


def judge_flip(state: State, _: Flip) -> Violation | None:
    def something_to_turn() -> Violation | None:
        if any(_source(state, seat) for seat in range(SEATS)):
            return None
        return laws.NOTHING_TO_TURN.broken("Neither player has a card to turn.")

    return _first_refusal([*_stuck_checks(state), something_to_turn])


def flip(state: State, _: Flip) -> Step[State]:
    events: tuple[Event, ...] = ()
    for seat in range(SEATS):
        if place := _source(state, seat):
            lists = getattr(state, place)
            card = top_of(lists[seat], f"/state/{place}/{seat}")
            piles = put(state.piles, seat, with_cards(state.piles[seat], (card,)))
            state = state.but(piles=piles, **{place: put(lists, seat, lists[seat][:-1])})
            events += (CardTurned(seat, card),)
    return settled(state, events, movers=range(SEATS))


def judge_recycle(state: State, move: Recycle) -> Violation | None:
    def nothing_to_turn(seat: int) -> Violation | None:
        if _source(state, seat):
            return laws.CARDS_LEFT_TO_TURN.broken(f"Seat {seat} has a card to turn.")
        return None

    checks = _stuck_checks(state)
    checks += (partial(nothing_to_turn, seat) for seat in range(SEATS))
    if refusal := _first_refusal(checks):
        return refusal
    return None if move.order is None else judge_order(move.order, _centre(state), state.unseen())


def recycle(state: State, move: Recycle) -> Step[State]:
    order = new_order(move, _centre(state), "/state/piles")
    half = (len(order) + 1) // 2
    return Step(state.but(piles=((), ()), side_piles=(order[:half], order[half:])), (Recycled(),))


def _centre(state: State) -> Cards:
    return state.cards("piles", 0) + state.cards("piles", 1)


def _source(state: State, seat: int) -> str | None:
    """Where the seat's next card to turn lies, if it has one."""
    places = ["stocks"] * (state.rules.flip_from is FlipFrom.STOCK) + ["side_piles"]
    return next((place for place in places if state.cards(place, seat)), None)


def _stuck_checks(state: State) -> list[_Check]:
    checks = (_judge_no_play, _judge_no_draw_due)
    by_seat = (partial(check, state, seat) for check in checks for seat in range(SEATS))
    return [partial(judge_going, state), *by_seat]


def _judge_no_play(state: State, seat: int) -> Violation | None:
    hand, neighbours = state.hands[seat], state.rules.neighbours
    for top in filter(None, (top_card(state, pile) for pile in range(SEATS))):
        # Saying who, or with what, would show a hand.
        if not neighbours[top].isdisjoint(hand or ()):
            return laws.NOT_STUCK.broken("A card can still be played.")
    if has_hidden(hand) and any(state.piles):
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
