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
from cardref.games.skat import words
from cardref.games.skat.contracts import RE_WITHOUT_KONTRA, bid_defects, contract_defects
from cardref.games.skat.deck import CARDS, SEATS, SKAT_SIZE, TRICKS
from cardref.games.skat.play import house_rules, laying_down, playing_on
from cardref.games.skat.play.auction import passed_without_a_bid, speakers
from cardref.games.skat.play.calls import conceding_seat
from cardref.games.skat.play.hand_end import is_played_out
from cardref.games.skat.rules import RULEBOOK, Fouls, SkatRules
from cardref.games.skat.state import Phase, SkatState
from cardref.values import name_of


def _fields(*fields: object) -> frozenset[str]:
    return frozenset(map(name_of, fields))


# What must be unset, and what must be set, in each phase.
_CALLS = (SkatState.contract, SkatState.kontra, SkatState.conceded)
_UNSET = {
    Phase.BID: _fields(SkatState.declarer, SkatState.picked_up, *_CALLS),
    Phase.DECLARE: _fields(SkatState.passed, *_CALLS),
    Phase.DISCARD: _fields(SkatState.passed, *_CALLS),
    Phase.PLAY: _fields(SkatState.passed),
    Phase.OVER: _fields(SkatState.passed, SkatState.turn),
    Phase.PUSH: _fields(
        SkatState.passed, SkatState.declarer, SkatState.bid, SkatState.picked_up, *_CALLS
    ),
    Phase.ACCEPT: _fields(SkatState.passed, SkatState.laid_down),
}
_SET = {
    Phase.BID: _fields(SkatState.turn),
    Phase.DECLARE: _fields(SkatState.turn, SkatState.declarer, SkatState.bid),
    Phase.DISCARD: _fields(SkatState.turn, SkatState.declarer, SkatState.bid, SkatState.picked_up),
    Phase.PLAY: _fields(SkatState.turn),
    Phase.OVER: _fields(),
    Phase.PUSH: _fields(SkatState.turn),
    Phase.ACCEPT: _fields(SkatState.turn, SkatState.contract, SkatState.conceded),
}
_SEAT_LISTS = tuple(
    map(name_of, (SkatState.passed, SkatState.conceded, SkatState.passed_at_18, SkatState.pushed))
)
# What the auction leaves behind, unless all have passed.
_AUCTION_WON = _fields(SkatState.declarer, SkatState.bid)


def admit(sent: Mapping[str, Any]) -> SkatState:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = SkatState.as_sent(_completed(sent, rules), rules)
    if (phase := state.if_sent(SkatState.phase)) in house_rules.OPTION_OF_PHASE:
        rules.require_for_phase(house_rules.OPTION_OF_PHASE[phase], phase)
    if state.kontra:
        rules.require_kontra("/state/kontra" if "kontra" in sent else "/state/re")
    ImpossibleState.raise_if(_shape_defects(state), "/state")
    # The checks on the play rely on what was said before it.
    said = (_phase_defects, _bid_defects, _contract_defects, _doubling_defects)
    ImpossibleState.raise_if(where_sent(state, said), "/state")
    if rules.switched_on:
        ImpossibleState.raise_if(where_sent(state, house_rules.CHECKS), "/state")
    if phase is Phase.ACCEPT:
        return playing_on.admit(state, _with_possible_play)
    if state.laid_down is not None:
        return laying_down.admit(state, state.laid_down, _with_possible_play)
    return _with_possible_play(state)


def _with_possible_play(state: SkatState) -> SkatState:
    played = (_size_defects, _turn_defects, _history_defects, _ending_defects)
    ImpossibleState.raise_if(where_sent(state, played), "/state")
    return state


def _completed(sent: Mapping[str, Any], rules: SkatRules) -> dict[str, Any]:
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
    if rules.kontra_needs_bid and phase is Phase.BID and sent.get("bid", 0) is None:
        fields.setdefault("passed_at_18", fields.get("passed", ()))
    if contract is not None:
        fields["contract"] = contract = contract.completed(sent.get("picked_up"))
        fields.setdefault("picked_up", not contract.hand)
    elif phase in (Phase.BID, Phase.DISCARD) or ("declarer" in sent and sent["declarer"] is None):
        fields.setdefault("picked_up", phase is Phase.DISCARD)
    return fields


def _shape_defects(state: SkatState) -> Iterator[Defect]:
    yield from field_length_defects(state, [SkatState.hands], SEATS, "seat")
    yield from seat_defects("/declarer", state.if_sent(SkatState.declarer), SEATS)
    for name in _SEAT_LISTS:
        if seats := vars(state).get(name):
            yield from seat_list_defects(f"/{name}", seats, SEATS)
    yield from trick_checks.table_defects(state, SEATS, CARDS)


