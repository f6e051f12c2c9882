"""`cardref.referee`, and the types that a caller's checker gives each game's referee."""

from functools import cache
from typing import TYPE_CHECKING, Any, Literal, overload

from cardref import registry
from cardref.engine.game import Game
from cardref.library.referees import ABILITIES, GameReferee
from cardref.operations.registry import served

if TYPE_CHECKING:
    from cardref.kit import PointsGame, TrickGame
    from cardref.kit.moves import S
    from cardref.kit.trick_play import T
    from cardref.library import typed

AnyReferee = GameReferee[Any, Any, Any, Any, Any, Any]


@overload
def referee(game: Literal["spades"]) -> "typed.SpadesReferee": ...
@overload
def referee(game: Literal["skat"]) -> "typed.SkatReferee": ...
@overload
def referee(game: Literal["speed"]) -> "typed.SpeedReferee": ...
@overload
def referee(game: Literal["slapjack"]) -> "typed.SlapjackReferee": ...
@overload
def referee(game: Literal["hearts"]) -> "typed.HeartsReferee": ...
@overload
def referee(game: Literal["oh-hell"]) -> "typed.OhHellReferee": ...
@overload
def referee(game: Literal["euchre"]) -> "typed.EuchreReferee": ...
@overload
def referee(game: Literal["gin-rummy"]) -> "typed.GinRummyReferee": ...
@overload
def referee(game: "type[TrickGame[T]]") -> "typed.TrickGameReferee[T, Any, Any, Any]": ...
@overload
def referee(game: "type[PointsGame[S]]") -> "typed.PointsReferee[S, Any, Any, Any, Any]": ...
@overload
def referee(game: str | type[Game[Any]]) -> AnyReferee: ...
def referee(game: str | type[Game[Any]]) -> AnyReferee:
    """The referee for a game, by name or by class. It keeps nothing, so threads may share it."""
    if isinstance(game, type) and issubclass(game, Game):
        own = served(registry.proofread(registry.game_of(game)))
    else:
        own = served(registry.game_named(game))
    abilities = tuple(kind for name, kind in ABILITIES.items() if name in own.operations)
    return _referee_type(own.prefix, abilities)(own)


@cache
def _referee_type(prefix: str, abilities: tuple[type, ...]) -> type[AnyReferee]:
    """It has a method for each of the game's operations, and no others."""
    return type(f"{prefix}Referee", (*abilities, GameReferee), {})
