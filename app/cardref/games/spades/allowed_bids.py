"""Which bids the rules allow, whoever holds what. Play and score sheets are both held to this."""

from collections.abc import Iterator, Sequence

from cardref.engine.moves.verdicts import Violation
from cardref.games.spades import laws
from cardref.games.spades.bids import Bids, is_advice
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.options import BidStyle, BothNil, ZeroBid
from cardref.games.spades.rules.rulebook import SpadesRules


def normalised(rules: SpadesRules, call: Call) -> Call:
    """A bid of 0 is another way to say nil, unless the rules make it a bid of its own."""
    return Nil.SEEN if call == 0 and rules.zero_bid is ZeroBid.NIL else call


def in_one_spelling(bids: Bids) -> Bids:
    """Each bid normalised. The 0 beside a blind contract is no nil."""
    rules = bids.rules
    calls = (
        call if call is None or bids.is_blind(rules.side_of(seat)) else normalised(rules, call)
        for seat, call in enumerate(bids.calls)
    )
    return bids._replace(calls=tuple(calls))


def contract_of(*calls: Call | None) -> int:
    """The tricks that a side has bid."""
    return sum([call for call in calls if type(call) is int])


def open_calls(rules: SpadesRules) -> Iterator[Call]:
    """Every bid that a player might make after looking, each in one spelling."""
    yield Nil.SEEN
    yield from range(0 if rules.zero_bid is ZeroBid.PLAIN else 1, rules.tricks + 1)


def allowed_calls(rules: SpadesRules) -> list[Call]:
    """Those that some seat may make at some time."""
    calls = (Nil.BLIND, *open_calls(rules), *([0] if rules.blind_bid else []))
    allowed = (call for call in dict.fromkeys(calls) if not _judge_alone(rules, 0, call))
    return sorted(allowed, key=lambda call: call if isinstance(call, int) else -1)


def judge_call(
    rules: SpadesRules, seat: int, call: Call, partners: Call | None
) -> Violation | None:
    """Judge a bid by itself and, if the partner has bid, together with his."""
    refusal = _judge_alone(rules, seat, call)
    if refusal or partners is None:
        return refusal
    counted = 0 if is_advice(rules, partners, call) else partners
    return _judge_pair(rules, rules.side_of(seat), call, counted)


def judge_contract(rules: SpadesRules, side: int, contract: int) -> Violation | None:
    """Judge the sum of a side's bids."""
    tricks, least = rules.tricks, rules.min_team_bid
    if contract > tricks and not rules.bid_style.counts_spades:
        return laws.BID_TOO_HIGH.broken("side", side=side, bid=contract, tricks=tricks)
    if contract < least:
        return laws.BID_TOO_LOW.broken(side=side, bid=contract, minimum=least)
    return None


def judge_spades_bid(rules: SpadesRules, bid: int, *, any_nil: bool) -> Violation | None:
    """Judge the sum of all bids, where each is the number of spades in a hand."""
    style = rules.bid_style
    if not style.counts_spades:
        return None
    # Spades may lie undealt, or in whiz behind a nil.
    dealt_whole = rules.tricks * rules.players == len(rules.deck)
    all_counted = dealt_whole and not (any_nil and style is BidStyle.WHIZ)
    spades = len(rules.spades)
    if bid == spades or (bid < spades and not all_counted):
        return None
    return laws.MUST_BID_SPADES.broken("total", bid=bid, spades=spades)


def judge_deficit(
    rules: SpadesRules, scores: Sequence[int], seat: int, case: str = ""
) -> Violation | None:
    """Judge whether the seat's side is far enough behind to bid blind."""
    if _is_far_behind(rules, scores, seat):
        return None
    side, needed = rules.side_of(seat), rules.blind_nil_deficit
    behind = max(scores) - scores[side]
    return laws.NOT_FAR_ENOUGH_BEHIND.broken(case, side=side, behind=behind, needed=needed)


def _is_far_behind(rules: SpadesRules, scores: Sequence[int], seat: int) -> bool:
    return scores[rules.side_of(seat)] + rules.blind_nil_deficit <= max(scores)


def judge_blind_contract(
    rules: SpadesRules, scores: Sequence[int] | None, seat: int, contract: int
) -> Violation | None:
    """Judge a contract under the option `blind_bid`; its deficit only if the scores are known."""
    if scores and (refusal := judge_deficit(rules, scores, seat, "blind_bid")):
        return refusal
    side, least = rules.side_of(seat), max(rules.blind_bid, rules.min_team_bid)
    if contract < least:
        return laws.BID_TOO_LOW.broken("blind", side=side, bid=contract, minimum=least)
    return judge_contract(rules, side, contract)


def illegal_bids(bids: Bids, scores: Sequence[int] | None) -> Iterator[tuple[int, Violation]]:
    """The seats whose bids, already made, broke a rule. A pair's fault is reported once."""
    rules = bids.rules
    side_bids: dict[int, Call | None] = {}
    for seat, call in enumerate(bids.calls):
        side = rules.side_of(seat)
        if call is None or bids.is_blind(side):
            continue
        if violation := _judge_alone(rules, seat, call):
            yield seat, violation
            continue
        if scores and call is Nil.BLIND and (violation := judge_deficit(rules, scores, seat)):
            yield seat, violation
        own = bids.binding(seat)
        if side in side_bids and (violation := _judge_pair(rules, side, own, side_bids[side])):
            yield seat, violation
        side_bids[side] = own
    for side in filter(bids.is_blind, range(len(bids.blind))):
        seat, contract = rules.seats_of(side)[0], contract_of(*bids.of_side(side))
        if violation := judge_blind_contract(rules, scores, seat, contract):
            yield seat, violation


def _judge_alone(rules: SpadesRules, seat: int, call: Call) -> Violation | None:
    if isinstance(call, int):
        if call <= rules.tricks:
            return None
        return laws.BID_TOO_HIGH.broken(seat=seat, bid=call, tricks=rules.tricks)
    if call is Nil.SEEN and not rules.nil:
        return laws.NIL_NOT_ALLOWED.broken(seat=seat)
    if call is Nil.BLIND and not rules.blind_nil:
        return laws.BLIND_NIL_NOT_ALLOWED.broken(seat=seat)
    return None


def _judge_pair(rules: SpadesRules, side: int, *calls: Call | None) -> Violation | None:
    nils = [type(call) for call in calls].count(Nil)
    if nils != 1 and rules.bid_style is BidStyle.SUICIDE:
        return laws.ONE_PARTNER_NIL.broken("both" if nils else "neither", side=side)
    if nils == 2 and rules.both_nil is BothNil.FORBIDDEN:
        return laws.BOTH_NIL_FORBIDDEN.broken(side=side)
    return judge_contract(rules, side, contract_of(*calls))


def may_go_blind(rules: SpadesRules, scores: tuple[int, ...], seat: int) -> bool:
    """Whether the seat starts the hand with its cards face down."""
    return (rules.blind_nil or rules.blind_bid > 0) and _is_far_behind(rules, scores, seat)
