"""The matching, against a search of every way."""

from itertools import combinations
from random import Random

import pytest

from cardref.tournaments.pairing.matching import Matching
from tests.tournaments.events import most_pairs, named


def matched(names, edges):
    matching = Matching(names)
    is_full = matching.fill(lambda one: matching.group(n for n in names if {one, n} not in edges))
    seated = [name for pair in matching.pairs for name in pair]
    assert len(set(seated)) == len(seated)
    assert is_full == (len(seated) == len(names))
    assert all(set(pair) in edges for pair in matching.pairs)
    return matching.pairs


@pytest.mark.parametrize("count", range(2, 12))
def test_it_finds_as_many_pairs_as_there_are(count):
    dice, names = Random(count), named(count)
    for _ in range(60):
        density = dice.uniform(0.15, 0.5)
        edges = {frozenset(two) for two in combinations(names, 2) if dice.random() < density}
        most = most_pairs(names, lambda *two, edges=edges: frozenset(two) in edges)
        assert len(matched(names, edges)) == most


def test_it_finds_the_pairs_that_are_hidden_among_rings():
    dice, names = Random(0), named(40)
    for _ in range(100):
        lots = dice.sample(names, 40)
        edges = set(map(frozenset, zip(lots[::2], lots[1::2], strict=True)))
        edges |= {frozenset(dice.sample(names, 2)) for _ in range(45)}
        assert len(matched(names, edges)) == 20
