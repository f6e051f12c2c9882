"""The options of Gin Rummy."""

from dataclasses import dataclass
from enum import StrEnum

from cardref import kit
from cardref.games.gin_rummy import words
from cardref.kit import option

HAND_SIZE = 10
STOCK_SIZE = 31
# The stock's last two cards are never drawn.
WALL = 2
# Taking each other's discards could go on for ever. So many in a row end the hand without a score.
STALEMATE = 20


class NextDealer(StrEnum):
    WINNER = "winner"
    LOSER = "loser"
    ALTERNATE = "alternate"


@dataclass(frozen=True)
class Rules(kit.TableRules):
    knock_limit: int = option(10, "play", between=(0, 100))
    oklahoma: bool = option(False, "play")
    gin_bonus: int = option(25, "scoring", between=(0, 1000))
    undercut_bonus: int = option(25, "scoring", between=(0, 1000))
    box_bonus: int = option(25, "ending", between=(0, 1000))
    game_bonus: int = option(100, "ending", between=(0, 10_000))
    target: int = option(100, "ending", between=(1, 100_000))
    next_dealer: NextDealer = option(NextDealer.WINNER, "table")

    players = 2


RULEBOOK = kit.Rulebook(
    words,
    Rules,
    {"standard": {}, "classic": {"gin_bonus": 20, "undercut_bonus": 10, "box_bonus": 20}},
)