def _phase_defects(state: SkatState) -> Iterator[Defect]:
    phase, needed, barred = state.phase, _SET[state.phase], _UNSET[state.phase]
    if_set, if_unset = "out_of_phase.barred", "out_of_phase.needed"
    if phase not in (Phase.PLAY, Phase.ACCEPT, Phase.OVER):
        yield from trick_checks.unplayed_defects(state)
        if state.sent(SkatState.declarer) and state.is_pushing:
            needed, barred = needed - _AUCTION_WON, barred | _AUCTION_WON
    elif phase is Phase.ACCEPT or state.if_sent(SkatState.contract) is not None:
        needed |= _AUCTION_WON
    elif state.sent(SkatState.contract):
        if_set, if_unset = "out_of_phase.barred_no_contract", "out_of_phase.needed_no_contract"
        barred |= _UNSET[Phase.BID] | _AUCTION_WON
        played = phase is Phase.PLAY or bool(state.history) or bool(state.if_sent(SkatState.trick))
        if state.is_passed_in and played:
            yield words.defect("/contract", "out_of_phase.no_ramsch")
            return
    for name, value in vars(state).items():
        if name in barred and not _is_unset(value):
            yield words.defect(f"/{name}", if_set, field=name, phase=phase)
        elif name in needed and _is_unset(value):
            yield words.defect(f"/{name}", if_unset, field=name, phase=phase)


def _is_unset(value: object) -> bool:
    """Seat 0 is set."""
    return value is None or value is False or value == ()


def _bid_defects(state: SkatState) -> Iterator[Defect]:
    return bid_defects(state.bid)


def _contract_defects(state: SkatState) -> Iterator[Defect]:
    if (contract := state.contract) is None:
        return
    yield from contract_defects(contract, state.if_sent(SkatState.bid))
    if contract.hand == state.picked_up:
        yield words.defect("/contract/hand", "contradicts_pick_up")


def _doubling_defects(state: SkatState) -> Iterator[Defect]:
    if state.re and not state.kontra:
        yield RE_WITHOUT_KONTRA
    elif state.re_open and (state.re or not state.kontra or _is_past_re(state)):
        yield words.defect("/re_open", "out_of_phase.re_open")


def _is_past_re(state: SkatState) -> bool:
    """Kontra is said in the first trick, so the declarer's next card is at most his second."""
    declarer = state.declarer
    in_play = state.phase in (Phase.PLAY, Phase.ACCEPT)
    return not in_play or declarer is None or len(state.played_by(declarer)) > 1


def _size_defects(state: SkatState) -> Iterator[Defect]:
    phase = state.phase
    in_hand = SKAT_SIZE if phase is Phase.DISCARD else 0
    yield from size_defects(
        "/skat", state.if_sent(SkatState.skat), SKAT_SIZE - in_hand, "in_phase", phase=phase
    )
    if phase is Phase.PLAY:
        yield from trick_checks.hand_size_defects(state, SEATS, TRICKS)
    elif phase is not Phase.OVER:
        for seat, hand in enumerate(state.hands):
            due = TRICKS + (in_hand if in_hand and seat == state.turn else 0)
            yield from size_defects(f"/hands/{seat}", hand, due, "in_phase", phase=phase)


def _turn_defects(state: SkatState) -> Iterator[Defect]:
    if state.phase is Phase.BID:
        yield from _auction_defects(state)
    elif state.phase in (Phase.DECLARE, Phase.DISCARD) and state.declarer not in (state.turn, None):
        yield words.defect("/turn", "wrong_turn.declarer", due=state.declarer)


def _auction_defects(state: SkatState) -> Iterator[Defect]:
    forehand, middlehand, rearhand = state.from_forehand
    # Forehand speaks only to a bid, until both others have passed without one.
    possible: list[set[int]] = [set(), {middlehand}]
    possible.append({middlehand, rearhand} if state.bid is None else {forehand})
    if set(state.passed) not in possible:
        if state.bid is None:
            yield words.defect("/passed", "impossible_auction.no_bid")
        else:
            yield words.defect("/passed", "impossible_auction", bid=state.bid)
        return
    # Until there is a bid, the one who is bid to has nothing to answer.
    due = speakers(state)[-1:] if state.bid is None else speakers(state)
    if state.turn not in due:
        yield words.defect("/turn", "wrong_turn.auction", seats=tuple(due))


def _history_defects(state: SkatState) -> Iterator[Defect]:
    phase = state.if_sent(SkatState.phase)
    yield from trick_checks.count_defects(state, TRICKS, playing=phase is Phase.PLAY)
    if phase in (Phase.PLAY, Phase.OVER):
        forehand = state.forehand if state.sent(SkatState.dealer) else None
        yield from trick_checks.history_defects(state, state.ranking, SEATS, forehand)
        if phase is Phase.PLAY or state.rules.fouls is Fouls.REJECT:
            yield from trick_checks.void_defects(state, state.ranking, SEATS)


def _ending_defects(state: SkatState) -> Iterator[Defect]:
    if state.phase is Phase.PLAY:
        if conceding_seat(state) is not None:
            yield words.defect("/conceded", "out_of_phase.conceded")
        elif len(state.past_tricks) < TRICKS and is_played_out(state):
            yield words.defect("/past_tricks", "out_of_phase.lost")
    elif state.phase is Phase.OVER and not _may_be_over(state):
        yield words.defect("/phase", "out_of_phase.unfinished")


def _may_be_over(state: SkatState) -> bool:
    if state.is_passed_in:
        return True
    fouled = state.fouls_are_ruled and bool(state.trick)
    return fouled or conceding_seat(state) is not None or is_played_out(state)
