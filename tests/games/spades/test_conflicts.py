"""The options that cannot be played together."""

import pytest

from tests.games.spades.positions import spades
from tests.support.notation import DECK

TEN_FOR_200 = {"min_bid": 10, "made": 200, "set": -100}
NO_BLIND = {"blind_nil": False}
# The options at odds, and any others needed to keep theirs the only conflict.
CONFLICTS = [
    *[({"bid_style": style, "nil": False}, NO_BLIND) for style in ("suicide", "mirror", "whiz")],
    *[
        ({"bid_style": style, name: value}, NO_BLIND)
        for style in ("mirror", "whiz")
        for name, value in [("blind_nil", True), ("min_team_bid", 1), ("both_nil", "forbidden")]
    ],
    ({"seating": "solo", "bid_style": "suicide"}, {}),
    ({"seating": "solo", "bid_order": "opponents_first"}, {}),
    ({"seating": "solo", "min_team_bid": 1}, {}),
    ({"min_team_bid": 11, "hand_size": 10}, {}),
    ({"min_team_bid": 14, "hand_size": 0}, {}),
    ({"blind_nil_pass": 4, "hand_size": 3}, {}),
    ({"nil_pass": 4, "hand_size": 3}, {}),
    ({"nil": False, "hand_size": 1}, NO_BLIND),
    ({"seating": "partners", "players": 3}, {}),
    ({"hand_size": 14, "players": 4}, {}),
    ({"hand_size": 18, "players": 3}, {"seating": "solo"}),
    ({"hand_size": 13, "removed_cards": ["2C"]}, {}),
    ({"hand_size": 0, "removed_cards": DECK[3:]}, {}),
    ({"top_trumps": ["2D"], "removed_cards": ["2C", "d2"]}, {}),
    ({"max_sets_running": 1}, {}),
    *[({"renege_tricks_given": True, "renege": way}, {}) for way in ("reject", "set", "lose_game")],
    ({"seating": "solo", "renege_tricks_given": True}, {"renege": "three_tricks"}),
    ({"seating": "solo", "table_talk": True}, {}),
    ({"seating": "solo", "team_bid": "second_partner"}, {}),
    *[({"bid_style": way, "team_bid": "second_partner"}, NO_BLIND) for way in ("mirror", "whiz")],
    *[({"bid_style": way, "blind_bid": 6}, NO_BLIND) for way in ("suicide", "mirror", "whiz")],
    *[({"blind_bid": 6, "hand_size": 5}, {"seating": way}) for way in ("partners", "solo")],
    ({"top_trumps": ["X1", "X1"]}, {}),
    ({"big_bids": [TEN_FOR_200, {**TEN_FOR_200, "made": 300}]}, {}),
]


@pytest.mark.parametrize(("at_odds", "others"), CONFLICTS)
def test_a_conflict_names_and_points_at_both_options(at_odds, others):
    reply = spades.post("deal", rules={**others, **at_odds})
    assert (reply.status, reply.json["code"]) == (422, "conflicting_rules")
    errors = reply.json["errors"]
    assert sorted(each["pointer"] for each in errors) == sorted(f"/rules/{n}" for n in at_odds)
    assert all(f"`{name}`" in each["message"] for each in errors for name in at_odds)


def test_an_option_from_the_preset_is_named_though_it_cannot_be_pointed_at():
    (error,) = spades.post("deal", rules={"preset": "mirror", "blind_nil": True}).json["errors"]
    assert error["pointer"] == "/rules/blind_nil"
    assert "`bid_style`" in error["message"]


def test_a_conflict_between_two_options_of_the_preset_points_at_the_rules():
    # Four cards make hands of one, which is less than a blind nil passes.
    problem = spades.problem("deal", rules={"removed_cards": DECK[4:]})
    assert problem == ("conflicting_rules", ["/rules"])


def test_the_rules_in_a_state_are_checked_too():
    problem = spades.problem("legal-moves", state={"rules": {"players": 3}})
    assert problem == ("conflicting_rules", ["/state/rules/players"])


@pytest.mark.parametrize(
    "rules",
    [
        *[{"preset": preset} for preset in spades.rulebook()["presets"]],
        {"preset": "sandbag", "blind_nil": False},
        {"preset": "mirror", "bid_style": "free", "blind_nil": True},
        {"preset": "mirror", "seating": "solo"},
        {"preset": "whiz", "both_nil": "unit"},
        {"bid_style": "suicide", "min_team_bid": 4, "both_nil": "forbidden"},
        {"min_team_bid": 13},
        {"hand_size": 13},
        {"hand_size": 6, "blind_bid": 6},
        {"hand_size": 4, "nil_pass": 4, "blind_nil_pass": 4},
        {"hand_size": 1, "blind_nil": False},
        {"hand_size": 1, "nil": False, "blind_nil": False, "team_bid": "second_partner"},
        {"hand_size": 1, "seating": "solo", "nil": False},
        {"hand_size": 1, "nil": False, "blind_nil": False, "zero_bid": "plain", "nil_pass": 4},
    ],
)
def test_rules_just_short_of_a_conflict_can_be_played(rules):
    state = spades.ask("deal", rules=rules, seed="conflicts")["state"]
    assert spades.ask("legal-moves", state=state)["legal_moves"]


@pytest.mark.parametrize(
    ("rules", "params"),
    [
        ({"top_trumps": ["X1", "X1"]}, {"option": "top_trumps", "other": "top_trumps"}),
        ({"big_bids": [TEN_FOR_200] * 2}, {"option": "big_bids", "other": "big_bids"}),
        ({"max_sets_running": 1}, {"option": "max_sets_running", "other": "max_sets"}),
        ({"hand_size": 14}, {"other": "players", "deck_size": 52, "players": 4, "hand_size": 14}),
        ({"removed_cards": DECK[3:]}, {"other": "removed_cards", "deck_size": 3, "hand_size": 1}),
        ({"hand_size": 1, "blind_bid": 2, **NO_BLIND}, {"needed": 2, "hand_size": 1}),
    ],
)
def test_a_conflict_has_its_figures(rules, params):
    errors = spades.post("deal", rules=rules).json["errors"]
    assert errors
    assert all(each["params"].items() >= params.items() for each in errors)


def test_a_deck_too_small_to_deal_is_the_only_conflict():
    errors = spades.post("deal", rules={"removed_cards": DECK[3:], "blind_bid": 6}).json["errors"]
    assert [each["params"]["case"] for each in errors] == ["too_few_to_deal"]
