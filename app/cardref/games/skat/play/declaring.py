"""Between the auction and the play: the pick-up, the discard and the declaration."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, groupby, repeat
from typing import cast

from cardref.engine.cards.hands import has_hidden, hidden_hand, known, put, with_cards, without_all
from cardref.engine.cards.notation import HIDDEN
from cardref.engine.game import Step
from cardref.engine.moves.kinds import Alike, Move, made
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_holding, judge_phase
from cardref.games.skat import events, laws
from cardref.games.skat.contracts import declarable, judge_contract
from cardref.games.skat.deck import CARDS, SKAT_SIZE
from cardref.games.skat.moves import Declare, Discard, PickUp
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def candidates(state: SkatState, seat: int) -> Iterator[Move | Alike]:
    yield made(PickUp, seat)
    yield from _declarations(seat, not state.picked_up)


@cache
def _declarations(seat: int, hand: bool) -> list[Alike]:
    """Only a null can be below the bid."""
    games = groupby(
        declarable(hand=hand), lambda contract: contract.is_null and contract.null_value
    )
    return [Alike(Declare(seat, contract) for contract in contracts) for _, contracts in games]


def discards(state: SkatState, seat: int) -> Iterator[Discard | Alike]:
    hand = state.hands[seat]
    pairs = Alike(map(made, repeat(Discard), repeat(seat), combinations(known(hand), SKAT_SIZE)))
    # Before a Ramsch, a jack may not be laid away.
    yield from (
        cast("Iterable[Discard]", pairs) if state.rules.schieberamsch or not pairs else [pairs]
    )
    if has_hidden(hand):
        raise hidden_hand(seat)


def judge_pick_up(state: SkatState, move: PickUp) -> Violation | None:
    if refusal := judge_phase(state, Phase.DECLARE, move.type) or judge_turn(state.turn, move.seat):
        return refusal
    if state.picked_up:
        return laws.SKAT_PICKED_UP.broken("again", seat=move.seat)
    return None


def pick_up(state: SkatState, move: PickUp) -> Step[SkatState]:
    hand = with_cards(state.hands[move.seat], state.skat or (HIDDEN,) * SKAT_SIZE)
    hands = put(state.hands, move.seat, hand)
    state = updated(state, phase=Phase.DISCARD, hands=hands, skat=(), picked_up=True)
    return Step(state, (events.PickedUp(move.seat),))


def judge_discard(state: SkatState, move: Discard) -> Violation | None:
    if refusal := judge_phase(state, Phase.DISCARD, move.type) or judge_turn(state.turn, move.seat):
        return refusal
    if len(move.cards) != SKAT_SIZE:
        return laws.WRONG_DISCARD_SIZE.broken(seat=move.seat, found=len(move.cards))
    return judge_holding(state, CARDS, move.seat, move.cards)


def discard(state: SkatState, move: Discard) -> Step[SkatState]:
    hands = put(state.hands, move.seat, without_all(state.hands[move.seat], move.cards))
    state = updated(state, phase=Phase.DECLARE, hands=hands, skat=move.cards)
    return Step(state, (events.Discarded(move.seat),))


def judge_declaration(state: SkatState, move: Declare) -> Violation | None:
    if refusal := judge_phase(state, Phase.DECLARE, move.type) or judge_turn(state.turn, move.seat):
        return refusal
    # A plain suit or grand is legal whether or not he picked up, so that need not be sent.
    either_way = (_judge_game(state, move, picked_up) for picked_up in (True, False))
    if not state.sent(SkatState.picked_up) and not any(either_way):
        return None
    return _judge_game(state, move, state.picked_up)


def _judge_game(state: SkatState, move: Declare, picked_up: bool) -> Violation | None:
    contract = move.contract.completed(picked_up)
    if contract.hand and picked_up:
        return laws.SKAT_PICKED_UP.broken("hand_game", seat=move.seat)
    if not contract.hand and not picked_up:
        return laws.SKAT_NOT_PICKED_UP.broken(seat=move.seat)
    return judge_contract(contract, state.bid if contract.is_null else None)


def declare(state: SkatState, move: Declare) -> Step[SkatState]:
    contract = move.contract.completed(state.picked_up)
    state = updated(state, phase=Phase.PLAY, turn=state.forehand, contract=contract)
    return Step(state, (events.Declared(move.seat, contract),))
