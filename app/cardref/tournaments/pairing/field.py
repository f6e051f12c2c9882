"""Those who are to be seated, and whom they have met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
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
        self._tables: dict[str, list[Table]] = {each.name: [] for each in entries}
        self._began: dict[str, int] = {}
        self._met: dict[str, Counter[str]] = {}
        for number, tables in enumerate(self.rounds):
            for table in paced(tables):
                for name in table:
                    self._tables[name].append(table)
                    self._began.setdefault(name, number)

    @property
    def starters(self) -> list[str]:
        """All but those who withdrew without having played."""
        return [e.name for e in self.entries if not e.withdrawn or self._tables[e.name]]

    def tables_of(self, name: str) -> Sequence[Table]:
        return self._tables[name]

    def met(self, name: str) -> Counter[str]:
        """How often he has shared a table with each other."""
        if name not in self._met:
            self._met[name] = Counter(chain.from_iterable(self._tables[name]))
            del self._met[name][name]
        return self._met[name]

    def began(self, name: str) -> int:
        """The index of his first round at a table, which may be the coming one."""
        return self._began.get(name, len(self.rounds))

    def byes(self, name: str) -> int:
        """A round that he came too late for is one."""
        return len(self.rounds) - len(self._tables[name])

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
