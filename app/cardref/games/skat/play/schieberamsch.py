"""The option `schieberamsch`: before a Ramsch, the skat goes round once from forehand."""

from collections.abc import Iterator, Mapping

from cardref.engine.cards.hands import known
from cardref.engine.errors import Defect
from cardref.engine.game import Action, Step
from cardref.engine.moves.kinds import Move
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_phase
from cardref.games.skat import events, laws, words
from cardref.games.skat.deck import JACKS, SEATS
from cardref.games.skat.moves import Discard, PickUp, Push
from cardref.games.skat.play import auction, declaring
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def candidates(_: SkatState, seat: int) -> Iterator[Move]:
    yield PickUp(seat)
    yield Push(seat)


def _judge_choice(state: SkatState, move: PickUp | Push) -> Violation | None:
    return judge_phase(state, Phase.PUSH, move.type) or judge_turn(state.turn, move.seat)


def _push(state: SkatState, move: Push) -> Step[SkatState]:
    state = updated(state, pushed=(*state.pushed, move.seat))
    return Step(_passed_on(state, move.seat), (events.Pushed(move.seat),))


def _judge_pick_up(state: SkatState, move: PickUp) -> Violation | None:
    return _judge_choice(state, move) if state.is_pushing else declaring.judge_pick_up(state, move)


def _judge_discard(state: SkatState, move: Discard) -> Violation | None:
    if refusal := declaring.judge_discard(state, move):
        return refusal
    jack = next((card for card in move.cards if card in JACKS), None)
    return laws.JACK_DISCARDED.broken(card=jack) if jack and state.is_pushing else None


def _discard(state: SkatState, move: Discard) -> Step[SkatState]:
    step = declaring.discard(state, move)
    return step._replace(state=_passed_on(step.state, move.seat)) if state.is_pushing else step


def _passed_on(state: SkatState, seat: int) -> SkatState:
    """Rearhand is the last, so the turn comes round to forehand for his lead."""
    phase = Phase.PLAY if seat == state.dealer else Phase.PUSH
    return updated(state, phase=phase, turn=(seat + 1) % SEATS, picked_up=False)


ACTIONS: Mapping[type[Move], Action[SkatState]] = {
    Push: Action(_judge_choice, _push),
    PickUp: auction.also_without_a_bid(Action(_judge_pick_up, declaring.pick_up)),
    Discard: Action(_judge_discard, _discard),
}


def defects(state: SkatState) -> Iterator[Defect]:
    """For the gate."""
    for index, seat in enumerate(state.pushed):
        if seat not in state.passed_skat_on:
            yield words.defect(f"/pushed/{index}", "out_of_phase.pushed", seat=seat)
    # A discard from a hidden hand is taken on trust, and shows only after the last trick.
    if state.last_to_discard is not None and state.phase is not Phase.OVER:
        for card in known(state.skat):
            if card in JACKS:
                yield laws.JACK_DISCARDED.broken(card=card).as_defect("/skat")
