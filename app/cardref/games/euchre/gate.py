"""Why a state cannot have come about by the making of trumps."""

from collections.abc import Iterator
from contextlib import suppress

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
    if state.phase is Phase.DEFEND:
        if not state.rules.defend_alone or state.alone != (state.maker,):
            yield words.defect("/phase", "out_of_phase.no_loner")
        elif state.turn not in (None, *state.defenders):
            yield words.defect("/turn", "wrong_turn.defenders")
    elif state.alone and state.maker is not None:
        others = [seat for seat in state.alone if seat != state.maker]
        may_defend = state.rules.defend_alone and state.phase is not Phase.DISCARD
        if state.maker not in state.alone or not set(others) <= set(state.defenders * may_defend):
            yield words.defect("/alone", "wrong_loner")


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
        with suppress(kit.MissingInformation):
            played = [card for _, _, card in state.plays()]
            own = [*(state.hands[state.dealer] or ()), state.discarded, *played]
            is_all_shown = state.past_tricks is not None and state.outcome is None
            is_shown = not (kit.has_hidden(state.hands[state.dealer]) or kit.HIDDEN in own)
            if state.is_taken_up and is_all_shown and is_shown and state.upcard not in own:
                yield words.defect("/upcard", "wrong_exchange.lost", card=state.upcard)


CHECKS = (
    _phase_defects,
    _passes_defects,
    _call_defects,
    _alone_defects,
    _exchange_defects,
    _kitty_defects,
    _upcard_defects,
)
