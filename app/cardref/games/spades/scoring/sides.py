"""What one side scores for a hand."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardref.engine.scoring.scores import Line
from cardref.english import counted, listed
from cardref.games.spades.moves import Nil
from cardref.games.spades.rules.options import BothNil, FailedNilTricks, Renege, Scoring, SetScoring

POINTS_A_TRICK = 10
RENEGE_TRICKS = 3


@dataclass(frozen=True)
class NilBid:
    seat: int
    kind: Nil
    tricks: int


@dataclass(frozen=True)
class SideHand:
    """How a side bid and played. `contract` is None if it bid only nil."""

    side: int
    contract: int | None
    contract_tricks: int
    nils: tuple[NilBid, ...]
    reneges: int
    renege_price: Renege

    @property
    def nil_tricks(self) -> int:
        return sum([nil.tricks for nil in self.nils]) if self.nils else 0

    @property
    def tricks(self) -> int:
        return self.contract_tricks + self.nil_tricks

    def reneged(self, price: Renege) -> bool:
        return self.reneges > 0 and self.renege_price is price


@dataclass(frozen=True)
class SideScore:
    lines: tuple[Line, ...]
    bags: int
    was_set: bool


def score_side(rules: Scoring, hand: SideHand, bags_before: int) -> SideScore:
    """The contract, its overtricks, the nils and their tricks, then the bag penalty."""
    as_unit = len(hand.nils) == 2 and rules.both_nil is BothNil.UNIT
    nil_tricks_are = FailedNilTricks.IGNORED if as_unit else rules.failed_nil_tricks
    taken = hand.contract_tricks
    if nil_tricks_are is FailedNilTricks.COUNT:
        taken += hand.nil_tricks
    count = taken
    if hand.reneged(Renege.THREE_TRICKS):
        count = max(0, taken - RENEGE_TRICKS * hand.reneges)
    needed = 0 if hand.contract is None else hand.contract
    made = count >= needed and not hand.reneged(Renege.SET)
    overtricks = count - needed if made else 0
    nil_bags = 0
    if nil_tricks_are in (FailedNilTricks.BAGS, FailedNilTricks.BAGS_NO_POINTS):
        nil_bags = hand.nil_tricks

    bags = bags_before + overtricks + nil_bags
    penalties = bags // rules.bag_limit if rules.bag_penalty else 0
    lines = (
        *_renege_lines(hand, taken, count),
        *_contract_lines(rules, hand, count, made=made),
        *_bag_lines(hand.side, "overtricks", overtricks, "over the bid", rules.bag_points),
        *(_unit_lines(rules, hand) if as_unit else _nil_lines(rules, hand)),
        *_bag_lines(hand.side, "nil_bags", nil_bags, "taken on a nil", _nil_bag_points(rules)),
        *_penalty_lines(rules, hand.side, bags, penalties),
    )
    return SideScore(lines, bags - penalties * rules.bag_limit, was_set=not made)


def _renege_lines(hand: SideHand, taken: int, count: int) -> Iterator[Line]:
    if not hand.reneges:
        return
    price = {
        Renege.THREE_TRICKS: f"its count of tricks falls from {taken} to {count}",
        Renege.SET: "it is set whatever it took",
        Renege.LOSE_GAME: "it loses the game",
    }[hand.renege_price]
    message = f"Side {hand.side} is charged with {counted(hand.reneges, 'renege')}: {price}."
    yield Line("renege", 0, message, hand.side)


def _contract_lines(rules: Scoring, hand: SideHand, count: int, *, made: bool) -> Iterator[Line]:
    contract = hand.contract
    if contract is None:
        return
    reached = [big for big in rules.big_bids if contract >= big.min_bid]
    if reached:
        big = max(reached, key=lambda big: big.min_bid)
        points = big.made if made else big.set
        why = f"a bid of {big.min_bid} or more scores {points}"
    elif made or rules.set_scoring is SetScoring.MINUS_BID:
        each = POINTS_A_TRICK if made else -POINTS_A_TRICK
        points, why = contract * each, f"{contract} x {each}"
    else:
        points, why = 0, "which scores nothing"
    result = "made" if made else "set"
    message = f"Side {hand.side} bid {contract} and has {counted(count, 'trick')}: {result}, {why}."
    yield Line(f"contract_{result}", points, message, hand.side)


def _nil_lines(rules: Scoring, hand: SideHand) -> Iterator[Line]:
    for nil in hand.nils:
        made = not nil.tricks and not hand.reneges
        took = f"took {counted(nil.tricks, 'trick')}"
        if hand.reneges and not nil.tricks:
            took = "its side reneged"
        yield Line(
            f"{nil.kind}_{'made' if made else 'failed'}",
            _value(rules, nil) if made else -_value(rules, nil),
            f"Seat {nil.seat} bid {nil.kind.replace('_', ' ')} and {took}.",
            hand.side,
        )


def _unit_lines(rules: Scoring, hand: SideHand) -> Iterator[Line]:
    made = not hand.nil_tricks and not hand.reneges
    values = [_value(rules, nil) for nil in hand.nils]
    took = f"took {counted(hand.nil_tricks, 'trick')}"
    if hand.reneges and not hand.nil_tricks:
        took = "their side reneged"
    message = (
        f"Both partners bid nil and {took}: "
        f"{listed(values)} are {'won' if made else 'lost'} together."
    )
    code, sign = ("both_nil_made", 1) if made else ("both_nil_failed", -1)
    yield Line(code, sign * sum(values), message, hand.side)


def _value(rules: Scoring, nil: NilBid) -> int:
    return rules.blind_nil_value if nil.kind is Nil.BLIND else rules.nil_value


def _nil_bag_points(rules: Scoring) -> int:
    return 0 if rules.failed_nil_tricks is FailedNilTricks.BAGS_NO_POINTS else rules.bag_points


def _bag_lines(side: int, code: str, bags: int, how: str, each: int) -> Iterator[Line]:
    if bags:
        message = f"{counted(bags, 'trick')} {how}: {counted(bags, 'bag')} x {each}."
        yield Line(code, bags * each, message, side)


def _penalty_lines(rules: Scoring, side: int, bags: int, penalties: int) -> Iterator[Line]:
    if penalties:
        message = (
            f"Side {side} reaches {counted(bags, 'bag')}: {penalties} x -{rules.bag_penalty} "
            f"for every {rules.bag_limit}, leaving {bags % rules.bag_limit}."
        )
        yield Line("bag_penalty", -penalties * rules.bag_penalty, message, side)
