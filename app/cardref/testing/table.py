"""A game under test."""

from collections.abc import Callable
from typing import Any, TypeAlias

from cardref.engine.game import Game
from cardref.library.games import AnyReferee
from cardref.testing.client import Json, Referee
from cardref.testing.contract import Contract
from cardref.testing.playouts import Turns, placed

Check: TypeAlias = Callable[["Table", Turns], None]
# The cards, in any nesting, that a seat may know in a state; a spectator has no seat.
Knows: TypeAlias = Callable[[Json, int | None], object]

CHECKS: list[Check] = []


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


class Table:
    def __init__(
        self,
        game: Game[Any],
        referee: Referee,
        library: AnyReferee,
        contract: Contract,
        knows: Knows | None = None,
    ) -> None:
        self.game = game
        self.referee, self.library, self.contract, self.knows = referee, library, contract, knows
        self.ask, self.title = referee.ask, contract.title(referee.game)
        fields = contract.schema(self.title + "State")["properties"]
        # The state's fields in which the contract lets a card be hidden.
        self.may_hide = {name for name, field in fields.items() if "CardOrHidden" in str(field)}

    def has(self, operation: str) -> bool:
        return f"/v1/{self.referee.game}/{operation}" in self.contract.document["paths"]

    def describes(self, schema: str, field: str) -> bool:
        return field in self.contract.schema(self.title + schema)["properties"]

    def lying_in(self, state: Json) -> list[str]:
        """Its cards, without those that it only mentions."""
        mentions = self.library.replay(state=state, moves=[]).state.mentions
        return placed({name: value for name, value in state.items() if name not in mentions})

    def rows_before(self, dealt: Json) -> list[Json]:  # noqa: ARG002
        """The rows that a sheet needs before a hand that was dealt so."""
        return []
