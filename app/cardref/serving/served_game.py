"""A game with its operations, and the parts that their bodies and replies share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias

from cardref.engine.game import Game
from cardref.engine.referee import Referee
from cardref.schema.game_fields import fields_of
from cardref.serving.examples import examples_for
from cardref.serving.operation import Answer, Operation


class ServedGame:
    """Each of `makers` makes one operation, and may build on those before it."""

    def __init__(self, game: Game[Any], *makers: "Maker") -> None:
        self.game, self._makers = game, makers
        self.name, self.title, self.prefix = game.name, game.title, game.prefix
        self.referee: Referee[Any] = Referee(game)
        self.fields = fields_of(type(game))
        self.description = self.fields.description
        self._made: dict[str, Operation] = {}

    @cached_property
    def operations(self) -> dict[str, Operation]:
        """By name, which is the last part of their path."""
        for make in self._makers:
            operation = make(self)
            self._made[operation.name] = operation
        return self._made

    def has_earlier(self, name: str) -> bool:
        return name in self._made

    def earlier(self, name: str) -> Operation:
        return self._made[name]

    @cached_property
    def examples(self) -> dict[str, Any]:
        return examples_for(self.referee, self.game.examples)

    def asking(self, question: Callable[..., Any]) -> Answer:
        """The answer that puts a body's fields to the referee, and uses its `names` by seat."""
        using_names = self.referee.using_names
        return lambda body, _: (
            using_names(question, **body) if "names" in body else question(**body)
        )


Maker: TypeAlias = Callable[[ServedGame], Operation]
