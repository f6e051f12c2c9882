"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from cardref.declaring import Mark, declarations
from cardref.engine.errors import Defect, ImpossibleState
from cardref.engine.position.checks import field_length_defects, size_defects, where_sent
from cardref.families.tricks import checks as trick_checks
from cardref.games.spades import first_hand, words
from cardref.games.spades.allowed_bids import illegal_bids, in_one_spelling
from cardref.games.spades.bids import Bids
from cardref.games.spades.play import exchange, first_lead, hints, laying_down, misdeals
from cardref.games.spades.play.bidding import bidding_order
from cardref.games.spades.rules.options import FirstLead
from cardref.games.spades.rules.rulebook import RULEBOOK
from cardref.games.spades.rules.table import opposite
from cardref.games.spades.scoring.tallies import require_priced, tallies_defects
from cardref.games.spades.state import Phase, SpadesState, defaults
from cardref.values import updated

_BY_SEAT = [
    getattr(SpadesState, name)
    for name, declared in declarations(SpadesState).items()
    if declared.has(Mark.BY_SEAT)
]


def admit(sent: Mapping[str, Any]) -> SpadesState:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = SpadesState.as_sent(sent, rules, **defaults(rules))
    ImpossibleState.raise_if(_shape_defects(state, sent), "/state")
    require_priced(rules, state.reneges, "/state/reneges")
    if "hands_played" not in sent and ("scores" in sent or any(first_hand.signs_of_bidding(state))):
        first_hand.require_count(rules, sent, "/state/hands_played")
    state = _in_one_spelling(state)
    if state.laid_down is not None:
        return laying_down.admit(state, state.laid_down, _consistent)
    return _consistent(state)


def _consistent(state: SpadesState) -> SpadesState:
    checks = _ALL_CHECKS if state.rules.switched_on else _PLAIN_CHECKS
    ImpossibleState.raise_if(where_sent(state, checks), "/state")
    # Only now, so that a defect points at a field that was sent.
    if (fuller := _with_what_the_tricks_settle(state)) is not state:
        ImpossibleState.raise_if(where_sent(fuller, checks), "/state")
    return fuller


def _shape_defects(state: SpadesState, sent: Mapping[str, Any]) -> Iterator[Defect]:
    rules = state.rules
    yield from field_length_defects(state, _BY_SEAT, rules.players, "seat")
    yield from tallies_defects(rules, sent)
    yield from trick_checks.table_defects(state, rules.players, rules.ranking.deck)
    if state.outcome is not None and any(side >= rules.sides for side in state.outcome.winners):
        yield words.defect("/outcome/winners", "no_such_side", sides=rules.sides)


def _in_one_spelling(state: SpadesState) -> SpadesState:
    """A nil, and the breaking of spades, can each be sent in two ways."""
    rules = state.rules
    if 0 in state.if_sent(SpadesState.bids, ()):
        state = updated(state, bids=tuple(in_one_spelling(_bids(state)).calls))
    # Some tables count spades as broken only once the trick is over.
    unbroken = state.if_sent(SpadesState.spades_broken) is False
    if unbroken and not rules.spades.isdisjoint(state.if_sent(SpadesState.trick, ())):
        state = updated(state, spades_broken=True)
    return state


def _with_what_the_tricks_settle(state: SpadesState) -> SpadesState:
    if state.if_sent(SpadesState.past_tricks) is None:
        return state
    rules, tricks = state.rules, state.history
    if not state.sent(SpadesState.tricks_won):
        winners = [rules.ranking.winner(trick.leader, trick.cards) for trick in tricks]
        state = updated(state, tricks_won=tuple(map(winners.count, range(rules.players))))
    if not state.sent(SpadesState.spades_broken):
        played = chain(state.if_sent(SpadesState.trick, ()), *(trick.cards for trick in tricks))
        broken = not rules.spades.isdisjoint(played)
        if broken or state.sent(SpadesState.trick):
            state = updated(state, spades_broken=broken)
    return state


def _bids(state: SpadesState) -> Bids:
    return Bids(state.rules, state.bids, state.if_sent(SpadesState.dealer), state.blind)


def _bid_defects(state: SpadesState) -> Iterator[Defect]:
    bids = _bids(state)
    yield from bids.blind_defects("/blind/{}")
    # The scores that a blind nil was bid against are gone once the hand is over, and are
    # optional before, so the deficit is judged when it is bid and not here.
    for seat, violation in illegal_bids(bids, scores=None):
        yield violation.as_defect(f"/bids/{seat}")
    if state.phase in (Phase.PASS, Phase.PLAY) and None in state.bids and not state.bids_itself:
        seat = state.bids.index(None)
        yield words.defect(f"/bids/{seat}", "out_of_phase.bid_missing", phase=state.phase)


def _history_defects(state: SpadesState) -> Iterator[Defect]:
    rules, first_leader = state.rules, None
    if state.sent(SpadesState.dealer) and rules.first_lead is not FirstLead.LOWEST_CLUB:
        first_leader = first_lead.leader(state)
    playing = state.if_sent(SpadesState.phase) is Phase.PLAY
    yield from trick_checks.count_defects(state, rules.tricks, playing=playing)
    yield from trick_checks.history_defects(state, rules.ranking, rules.players, first_leader)
    charged = [
        seat for side, count in enumerate(state.reneges) if count for seat in rules.seats_of(side)
    ]
    yield from trick_checks.void_defects(state, rules.ranking, rules.players, charged)


