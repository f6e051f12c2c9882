"""Every registered game and preset passes every check. Nothing here names a game."""

import pytest

from cardref.testing.checks import CHECKS
from cardref.testing.suite import check_preset
from tests.conformance.tables import table_of
from tests.support.games import GAMES

# `make test` has each game's first preset, which is its plain one.
PRESETS = [
    pytest.param(each.name, preset, marks=[pytest.mark.slow] if index else [])
    for each in GAMES
    for index, preset in enumerate(each.referee.game.rulebook.presets)
]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_preset(game, preset, check):
    check_preset(table_of(game), preset, check)
