"""Every registered game and preset passes every check. Nothing here names a game."""

from functools import cache

import pytest

from tests.conformance.checks import CHECKS, Table
from tests.conformance.playouts import play_hands
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.games import GAMES

# `make test` has each game's first preset, which is its plain one.
PRESETS = [
    pytest.param(each.name, preset, marks=[pytest.mark.slow] if index else [])
    for each in GAMES
    for index, preset in enumerate(each.referee.game.rulebook.presets)
]
# A hand can be a few moves long, so each preset is played until it has this many.
TURNS = 250


@cache
def hands_of(game, preset):
    referee, rules = Referee(game), {"preset": preset}
    hands = play_hands(referee, rules, "conceding", hands=1, concede=0.1)
    while sum(map(len, hands)) < TURNS:
        hands += play_hands(referee, rules, len(hands), hands=3)
    return hands


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_preset(game, preset, check):
    table = Table(Referee(game), contract())
    for turns in hands_of(game, preset):
        check(table, turns)
