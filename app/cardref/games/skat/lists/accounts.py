"""What a hand adds to each player's account on a list, and the players' ranks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeAlias

from cardref.declaring import Count
from cardref.engine.errors import Defect
from cardref.engine.scoring.scores import Outcome
from cardref.games.skat import words
from cardref.games.skat.rules import ListScoring, SkatRules

_FOR_A_GAME = 50
# By the number of players.
_FOR_ANOTHERS_LOSS = {3: 40, 4: 30, 5: 24}


class ListEnding(StrEnum):
    GAMES = "games"


@dataclass(frozen=True)
class Account:
    """One player's games. `total` is `game_points` with the two bonuses, less any penalty."""

    game_points: int = 0
    games_won: int = 0
    games_lost: int = 0
    declarer_bonus: int = 0
    defender_bonus: int = 0
    total: int = 0

    def __add__(self, other: "Account") -> "Account":
        return Account(
            self.game_points + other.game_points,
            self.games_won + other.games_won,
            self.games_lost + other.games_lost,
            self.declarer_bonus + other.declarer_bonus,
            self.defender_bonus + other.defender_bonus,
            self.total + other.total,
        )

    @property
    def penalties(self) -> int:
        return self.game_points + self.declarer_bonus + self.defender_bonus - self.total

    @property
    def merit(self) -> tuple[int, int, int]:
        """Equal totals are parted by more wins, then by fewer losses."""
        return self.total, self.games_won, -self.games_lost


Accounts: TypeAlias = tuple[Account, ...]


def bonuses(rules: SkatRules, players: int) -> tuple[int, int]:
    """What a game adds to its declarer's total or takes from it, and what a loss gives the others.

    Those who sat out gain by a loss as the defenders do.
    """
    if rules.list_scoring is ListScoring.PLAIN:
        return 0, 0
    return _FOR_A_GAME, _FOR_ANOTHERS_LOSS[players]


def credited(
    rules: SkatRules, accounts: Accounts, player: int, points: int, won: int, lost: int
) -> Accounts:
    """The accounts after a player has scored `points` in so many games `won` and `lost`."""
    for_game, for_loss = bonuses(rules, len(accounts))
    own, others = for_game * (won - lost), for_loss * lost
    after = list(accounts)
    if others:
        gain = Account(defender_bonus=others, total=others)
        after = [account + gain for account in accounts]
    after[player] = accounts[player] + Account(points, won, lost, own, total=points + own)
    return tuple(after)


def after_game(
    rules: SkatRules, accounts: Accounts, declarer: int, points: int, *, won: bool
) -> Accounts:
    return credited(rules, accounts, declarer, points, int(won), int(not won))


def after_ramsch(accounts: Accounts, playing: Iterable[int], points: Iterable[int]) -> Accounts:
    gains = dict(zip(playing, points, strict=True))
    return tuple(
        account + Account(game_points=gains.get(player, 0), total=gains.get(player, 0))
        for player, account in enumerate(accounts)
    )


def penalised(accounts: Accounts, penalties: Sequence[int]) -> Accounts:
    """A referee's penalty comes off the total, and changes no other figure."""
    if not penalties:
        return accounts
    return tuple(own + Account(total=-off) for own, off in zip(accounts, penalties, strict=True))


def outcome_of(accounts: Accounts, played: int, games: int | None) -> Outcome | None:
    """A list ends with the `games` that were agreed."""
    if played != games:
        return None
    best = max(account.merit for account in accounts)
    winners = (player for player, account in enumerate(accounts) if account.merit == best)
    return Outcome(tuple(winners), ListEnding.GAMES)


def games_defects(games: int | None, players: int) -> Iterator[Defect]:
    if games is not None and games % players:
        yield words.defect("/games", "uneven_games", players=players, games=games)


class Step(StrEnum):
    """The figures of an account's `merit`."""

    TOTAL = "total"
    GAMES_WON = "games_won"
    GAMES_LOST = "games_lost"


@dataclass(frozen=True)
class Standing:
    """One player's result."""

    name: Annotated[str, "The player."]
    game_points: Annotated[int, "The sum of his own scores."]
    games_won: Annotated[Count, "Games that he won as declarer."]
    games_lost: Annotated[Count, "Games that he lost as declarer."]
    declarer_bonus: Annotated[int, "His wins less his losses, times 50; 0 on a `plain` list."]
    defender_bonus: Annotated[int, "The others' losses, times 40, 30 or 24; 0 on a `plain` list."]
    total: Annotated[int, "`game_points` with the two bonuses."]
    rank: Annotated[Count, "From 1. Ties go by more wins, then fewer losses, and are then shared."]
    fees: Annotated[Count | None, "In `standings` with `loss_fees`: what the losses cost."] = None
    penalties: Annotated[
        int | None, "From sheets: the penalty points that are taken off `total`, if any."
    ] = None
    played: Annotated[Count | None, "In a tournament: how many lists he is on."] = None
    rounds: Annotated[
        tuple[int | None, ...] | None,
        "In a tournament: his total in each of the reply's `rounds`; null where he has none.",
    ] = None
    decided_by: Annotated[
        Step | None, "In a tournament: the figure that put him below the one above, if any did."
    ] = None
    team: Annotated[str | None, "In a tournament: his team, if he has one."] = None

    @property
    def account(self) -> Account:
        bonus = (self.declarer_bonus, self.defender_bonus)
        return Account(self.game_points, self.games_won, self.games_lost, *bonus, self.total)


def ranked(names: Iterable[str], accounts: Sequence[Account]) -> tuple[Standing, ...]:
    """In the order given. Players whom nothing parts share a rank, and the next is skipped."""
    ranks: dict[tuple[int, int, int], int] = {}
    for rank, merit in enumerate(sorted((each.merit for each in accounts), reverse=True), 1):
        ranks.setdefault(merit, rank)
    return tuple(
        Standing(
            name, **vars(account), rank=ranks[account.merit], penalties=account.penalties or None
        )
        for name, account in zip(names, accounts, strict=True)
    )
