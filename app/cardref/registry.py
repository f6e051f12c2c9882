"""The games. Each is a folder under `games`, and is loaded only when it is asked for."""

import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from cardref import games
from cardref.engine.errors import UnknownGame, english_defect
from cardref.engine.game import Game
from cardref.english import listed, quoted
from cardref.sheets.layout import SheetGame

# These have always been listed first, and in this order.
_FIRST = ("spades", "skat", "speed", "slapjack")


@cache
def built_in() -> tuple[str, ...]:
    """Their names. A folder has `_` where its game's name has `-`."""
    names = sorted(each.name.replace("_", "-") for each in pkgutil.iter_modules(games.__path__))
    return tuple(sorted(names, key=lambda name: (*_FIRST, name).index(name)))


def game_named(name: object) -> Game[Any]:
    if not isinstance(name, str) or name not in built_in():
        raise unknown_game(name, built_in())
    return _load(name)


def unknown_game(name: object, names: Iterable[str]) -> UnknownGame:
    text = f"There is no game {quoted(name)}. The games are {listed(map(quoted, names))}."
    return UnknownGame(english_defect("", UnknownGame.code, text))


def part_of(game: Game[Any], module: str, name: str) -> Any:
    """What a game offers besides its rules, if its folder has that module; else None."""
    full = f"{game.rulebook.words.topic}.{module}"
    return getattr(import_module(full), name) if find_spec(full) else None


def sheets_of(game: Game[Any]) -> SheetGame | None:
    sheets: SheetGame | None = part_of(game, "sheets", "SHEETS")
    return sheets


def sheet_games() -> list[SheetGame]:
    """The games whose files can be checked."""
    return [sheets for name in built_in() if (sheets := sheets_of(game_named(name)))]


def commands() -> Iterator[Any]:
    """The modules of the commands that games add to `cardref`."""
    for name in built_in():
        yield from part_of(game_named(name), "commands", "COMMANDS") or ()


@cache
def _load(name: str) -> Game[Any]:
    module = import_module(f"{games.__name__}.{name.replace('-', '_')}.game")
    classes = (each for each in vars(module).values() if isinstance(each, type))
    (kind,) = (each for each in classes if vars(each).get("name") == name)
    game: Game[Any] = kind()
    return game
