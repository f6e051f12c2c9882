"""Which bids the rules allow, whoever holds what. Play and score sheets are both held to this."""

from collections.abc import Iterator, Sequence

from cardref.engine.moves.verdicts import Violation
from cardref.games.spades import laws
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.options import BidStyle, BothNil, ZeroBid
from cardref.games.spades.rules.rulebook import SpadesRules


def meant(rules: SpadesRules, call: Call) -> Call:
    """A bid of 0 is another way to say nil, unless the rules make it a bid of its own."""
    return Nil.SEEN if call == 0 and rules.bidding.zero_bid is ZeroBid.NIL else call


def contract_of(*calls: Call | None) -> int:
    """The tricks that a side has bid."""
    return sum([call for call in calls if type(call) is int])


def open_calls(rules: SpadesRules) -> Iterator[Call]:
    """Every bid that a player might make after looking, each in one spelling."""
    yield Nil.SEEN
    yield from range(0 if rules.bidding.zero_bid is ZeroBid.PLAIN else 1, rules.table.tricks + 1)


def judge_call(
    rules: SpadesRules, seat: int, call: Call, partners: Call | None
) -> Violation | None:
    """Judge a bid by itself and, if the partner has bid, together with his."""
    refusal = _judge_alone(rules, seat, call)
    if refusal or partners is None:
        return refusal
    return _judge_pair(rules, rules.table.side_of(seat), call, partners)


def judge_contract(rules: SpadesRules, side: int, contract: int) -> Violation | None:
    """Judge the sum of a side's bids."""
    tricks, least = rules.table.tricks, rules.bidding.min_team_bid
    if contract > tricks and not rules.bidding.bid_style.counts_spades:
        message = f"Side {side}'s bids come to {contract}, and a hand has {tricks} tricks."
        return laws.BID_TOO_HIGH.broken(message)
    if contract < least:
        message = f"Side {side}'s bids come to {contract}, and the minimum is {least}."
        return laws.BID_TOO_LOW.broken(message)
    return None


def judge_spades_bid(rules: SpadesRules, bid: int, *, any_nil: bool) -> Violation | None:
    """Judge the sum of all bids, where each is the number of spades in a hand."""
    style, table = rules.bidding.bid_style, rules.table
    if not style.counts_spades:
        return None
    # Spades may lie undealt, or in whiz behind a nil.
    dealt_whole = table.tricks * table.players == len(table.deck)
    all_counted = dealt_whole and not (any_nil and style is BidStyle.WHIZ)
    spades = len(table.spades)
    if bid == spades or (bid < spades and not all_counted):
        return None
    return laws.MUST_BID_SPADES.broken(f"The bids come to {bid}, and the deck has {spades} spades.")


def judge_deficit(rules: SpadesRules, scores: Sequence[int], seat: int) -> Violation | None:
    """Judge whether the seat's side is far enough behind to bid blind nil."""
    side, needed = rules.table.side_of(seat), rules.bidding.blind_nil_deficit
    behind = max(scores) - scores[side]
    if behind >= needed:
        return None
    message = f"Side {side} is {behind} points behind the leader; blind nil needs {needed}."
    return laws.NOT_FAR_ENOUGH_BEHIND.broken(message)


def disallowed(
    rules: SpadesRules, bids: Sequence[Call | None], scores: Sequence[int] | None
) -> Iterator[tuple[int, Violation]]:
    """The seats whose bids, already made, broke a rule. A pair's fault is reported once."""
    sound: dict[int, Call] = {}
    for seat, call in enumerate(bids):
        if call is None:
            continue
        if violation := _judge_alone(rules, seat, call):
            yield seat, violation
            continue
        if scores and call is Nil.BLIND and (violation := judge_deficit(rules, scores, seat)):
            yield seat, violation
        side = rules.table.side_of(seat)
        if side in sound and (violation := _judge_pair(rules, side, call, sound[side])):
            yield seat, violation
        sound[side] = call


def _judge_alone(rules: SpadesRules, seat: int, call: Call) -> Violation | None:
    if isinstance(call, int):
        if call <= rules.table.tricks:
            return None
        message = f"Seat {seat} bids {call}, and a hand has {rules.table.tricks} tricks."
        return laws.BID_TOO_HIGH.broken(message)
    if call is Nil.SEEN and not rules.bidding.nil:
        return laws.NIL_NOT_ALLOWED.broken(f"Seat {seat} bids nil, which these rules do not have.")
    if call is Nil.BLIND and not rules.bidding.blind_nil:
        message = f"Seat {seat} bids blind nil, which these rules do not have."
        return laws.BLIND_NIL_NOT_ALLOWED.broken(message)
    return None


def _judge_pair(rules: SpadesRules, side: int, call: Call, partners: Call) -> Violation | None:
    nils = (type(call), type(partners)).count(Nil)
    if nils != 1 and rules.bidding.bid_style is BidStyle.SUICIDE:
        who = "Both partners" if nils else "Neither partner"
        return laws.ONE_PARTNER_NIL.broken(f"{who} of side {side} would be nil.")
    if nils == 2 and rules.scoring.both_nil is BothNil.FORBIDDEN:
        return laws.BOTH_NIL_FORBIDDEN.broken(f"Both partners of side {side} would be nil.")
    return judge_contract(rules, side, contract_of(call, partners))
