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
from cardref.families.realtime.matches import judge_not_over, step_to
from cardref.games.speed import words
from cardref.games.speed.rules import HAND_SIZE, SEATS, FlipFrom
from cardref.games.speed.state import Ending, SpeedState


def after_move(
    state: SpeedState, events: tuple[Event, ...], movers: Iterable[int] = ()
) -> Step[SpeedState]:
    """The step to a state, in which `movers` may have given up their last card."""
    require_counts(state, movers)
    return step_to(state, events, outcome_of(state))


def require_counts(state: SpeedState, seats: Iterable[int]) -> None:
    """Raise if a list whose size is hidden leaves it open whether one of them has any card."""
    for seat in seats:
        if not (state.hands[seat] or state.stocks[seat]) and state.cards_held[seat] is None:
            place = "hands" if state.hands[seat] is None else "stocks"
            raise HiddenCards(
                words.defect(f"/state/{place}/{seat}", "hidden_cards.last_card", seat=seat)
            )


def outcome_of(state: SpeedState) -> Outcome | None:
    """The outcome that the known cards show."""
    return _out_of_cards(state) or (Outcome((), Ending.DEAD_POSITION) if _is_dead(state) else None)


def _out_of_cards(state: SpeedState) -> Outcome | None:
    if all(state.hands):
        return None
    done = tuple(seat for seat in range(SEATS) if state.is_out_of_cards(seat))
    return Outcome(done if len(done) == 1 else (), Ending.OUT_OF_CARDS) if done else None


def judge_concession(state: SpeedState, _: Concede) -> Violation | None:
    return judge_not_over(state)


def concede(state: SpeedState, move: Concede) -> Step[SpeedState]:
    return step_to(state, (Conceded(move.seat),), Outcome((1 - move.seat,), Ending.CONCEDED))


def is_alive(state: SpeedState) -> bool:
    """Whether the known cards rule out a dead position. Hidden ones may leave it neither."""
    rules = state.rules
    lists = state.if_sent(SpeedState.piles, ()) + state.if_sent(SpeedState.side_piles, ())
    if rules.flip_from is FlipFrom.STOCK:
        lists += state.if_sent(SpeedState.stocks, ())
    in_reach = {card for each in lists for card in known(each)}
    if any(rules.neighbours[card] & in_reach for hand in state.hands for card in known(hand)):
        return True
    seats = zip(state.hands, state.stocks, strict=True)
    return any(stock and hand is not None and len(hand) < HAND_SIZE for hand, stock in seats)


def _is_dead(state: SpeedState) -> bool:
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
