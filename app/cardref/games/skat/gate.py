"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardref.engine.errors import Defect, ImpossibleState
from cardref.engine.position.checks import (
    field_length_defects,
    seat_defects,
    seat_list_defects,
    size_defects,
    where_sent,
)
from cardref.families.tricks import checks as trick_checks
from cardref.games.skat.contracts import RE_WITHOUT_KONTRA, bid_defects, contract_defects
from cardref.games.skat.deck import CARDS, SEATS, SKAT_SIZE, TRICKS
from cardref.games.skat.play.auction import passed_without_a_bid, speakers
from cardref.games.skat.play.calls import conceding_seat
from cardref.games.skat.play.hand_end import is_played_out
from cardref.games.skat.rules import RULEBOOK, AllPass, Fouls
from cardref.games.skat.state import Phase, State

# What must be unset, and what must be set, in each phase.
_CALLS = ("contract", "kontra", "conceded")
_UNSET = {
    Phase.BID: ("declarer", "picked_up", *_CALLS),
    Phase.DECLARE: ("passed", *_CALLS),
    Phase.DISCARD: ("passed", *_CALLS),
    Phase.PLAY: ("passed",),
    Phase.OVER: ("passed", "turn"),
}
_SET = {
    Phase.BID: ("turn",),
    Phase.DECLARE: ("turn", "declarer", "bid"),
    Phase.DISCARD: ("turn", "declarer", "bid", "picked_up"),
    Phase.PLAY: ("turn",),
    Phase.OVER: (),
}


def admit(sent: Mapping[str, Any]) -> State:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = State.of({**_completed(sent), "rules": rules})
    if state.kontra:
        rules.require_kontra("/state/kontra" if "kontra" in sent else "/state/re")
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    # The checks on the play rely on what was said before it.
    said = (_phase_defects, _bid_defects, _contract_defects, _doubling_defects)
    ImpossibleState.raise_if(where_sent(state, said), "/state")
    played = (_size_defects, _turn_defects, _history_defects, _ending_defects)
    ImpossibleState.raise_if(where_sent(state, played), "/state")
    return state


