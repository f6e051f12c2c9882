"""The bidding, and looking at one's cards."""

from collections.abc import Iterator
from functools import lru_cache

from cardref.engine.cards.hands import has_hidden, hidden_hand, put
from cardref.engine.cards.notation import HIDDEN
from cardref.engine.game import Step
from cardref.engine.moves.kinds import Alike, made
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_phase
from cardref.games.spades import laws
from cardref.games.spades.allowed_bids import (
    judge_call,
    judge_deficit,
    may_go_blind,
    normalised,
    open_calls,
)
from cardref.games.spades.events import BidMade, Looked
from cardref.games.spades.moves import Bid, Call, Look, Nil
from cardref.games.spades.play import exchange
from cardref.games.spades.rules.options import BidOrder, BidStyle
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.rules.table import SPADES
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated


def bidding_order(rules: SpadesRules, dealer: int) -> list[int]:
    players = rules.players
    if rules.bid_order is BidOrder.OPPONENTS_FIRST:
        return [(dealer + places) % players for places in (1, 3, 2, 0)]
    return [(dealer + places) % players for places in range(1, players + 1)]


def candidates(state: SpadesState, seat: int) -> Iterator[Bid | Alike]:
    rules = state.rules
    is_unseen = rules.bid_style.counts_spades and has_hidden(state.hands[seat])
    if may_go_blind(rules, state.scores, seat) and not is_unseen:
        yield made(Bid, seat, Nil.BLIND)
    yield from after_looking(state, seat)


def after_looking(state: SpadesState, seat: int) -> Iterator[Bid | Alike]:
    rules, partner = state.rules, state.rules.partner_of(seat)
    if not rules.bid_style.counts_spades:
        if bids := _open_bids(rules, seat, None if partner is None else state.bids[partner]):
            yield bids
    elif has_hidden(state.hands[seat]):
        if rules.bid_style is BidStyle.WHIZ:
            yield Bid(seat, Nil.SEEN)
        raise hidden_hand(seat)
    else:
        yield from (made(Bid, seat, call) for call in open_calls(rules))


# Few are kept, since each keeps its rules alive.
@lru_cache(maxsize=64)
def _open_bids(rules: SpadesRules, seat: int, partners: Call | None) -> Alike:
    """What else the judge asks of a bid is the same for all of these."""
    return Alike(
        made(Bid, seat, call)
        for call in open_calls(rules)
        if not (judge_call(rules, seat, call, None) or _judge_beside(rules, seat, call, partners))
    )


def judge_bid(state: SpadesState, move: Bid) -> Violation | None:
    rules, seat = state.rules, move.seat
    if refusal := judge_phase(state, Phase.BID, move.type) or judge_turn(state.turn, seat):
        return refusal
    call = normalised(rules, move.bid)
    if refusal := judge_call(rules, seat, call, None):
        return refusal
    if call is Nil.BLIND and (refusal := _judge_blind(state, seat)):
        return refusal
    # Where the cards decide the bid, the partner's never matters, so `bids` need not be sent.
    if rules.bid_style.counts_spades:
        return _judge_spade_count(state, seat, call)
    partner = rules.partner_of(seat)
    return None if partner is None else _judge_beside(rules, seat, call, state.bids[partner])


def bid(state: SpadesState, move: Bid) -> Step[SpadesState]:
    call = normalised(state.rules, move.bid)
    return Step(passed_on(with_bid(state, move.seat, call)), (BidMade(move.seat, call),))


def with_bid(state: SpadesState, seat: int, call: Call) -> SpadesState:
    return updated(state, bids=put(state.bids, seat, call), looked=put(state.looked, seat, True))


def passed_on(state: SpadesState) -> SpadesState:
    """The turn goes to the next seat that has not bid, or the bidding ends."""
    waiting = [
        each for each in bidding_order(state.rules, state.dealer) if state.bids[each] is None
    ]
    return updated(state, turn=waiting[0]) if waiting else exchange.begin(state)


def judge_look(state: SpadesState, move: Look) -> Violation | None:
    if refusal := judge_phase(state, Phase.BID, move.type):
        return refusal
    if state.is_blind(move.seat):
        return None
    return laws.ALREADY_LOOKED.broken("look", seat=move.seat)


def look(state: SpadesState, move: Look) -> Step[SpadesState]:
    return Step(updated(state, looked=put(state.looked, move.seat, True)), (Looked(move.seat),))


def _judge_blind(state: SpadesState, seat: int) -> Violation | None:
    if refusal := judge_deficit(state.rules, state.scores, seat):
        return refusal
    if state.looked[seat]:
        return laws.ALREADY_LOOKED.broken("bid", seat=seat)
    return None


def _judge_spade_count(state: SpadesState, seat: int, call: Call) -> Violation | None:
    rules = state.rules
    mirror = rules.bid_style is BidStyle.MIRROR
    if call is Nil.SEEN and not mirror:
        return None
    ranking, hand = rules.ranking, state.hands[seat]
    least = most = len(ranking.held(hand, SPADES))
    if has_hidden(hand):
        unseen = tuple(state.unseen(ranking.deck))
        hidden = rules.tricks if hand is None else hand.count(HIDDEN)
        spades = len(ranking.held(unseen, SPADES))
        least += max(0, hidden - (len(unseen) - spades))
        most += min(hidden, spades)
    if call == 0 and mirror:
        return laws.MUST_BID_SPADES.broken("zero")
    if least <= (call if isinstance(call, int) else 0) <= most:
        return None
    if least == most:
        return laws.MUST_BID_SPADES.broken(seat=seat, spades=most, bid=call)
    return laws.MUST_BID_SPADES.broken("hidden", seat=seat, least=least, most=most, bid=call)


def _judge_beside(
    rules: SpadesRules, seat: int, call: Call, partners: Call | None
) -> Violation | None:
    if (partner := rules.partner_of(seat)) is None:
        return None
    if partners is not None:
        return judge_call(rules, seat, call, partners)
    # Blind nil is no way out for the partner, who may look at his cards first.
    if any(judge_call(rules, partner, reply, call) is None for reply in open_calls(rules)):
        return None
    return laws.PARTNER_LEFT_NO_BID.broken(bid=call, partner=partner)
