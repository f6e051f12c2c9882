"""`pairings`: who plays whom in the next round."""

from typing import Any

from cardref import limits
from cardref.engine.pacing import paced
from cardref.operations.sheets.uploads import sheets_of
from cardref.schema import shared
from cardref.schema.errors import wrong_type
from cardref.schema.fields import Catalog, Choice, Field, Flag, JsonSchema, ListOf, Text
from cardref.schema.objects import Object, closed
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing.systems import Pairings, System, pairings

_ENTRANT = closed(
    "Entrant",
    Entrant.__doc__ or "",
    {
        "name": shared.NAME.copy_with(doc="No two have the same.", required=True),
        "team": Text("His team or club. A draw keeps its members apart.", nullable=True),
        "withdrawn": Flag("True once he has left, or is out of a knockout."),
    },
    Entrant,
)


class _Entry(Field):
    def read(self, value: Any) -> Any:
        if isinstance(value, str):
            return Entrant(shared.NAME.read(value))
        if not isinstance(value, dict):
            raise wrong_type("entrant", value)
        return _ENTRANT.load(value)

    def shape(self, catalog: Catalog) -> JsonSchema:
        either = [shared.NAME.describe(catalog), Object(_ENTRANT).describe(catalog)]
        return catalog("Entry", lambda: {"oneOf": either})


SYSTEM = Choice(System, "How they are seated.")
SEED = Text("For whatever goes by lot. Left out, a fresh one.", limits.SEED_LENGTH)
# Unless a game seats more. The work grows with the square of a table's size.
_LARGEST_TABLE = 8
_ASKED = {
    "entries": ListOf(
        _Entry(),
        "Everyone who has entered; by rank, where that matters.",
        limits.ENTRANTS,
        required=True,
    ),
    "system": SYSTEM.copy_with(required=True),
    "seed": SEED,
}


def operation(game: ServedGame) -> Operation:
    contest = sheets_of(game).contest
    table = ListOf(shared.NAME, most=max(_LARGEST_TABLE, *contest.table_sizes({})), least=1)
    tables = ListOf(table, most=limits.ENTRANTS, iterate=paced)
    rounds = ListOf(tables, "The `tables` of each earlier reply, in order.", limits.ROUNDS)
    entries = ["Ada", "Ben", "Cem", "Dee", "Eli", {"name": "Fay", "team": "Owls"}, "Gus", "Hal"]
    return Operation(
        name="pairings",
        summary="Seat the next round",
        description="The same request with a `seed` always gives the same tables.",
        request=game.fields.request(
            "Pairings", {**_ASKED, "rounds": rounds, "rules": game.fields.rules}
        ),
        reply=game.fields.reply("Pairings", game.description.deriver.of_reply(Pairings)),
        answer=lambda body, _: pairings(contest, **body),
        example={"entries": entries, "system": "draw", "seed": "example"},
    )
