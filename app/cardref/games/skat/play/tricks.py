"""The play of the cards, and the two fouls that end it."""

from collections.abc import Iterable

from cardref.engine.cards.hands import put, without
from cardref.engine.game import Step
from cardref.engine.moves.events import CardPlayed
from cardref.engine.moves.kinds import Alike, Play
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.tricks.ranking import Void, judge_following
from cardref.families.tricks.state import play_card, plays_alike, proved_void
from cardref.families.turns.state import judge_holding, judge_phase
from cardref.games.skat import laws, words
from cardref.games.skat.deck import CARDS, SEATS, TRICKS
from cardref.games.skat.play import hand_end
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def candidates(state: SkatState, seat: int) -> Iterable[Play | Alike]:
    return plays_alike(state, state.ranking, seat, judge_play)


def judge_play(state: SkatState, move: Play) -> Violation | None:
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
        revoke = laws.REVOKE.broken(**void.disproved_by(card, len(state.history)))
        return _priced(state, seat, revoke)
    failure = out_of_turn or judge_following(ranking, state.trick, seat, state.hands[seat], card)
    return failure and _priced(state, seat, failure)


def play(state: SkatState, move: Play) -> Step[SkatState]:
    if state.re_open and move.seat == state.declarer:
        state = updated(state, re_open=False)
    state, events, winner = play_card(state, state.ranking, SEATS, move)
    if winner is not None and hand_end.is_played_out(state):
        return hand_end.played_out(state, events)
    return Step(state, events)


def foul(state: SkatState, move: Play) -> Step[SkatState]:
    """The hand ends with the card on the table, and is ruled as it stood at the fault (4.1.3)."""
    seat, card = move.seat, move.card
    void = proved_void(state, state.ranking, SEATS, move)
    hands = put(state.hands, seat, without(state.hands[seat], card))
    return fouled(updated(state, hands=hands, trick=(*state.trick, card)), seat, void)


def fouled(state: SkatState, seat: int, void: Void | None) -> Step[SkatState]:
    """The ruling once the seat's card lies on the table. `void` is the revoke that it proves."""
    at_trick = len(state.past_tricks) if void is None else void.trick
    shown = updated(state, turn=(seat + 1) % SEATS)
    return hand_end.forfeited(shown, seat, at_trick, (CardPlayed(seat, state.trick[-1]),))


def _is_last_trick(state: SkatState) -> bool:
    """Before its lead. A wrong lead then does no harm, since nobody has a choice left."""
    sizes = [len(hand) for hand in state.hands if hand is not None]
    return (sizes[0] if sizes else TRICKS - len(state.past_tricks)) == 1


def _priced(state: SkatState, seat: int, violation: Violation) -> Violation:
    if not state.fouls_are_ruled:
        return violation
    return violation.priced(words.penalty("hand_ends", seat=seat))
