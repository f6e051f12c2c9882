"""Options compose: a random combination is refused as conflicting, or passes every check."""

import pytest

from cardref.testing.suite import check_random_options
from tests.conformance.tables import table_of
from tests.support.depth import DEPTH
from tests.support.games import GAMES

# A game gets as many combinations as it has options, times this.
COMBINATIONS = [
    (each.name, seed)
    for each in GAMES
    for seed in range(len(each.referee.game.rulebook.options) * DEPTH)
]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), COMBINATIONS)
def test_combination(game, seed):
    check_random_options(table_of(game), seed)
