"""What one side scores for a hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from cardref.engine.scoring.scores import Line
from cardref.games.spades import words
from cardref.games.spades.moves import Nil
from cardref.games.spades.rules.options import BothNil, FailedNilTricks, Renege, Scoring, SetScoring

POINTS_A_TRICK = 10
POINTS_A_BLIND_TRICK = 20
RENEGE_TRICKS = 3
_NIL_MADE = {Nil.SEEN: "nil_made", Nil.BLIND: "blind_nil_made"}
_NIL_FAILED = {Nil.SEEN: "nil_failed", Nil.BLIND: "blind_nil_failed"}


class Terms(Enum):
    """How a side came by its contract."""

    BID = auto()
    BLIND = auto()
    NONE = auto()  # in a hand that bids itself


@dataclass(frozen=True)
class NilBid:
    seat: int
    kind: Nil
    tricks: int


@dataclass(frozen=True)
class SideHand:
    """How a side bid and played. `contract` is None if it bid no number.

    `tricks_given` are those that the other side's reneges have handed it.
    """

    side: int
    contract: int | None
    contract_tricks: int
    nils: tuple[NilBid, ...]
    reneges: int
    renege_price: Renege
    terms: Terms = Terms.BID
    tricks_given: int = 0

    @property
    def nil_tricks(self) -> int:
        return sum([nil.tricks for nil in self.nils]) if self.nils else 0

    @property
    def tricks(self) -> int:
        return self.contract_tricks + self.nil_tricks

    @property
    def tricks_forfeited(self) -> int:
        return RENEGE_TRICKS * self.reneges if self.renege_price is Renege.THREE_TRICKS else 0

    def reneged(self, price: Renege) -> bool:
        return self.reneges > 0 and self.renege_price is price


@dataclass(frozen=True)
class SideScore:
    lines: tuple[Line, ...]
    bags: int
    was_set: bool


def score_side(rules: Scoring, hand: SideHand, bags_before: int) -> SideScore:
    """The contract, its overtricks, the nils and their tricks, then the bag penalty."""
    as_unit, nil_tricks_are = _as_unit(rules, hand), _nil_tricks_are(rules, hand)
    taken = _towards_contract(rules, hand)
    count = max(0, taken - hand.tricks_forfeited)
    needed = 0 if hand.contract is None else hand.contract
    # Tricks that were given count only as far as the contract needs them, so they are never bags.
    given = min(hand.tricks_given, max(0, needed - count))
    made = count + given >= needed and not hand.reneged(Renege.SET)
    overtricks = count + given - needed if made else 0
    nil_bags = 0
    if nil_tricks_are in (FailedNilTricks.BAGS, FailedNilTricks.BAGS_NO_POINTS):
        nil_bags = hand.nil_tricks

    bags = bags_before + overtricks + nil_bags
    penalties = bags // rules.bag_limit if rules.bag_penalty else 0
    lines = (
        *renege_lines(hand, taken, count, given),
        *_contract_lines(rules, hand, count + given, made=made),
        *_bag_lines(hand.side, "overtricks", overtricks, rules.bag_points),
        *(_unit_lines(rules, hand) if as_unit else _nil_lines(rules, hand)),
        *_bag_lines(hand.side, "nil_bags", nil_bags, _nil_bag_points(rules)),
        *_penalty_lines(rules, hand.side, bags, penalties),
    )
    return SideScore(lines, bags - penalties * rules.bag_limit, was_set=not made)


def bags_taken(lines: Iterable[Line], side: int) -> int:
    """The bags that a hand gave a side, before any were paid for."""
    own = (each for each in lines if each.side == side)
    return sum(each.params["bags"] for each in own if each.code in ("overtricks", "nil_bags"))


def tricks_needed(rules: Scoring, hand: SideHand) -> int:
    """How many more tricks would make the contract, in a hand that is still being played."""
    own = (hand.contract or 0) - hand.tricks_given
    if own <= 0:
        return 0
    return max(0, own + hand.tricks_forfeited - _towards_contract(rules, hand))


def tricks_taken_off(rules: Scoring, hand: SideHand) -> int:
    """What its reneges cost a side's count, which stops at none."""
    return min(hand.tricks_forfeited, _towards_contract(rules, hand))


def _as_unit(rules: Scoring, hand: SideHand) -> bool:
    return len(hand.nils) == 2 and rules.both_nil is BothNil.UNIT


