"""`rules`: what a table can choose."""

from cardref.operations.operation import Operation
from cardref.operations.served_game import ServedGame
from cardref.schema.fields import ListOf, MapOf, Text, Whole, required
from cardref.schema.objects import Object, reply

_OPTION = reply(
    "Option",
    "A house rule that can be set.",
    {
        "type": Text("`boolean`, `integer`, `string` or `array`.", required=True),
        "description": Text("What it means.", required=True),
        "group": Text("The part of the game that it belongs to."),
        "values": ListOf(Text(), "The words that it takes."),
        "minimum": Whole("Its least value."),
        "maximum": Whole("Its greatest value."),
    },
)
_LAW = reply(
    "Law",
    "A rule that a move can break.",
    required({"code": Text("The `code` of its violations."), "rule": Text("The rule in words.")}),
)


def operation(game: ServedGame) -> Operation:
    answer = {
        "default_preset": Text("The preset that applies when none is named."),
        "options": MapOf(Object(_OPTION), "Every option, by name."),
        "presets": MapOf(Object(game.fields.rules.record), "Every option's value in each preset."),
        "violations": ListOf(Object(_LAW), "Every violation code, with its rule."),
    }
    return Operation(
        name="rules",
        summary="List the options, presets and violation codes",
        description="Everything that `rules` can say, and every reason for which a move can be "
        "illegal.",
        request=None,
        reply=game.fields.part("Rulebook", "The rules that can be played.", required(answer)),
        answer=lambda *_: game.referee.rules(),
    )
