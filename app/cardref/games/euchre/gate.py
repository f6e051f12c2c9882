"""Why a state cannot have come about by the making of trumps."""

from collections.abc import Iterator

from cardref import kit
from cardref.games.euchre import calling, words
from cardref.games.euchre.state import ALL_PASS, Phase, State
from cardref.kit import Defect


def _phase_defects(state: State) -> Iterator[Defect]:
    """Trumps are made in the phase `call`, unless the hand ends there."""
    made = (State.trump, State.maker, State.alone, State.discarded)
    if state.phase is Phase.CALL or (state.phase is Phase.OVER and state.maker is None):
        yield from kit.unset_defects(state, *made)
        yield from kit.unplayed_defects(state) if state.phase is Phase.OVER else ()
    else:
        yield from kit.set_defects(state, State.trump, State.maker)


def _passes_defects(state: State) -> Iterator[Defect]:
    if state.passes == ALL_PASS:
        if state.rules.stick_the_dealer:
            yield calling.DEALER_MUST_CALL.broken(seat=state.dealer).as_defect("/passes")
        elif state.phase is not Phase.OVER or state.maker is not None:
            yield words.defect("/passes", "out_of_phase.all_passed")
    elif state.phase is Phase.CALL:
        yield from kit.turn_defects(state, state.caller)
    elif state.maker not in (None, state.caller):
        yield words.defect("/maker", "wrong_maker", passes=state.passes, due=state.caller)


def _call_defects(state: State) -> Iterator[Defect]:
    if state.maker is not None and state.trump is not None:
        call = calling.Call(state.maker, state.trump, state.maker in state.alone)
        if refusal := calling.judge_call(state, call):
            is_alone = refusal.code == calling.MUST_GO_ALONE.code
            yield refusal.as_defect("/alone" if is_alone else "/trump")


def _alone_defects(state: State) -> Iterator[Defect]:
    """One of each side at most, so this much is checked even if the maker is left out."""
    alone, rules = state.alone, state.rules
    may_defend = rules.defend_alone and state.if_sent(State.phase) is not Phase.DISCARD
    is_too_many = len(alone) > min(len(set(map(rules.side_of, alone))), 1 + may_defend)
    if is_too_many or (alone and state.maker not in (None, *alone)):
        yield words.defect("/alone", "wrong_loner")


def _defence_defects(state: State) -> Iterator[Defect]:
    if state.phase is Phase.DEFEND:
        if not state.rules.defend_alone or len(state.alone) != 1:
            yield words.defect("/phase", "out_of_phase.no_loner")
        elif state.turn not in (None, *state.defenders):
            yield words.defect("/turn", "wrong_turn.defenders")


def _exchange_defects(state: State) -> Iterator[Defect]:
    if state.phase is Phase.DISCARD:
        yield from kit.unset_defects(state, State.discarded)
        yield from kit.turn_defects(state, state.dealer)
        if not state.is_taken_up:
            yield words.defect("/phase", "wrong_exchange.none")
    elif state.discarded is None and state.is_taken_up and state.outcome is None:
        yield words.defect("/discarded", "wrong_exchange.due")
    elif state.discarded is not None and state.maker is not None and not state.is_taken_up:
        yield words.defect("/discarded", "wrong_exchange.none")


def _kitty_defects(state: State) -> Iterator[Defect]:
    yield from kit.size_defects("/kitty", state.kitty, state.rules.kitty_size, "deal")


def _upcard_defects(state: State) -> Iterator[Defect]:
    """Once taken up it lies among the dealer's cards, where the other checks count it."""
    if state.mentions:
        lists = {"/kitty": state.if_sent(State.kitty), "/upcard": state.upcard}
        yield from kit.card_defects(lists, state.rules.cards)


def _lost_defects(state: State) -> Iterator[Defect]:
    """The upcard shows somewhere, unless it may be among cards that are hidden or left out."""
    if not state.is_taken_up or state.upcard in state.all_cards():
        return
    is_all_shown = state.phase is Phase.DISCARD or (
        state.past_tricks is not None and state.sent(State.trick) and state.discarded != kit.HIDDEN
    )
    if is_all_shown and not kit.has_hidden(state.hands[state.dealer]):
        yield words.defect("/upcard", "wrong_exchange.lost", card=state.upcard)


CHECKS = (
    _phase_defects,
    _passes_defects,
    _call_defects,
    _alone_defects,
    _defence_defects,
    _exchange_defects,
    _kitty_defects,
    _upcard_defects,
    _lost_defects,
)
