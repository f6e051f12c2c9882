"""The games that ship."""

from cardref import registry
from cardref.operations.registry import all_games, served

GAMES = all_games()
SHEET_GAMES = registry.sheet_games()


def game_named(name):
    return served(registry.game_named(name))
