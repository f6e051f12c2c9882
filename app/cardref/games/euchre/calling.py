"""The making of trumps: passes and calls, the dealer's exchange, and a lone defence."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from cardref import kit
from cardref.games.euchre import words
from cardref.games.euchre.state import ALL_PASS, Phase, State, partner_of
from cardref.kit import Card, MayHide, Pass, Passed, Seat, Step, Suit

MUST_CALL_UPCARD_SUIT = words.law("must_call_upcard_suit")
SUIT_TURNED_DOWN = words.law("suit_turned_down")
DEALER_MUST_CALL = words.law("dealer_must_call")
MUST_GO_ALONE = words.law("must_go_alone")


class Call(kit.SeatMove):
    """Make trumps. In the first round, that orders the upcard up."""

    type: ClassVar[Literal["call"]] = "call"
    suit: Annotated[Suit, "The trump suit."]
    alone: Annotated[bool, "True to play without one's partner."] = False


class Discard(kit.SeatMove):
    """As the dealer, put a card away for the upcard."""

    type: ClassVar[Literal["discard"]] = "discard"
    card: Annotated[MayHide[Card], "The card, which may be the upcard."]


class DefendAlone(kit.SeatMove):
    """Under the option `defend_alone`: take on a lone maker without one's partner."""

    type: ClassVar[Literal["defend_alone"]] = "defend_alone"


class Called(kit.Event):
    """`seat` made `suit` trumps."""

    seat: Seat
    suit: Annotated[Suit, "The trump suit."]
    alone: Annotated[bool, "Whether it plays alone."]


class Discarded(kit.Event):
    """`seat` put a card away, face down."""

    seat: Seat


class DefendsAlone(kit.Event):
    """`seat` defends without its partner."""

    seat: Seat


def judge_pass(state: State, move: Pass) -> kit.Violation | None:
    if state.rules.stick_the_dealer and state.phase is Phase.CALL and state.passes == ALL_PASS - 1:
        return DEALER_MUST_CALL.broken(seat=move.seat)
    return None


def pass_on(state: State, move: Pass) -> Step[State]:
    seat = move.seat
    if state.phase is Phase.DEFEND:
        last = state.defenders[-1]
        state = state.in_play() if seat == last else kit.updated(state, turn=last)
    else:
        state = kit.updated(state, passes=state.passes + 1, turn=state.rules.left_of(seat))
    return Step(state.over() if state.passes == ALL_PASS else state, (Passed(seat),))


def calls(_: State, seat: int) -> Iterator[Call]:
    return (Call(seat, suit, alone) for suit in kit.SUITS.values() for alone in (False, True))


def judge_call(state: State, move: Call) -> kit.Violation | None:
    turned = state.upcard_suit
    if not state.is_first_round:
        return SUIT_TURNED_DOWN.broken(suit=turned) if move.suit == turned else None
    if move.suit != turned:
        return MUST_CALL_UPCARD_SUIT.broken(suit=turned, called=move.suit)
    must_go_alone = state.rules.partner_must_go_alone and move.seat == partner_of(state.dealer)
    return MUST_GO_ALONE.broken(seat=move.seat) if must_go_alone and not move.alone else None


def make_trumps(state: State, move: Call) -> Step[State]:
    seat, dealer = move.seat, state.dealer
    state = kit.updated(state, trump=move.suit, maker=seat, alone=(seat,) if move.alone else ())
    if state.is_taken_up:
        state = state.taking(dealer, (state.upcard,)).in_phase(Phase.DISCARD, dealer)
    else:
        state = _after_the_exchange(state)
    return Step(state, (Called(seat, move.suit, move.alone),))


def discards(state: State, seat: int) -> Iterator[Discard]:
    return (Discard(seat, card) for card in state.each_card(seat))


def judge_discard(state: State, move: Discard) -> kit.Violation | None:
    return state.holding(move.seat, (move.card,))


def discard(state: State, move: Discard) -> Step[State]:
    seat = move.seat
    if move.card == kit.HIDDEN:
        # It may have been any card, so none is still known to be held.
        state = state.face_down(seat)
    state = kit.updated(state.giving_up(seat, (move.card,)), discarded=move.card)
    upcard, hand = state.upcard, state.hands[seat] or ()
    if move.card not in (upcard, kit.HIDDEN) and upcard not in hand and kit.HIDDEN in hand:
        # He has kept the upcard, so his hidden cards cannot all turn out to be others.
        state = state.giving_up(seat, (kit.HIDDEN,)).taking(seat, (upcard,))
    return Step(_after_the_exchange(state), (Discarded(seat),))


def _after_the_exchange(state: State) -> State:
    if state.rules.defend_alone and state.alone:
        return state.in_phase(Phase.DEFEND, state.defenders[0])
    return state.in_play()


def defend_alone(state: State, move: DefendAlone) -> Step[State]:
    state = kit.updated(state, alone=(*state.alone, move.seat))
    return Step(state.in_play(), (DefendsAlone(move.seat),))


MOVES = (
    kit.action(Pass, (Phase.CALL, Phase.DEFEND), pass_on, judge=judge_pass),
    kit.action(Call, Phase.CALL, make_trumps, judge=judge_call, choices=calls),
    kit.action(Discard, Phase.DISCARD, discard, judge=judge_discard, choices=discards),
    kit.action(DefendAlone, Phase.DEFEND, defend_alone, only_under="defend_alone"),
)
EVENTS = (Passed, Called, Discarded, DefendsAlone)
