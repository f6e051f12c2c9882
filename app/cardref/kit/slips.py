"""Mistakes in a game's declaration that would otherwise show only in play, and obscurely."""

from collections.abc import Iterator
from inspect import isfunction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardref.kit.points_game import PointsGame

_PROPERTIES = ("hand_size", "mentions", "sitting_out", "to_move", "is_played_out")


def slips_in(game: "type[PointsGame[Any]]") -> Iterator[str]:
    state, rules = game.state_type, game.rulebook.rules_type
    if "over" not in list(state.declared_type("phase")):
        yield f'the phases of {state.__name__} need OVER = "over"'
    for name in _PROPERTIES:
        if isfunction(getattr(state, name, None)):
            yield f"{state.__name__}.{name} must be a property"
    if "__dataclass_fields__" not in vars(rules):
        yield f"{rules.__name__} needs @dataclass(frozen=True)"
    if game.dealt_fields != ("hands",) and game.shares.__qualname__ == "PointsGame.shares":
        yield f"{game.__name__} needs a method `shares`, which counts its further `dealt_fields`"
