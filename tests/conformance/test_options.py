"""Options compose: a random combination is refused as conflicting, or passes every check."""

import random

import pytest

from tests.conformance.checks import CHECKS, Table
from tests.conformance.playouts import play_hands
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.depth import DEPTH
from tests.support.games import GAMES

# A game gets as many combinations as it has options, times this.
COMBINATIONS = [
    (each.name, seed)
    for each in GAMES
    for seed in range(len(each.referee.game.rulebook.options) * DEPTH)
]
CARDS = ["X1", "X2", "2C", "3C", "2D", "2H", "2S", "AS", "AC", "JD"]


def random_value(schema, usual, dice):
    """A value that the contract allows. Numbers lean to the ends of their range and the usual."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name == "Card":
            return dice.choice(CARDS)
        members = contract().schema(name)["properties"]
        return {key: random_value(member, 5, dice) for key, member in members.items()}
    if "enum" in schema:
        return dice.choice(schema["enum"])
    if schema["type"] == "boolean":
        return not usual
    if schema["type"] == "array":
        size = dice.randint(schema.get("minItems", 0), min(schema["maxItems"], 3))
        return [random_value(schema["items"], None, dice) for _ in range(size)]
    least, most = schema["minimum"], schema["maximum"]
    near = [least, least + 1, most, usual // 2, usual + dice.randint(-4, 4), dice.randint(-9, 9)]
    return min(max(dice.choice(near), least), most)


def random_rules(referee, dice):
    presets = referee.rulebook()["presets"]
    preset = dice.choice(list(presets))
    schemas = contract().schema(contract().title(referee.game) + "Rules")["properties"]
    usual = presets[preset]
    changed = dice.sample(list(usual), dice.randint(1, min(12, len(usual))))
    return {"preset": preset} | {n: random_value(schemas[n], usual[n], dice) for n in changed}


def playable_rules(referee, dice):
    """The first combination that is not refused. Each refusal must name options in conflict."""
    while True:
        rules = random_rules(referee, dice)
        reply = referee.post("deal", rules=rules, seed="options")
        if reply.status == 200:
            return rules
        assert reply.json["code"] == "conflicting_rules", (rules, reply.json)
        for defect in reply.json["errors"]:
            assert f"`{defect['pointer'].removeprefix('/rules/')}`" in defect["message"]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), COMBINATIONS)
def test_combination(game, seed):
    referee, dice = Referee(game), random.Random(f"{game} {seed}")
    hands = play_hands(referee, playable_rules(referee, dice), seed, hands=3)
    assert len(hands) == 3 or hands[-1][-1].reply["state"]["outcome"]
    table, turns = Table(referee, contract()), dice.choice(hands)
    for check in CHECKS:
        check(table, turns)
