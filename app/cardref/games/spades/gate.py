"""The gate: a posted state becomes one that the rules can trust, or is refused."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardref.engine.errors import Defect, ImpossibleState
from cardref.engine.position.checks import field_length_defects, size_defects, where_sent
from cardref.families.tricks import checks as trick_checks
from cardref.games.spades.allowed_bids import disallowed, meant
from cardref.games.spades.play import exchange, first_lead
from cardref.games.spades.play.bidding import bidding_order
from cardref.games.spades.rules.options import FirstLead
from cardref.games.spades.rules.rulebook import RULEBOOK
from cardref.games.spades.rules.table import opposite
from cardref.games.spades.scoring.tallies import require_priced, tallies_defects
from cardref.games.spades.state import Phase, State, defaults

_BY_SEAT = ("hands", "bids", "looked", "tricks_won", "reneged_suits")


def admit(sent: Mapping[str, Any]) -> State:
    rules = RULEBOOK.rules_in(sent, "/state")
    state = State.of({**defaults(rules.table), **sent, "rules": rules})
    ImpossibleState.raise_if(_shape_defects(state, sent), "/state")
    require_priced(rules, state.reneges, "/state/reneges")
    state = _normalised(state)
    ImpossibleState.raise_if(where_sent(state, _STORY), "/state")
    return state


def _shape_defects(state: State, sent: Mapping[str, Any]) -> Iterator[Defect]:
    table = state.rules.table
    yield from field_length_defects(state, _BY_SEAT, table.players, "seat")
    yield from tallies_defects(state.rules, sent)
    yield from trick_checks.table_defects(state, table.players, table.ranking.deck)
    if state.outcome is not None and any(side >= table.sides for side in state.outcome.winners):
        yield Defect("/outcome/winners", "no_such_side", f"This game has {table.sides} sides.")


def _normalised(state: State) -> State:
    """One spelling for what can be said in two ways."""
    rules = state.rules
    if 0 in state.if_sent("bids", ()):
        state = state.but(bids=tuple(c if c is None else meant(rules, c) for c in state.bids))
    # Some tables count spades as broken only once the trick is over.
    unbroken = state.if_sent("spades_broken") is False
    if unbroken and not rules.table.spades.isdisjoint(state.if_sent("trick", ())):
        state = state.but(spades_broken=True)
    return state


def _bid_defects(state: State) -> Iterator[Defect]:
    # The scores that a blind nil was bid against are gone once the hand is over, and are
    # optional before, so the deficit is judged when it is bid and not here.
    for seat, violation in disallowed(state.rules, state.bids, scores=None):
        yield Defect(f"/bids/{seat}", violation.code, violation.message)
    if state.phase in (Phase.PASS, Phase.PLAY) and None in state.bids:
        message = f"Every seat has bid before phase `{state.phase}`."
        yield Defect(f"/bids/{state.bids.index(None)}", "out_of_phase", message)


def _history_defects(state: State) -> Iterator[Defect]:
    table, first_leader = state.rules.table, None
    if state.sent("dealer") and state.rules.play.first_lead is not FirstLead.LOWEST_CLUB:
        first_leader = first_lead.leader(state)
    playing = state.if_sent("phase") is Phase.PLAY
    yield from trick_checks.count_defects(state, table.tricks, playing=playing)
    yield from trick_checks.history_defects(state, table.ranking, table.players, first_leader)
    charged = [
        seat for side, count in enumerate(state.reneges) if count for seat in table.seats_of(side)
    ]
    yield from trick_checks.void_defects(state, table.ranking, table.players, charged)


def _spade_defects(state: State) -> Iterator[Defect]:
    spades, broken = state.rules.table.spades, state.spades_broken
    for number, trick in enumerate(state.history, 1):
        if not spades.isdisjoint(trick.cards):
            if not broken:
                message = f"A spade was played in trick {number}, so spades are broken."
                yield Defect("/spades_broken", "contradicts_tricks", message)
            return
    all_known = broken and trick_checks.tricks_played(state) == len(state.history)
    if all_known and spades.isdisjoint(state.trick):
        message = "No spade has been played in this hand, and each hand starts unbroken."
        yield Defect("/spades_broken", "contradicts_tricks", message)


def _renege_defects(state: State) -> Iterator[Defect]:
    table = state.rules.table
    for seat, suits in enumerate(state.reneged_suits):
        if suits and not state.reneges[table.side_of(seat)]:
            message = f"Seat {seat}'s side has no renege in `reneges`."
            yield Defect(f"/reneged_suits/{seat}", "contradicts_reneges", message)
    if any(state.reneges) and state.phase in (Phase.BID, Phase.PASS):
        yield Defect("/reneges", "out_of_phase", f"No card is played in phase `{state.phase}`.")


def _phase_defects(state: State) -> Iterator[Defect]:
    table = state.rules.table
    if state.phase is Phase.OVER:
        if state.outcome is None and sum(state.tricks_won) < table.tricks:
            message = "A hand is over only after its last trick, or with an `outcome`."
            yield Defect("/phase", "out_of_phase", message)
        return
    if state.outcome is not None:
        yield Defect("/outcome", "out_of_phase", "A game with an outcome is in phase `over`.")
    if state.phase is Phase.PLAY:
        if state.turn is not None:
            yield from trick_checks.hand_size_defects(state, table.players, table.tricks)
        if state.turn is not None or _has_begun(state):
            return
    else:
        yield from trick_checks.unplayed_defects(state)
    for seat, hand in enumerate(state.hands):
        due = table.tricks + _cards_in_passing(state, seat)
        yield from size_defects(f"/hands/{seat}", hand, due, "before the first lead")


def _cards_in_passing(state: State, seat: int) -> int:
    """Between a pass and its return, the partner holds more cards and the nil bidder fewer."""
    if state.phase is not Phase.PASS or state.turn is None or state.rules.table.sides != 2:
        return 0
    bidder = opposite(state.turn)
    passed = exchange.pass_size(state, bidder)
    return {state.turn: passed, bidder: -passed}.get(seat, 0)


def _turn_defects(state: State) -> Iterator[Defect]:
    phase, turn = state.phase, state.turn
    if phase is Phase.OVER:
        return
    if turn is None:
        if not _leader_is_hidden(state):
            yield Defect("/turn", "wrong_turn", f"It is some seat's turn in phase `{phase}`.")
    elif phase is Phase.BID:
        yield from _bidding_turn_defects(state, turn)
    elif phase is Phase.PLAY:
        yield from _leader_defects(state, turn)
    else:
        table = state.rules.table
        if not any(exchange.pass_size(state, seat) for seat in table.seats_of(table.side_of(turn))):
            yield Defect("/turn", "wrong_turn", f"Seat {turn}'s side has no cards to exchange.")


def _leader_is_hidden(state: State) -> bool:
    if state.phase is not Phase.PLAY:
        return False
    return _awaits_lowest_club(state) and first_lead.leader(state) is None


def _awaits_lowest_club(state: State) -> bool:
    return state.rules.play.first_lead is FirstLead.LOWEST_CLUB and not _has_begun(state)


def _has_begun(state: State) -> bool:
    return bool(trick_checks.tricks_played(state) or state.if_sent("trick"))


def _leader_defects(state: State, turn: int) -> Iterator[Defect]:
    """What `past_tricks`, where it is kept, would not show already."""
    if state.history:
        return
    leader = state.open_trick(state.rules.table.players).leader
    if not state.on_first_trick and not state.tricks_won[leader]:
        message = f"Seat {leader} leads this trick, yet has won none."
        yield Defect("/turn", "wrong_turn", message)
    if _awaits_lowest_club(state) and (wrong := first_lead.judge_unnamed_leader(state, turn)):
        yield Defect("/turn", "wrong_turn", wrong.message)


def _bidding_turn_defects(state: State, turn: int) -> Iterator[Defect]:
    if state.bids[turn] is not None:
        yield Defect("/turn", "wrong_turn", f"Seat {turn} has already bid.")
        return
    order = bidding_order(state.rules, state.dealer)
    made = [seat for seat in order if state.bids[seat] is not None]
    if made != order[: order.index(turn)]:
        message = f"With seat {state.dealer} dealing, the seats bid in the order {order}."
        yield Defect("/turn", "wrong_turn", message)


_STORY = (
    _bid_defects,
    _history_defects,
    _spade_defects,
    _renege_defects,
    _phase_defects,
    _turn_defects,
)
