"""What a hand adds to each player's account on a list, and the players' ranks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from cardref.engine.errors import Defect, defect
from cardref.engine.scoring.scores import Outcome
from cardref.games.skat.rules import ListScoring, SkatRules

_FOR_A_GAME = 50
# By the number of players.
_FOR_ANOTHERS_LOSS = {3: 40, 4: 30, 5: 24}


class ListEnding(StrEnum):
    GAMES = "games"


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


Accounts: TypeAlias = tuple[Account, ...]


def after_game(
    rules: SkatRules, accounts: Accounts, declarer: int, points: int, *, won: bool
) -> Accounts:
    """Those who sat out gain by a loss as the defenders do."""
    for_game, for_loss = 0, 0
    if rules.list_scoring is ListScoring.SEEGER_FABIAN:
        for_game, for_loss = _FOR_A_GAME, _FOR_ANOTHERS_LOSS[len(accounts)]
    if won:
        own, others = Account(points, games_won=1, total=points + for_game), Account()
    else:
        own, others = (
            Account(points, games_lost=1, total=points - for_game),
            Account(total=for_loss),
        )
    return tuple(
        account + (own if player == declarer else others) for player, account in enumerate(accounts)
    )


def after_ramsch(accounts: Accounts, playing: Iterable[int], points: Iterable[int]) -> Accounts:
    gains = dict(zip(playing, points, strict=True))
    return tuple(
        account + Account(game_points=gains.get(player, 0), total=gains.get(player, 0))
        for player, account in enumerate(accounts)
    )


def outcome_of(accounts: Accounts, played: int, games: int | None) -> Outcome | None:
    """A list ends with the `games` that were agreed."""
    if played != games:
        return None
    best = max(account.merit for account in accounts)
    winners = (player for player, account in enumerate(accounts) if account.merit == best)
    return Outcome(tuple(winners), ListEnding.GAMES)


def games_defects(games: int | None, players: int) -> Iterator[Defect]:
    if games is not None and games % players:
        yield defect("/games", "uneven_games", players=players, games=games)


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
