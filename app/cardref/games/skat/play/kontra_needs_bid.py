"""The option `kontra_needs_bid`: no Kontra from a defender who would not even play at 18."""

from collections.abc import Iterator, Mapping

from cardref.engine.errors import Defect
from cardref.engine.game import Action, Step
from cardref.engine.moves.kinds import Move
from cardref.engine.moves.verdicts import Violation
from cardref.games.skat import laws, words
from cardref.games.skat.contracts import BIDS
from cardref.games.skat.deck import SEATS
from cardref.games.skat.moves import Kontra, Pass
from cardref.games.skat.play import auction, calls
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def _pass(state: SkatState, move: Pass) -> Step[SkatState]:
    if _could_say_18(state, move.seat):
        state = updated(state, passed_at_18=(*state.passed_at_18, move.seat))
    return auction.pass_(state, move)


def _could_say_18(state: SkatState, seat: int) -> bool:
    """As the first to bid, or as the one to whom it is bid."""
    return state.bid is None or (state.bid == BIDS[0] and not auction.is_bidder(state, seat))


def _judge_kontra(state: SkatState, move: Kontra) -> Violation | None:
    if refusal := calls.judge_kontra(state, move):
        return refusal
    return laws.PASSED_AT_18.broken(seat=move.seat) if move.seat in state.passed_at_18 else None


ACTIONS: Mapping[type[Move], Action[SkatState]] = {
    Pass: Action(auction.judge_speaking, _pass),
    Kontra: Action(_judge_kontra, calls.kontra),
}


def defects(state: SkatState) -> Iterator[Defect]:
    """For the gate."""
    if not state.rules.kontra_needs_bid:
        return
    barred, declarer = state.passed_at_18, state.if_sent(SkatState.declarer)
    if state.kontra and len({*barred, declarer} - {None}) == SEATS:
        yield words.defect("/kontra", "impossible_auction.no_right_to_kontra")
    for index, seat in enumerate(barred):
        if seat == declarer or (state.phase is Phase.BID and seat not in state.passed):
            yield words.defect(
                f"/passed_at_18/{index}", "impossible_auction.has_not_passed", seat=seat
            )
    if state.phase is Phase.BID and state.bid is None:
        for seat in sorted(set(state.passed).difference(barred)):
            yield words.defect("/passed_at_18", "impossible_auction.passed_at_18", seat=seat)
