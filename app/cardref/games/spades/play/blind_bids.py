"""The option `blind_bid`: a side that is far behind bids its contract without looking."""

from collections.abc import Iterator

from cardref.engine.cards.hands import put
from cardref.engine.game import Action, Step
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_phase
from cardref.games.spades import laws
from cardref.games.spades.allowed_bids import judge_blind_contract
from cardref.games.spades.events import BlindBidMade
from cardref.games.spades.moves import BlindBid
from cardref.games.spades.play.bidding import passed_on, with_bid
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated


def candidates(state: SpadesState, seat: int) -> Iterator[BlindBid]:
    if least := state.rules.blind_bid:
        yield from (BlindBid(seat, bid) for bid in range(least, state.rules.tricks + 1))


def judge(state: SpadesState, move: BlindBid) -> Violation | None:
    rules, seat = state.rules, move.seat
    if refusal := judge_phase(state, Phase.BID, move.type) or judge_turn(state.turn, seat):
        return refusal
    if refusal := judge_blind_contract(rules, state.scores, seat, move.bid):
        return refusal
    # Whoever has bid has seen his cards, so only the side's first turn is left.
    for each in rules.seats_of(rules.side_of(seat)):
        if state.looked[each] or state.bids[each] is not None:
            return laws.ALREADY_LOOKED.broken("bid", seat=each)
    return None


def bid(state: SpadesState, move: BlindBid) -> Step[SpadesState]:
    side = state.rules.side_of(move.seat)
    for seat in state.rules.seats_of(side):
        state = with_bid(state, seat, move.bid if seat == move.seat else 0)
    state = updated(state, blind=put(state.blind, side, True))
    return Step(passed_on(state), (BlindBidMade(move.seat, move.bid),))


ACTION = Action(judge, bid, only_under="blind_bid")