def _nil_tricks_are(rules: Scoring, hand: SideHand) -> FailedNilTricks:
    return FailedNilTricks.IGNORED if _as_unit(rules, hand) else rules.failed_nil_tricks


def _towards_contract(rules: Scoring, hand: SideHand) -> int:
    nils_count = _nil_tricks_are(rules, hand) is FailedNilTricks.COUNT
    return hand.tricks if nils_count else hand.contract_tricks


def renege_lines(hand: SideHand, taken: int, count: int, given: int) -> Iterator[Line]:
    side, reneges = hand.side, hand.reneges
    if hand.reneged(Renege.THREE_TRICKS):
        yield words.line(
            "renege.three_tricks", 0, side, side=side, reneges=reneges, taken=taken, tricks=count
        )
    elif hand.reneged(Renege.SET):
        yield words.line("renege.set", 0, side, side=side, reneges=reneges)
    elif hand.reneged(Renege.LOSE_GAME):
        yield words.line("renege.lose_game", 0, side, side=side, reneges=reneges)
    if given:
        yield words.line("renege.given", 0, side, side=side, tricks=given)


def _contract_lines(rules: Scoring, hand: SideHand, count: int, *, made: bool) -> Iterator[Line]:
    side, contract = hand.side, hand.contract
    if contract is None:
        return
    facts = {"side": side, "bid": contract, "tricks": count}
    if hand.terms is Terms.BLIND:
        key = "contract_made.blind" if made else "contract_set.blind"
        each = POINTS_A_BLIND_TRICK if made else -POINTS_A_TRICK
        yield words.line(key, contract * each, side, **facts, each=each)
    elif reached := [big for big in rules.big_bids if contract >= big.min_bid]:
        big = max(reached, key=lambda big: big.min_bid)
        key = "contract_made.big_bid" if made else "contract_set.big_bid"
        points = big.made if made else big.set
        yield words.line(key, points, side, **facts, min_bid=big.min_bid, points=points)
    elif made:
        yield words.line(
            "contract_made", contract * POINTS_A_TRICK, side, **facts, each=POINTS_A_TRICK
        )
    elif rules.set_scoring is SetScoring.MINUS_BID:
        yield words.line(
            "contract_set", contract * -POINTS_A_TRICK, side, **facts, each=-POINTS_A_TRICK
        )
    else:
        yield words.line("contract_set.zero", 0, side, **facts)


def _nil_lines(rules: Scoring, hand: SideHand) -> Iterator[Line]:
    for nil in hand.nils:
        value, side = _value(rules, nil), hand.side
        if nil.tricks:
            yield words.line(_NIL_FAILED[nil.kind], -value, side, seat=nil.seat, tricks=nil.tricks)
        elif hand.reneges:
            yield words.line(f"{_NIL_FAILED[nil.kind]}.renege", -value, side, seat=nil.seat)
        else:
            yield words.line(_NIL_MADE[nil.kind], value, side, seat=nil.seat)


def _unit_lines(rules: Scoring, hand: SideHand) -> Iterator[Line]:
    values, side = tuple(_value(rules, nil) for nil in hand.nils), hand.side
    if hand.nil_tricks:
        yield words.line(
            "both_nil_failed", -sum(values), side, values=values, tricks=hand.nil_tricks
        )
    elif hand.reneges:
        yield words.line("both_nil_failed.renege", -sum(values), side, values=values)
    else:
        yield words.line("both_nil_made", sum(values), side, values=values)


def _value(rules: Scoring, nil: NilBid) -> int:
    return rules.blind_nil_value if nil.kind is Nil.BLIND else rules.nil_value


def _nil_bag_points(rules: Scoring) -> int:
    return 0 if rules.failed_nil_tricks is FailedNilTricks.BAGS_NO_POINTS else rules.bag_points


def _bag_lines(side: int, code: str, bags: int, each: int) -> Iterator[Line]:
    if bags:
        yield words.line(code, bags * each, side, bags=bags, each=each)


def _penalty_lines(rules: Scoring, side: int, bags: int, penalties: int) -> Iterator[Line]:
    if penalties:
        each, limit = -rules.bag_penalty, rules.bag_limit
        facts = {"side": side, "bags": bags, "limit": limit, "left": bags % limit}
        yield words.line(
            "bag_penalty", penalties * each, side, **facts, penalties=penalties, each=each
        )
