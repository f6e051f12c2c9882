"""A game with its operations, and the parts that their bodies and replies share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from cardref.engine.referee import Referee
from cardref.operations.examples import examples_for
from cardref.operations.operation import Answer, Operation
from cardref.schema.description import GameDescription
from cardref.schema.game_fields import GameFields


class ServedGame:
    """Each of `makers` makes one operation, and may build on those before it."""

    def __init__(
        self, description: GameDescription, *makers: Callable[["ServedGame"], Operation]
    ) -> None:
        self.description, self._makers = description, makers
        self.name, self.title = description.game.name, description.game.title
        self.referee: Referee[Any] = Referee(description.game)
        self.fields = GameFields(description)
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
        return examples_for(self.referee, self.description.examples)

    def asking(self, question: Callable[..., Any]) -> Answer:
        """The answer that puts a body's fields to the referee, and uses its `names` by seat."""
        using_names = self.referee.using_names
        return lambda body, _: (
            using_names(question, **body) if "names" in body else question(**body)
        )
