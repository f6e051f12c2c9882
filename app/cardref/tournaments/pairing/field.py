"""Those who are to be seated, and whom they have met."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from cardref.engine.errors import Defect, ImpossibleState, NoRuling, defect
from cardref.engine.pacing import paced
from cardref.tournaments.entries import Entrant

Table: TypeAlias = tuple[str, ...]
Tables: TypeAlias = Sequence[Table]


class NoPairing(NoRuling):
    """The system cannot seat these entrants after these rounds."""

    code = "no_pairing"


def no_pairing(pointer: str, key: str, /, **params: Any) -> NoPairing:
    return NoPairing(defect(pointer, f"no_pairing.{key}", **params))


class Field:
    """`active` are those who have not withdrawn, in the order of the entries."""

    def __init__(self, entries: Sequence[Entrant], rounds: Sequence[Tables]) -> None:
        self.entries, self.rounds = entries, [each for each in rounds if each]
        ImpossibleState.raise_if(_defects(entries, rounds))
        self.active = [each.name for each in entries if not each.withdrawn]
        self.team = {each.name: each.team for each in entries}
        self._played = Counter(name for table in self.tables() for name in table)

    def tables(self) -> Iterator[Table]:
        return iter(paced(table for tables in self.rounds for table in tables))

    @cached_property
    def met(self) -> defaultdict[str, Counter[str]]:
        """How often each has shared a table with each other."""
        met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for table in self.tables():
            for name in table:
                met[name].update(other for other in table if other != name)
        return met

    def has_played(self, name: str) -> bool:
        return name in self._played

    def byes(self, name: str) -> int:
        """A round that he came too late for is one."""
        return len(self.rounds) - self._played[name]

    def are_mates(self, one: str, other: str) -> bool:
        return self.team[one] is not None and self.team[one] == self.team[other]


def _defects(entries: Sequence[Entrant], rounds: Sequence[Tables]) -> Iterator[Defect]:
    first: dict[str, int] = {}
    for index, each in enumerate(entries):
        if first.setdefault(each.name, index) != index:
            yield defect(f"/entries/{index}", "duplicate_name.entrant", name=each.name)
    for number, tables in enumerate(rounds):
        seated = set()
        for at, table in enumerate(paced(tables)):
            for seat, name in enumerate(table):
                if name not in first:
                    yield defect(f"/rounds/{number}/{at}/{seat}", "unknown_entrant", name=name)
                elif name in seated:
                    yield defect(f"/rounds/{number}/{at}/{seat}", "seated_twice", name=name)
                seated.add(name)
