"""Who wins a game on the cards, and by how much."""

from dataclasses import dataclass

from cardref.games.skat.contracts import Announcement, Contract
from cardref.games.skat.deck import ALL_POINTS, SKAT_SIZE, TRICKS
from cardref.games.skat.scoring.piles import possible_points

_TO_WIN = 61
_FOR_SCHNEIDER = 90


@dataclass(frozen=True)
class Take:
    """What one side has won. The skat counts for the declarer."""

    card_points: int
    tricks: int

    @property
    def rest(self) -> "Take":
        """Everything else."""
        return Take(ALL_POINTS - self.card_points, TRICKS - self.tricks)

    @property
    def makes_schneider(self) -> bool:
        return self.card_points >= _FOR_SCHNEIDER

    @property
    def makes_schwarz(self) -> bool:
        return self.tricks == TRICKS


@dataclass(frozen=True)
class Result:
    """Whether the declarer has won on the cards, and whether the losers are Schneider or Schwarz.

    The bid has no part in it.
    """

    won: bool
    schneider: bool = False
    schwarz: bool = False


def schwarz_take(card_points: int) -> Take | None:
    """The declarer's take if one side is Schwarz, where his card points allow that."""
    if card_points == ALL_POINTS:
        return Take(card_points, TRICKS)
    return Take(card_points, 0) if card_points in possible_points(SKAT_SIZE) else None


def take_without_schwarz(card_points: int) -> Take:
    """Where only the card points are known. Tricks matter only for Schwarz, so any will do."""
    return Take(card_points, TRICKS // 2)


def makes(contract: Contract, declarer: Take) -> bool:
    """Whether the declarer wins if this is all that he gets."""
    if contract.is_null:
        return declarer.tricks == 0
    if contract.announced is Announcement.SCHWARZ:
        return declarer.makes_schwarz
    return declarer.makes_schneider if contract.announced else declarer.card_points >= _TO_WIN


def played_to_the_end(contract: Contract, declarer: Take) -> Result:
    won = makes(contract, declarer)
    return won_with(declarer if won else declarer.rest, by_declarer=won)


def won_with(winners: Take, *, by_declarer: bool) -> Result:
    return Result(by_declarer, winners.makes_schneider, winners.makes_schwarz)
