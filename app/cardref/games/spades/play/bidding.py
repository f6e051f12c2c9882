"""The bidding, and looking at one's cards."""

from collections.abc import Iterator

from cardref.engine.cards.hands import has_hidden, hidden_hand, put
from cardref.engine.cards.notation import HIDDEN
from cardref.engine.game import Step
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.english import counted
from cardref.families.tricks.state import judge_phase
from cardref.games.spades import laws
from cardref.games.spades.allowed_bids import judge_call, judge_deficit, meant, open_calls
from cardref.games.spades.events import BidMade, Looked
from cardref.games.spades.moves import Bid, Call, Look, Nil
from cardref.games.spades.play import exchange
from cardref.games.spades.rules.options import BidOrder, BidStyle
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.rules.table import SPADES
from cardref.games.spades.state import Phase, State


def bidding_order(rules: SpadesRules, dealer: int) -> list[int]:
    players = rules.table.players
    if rules.bidding.bid_order is BidOrder.OPPONENTS_FIRST:
        return [(dealer + places) % players for places in (1, 3, 2, 0)]
    return [(dealer + places) % players for places in range(1, players + 1)]


def may_go_blind(rules: SpadesRules, scores: tuple[int, ...], seat: int) -> bool:
    """Whether the seat starts the hand with its cards face down."""
    return rules.bidding.blind_nil and judge_deficit(rules, scores, seat) is None


def is_blind(state: State, seat: int) -> bool:
    """Whether the seat has yet to see its own cards."""
    return (
        state.phase is Phase.BID
        and may_go_blind(state.rules, state.scores, seat)
        and not state.looked[seat]
        and state.bids[seat] is None
    )


def candidates(state: State, seat: int) -> Iterator[Bid]:
    style = state.rules.bidding.bid_style
    if style.counts_spades and has_hidden(state.hands[seat]):
        if style is BidStyle.WHIZ:
            yield Bid(seat, Nil.SEEN)
        raise hidden_hand(seat)
    yield Bid(seat, Nil.BLIND)
    yield from (Bid(seat, call) for call in open_calls(state.rules))


def judge_bid(state: State, move: Bid) -> Violation | None:
    rules, seat = state.rules, move.seat
    if refusal := judge_phase(state, Phase.BID, move.type) or judge_turn(state.turn, seat):
        return refusal
    call = meant(rules, move.bid)
    if refusal := judge_call(rules, seat, call, None):
        return refusal
    if call is Nil.BLIND and (refusal := _judge_blind(state, seat)):
        return refusal
    # Where the cards decide the bid, the partner's never matters, so `bids` need not be sent.
    if rules.bidding.bid_style.counts_spades:
        return _judge_spade_count(state, seat, call)
    return _judge_with_partner(state, seat, call)


def bid(state: State, move: Bid) -> Step[State]:
    call = meant(state.rules, move.bid)
    bids = put(state.bids, move.seat, call)
    waiting = [seat for seat in bidding_order(state.rules, state.dealer) if bids[seat] is None]
    state = state.but(bids=bids, looked=put(state.looked, move.seat, True))
    state = state.but(turn=waiting[0]) if waiting else exchange.begin(state)
    return Step(state, (BidMade(move.seat, call),))


def judge_look(state: State, move: Look) -> Violation | None:
    if refusal := judge_phase(state, Phase.BID, move.type):
        return refusal
    if is_blind(state, move.seat):
        return None
    return laws.ALREADY_LOOKED.broken(f"Seat {move.seat} can already see its cards.")


def look(state: State, move: Look) -> Step[State]:
    return Step(state.but(looked=put(state.looked, move.seat, True)), (Looked(move.seat),))


def _judge_blind(state: State, seat: int) -> Violation | None:
    if refusal := judge_deficit(state.rules, state.scores, seat):
        return refusal
    if state.looked[seat]:
        return laws.ALREADY_LOOKED.broken(f"Seat {seat} has looked at its cards.")
    return None


def _judge_spade_count(state: State, seat: int, call: Call) -> Violation | None:
    rules = state.rules
    mirror = rules.bidding.bid_style is BidStyle.MIRROR
    if call is Nil.SEEN and not mirror:
        return None
    ranking, hand = rules.table.ranking, state.hands[seat]
    least = most = len(ranking.held(hand, SPADES))
    if has_hidden(hand):
        unseen = tuple(state.unseen(ranking.deck))
        hidden = rules.table.tricks if hand is None else hand.count(HIDDEN)
        spades = len(ranking.held(unseen, SPADES))
        least += max(0, hidden - (len(unseen) - spades))
        most += min(hidden, spades)
    if call == 0 and mirror:
        return laws.MUST_BID_SPADES.broken("In mirror, a hand without spades bids nil, not 0.")
    if least <= (call if isinstance(call, int) else 0) <= most:
        return None
    held = counted(most, "spade") if least == most else f"{least} to {most} spades"
    return laws.MUST_BID_SPADES.broken(f"Seat {seat} holds {held}, so it cannot bid {call}.")


def _judge_with_partner(state: State, seat: int, call: Call) -> Violation | None:
    rules, partner = state.rules, state.rules.table.partner_of(seat)
    if partner is None:
        return None
    if (partners := state.bids[partner]) is not None:
        return judge_call(rules, seat, call, partners)
    # Blind nil is no way out for the partner, who may look at his cards first.
    if any(judge_call(rules, partner, reply, call) is None for reply in open_calls(rules)):
        return None
    return laws.PARTNER_LEFT_NO_BID.broken(
        f"After a bid of {call}, seat {partner} would have none."
    )
