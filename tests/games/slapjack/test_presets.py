"""The presets, and options that cannot be played."""

import pytest

from tests.games.slapjack.positions import flip, fouled, piles, position, slap, slapjack


def test_an_option_overrides_its_preset_and_leaves_the_rest():
    state = position("2C 9C", "2D 3D", turn=0, preset="classic", false_slap="burn")
    penalty, after = fouled(slapjack.after(state, flip(0)), slap(1, "9C"))
    assert (penalty, after["stacks"], after["rules"]) == ("burn", piles("2C", "2D"), state["rules"])


@pytest.mark.parametrize(
    ("rules", "pointers"),
    [
        ({"slap_on": ["jack", "double"]}, ["/rules/slap_on"]),
        (
            {"preset": "classic", "flip": "together", "slap_on": ["sandwich"]},
            ["/rules/slap_on", "/rules/flip"],
        ),
    ],
)
def test_doubles_and_sandwiches_conflict_with_flipping_together(rules, pointers):
    assert slapjack.problem("deal", rules=rules) == ("conflicting_rules", pointers)


@pytest.mark.parametrize(
    ("option", "value"),
    [("players", 1), ("players", 7), ("slap_on", []), ("games_to_win", 0), ("re_entry", None)],
)
def test_an_option_beyond_its_range_is_refused(option, value):
    problem = slapjack.problem("deal", rules={option: value})
    assert problem == ("invalid_request", [f"/rules/{option}"])


def test_a_conflict_in_rules_beside_the_state_is_pointed_at_there():
    asked = {"state": {"stacks": [["2C"], ["3C"]]}, "rules": {"slap_on": ["double"]}}
    assert slapjack.problem("score-hand", **asked) == ("conflicting_rules", ["/rules/slap_on"])