def _completed(sent: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that were sent, those that they imply, and "no" for what nobody has said."""
    re = sent.get("re", False)
    fields = {"kontra": re, "re": False, "bock": 0, "conceded": (), **sent}
    if fields.get("past_tricks", ()) is None:
        del fields["past_tricks"]  # the tricks are the only record of the points
    if re or not fields["kontra"]:
        fields.setdefault("re_open", False)
    phase, contract = sent.get("phase"), sent.get("contract")
    if phase not in (None, Phase.BID):
        fields.setdefault("passed", ())
    elif "passed" not in sent and sent.get("bid", 0) is None:
        dealer, turn = sent.get("dealer"), sent.get("turn")
        if phase is Phase.BID and dealer is not None and turn is not None:
            fields["passed"] = passed_without_a_bid(dealer, turn)
    if contract is not None:
        fields["contract"] = contract = contract.completed(sent.get("picked_up"))
        fields.setdefault("picked_up", not contract.hand)
    elif phase in (Phase.BID, Phase.DISCARD) or ("declarer" in sent and sent["declarer"] is None):
        fields.setdefault("picked_up", phase is Phase.DISCARD)
    return fields


def _shape_defects(state: State) -> Iterator[Defect]:
    yield from field_length_defects(state, ["hands"], SEATS, "seat")
    yield from seat_defects("/declarer", state.if_sent("declarer"), SEATS)
    yield from seat_list_defects("/passed", state.if_sent("passed", ()), SEATS)
    yield from seat_list_defects("/conceded", state.conceded, SEATS)
    yield from trick_checks.table_defects(state, SEATS, CARDS)


def _phase_defects(state: State) -> Iterator[Defect]:
    phase, needed, barred = state.phase, _SET[state.phase], _UNSET[state.phase]
    where = f"in phase `{phase}`"
    if phase not in (Phase.PLAY, Phase.OVER):
        yield from trick_checks.unplayed_defects(state)
    elif state.sent("contract") and state.contract is None:
        where, barred = f"{where} without a `contract`", (*_UNSET[Phase.BID], "bid", *barred)
        played = phase is Phase.PLAY or state.history or state.if_sent("trick")
        if state.rules.all_pass is AllPass.PASS_IN and played:
            message = "Only a Ramsch is played without a contract, and these rules have none."
            yield Defect("/contract", "out_of_phase", message)
            return
    elif state.sent("contract"):
        needed += ("declarer", "bid")
    for name, value in vars(state).items():
        is_set = not (value is None or value is False or value == ())
        if name in (barred if is_set else needed):
            message = f"`{name}` {'cannot' if is_set else 'must'} be set {where}."
            yield Defect(f"/{name}", "out_of_phase", message)


def _bid_defects(state: State) -> Iterator[Defect]:
    return bid_defects(state.bid)


def _contract_defects(state: State) -> Iterator[Defect]:
    if (contract := state.contract) is None:
        return
    yield from contract_defects(contract, state.if_sent("bid"))
    if contract.hand == state.picked_up:
        message = "A game is a hand game exactly if the skat was not picked up."
        yield Defect("/contract/hand", "contradicts_pick_up", message)


def _doubling_defects(state: State) -> Iterator[Defect]:
    if state.re and not state.kontra:
        yield RE_WITHOUT_KONTRA
    elif state.re_open and (state.re or not state.kontra or _is_past_re(state)):
        message = "Re is open only from a Kontra until it is said, or the declarer plays."
        yield Defect("/re_open", "out_of_phase", message)


def _is_past_re(state: State) -> bool:
    """Kontra is said in the first trick, so the declarer's next card is at most his second."""
    declarer = state.declarer
    return state.phase is not Phase.PLAY or declarer is None or len(state.played_by(declarer)) > 1


def _size_defects(state: State) -> Iterator[Defect]:
    phase = state.phase
    in_hand = SKAT_SIZE if phase is Phase.DISCARD else 0
    yield from size_defects("/skat", state.if_sent("skat"), SKAT_SIZE - in_hand, f"in `{phase}`")
    if phase is Phase.PLAY:
        yield from trick_checks.hand_size_defects(state, SEATS, TRICKS)
    elif phase is not Phase.OVER:
        for seat, hand in enumerate(state.hands):
            due = TRICKS + (in_hand if in_hand and seat == state.turn else 0)
            yield from size_defects(f"/hands/{seat}", hand, due, f"in `{phase}`")


def _turn_defects(state: State) -> Iterator[Defect]:
    if state.phase is Phase.BID:
        yield from _auction_defects(state)
    elif state.phase in (Phase.DECLARE, Phase.DISCARD) and state.turn != state.declarer:
        yield Defect("/turn", "wrong_turn", f"It is the declarer's turn: seat {state.declarer}.")


def _auction_defects(state: State) -> Iterator[Defect]:
    forehand, middlehand, rearhand = state.from_forehand
    # Forehand speaks only to a bid, until both others have passed without one.
    possible: list[set[int]] = [set(), {middlehand}]
    possible.append({middlehand, rearhand} if state.bid is None else {forehand})
    if set(state.passed) not in possible:
        bid = "no bid" if state.bid is None else f"a bid of {state.bid}"
        message = f"No auction that is still going has {bid} and these seats out."
        yield Defect("/passed", "impossible_auction", message)
        return
    # Until there is a bid, the one who is bid to has nothing to answer.
    due = speakers(state)[-1:] if state.bid is None else speakers(state)
    if state.turn not in due:
        message = f"It is for seat {' or '.join(map(str, due))} to speak."
        yield Defect("/turn", "wrong_turn", message)


def _history_defects(state: State) -> Iterator[Defect]:
    phase = state.if_sent("phase")
    yield from trick_checks.count_defects(state, TRICKS, playing=phase is Phase.PLAY)
    if phase in (Phase.PLAY, Phase.OVER):
        forehand = state.forehand if state.sent("dealer") else None
        yield from trick_checks.history_defects(state, state.ranking, SEATS, forehand)
        if phase is Phase.PLAY or state.rules.fouls is Fouls.REJECT:
            yield from trick_checks.void_defects(state, state.ranking, SEATS)


def _ending_defects(state: State) -> Iterator[Defect]:
    if state.phase is Phase.PLAY:
        if conceding_seat(state) is not None:
            yield Defect("/conceded", "out_of_phase", "These concessions have ended the hand.")
        elif len(state.past_tricks) < TRICKS and is_played_out(state):
            message = "The declarer has lost by these tricks, and the play has stopped."
            yield Defect("/past_tricks", "out_of_phase", message)
    elif state.phase is Phase.OVER and not _may_be_over(state):
        message = "Tricks remain, and nothing has ended the hand early."
        yield Defect("/phase", "out_of_phase", message)


def _may_be_over(state: State) -> bool:
    if state.contract is None and state.rules.all_pass is AllPass.PASS_IN:
        return True
    fouled = state.fouls_are_ruled and bool(state.trick)
    return fouled or conceding_seat(state) is not None or is_played_out(state)
