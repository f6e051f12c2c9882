"""Random rules that a game will play."""

import random
from typing import Any

from cardref.testing.client import Json
from cardref.testing.contract import Contract
from cardref.testing.table import Table

CARDS = ["X1", "X2", "2C", "3C", "2D", "2H", "2S", "AS", "AC", "JD"]


def random_value(contract: Contract, schema: Json, usual: Any, dice: random.Random) -> Any:
    """A value that the contract allows. Numbers lean to the ends of their range and the usual."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name == "Card":
            return dice.choice(CARDS)
        members = contract.schema(name)["properties"]
        return {key: random_value(contract, member, 5, dice) for key, member in members.items()}
    if "enum" in schema:
        return dice.choice(schema["enum"])
    if schema["type"] == "boolean":
        return not usual
    if schema["type"] == "array":
        size = dice.randint(schema.get("minItems", 0), min(schema["maxItems"], 3))
        return [random_value(contract, schema["items"], None, dice) for _ in range(size)]
    least, most = schema["minimum"], schema["maximum"]
    near = [least, least + 1, most, usual // 2, usual + dice.randint(-4, 4), dice.randint(-9, 9)]
    return min(max(dice.choice(near), least), most)


def random_rules(table: Table, dice: random.Random) -> Json:
    referee, contract = table.referee, table.contract
    presets = referee.rulebook()["presets"]
    preset = dice.choice(list(presets))
    schemas = contract.schema(contract.title(referee.game) + "Rules")["properties"]
    usual = presets[preset]
    changed = dice.sample(list(usual), dice.randint(min(1, len(usual)), min(12, len(usual))))
    return {"preset": preset} | {
        n: random_value(contract, schemas[n], usual[n], dice) for n in changed
    }


def playable_rules(table: Table, dice: random.Random) -> Json:
    """The first combination that is not refused. Each refusal must name options in conflict."""
    while True:
        rules = random_rules(table, dice)
        reply = table.referee.post("deal", rules=rules, seed="options")
        if reply.status == 200:
            return rules
        assert reply.json["code"] == "conflicting_rules", (rules, reply.json)
        for defect in reply.json["errors"]:
            assert f"`{defect['pointer'].removeprefix('/rules/')}`" in defect["message"]
