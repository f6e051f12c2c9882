"""The presets, which never change their meaning, and the options for scoring."""

import pytest

from tests.games.skat.positions import BOOK, PUB, WIN, applied, declared, move, picked, scored, skat


@pytest.mark.parametrize(
    ("option", "value", "other"),
    [
        ("schieberamsch", True, "all_pass"),
        ("ramsch_skat", "loser", "all_pass"),
        ("kontra_needs_bid", True, "kontra"),
        ("bock_after", ["split", "re"], "kontra"),
        ("bock_after", ["kontra_lost"], "kontra"),
    ],
)
def test_an_option_conflicts_with_rules_that_lack_what_it_is_about(option, value, other):
    problem = skat.post(
        "deal", rules={option: value, other: skat.rulebook()["presets"]["isko"][other]}
    ).json
    assert problem["code"] == "conflicting_rules"
    assert [each["pointer"] for each in problem["errors"]] == [
        f"/rules/{option}",
        f"/rules/{other}",
    ]
    assert picked(problem["errors"][0]["params"], "option", "other") == (option, other)


@pytest.mark.parametrize(
    ("kind", "option"),
    [("push", "schieberamsch"), ("accept", "may_play_on"), ("play_on", "may_play_on")],
)
def test_a_move_without_its_option_is_refused(kind, option):
    violation = skat.ask("validate", state=declared(rules=PUB), move=move(kind, 0))["violation"]
    assert (violation["code"], violation["params"]["option"]) == ("option_off", option)


@pytest.mark.parametrize(
    ("field", "value", "option"),
    [
        ("phase", "push", "schieberamsch"),
        ("pushed", [], "schieberamsch"),
        ("phase", "accept", "may_play_on"),
        ("played_on_in", None, "may_play_on"),
        ("passed_at_18", [1], "kontra_needs_bid"),
    ],
)
def test_a_field_without_its_option_is_refused(field, value, option):
    problem = skat.post("legal-moves", state={**declared(rules=PUB), field: value}).json
    (defect,) = problem["errors"]
    assert (problem["code"], defect["pointer"]) == ("conflicting_rules", f"/state/{field}")
    assert defect["params"]["option"] == option


@pytest.mark.parametrize(
    ("text", "matadors", "value"),
    [("clubs hand", 1, 24), ("grand ouvert", 4, 240), ("null hand", None, 35)],
)
def test_without_the_hand_level_only_a_null_gains_by_hand(text, matadors, value):
    assert scored(text, matadors, won=True, rules={"hand_level": False})["points"] == value


def test_without_the_hand_level_a_hand_game_may_fall_short_of_the_bid():
    score = scored("clubs hand", 1, won=True, bid=36, rules={"hand_level": False})
    assert picked(score, "overbid", "points") == (True, -72)


@pytest.mark.parametrize(("card_points", "value"), [(61, 20), (50, 20), (95, 30)])
def test_an_overbid_game_may_be_lost_at_its_own_value(card_points, value):
    score = scored("hearts", 1, card_points, 6, bid=48, rules={"overbid": "game_value"})
    assert picked(score, "won", "overbid", "value", "points") == (False, True, value, -2 * value)


@pytest.mark.parametrize(("rules", "points"), [(BOOK, 40), ({**BOOK, "hand_level": True}, 50)])
def test_the_rules_travel_in_the_state_and_an_option_overrides_its_preset(rules, points):
    reply = applied(declared("hearts hand", rules=rules), *WIN)
    assert (reply["state"]["rules"], reply["score"]["points"]) == (rules, points)
