"""Players' totals on a list, and their ranks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardref.engine.errors import Defect
from cardref.english import counted


@dataclass(frozen=True)
class Account:
    """One player's games. `total` is `game_points` with whatever the list scoring adds."""

    game_points: int = 0
    games_won: int = 0
    games_lost: int = 0
    total: int = 0

    def __add__(self, other: "Account") -> "Account":
        return Account(
            self.game_points + other.game_points,
            self.games_won + other.games_won,
            self.games_lost + other.games_lost,
            self.total + other.total,
        )

    @property
    def merit(self) -> tuple[int, int, int]:
        """Equal totals are parted by more wins, then by fewer losses."""
        return self.total, self.games_won, -self.games_lost


@dataclass(frozen=True)
class Standing:
    name: str
    game_points: int
    games_won: int
    games_lost: int
    total: int
    rank: int


def ranked(names: Iterable[str], accounts: Sequence[Account]) -> list[Standing]:
    """In the order given. Players whom nothing parts share a rank, and the next is skipped."""
    ranks: dict[tuple[int, int, int], int] = {}
    for rank, merit in enumerate(sorted((each.merit for each in accounts), reverse=True), 1):
        ranks.setdefault(merit, rank)
    return [
        Standing(name, **vars(account), rank=ranks[account.merit])
        for name, account in zip(names, accounts, strict=True)
    ]


def shortfall(rows: int, games: int | None) -> Iterator[Defect]:
    """A table that has not played its agreed games cannot yet be ranked against the others."""
    if games is not None and rows < games:
        message = f"The list has {counted(rows, 'row')}, but {games} games were agreed."
        yield Defect("", "short_list", message)


def tournament(entries: Iterable[tuple[str, Account]]) -> list[Standing]:
    """Accounts from any number of lists, summed by name, best first."""
    summed: dict[str, Account] = {}
    for name, account in entries:
        summed[name] = summed.get(name, Account()) + account
    return sorted(ranked(summed, list(summed.values())), key=lambda standing: standing.rank)
