"""A tournament's rounds, and what each entrant scored in each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardref import limits
from cardref.engine.pacing import paced


class Round(NamedTuple):
    # It sorts the rounds, and tells them apart.
    key: tuple[Any, ...]
    name: str


class Stage(NamedTuple):
    """A round of a knockout: how many are `left` in it, and its `name` as it is written."""

    left: int
    name: str

    @property
    def is_for_third_place(self) -> bool:
        return self.left == 3

    def place(self, *, has_won: bool) -> int:
        """The worst place that is left for one who got no further."""
        if self.is_for_third_place:
            return 3 if has_won else 4
        return self.left // 2 if has_won else self.left


def rounds_named(names: Iterable[str | None]) -> list[Round | None]:
    """In the order in which they first come."""
    first: dict[str, int] = {}
    return [Round((first.setdefault(name, len(first)),), name) if name else None for name in names]


class ByRound:
    """Is given each list or match: its round, and its figure for each who played, if it has one.

    Where none names a round, an entrant's first is in round 1, and so on.
    """

    def __init__(self, games: Iterable[tuple[Round | None, Mapping[str, int | None]]]) -> None:
        games = list(games)
        are_named = any(each for each, _ in games)
        self._played: Counter[str] = Counter()
        self._figures: defaultdict[Round, dict[str, int]] = defaultdict(dict)
        for named, figures in paced(games):
            for name, figure in figures.items():
                self._played[name] += 1
                if own := named if are_named else _nth(self._played[name]):
                    in_round = self._figures[own]
                    if figure is not None:
                        in_round[name] = in_round.get(name, 0) + figure
        self._rounds = sorted(self._figures) if len(self._figures) <= limits.ROUNDS_SHOWN else []

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self._rounds)

    def played(self, name: str) -> int:
        return self._played[name]

    def of(self, name: str) -> dict[str, Any]:
        """The fields that these give a standing."""
        figures = tuple(self._figures[each].get(name) for each in self._rounds)
        return {"played": self._played[name], "rounds": figures}


def _nth(number: int) -> Round:
    return Round((number,), str(number))
