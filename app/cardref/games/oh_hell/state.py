"""A position in Oh Hell, and the bidding."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, TypeAlias

from cardref import kit
from cardref.games.oh_hell import words
from cardref.games.oh_hell.rules import Rules, Trumps
from cardref.kit import BySeat, Card, Public, Seat, Step, Suit

BID_TOO_HIGH = words.law("bid_too_high")
HOOK = words.law("hook")

Tricks: TypeAlias = Annotated[int, kit.Between(0, 99), "A number of tricks."]


class Phase(StrEnum):
    BID = "bid"
    PLAY = "play"
    OVER = "over"


class State(kit.TrickTable):
    """A position in Oh Hell. `scores` and `outcome` may always be left out."""

    rules: Rules
    phase: Phase
    upcard: Annotated[Public[Card | None], "The card that was turned for trumps, if one was."]
    trump: Annotated[Public[Suit | None], "The trump suit; null if there is none."]
    bids: Annotated[Public[BySeat[Tricks | None]], "Each seat's bid; null until it is made."]

    @classmethod
    def counts_hands(cls, _: Rules) -> bool:
        return True

    @property
    def hand_size(self) -> int:
        """During the bidding a thin state may show it by the bidder's hand."""
        if not self.sent(State.hands_played) and self.phase is Phase.BID and self.sent(State.hands):
            hand = self.hands[self.turn or 0]
            if hand and len(hand) <= self.rules.largest_hand:
                return len(hand)
        return self.rules.hand_size(self.number)


class Bid(kit.SeatMove):
    """Say how many tricks one will take."""

    type: ClassVar[Literal["bid"]] = "bid"
    bid: Tricks


class BidMade(kit.Event):
    """`seat` bid `bid`."""

    seat: Seat
    bid: Tricks


def judge_bid(state: State, move: Bid) -> kit.Violation | None:
    seat, size = move.seat, state.hand_size
    if move.bid > size:
        return BID_TOO_HIGH.broken(seat=seat, bid=move.bid, most=size)
    is_hooked = state.rules.has_hook(size) and seat == state.dealer
    if is_hooked and sum(filter(None, state.bids)) + move.bid == size:
        return HOOK.broken(seat=seat, bid=move.bid, tricks=size)
    return None


def make_bid(state: State, move: Bid) -> Step[State]:
    seat = move.seat
    state = kit.updated(state, bids=kit.put(state.bids, seat, move.bid))
    if seat == state.dealer:
        return Step(state.in_play(), (BidMade(seat, move.bid),))
    return Step(kit.updated(state, turn=state.rules.left_of(seat)), (BidMade(seat, move.bid),))


def bids(state: State, seat: int) -> Iterator[Bid]:
    return (Bid(seat, bid) for bid in range(state.hand_size + 1))


BID = kit.action(Bid, Phase.BID, make_bid, judge=judge_bid, choices=bids)


def order_defects(state: State) -> Iterator[kit.Defect]:
    """The bids go round from the dealer's left, and all are in before the play."""
    if state.phase is not Phase.BID and (state.outcome is None or state.phase is Phase.PLAY):
        lacking = (seat for seat, bid in enumerate(state.bids) if bid is None)
        yield from (words.defect(f"/bids/{s}", "wrong_bids.missing", seat=s) for s in lacking)
    elif state.phase is Phase.BID and state.turn is not None:
        order = state.rules.clockwise_after(state.dealer)
        for place, seat in enumerate(order):
            is_due = place < order.index(state.turn)
            if is_due != (state.bids[seat] is not None):
                key = "wrong_bids.missing" if is_due else "wrong_bids.early"
                yield words.defect(f"/bids/{seat}", key, seat=seat)


def bid_defects(state: State) -> Iterator[kit.Defect]:
    made = {seat: bid for seat, bid in enumerate(state.bids) if bid is not None}
    for seat, bid in made.items():
        if bid > (size := state.hand_size):
            yield BID_TOO_HIGH.broken(seat=seat, bid=bid, most=size).as_defect(f"/bids/{seat}")
    if None not in state.bids and sum(made.values()) == size and state.rules.has_hook(size):
        hooked = HOOK.broken(seat=state.dealer, bid=made[state.dealer], tricks=size)
        yield hooked.as_defect(f"/bids/{state.dealer}")


def trump_defects(state: State) -> Iterator[kit.Defect]:
    rules = state.rules
    # A thin state is asked only for what its trumps hang on.
    number = state.number if rules.trumps is Trumps.ROTATING else 0
    due = rules.trump(number, state.upcard if rules.trumps is Trumps.TURNED else None)
    if due is None and state.trump is not None:
        yield words.defect("/trump", "wrong_trump.none")
    elif state.trump != due:
        yield words.defect("/trump", "wrong_trump", due=due)


def upcard_defects(state: State) -> Iterator[kit.Defect]:
    if (state.upcard is not None) != state.rules.turns_a_card(state.hand_size):
        key = "wrong_upcard.none_turned" if state.upcard else "wrong_upcard.missing"
        yield words.defect("/upcard", key)
