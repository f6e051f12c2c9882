"""The auction (3.3): middlehand bids to forehand, then rearhand to the survivor."""

from collections.abc import Iterator
from functools import cache

from cardref.engine.game import Action, Step
from cardref.engine.moves.events import Event, HandOver
from cardref.engine.moves.kinds import Alike, Move, SeatMove, made
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_phase
from cardref.games.skat import events, laws
from cardref.games.skat.contracts import BIDS, judge_game_value
from cardref.games.skat.deck import SEATS
from cardref.games.skat.moves import Bid, Hold, Pass
from cardref.games.skat.play import rows
from cardref.games.skat.rules import AllPass
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def speakers(state: SkatState) -> list[int]:
    """Who is bid to, then who bids. Forehand alone, once both others have passed without a bid."""
    return [seat for seat in state.from_forehand if seat not in state.passed][:2]


def candidates(state: SkatState, seat: int) -> Iterator[Move | Alike]:
    if not is_bidder(state, seat):
        yield made(Hold, seat)
    elif higher := _bids_above(seat, state.bid or 0):
        yield higher
    yield made(Pass, seat)


@cache
def _bids_above(seat: int, bid: int) -> Alike:
    return Alike(made(Bid, seat, value) for value in BIDS if value > bid)


def judge_bid(state: SkatState, move: Bid) -> Violation | None:
    if refusal := judge_speaking(state, move):
        return refusal
    if not is_bidder(state, move.seat):
        return laws.MUST_HOLD_OR_PASS.broken(seat=move.seat, bid=state.bid)
    if refusal := judge_game_value(move.bid):
        return refusal
    if state.bid is not None and move.bid <= state.bid:
        return laws.BID_TOO_LOW.broken(bid=move.bid, highest=state.bid)
    return None


def judge_hold(state: SkatState, move: Hold) -> Violation | None:
    if refusal := judge_speaking(state, move):
        return refusal
    if is_bidder(state, move.seat):
        return laws.MUST_BID_OR_PASS.broken(seat=move.seat)
    return None


def judge_speaking(state: SkatState, move: Bid | Hold | Pass) -> Violation | None:
    return judge_phase(state, Phase.BID, move.type) or judge_turn(state.turn, move.seat)


def bid(state: SkatState, move: Bid) -> Step[SkatState]:
    listener, made = speakers(state)[0], events.BidMade(move.seat, move.bid)
    if listener == move.seat:
        return _won(state, move.seat, move.bid, made)
    return Step(updated(state, bid=move.bid, turn=listener), (made,))


def hold(state: SkatState, move: Hold) -> Step[SkatState]:
    return Step(updated(state, turn=speakers(state)[-1]), (events.Held(move.seat),))


def pass_(state: SkatState, move: Pass) -> Step[SkatState]:
    state, passed = updated(state, passed=(*state.passed, move.seat)), events.Passed(move.seat)
    left = speakers(state)
    if not left:
        return _all_passed(updated(state, passed=()), passed)
    if len(left) == 1 and state.bid is not None:
        return _won(state, left[0], state.bid, passed)
    return Step(updated(state, turn=left[-1]), (passed,))


def also_without_a_bid(action: Action[SkatState]) -> Action[SkatState]:
    """A declarer's first move, with which forehand, after two passes, also bids 18."""

    def opened(state: SkatState, move: SeatMove) -> Step[SkatState]:
        if not _has_last_word(state, move.seat):
            return Step(state, ())
        return _won(state, move.seat, BIDS[0], events.BidMade(move.seat, BIDS[0]))

    def judge(state: SkatState, move: SeatMove) -> Violation | None:
        return action.judge(opened(state, move).state, move)

    def carry_out(state: SkatState, move: SeatMove) -> Step[SkatState]:
        first = opened(state, move)
        second = action.carry_out(first.state, move)
        return second._replace(events=first.events + second.events)

    return Action(judge, carry_out)


def _has_last_word(state: SkatState, seat: int) -> bool:
    """Whether the other two have passed without a bid. Any field that says no settles it."""
    if state.phase is not Phase.BID or state.if_sent(SkatState.bid) is not None:
        return False
    if state.if_sent(SkatState.turn, seat) != seat or (
        state.sent(SkatState.dealer) and seat != state.forehand
    ):
        return False
    return len(state.passed) == SEATS - 1 and seat not in state.passed


def is_bidder(state: SkatState, seat: int) -> bool:
    """Of the seat whose turn it is. Until there is a bid, nobody has one to hold."""
    return state.bid is None or seat == speakers(state)[-1]


def passed_without_a_bid(dealer: int, turn: int) -> tuple[int, ...]:
    """While nobody has bid, all who have spoken have passed: middlehand first, then rearhand."""
    in_order = tuple((dealer + places) % SEATS for places in (2, 3, 1))
    return in_order[: in_order.index(turn % SEATS)]


def _won(state: SkatState, declarer: int, value: int, last_word: Event) -> Step[SkatState]:
    state = updated(
        state, phase=Phase.DECLARE, turn=declarer, declarer=declarer, bid=value, passed=()
    )
    return Step(state, (last_word, events.AuctionWon(declarer, value)))


def _all_passed(state: SkatState, last_word: Event) -> Step[SkatState]:
    if state.rules.all_pass is AllPass.RAMSCH:
        phase = Phase.PUSH if state.rules.schieberamsch else Phase.PLAY
        ramsch = updated(state, phase=phase, turn=state.forehand)
        return Step(ramsch, (last_word, events.RamschBegun()))
    over = updated(state, phase=Phase.OVER, turn=None)
    return Step(
        over, (last_word, events.PassedIn(), HandOver()), ends_hand=True, row=rows.PASSED_IN
    )
