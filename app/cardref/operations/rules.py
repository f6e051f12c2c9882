"""`rules`: what a table can choose."""

from cardref.schema.fields import Count, Fields, ListOf, MapOf, Text, Whole, required
from cardref.schema.objects import Object, reply
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame

TITLE = Text("What people call it.")
TITLED = Object(reply("Titled", "Something in people's words.", required({"title": TITLE})))
_FACTS: Fields = {
    "type": Text("`boolean`, `integer`, `string` or `array`.", required=True),
    "title": Text("A few words for its label.", required=True),
    "description": Text("What it means.", required=True),
    "group": Text("The part of the game that it belongs to.", required=True),
    "group_title": Text("That part, as a heading.", required=True),
    "values": ListOf(Text(), "The words that it, or each of its items, takes."),
    "about_values": MapOf(TITLED, "Each of `values` in words."),
    "minimum": Whole("Its least value."),
    "maximum": Whole("Its greatest value."),
}
_OPTION = reply(
    "Option",
    "A house rule that can be set.",
    {
        **_FACTS,
        "items": Text("What an array holds: each is a `word`, a `card` or an `object`."),
        "min_items": Count("The fewest items of an array."),
        "max_items": Count("The most items of an array."),
        "fields": MapOf(
            Object(reply("OptionField", "A field of an option's items.", _FACTS)),
            "The fields of each `object`, by name.",
        ),
    },
)
_PRESET = reply(
    "Preset",
    "A preset.",
    required({"title": TITLE, "description": Text("Whose rules these are.")}),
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
        "about_presets": MapOf(Object(_PRESET), "Each preset in words."),
        "violations": ListOf(Object(_LAW), "Every violation code, with its rule."),
        "about_moves": MapOf(TITLED, "Each move's `type` in words."),
        "about_cards": MapOf(TITLED, "Each card in words."),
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
