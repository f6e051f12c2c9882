"""The games: folders under `games`, and plug-ins. Each is loaded only when it is asked for."""

import pkgutil
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from typing import Any

from cardref import games
from cardref.engine.errors import UnknownGame, defect
from cardref.engine.game import Game
from cardref.english import listed, quoted
from cardref.kit.contest import PointsContest
from cardref.kit.points_game import PointsGame
from cardref.schema.game_fields import fields_of
from cardref.sheets.game import SheetGame
from cardref.sheets.match_game import MatchSheets

# These have always been listed first, and in this order.
_FIRST = ("spades", "skat", "speed", "slapjack")
_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


class BadGame(Exception):
    """A game cannot be loaded. The message says why, in a sentence."""


@cache
def built_in() -> tuple[str, ...]:
    """Their names. A folder has `_` where its game's name has `-`."""
    names = sorted(each.name.replace("_", "-") for each in pkgutil.iter_modules(games.__path__))
    return tuple(sorted(names, key=lambda name: (*_FIRST, name).index(name)))


def game_named(name: object) -> Game[Any]:
    """A built-in game, or else an installed plug-in."""
    if isinstance(name, str) and name in built_in():
        return _load(name)
    if isinstance(name, str) and name in _offered():
        return plug_in(name)
    raise unknown_game(name, [*built_in(), *sorted(_offered().keys() - built_in())])


@cache
def game_of(kind: type[Game[Any]]) -> Game[Any]:
    """The one game of a class."""
    return kind()


def games_with(plug_ins: Iterable[str] = ()) -> list[Game[Any]]:
    """Those that a service has: all that are built in, and the plug-ins that it names."""
    chosen = [_load(name) for name in built_in()]
    for game in map(plug_in, dict.fromkeys(plug_ins)):
        # Or the contract would give two schemas one name.
        if any(game.prefix == other.prefix for other in chosen):
            raise BadGame(f"The title of the plug-in {quoted(game.name)} is taken.")
        chosen.append(game)
    return chosen


@cache
def plug_in(name: str) -> Game[Any]:
    offers = _offered().get(name, [])
    if name in built_in() or offers[1:]:
        raise BadGame(f"The name {quoted(name)} is taken by another game.")
    if not offers:
        there = listed(map(quoted, _offered())) if _offered() else "none"
        raise BadGame(f"No plug-in {quoted(name)} is installed; installed are {there}.")
    try:
        game = game_of(offers[0].load())
        if game.name != name or not _NAME.fullmatch(name):
            raise ValueError("its `name` must be its entry point's: lower case, with hyphens")
        fields_of(type(game))
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(".")
        raise BadGame(f"The plug-in {quoted(name)} is broken ({cause}).") from error
    return proofread(game)


@cache
def proofread(game: Game[Any]) -> Game[Any]:
    """A game from outside. The tests do it for those built in, which saves a worker 5 MB."""
    from cardref.proofreading import gaps_in

    if gaps := gaps_in(game):
        raise BadGame(f"The game {quoted(game.name)} is broken. {' '.join(gaps)}")
    return game


def unknown_game(name: object, names: Iterable[str]) -> UnknownGame:
    return UnknownGame(defect("", "not_found.game", sent=quoted(name), games=tuple(names)))


def part_of(game: Game[Any], module: str, name: str) -> Any:
    """What a game offers besides its rules, if its folder has that module; else None."""
    full = f"{game.rulebook.words.topic}.{module}"
    return getattr(import_module(full), name, None) if find_spec(full) else None


@cache
def sheets_of(game: Game[Any]) -> SheetGame | None:
    """A game on the kit has the sheets that belong to no game, unless its folder has its own."""
    own: SheetGame | None = part_of(game, "sheets", "SHEETS")
    return own or (MatchSheets(PointsContest(game)) if isinstance(game, PointsGame) else None)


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
    return game_of(kind)


@cache
def _offered() -> dict[str, list[EntryPoint]]:
    found = entry_points(group="cardref.games")
    return {name: list(found.select(name=name)) for name in sorted(found.names)}
