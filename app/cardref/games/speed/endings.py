"""How a game of Speed ends."""

from collections.abc import Iterable

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.cards.notation import Card
from cardref.engine.errors import HiddenCards
from cardref.engine.game import Step
from cardref.engine.moves.events import Conceded, Event
from cardref.engine.moves.kinds import Concede
from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.matches import judge_going, stepped
from cardref.games.speed.rules import HAND_SIZE, SEATS, FlipFrom
from cardref.games.speed.state import State


def settled(state: State, events: tuple[Event, ...], movers: Iterable[int] = ()) -> Step[State]:
    """The step to a state, in which `movers` may have given up their last card."""
    require_counts(state, movers)
    return stepped(state, events, outcome_of(state))


def require_counts(state: State, seats: Iterable[int]) -> None:
    """Raise if a list whose size is hidden leaves it open whether one of them has any card."""
    for seat in seats:
        if not (state.hands[seat] or state.stocks[seat]) and state.cards_held[seat] is None:
            place = "hands" if state.hands[seat] is None else "stocks"
            message = f"Whether seat {seat} is out of cards depends on how many are here."
            raise HiddenCards.among(f"/state/{place}/{seat}", message)


def outcome_of(state: State) -> Outcome | None:
    """The outcome that the known cards show."""
    return _out_of_cards(state) or (Outcome((), "dead_position") if _is_dead(state) else None)


def _out_of_cards(state: State) -> Outcome | None:
    if all(state.hands):
        return None
    done = tuple(seat for seat in range(SEATS) if state.is_out_of_cards(seat))
    return Outcome(done if len(done) == 1 else (), "out_of_cards") if done else None


def judge_concession(state: State, _: Concede) -> Violation | None:
    return judge_going(state)


def concede(state: State, move: Concede) -> Step[State]:
    return stepped(state, (Conceded(move.seat),), Outcome((1 - move.seat,), "conceded"))


def is_alive(state: State) -> bool:
    """Whether the known cards rule out a dead position. Hidden ones may leave it neither."""
    rules = state.rules
    places = filter(state.sent, ("piles", *rules.turned_from))
    in_reach = {card for place in places for each in getattr(state, place) for card in known(each)}
    if any(rules.neighbours[card] & in_reach for hand in state.hands for card in known(hand)):
        return True
    seats = zip(state.hands, state.stocks, strict=True)
    return any(stock and hand is not None and len(hand) < HAND_SIZE for hand, stock in seats)


def _is_dead(state: State) -> bool:
    """Nobody can draw, and every card that would let someone play is out of reach for good."""
    held: list[Card] = []
    locked: list[Card] = []
    for hand, stock in zip(state.hands, state.stocks, strict=True):
        if hand is None or has_hidden(hand) or (len(hand) < HAND_SIZE and stock != ()):
            return False
        held += hand
        if state.rules.flip_from is FlipFrom.SIDE_PILE:
            locked += stock or ()
    out_of_reach = {*held, *locked}
    return all(state.rules.neighbours[card] <= out_of_reach for card in held)
