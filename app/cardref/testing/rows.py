"""A hand's `row`, put on a sheet of its own."""

from typing import Any

from cardref.testing.client import Json
from cardref.testing.playouts import Moves
from cardref.testing.table import Table

# A row of a match has the outcome of the match, and no cards.
OF_ONE_GAME = ("outcome", "cards_held")
NAMES = "ABCDEFGHIJ"


def on_a_sheet(table: Table, dealt: Json, row: Json) -> Any:
    """The answer to a row, on a sheet that opens with the tallies of the state `dealt`."""
    heading = table.contract.schema(table.contract.title(table.referee.game) + "ScoreGameRequest")
    tallies = {name: dealt[name] for name in heading["properties"] if name in dealt}
    names = names_for(dealt)
    sheet = [*table.rows_before(dealt), row]
    scored = table.ask("score-game", **tallies, names=names, sheet=sheet)["rows"][-1]
    assert not scored.keys() & {"problem", "discrepancies"}, (row, scored)
    return scored


def names_for(state: Json) -> list[str]:
    return list(NAMES[: len(state.get("hands") or state["stacks"])])


def assert_scores_as_played(table: Table, dealt: Json, moves: Moves) -> Json:
    """The row of a hand that these moves end gives its whole score, down to the wording."""
    played: Json = table.ask("replay", state=dealt, moves=moves, names=names_for(dealt))
    score, row = played["score"], played["row"]
    if score is None:
        assert row in (None, {"passed": True})
        return played
    scored = on_a_sheet(table, dealt, row)
    for line in scored["lines"]:
        assert line.pop("player", line.get("side")) == line.get("side")
    own = [name for name in score if not ("wins" in scored and name in OF_ONE_GAME)]
    assert {name: scored[name] for name in own} == {name: score[name] for name in own}, row
    return played
