"""`resolve-rules`: what a table's choice of rules comes to."""

from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame


def operation(game: ServedGame) -> Operation:
    fields, presets = game.fields, game.game.rulebook.presets
    in_force = fields.rules.copy_with(doc="Every option's value.", required=True)
    return Operation(
        name="resolve-rules",
        summary="Check a choice of rules",
        description="Gives every option's value, or the problem that a deal would get.",
        request=fields.request("ResolveRules", {"rules": fields.rules}),
        reply=fields.reply("ResolveRules", {"in_force": in_force}),
        answer=game.asking(game.referee.resolve_rules),
        example={"rules": {"preset": list(presets)[-1]}},
    )
