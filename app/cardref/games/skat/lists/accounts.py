"""Players' totals on a list, and their ranks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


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

    @property
    def account(self) -> Account:
        return Account(self.game_points, self.games_won, self.games_lost, self.total)


def ranked(names: Iterable[str], accounts: Sequence[Account]) -> tuple[Standing, ...]:
    """In the order given. Players whom nothing parts share a rank, and the next is skipped."""
    ranks: dict[tuple[int, int, int], int] = {}
    for rank, merit in enumerate(sorted((each.merit for each in accounts), reverse=True), 1):
        ranks.setdefault(merit, rank)
    return tuple(
        Standing(name, **vars(account), rank=ranks[account.merit])
        for name, account in zip(names, accounts, strict=True)
    )
