"""The play of the cards, and the two fouls that end it."""

from collections.abc import Iterator

from cardref.engine.cards.hands import put, without
from cardref.engine.game import Step
from cardref.engine.moves.events import CardPlayed
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Penalty, Violation, judge_turn
from cardref.families.tricks.ranking import judge_following
from cardref.families.tricks.state import (
    judge_holding,
    judge_phase,
    play_candidates,
    play_card,
    proved_void,
)
from cardref.games.skat import laws
from cardref.games.skat.deck import CARDS, SEATS, TRICKS
from cardref.games.skat.play import hand_end
from cardref.games.skat.state import Phase, State


def candidates(state: State, seat: int) -> Iterator[Play]:
    return play_candidates(state, state.ranking, seat, judge_play)


def judge_play(state: State, move: Play) -> Violation | None:
    seat, card = move.seat, move.card
    if refusal := judge_phase(state, Phase.PLAY, move.type):
        return refusal
    out_of_turn = judge_turn(state.turn, seat)
    if out_of_turn and (not state.fouls_are_ruled or state.trick or _is_last_trick(state)):
        return out_of_turn
    if refusal := judge_holding(state, CARDS, seat, (card,)):
        return refusal
    ranking = state.ranking
    # A lead out of turn may also prove a revoke, which came first and so decides the hand.
    if void := proved_void(state, ranking, SEATS, move):
        return _priced(state, seat, laws.REVOKE.broken(void.disproved_by(card, len(state.history))))
    failure = out_of_turn or judge_following(ranking, state.trick, seat, state.hands[seat], card)
    return failure and _priced(state, seat, failure)


def play(state: State, move: Play) -> Step[State]:
    if state.re_open and move.seat == state.declarer:
        state = state.but(re_open=False)
    state, events, winner = play_card(state, state.ranking, SEATS, move)
    if winner is not None and hand_end.is_played_out(state):
        return hand_end.played_out(state, events)
    return Step(state, events)


def foul(state: State, move: Play) -> Step[State]:
    """The hand ends with the card on the table, and is ruled as it stood at the fault (4.1.3)."""
    seat, card = move.seat, move.card
    void = proved_void(state, state.ranking, SEATS, move)
    hands = put(state.hands, seat, without(state.hands[seat], card))
    shown = state.but(hands=hands, trick=(*state.trick, card), turn=(seat + 1) % SEATS)
    at_trick = len(state.past_tricks) if void is None else void.trick
    return hand_end.forfeited(shown, seat, at_trick, (CardPlayed(seat, card),))


def _is_last_trick(state: State) -> bool:
    """Before its lead. A wrong lead then does no harm, since nobody has a choice left."""
    sizes = [len(hand) for hand in state.hands if hand is not None]
    return (sizes[0] if sizes else TRICKS - len(state.past_tricks)) == 1


def _priced(state: State, seat: int, violation: Violation) -> Violation:
    if not state.fouls_are_ruled:
        return violation
    message = f"The hand ends. Seat {seat}'s side loses it, unless it was already decided."
    return violation.priced(Penalty("hand_ends", message))
