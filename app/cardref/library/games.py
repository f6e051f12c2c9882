"""`cardref.referee`, and the types that a caller's checker gives each game's referee."""

from functools import cache
from typing import TYPE_CHECKING, Any, Literal, overload

from cardref import registry
from cardref.library.referees import ABILITIES, GameReferee
from cardref.operations.registry import served

if TYPE_CHECKING:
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
def referee(game: str) -> AnyReferee: ...
def referee(game: str) -> AnyReferee:
    """The referee for a game. It keeps nothing between calls, so threads may share it."""
    own = served(registry.game_named(game))
    abilities = tuple(kind for name, kind in ABILITIES.items() if name in own.operations)
    return _referee_type(own.prefix, abilities)(own)


@cache
def _referee_type(prefix: str, abilities: tuple[type, ...]) -> type[AnyReferee]:
    """It has a method for each of the game's operations, and no others."""
    return type(f"{prefix}Referee", (*abilities, GameReferee), {})