def _spade_defects(state: SpadesState) -> Iterator[Defect]:
    spades, broken = state.rules.spades, state.spades_broken
    for number, trick in enumerate(state.history, 1):
        if not spades.isdisjoint(trick.cards):
            if not broken:
                yield words.defect(
                    "/spades_broken", "contradicts_tricks.spade_played", trick=number
                )
            return
    all_known = broken and trick_checks.tricks_played(state) == len(state.history)
    if all_known and spades.isdisjoint(state.trick):
        yield words.defect("/spades_broken", "contradicts_tricks.no_spade_played")


def _renege_defects(state: SpadesState) -> Iterator[Defect]:
    rules = state.rules
    for seat, suits in enumerate(state.reneged_suits):
        if suits and not state.reneges[rules.side_of(seat)]:
            yield words.defect(f"/reneged_suits/{seat}", "contradicts_reneges", seat=seat)
    if any(state.reneges) and state.phase in (Phase.BID, Phase.PASS):
        yield words.defect("/reneges", "out_of_phase.early_renege", phase=state.phase)


def _phase_defects(state: SpadesState) -> Iterator[Defect]:
    rules = state.rules
    if state.phase is Phase.OVER:
        is_cut_short = state.outcome is not None or state.misdealt is not None
        if not is_cut_short and sum(state.tricks_won) < rules.tricks:
            yield words.defect("/phase", "out_of_phase.tricks_left")
        return
    if state.outcome is not None:
        yield words.defect("/outcome", "out_of_phase.early_outcome")
    if state.phase is Phase.PLAY:
        if state.turn is not None:
            yield from trick_checks.hand_size_defects(state, rules.players, rules.tricks)
        if state.turn is not None or _has_begun(state):
            return
    else:
        yield from trick_checks.unplayed_defects(state)
    for seat, hand in enumerate(state.hands):
        due = rules.tricks + _cards_in_passing(state, seat)
        yield from size_defects(f"/hands/{seat}", hand, due, "before_first_lead")


def _cards_in_passing(state: SpadesState, seat: int) -> int:
    """Between a pass and its return, the partner holds more cards and the nil bidder fewer."""
    if state.phase is not Phase.PASS or state.turn is None or state.rules.sides != 2:
        return 0
    bidder = opposite(state.turn)
    passed = exchange.pass_size(state, bidder)
    return {state.turn: passed, bidder: -passed}.get(seat, 0)


def _turn_defects(state: SpadesState) -> Iterator[Defect]:
    phase, turn = state.phase, state.turn
    if phase is Phase.OVER:
        return
    if turn is None:
        if not _leader_is_hidden(state):
            yield words.defect("/turn", "wrong_turn.no_seat", phase=phase)
    elif phase is Phase.BID:
        yield from _bidding_turn_defects(state, turn)
    elif phase is Phase.PLAY:
        yield from _leader_defects(state, turn)
    else:
        rules = state.rules
        if not any(exchange.pass_size(state, seat) for seat in rules.seats_of(rules.side_of(turn))):
            yield words.defect("/turn", "wrong_turn.no_exchange", seat=turn)


def _leader_is_hidden(state: SpadesState) -> bool:
    if state.phase is not Phase.PLAY:
        return False
    return _awaits_lowest_club(state) and first_lead.leader(state) is None


def _awaits_lowest_club(state: SpadesState) -> bool:
    return state.rules.first_lead is FirstLead.LOWEST_CLUB and not _has_begun(state)


def _has_begun(state: SpadesState) -> bool:
    return bool(trick_checks.tricks_played(state) or state.if_sent(SpadesState.trick))


def _leader_defects(state: SpadesState, turn: int) -> Iterator[Defect]:
    """What `past_tricks`, where it is kept, would not show already."""
    if state.history:
        return
    leader = state.open_trick(state.rules.players).leader
    if not state.on_first_trick and not state.tricks_won[leader]:
        yield words.defect("/turn", "wrong_turn.leader_won_none", leader=leader)
    if _awaits_lowest_club(state) and first_lead.judge_unnamed_leader(state, turn):
        yield words.defect("/turn", "wrong_turn.lowest_club", seat=turn)


def _bidding_turn_defects(state: SpadesState, turn: int) -> Iterator[Defect]:
    if state.bids[turn] is not None:
        yield words.defect("/turn", "wrong_turn.has_bid", seat=turn)
        return
    rules, bids = state.rules, _bids(state)
    order = bidding_order(rules, state.dealer)
    due = set(order[: order.index(turn)])
    # A blind bid is made for both partners at once.
    for side in filter(bids.is_blind, [rules.side_of(seat) for seat in due]):
        due.update(rules.seats_of(side))
    if {seat for seat in order if state.bids[seat] is not None} != due:
        yield words.defect(
            "/turn", "wrong_turn.bidding_order", dealer=state.dealer, order=tuple(order)
        )


_PLAIN_CHECKS = (
    _bid_defects,
    _history_defects,
    _spade_defects,
    _renege_defects,
    _phase_defects,
    _turn_defects,
)
_ALL_CHECKS = (*_PLAIN_CHECKS, hints.defects, first_hand.defects, misdeals.defects)
