"""An event that is paired round by round, through the library."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import cardref
from cardref.tournaments.pairing.field import NoPairing


def named(count):
    return [f"P{number}" for number in range(1, count + 1)]


class Event:
    def __init__(self, game, system, names, teams=None, *, shuffled=False):
        self.referee, self.system, self.names = cardref.referee(game), system, list(names)
        self.teams, self.gone, self.rounds, self.byes = teams or {}, set(), [], Counter()
        self._dice = Random(len(names)) if shuffled else None

    @property
    def active(self):
        return [name for name in self.names if name not in self.gone]

    def play(self):
        """Each round has another seed. All who are still in must have one place."""
        if self._dice:
            self._dice.shuffle(self.names)
        entries = [
            {"name": name, "team": self.teams.get(name), "withdrawn": name in self.gone}
            for name in self.names
        ]
        seated = self.referee.pairings(
            entries=entries, system=self.system, seed=f"s{len(self.rounds)}", rounds=self.rounds
        )
        tables = [list(table) for table in seated.tables]
        placed = [name for table in (*tables, seated.byes) for name in table]
        assert sorted(placed) == sorted(self.active)
        self.rounds.append(tables)
        self.byes.update(seated.byes)
        return tables

    def play_out(self):
        with pytest.raises(NoPairing):  # noqa: PT012 - which round is refused is the test's to say
            for _ in range(100):
                self.play()
        return self

    @property
    def meetings(self):
        tables = (table for tables in self.rounds for table in tables)
        return Counter(frozenset(two) for table in tables for two in combinations(table, 2))

    @property
    def partnerships(self):
        tables = (table for tables in self.rounds for table in tables)
        return Counter(frozenset(table[side::2]) for table in tables for side in (0, 1))


def all_pairs(names):
    return Counter(map(frozenset, combinations(names, 2)))


def most_pairs(names, may_meet):
    """By trying every way."""
    if len(names) < 2:
        return 0
    first, *rest = names
    with_first = (
        1 + most_pairs([each for each in rest if each != other], may_meet)
        for other in rest
        if may_meet(first, other)
    )
    return max([most_pairs(rest, may_meet), *with_first])
