"""The presets, which never change their meaning, and the options for scoring."""

import pytest

from tests.games.skat.positions import BOOK, WIN, applied, declared, picked, scored, skat

ISKO = {
    "hand_level": True,
    "overbid": "next_multiple",
    "early_end": "isko",
    "fouls": "reject",
    "kontra": False,
    "lay_down": False,
    "all_pass": "pass_in",
    "list_scoring": "seeger_fabian",
}


def test_the_presets_are_fixed():
    rulebook = skat.rulebook()
    assert rulebook["default_preset"] == "isko"
    assert rulebook["presets"] == {
        "isko": ISKO,
        "book": {**ISKO, "hand_level": False, "overbid": "game_value", "list_scoring": "plain"},
        "iss": {**ISKO, "early_end": "iss"},
        "pub": {**ISKO, "kontra": True, "all_pass": "ramsch", "list_scoring": "plain"},
    }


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
