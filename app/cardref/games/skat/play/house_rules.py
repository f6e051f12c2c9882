"""Where the options that change the moves are laid over the plain game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeAlias, TypeVar

from cardref.engine.game import Action
from cardref.engine.moves.kinds import Move
from cardref.games.skat.play import kontra_needs_bid, playing_on, schieberamsch
from cardref.games.skat.state import Phase, SkatState

T = TypeVar("T")
Actions: TypeAlias = Mapping[type[Move], Action[SkatState]]

_ACTIONS: Mapping[str, Actions] = {
    "kontra_needs_bid": kontra_needs_bid.ACTIONS,
    "schieberamsch": schieberamsch.ACTIONS,
    "may_play_on": playing_on.ACTIONS,
}
CANDIDATES = {Phase.PUSH: schieberamsch.candidates, Phase.ACCEPT: playing_on.candidates}
OPTION_OF_PHASE = {Phase.PUSH: "schieberamsch", Phase.ACCEPT: "may_play_on"}
# The gate's checks on their fields.
CHECKS = (kontra_needs_bid.defects, schieberamsch.defects, playing_on.defects)


def laid_over(plain: Actions) -> Actions:
    """While an option is on, it adds its own moves and takes over those that it bears on."""
    actions = dict(plain)
    for option, own in _ACTIONS.items():
        for kind, action in own.items():
            if kind in actions:
                actions[kind] = _either(option, action, actions[kind])
            else:
                actions[kind] = replace(action, only_under=option)
    return actions


def _either(option: str, on: Action[SkatState], off: Action[SkatState]) -> Action[SkatState]:
    def either(if_on: Callable[..., T], if_off: Callable[..., T]) -> Callable[..., T]:
        return lambda state, move: (if_on if option in state.rules.switched_on else if_off)(
            state, move
        )

    return Action(either(on.judge, off.judge), either(on.carry_out, off.carry_out))
