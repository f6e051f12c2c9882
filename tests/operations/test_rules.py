"""`GET rules` and `resolve-rules` are enough for a screen on which a table picks its rules."""

import pytest

from tests.support.client import Referee, client
from tests.support.games import GAMES

EVERY_GAME = pytest.mark.parametrize("referee", [Referee(game.name) for game in GAMES])
spades = Referee("spades")


def test_the_rules_in_force_are_the_preset_with_the_options_given():
    in_force = spades.ask("resolve-rules", rules={"preset": "book", "target": 300})["in_force"]
    assert in_force == {**spades.rulebook()["presets"]["book"], "target": 300}


@EVERY_GAME
def test_the_rules_in_force_can_be_sent_as_rules(referee):
    for preset, options in referee.rulebook()["presets"].items():
        assert referee.ask("resolve-rules", rules={"preset": preset}) == {"in_force": options}
        assert referee.ask("resolve-rules", rules=options) == {"in_force": options}


def test_a_conflict_is_the_problem_that_a_deal_would_get():
    resolving, dealing = (spades.post(op, rules={"players": 3}) for op in ("resolve-rules", "deal"))
    assert (resolving.status, resolving.json) == (422, dealing.json)


@EVERY_GAME
def test_each_options_range_is_the_one_that_is_accepted(referee):
    def fits(name, value):
        return referee.post("resolve-rules", rules={name: value}).status != 400

    for name, option in referee.rulebook()["options"].items():
        if option["type"] == "integer":
            least, most = option["minimum"], option["maximum"]
            tried = [fits(name, value) for value in (least - 1, least, most, most + 1)]
            assert tried == [False, True, True, False]
        elif option["type"] == "array":
            entry = {field: each["minimum"] for field, each in option.get("fields", {}).items()}
            items = {"card": "2C", "word": option.get("values", [""])[0], "object": entry}
            item, most = items[option["items"]], option["max_items"]
            assert [fits(name, [item] * size) for size in (1, most + 1)] == [True, False]


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ("Target score", "Scoring")), ("de", ("Zielpunktzahl", "Die Wertung"))],
)
def test_an_option_has_a_title_and_a_group(language, words):
    rules = client().get("/v1/spades/rules", HTTP_ACCEPT_LANGUAGE=language).json
    target = rules["options"]["target"]
    assert (target["title"], target["group_title"], target["group"]) == (*words, "scoring")
