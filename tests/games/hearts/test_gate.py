"""The options on offer, and questions that get no ruling."""

import pytest

from tests.games.hearts.positions import (
    HIDDEN,
    MOON,
    PASSES,
    SUITS,
    cards,
    dealt,
    hearts,
    holding,
    unpassed,
)
from tests.support.notation import without

STANDARD = {
    "players": 4,
    "passing": "rotating",
    "first_trick": "no_points",
    "heart_lead": "broken",
    "queen_breaks_hearts": False,
    "queen_must_be_led": True,
    "jack_of_diamonds": 0,
    "no_trick_bonus": 0,
    "moon": "others",
    "target": 100,
    "max_hands": 0,
    "tie": "play_on",
}
SPLIT = {"hearts": [1, 0, 4, 8], "queen": 2}
JACK, BONUS = {"jack_of_diamonds": 10}, {"no_trick_bonus": 5}


def test_the_presets():
    assert list(hearts.rulebook()["presets"]) == ["standard", "omnibus"]
    assert hearts.ask("resolve-rules")["in_force"] == STANDARD
    assert hearts.ask("resolve-rules", rules={"preset": "omnibus"})["in_force"] == STANDARD | JACK


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("players", 2),
        ("players", 6),
        ("passing", "right"),
        ("jack_of_diamonds", -1),
        ("no_trick_bonus", -1),
    ],
)
def test_a_value_that_is_not_on_offer(option, value):
    assert hearts.problem("deal", rules={option: value}) == (
        "invalid_request",
        [f"/rules/{option}"],
    )


def test_a_game_needs_an_end():
    assert hearts.problem("deal", rules={"target": 0}) == ("conflicting_rules", ["/rules/target"])


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"hands": SUITS[:3]}, "/hands"),
        ({"hands": [SUITS[0][1:], *SUITS[1:]]}, "/hands/0"),
        ({"hands": [["2C", *["??"] * 9], *HIDDEN], "rules": {"players": 5}}, "/hands/0/0"),
        ({"scores": [0, 0]}, "/scores"),
        ({"scores": [0, 100, 5, 5]}, "/scores"),
        ({"hands_played": 2, "rules": {"max_hands": 2}, "scores": [0, 9, 9, 9]}, "/hands_played"),
        ({"dealer": 3, "rules": {"players": 3}}, "/dealer"),
    ],
)
def test_an_impossible_deal(body, pointer):
    assert hearts.problem("deal", **{"dealer": 0} | body) == ("impossible_state", [pointer])


@pytest.mark.parametrize(
    ("rules", "facts", "pointer", "code"),
    [
        ({}, {"hearts": [1, 0, 4, 7]}, "/hearts", "wrong_heart_count"),
        ({}, {"hearts": [1, 1, 4, 8]}, "/hearts", "wrong_heart_count"),
        ({}, {"queen": 4}, "/queen", "no_such_seat"),
        (JACK, {"jack": 4}, "/jack", "no_such_seat"),
        (BONUS, {"tricks_won": [3, 3, 3, 3]}, "/tricks_won", "wrong_trick_count"),
        (BONUS, {"tricks_won": [0, 5, 4, 4]}, "/tricks_won/0", "too_few_tricks"),
        (BONUS, {"tricks_won": [4, 4, 1, 4]}, "/tricks_won/2", "too_few_tricks"),
        (BONUS | JACK, {"tricks_won": [5, 4, 2, 2], "jack": 3}, "/tricks_won/3", "too_few_tricks"),
    ],
)
def test_impossible_facts(rules, facts, pointer, code):
    assert hearts.defects("score-hand", rules=rules, **SPLIT | facts) == [(pointer, code)]


@pytest.mark.parametrize(
    ("rules", "field", "value"), [(JACK, "jack", 0), (BONUS, "tricks_won", [1, 0, 10, 2])]
)
def test_a_fact_goes_with_its_option(rules, field, value):
    assert hearts.missing("score-hand", rules=rules, **SPLIT) == [f"/{field}"]
    assert hearts.problem("score-hand", **SPLIT, **{field: value})[1] == [f"/{field}"]


def test_each_defect_is_named():
    assert hearts.problem("score-hand", hearts=[13], queen=4)[1] == ["/hearts", "/queen"]


def passing(passed, phase="pass", **more):
    passed = [cards(each) for each in passed]
    return {"phase": phase, "hands": HIDDEN, "passed": passed, "hands_played": 0, **more}


ALL_OUT = ["234C", "234D", "234H", "234S"]


@pytest.mark.parametrize(
    ("state", "pointer", "code"),
    [
        (passing(["2345C", "", "", ""]), "/passed", "wrong_pass"),
        (passing(ALL_OUT), "/passed", "wrong_pass"),
        (passing([*ALL_OUT[:3], "23S"], "play"), "/passed", "wrong_pass"),
        (passing([""] * 4, hands_played=3), "/phase", "wrong_pass"),
        (passing(ALL_OUT, "play", hands_played=3), "/passed", "wrong_pass"),
        (passing(["2C", "2C", "", ""]), "/passed/1/0", "duplicate_card"),
        (passing(["234C", "2C 34D", *ALL_OUT[2:]], "play"), "/passed/1/0", "duplicate_card"),
        (
            passing(["2D", "", ""], rules={"players": 3}, hands=[None] * 3),
            "/passed/0/0",
            "not_in_deck",
        ),
        (passing([""] * 4, turn=0), "/turn", "wrong_turn"),
        (passing([""] * 4, trick=["2C"]), "/trick", "out_of_phase"),
        (
            passing(["2D", "", "", ""], hands=[SUITS[0], *HIDDEN[1:]]),
            "/hands/0",
            "wrong_card_count",
        ),
        (
            passing(ALL_OUT, "play", hands=[cards("3456789TJQKAC 2S"), *HIDDEN[1:]]),
            "/hands/0/0",
            "wrong_holder",
        ),
        (
            holding("23456789TJQKAD", "2C", past_tricks=[], hearts_broken=True),
            "/hearts_broken",
            "wrong_flag",
        ),
    ],
)
def test_an_impossible_state(state, pointer, code):
    assert (f"/state{pointer}", code) in hearts.defects("legal-moves", state=state)


@pytest.mark.parametrize("kept", [{}, {"past_tricks": []}])
def test_the_first_trick_begins_with_the_lowest_club(kept):
    leading, following = (holding("23456789TJQKAD", trick, **kept) for trick in ("", "3C"))
    assert hearts.defects("legal-moves", state=leading) == [("/state/turn", "wrong_turn")]
    found = hearts.defects("legal-moves", state=following)
    assert found == [("/state/trick/0", "must_lead_lowest_club")]


@pytest.mark.parametrize("kept", [{"tricks_won": [0] * 4}, {"past_tricks": []}])
def test_a_known_hand_has_the_cards_that_it_was_passed(kept):
    hands = [cards("56789TJQKAC 5D 23S"), *HIDDEN[1:]]
    state = passing(ALL_OUT, "play", turn=1, trick=[], hands=hands, **kept)
    assert hearts.defects("legal-moves", state=state) == [("/state/hands/0", "wrong_pass")]


def test_without_a_history_a_passed_card_may_have_been_played():
    state = holding("AD", passed=[cards(each) for each in ALL_OUT], hands_played=0)
    assert len(hearts.legal_moves(state)) == 1


def test_a_history_must_fit_the_hands_and_the_flag():
    state = hearts.after(unpassed(), *MOON[:4])
    unbroken = {**state, "hearts_broken": False}
    assert hearts.defects("legal-moves", state=unbroken) == [("/state/hearts_broken", "wrong_flag")]
    state["hands"][1][0], state["hands"][2][0] = "3H", "3D"
    found = hearts.defects("legal-moves", state=state)
    assert found == [("/state/past_tricks/0/cards/2", "points_on_first_trick")]


def test_the_direction_is_never_guessed():
    state = without(hearts.after(dealt(), *PASSES[:3]), "hands_played")
    assert hearts.missing("apply", state=state, move=PASSES[3]) == ["/state/hands_played"]
    state["rules"] = {"passing": "left"}
    assert hearts.after(state, PASSES[3])["turn"] == 1


@pytest.mark.parametrize("moves", [PASSES[:3], PASSES], ids=["pass", "play"])
def test_no_damaged_field_is_an_internal_error(moves):
    whole = hearts.after(dealt(), *moves)
    odd = [None, 4, "over", [], [[]] * 3, [[]] * 4, HIDDEN, [["??"] * 3] * 5, [0] * 5, ["X1"]]
    states = [without(whole, name) for name in whole]
    states += [{**whole, name: value} for name in whole for value in odd]
    asks = {
        "apply": {"move": PASSES[3]},
        "view": {"seat": 3, "details": True},
        "suggest": {"seat": 3},
        "remaining-tricks": {"seat": 1, "takes": "all"},
    }
    statuses = {
        hearts.post(op, state=s, **more).status for s in states for op, more in asks.items()
    }
    assert statuses == {200, 400, 422}


@pytest.mark.parametrize(
    ("hand", "trick", "pointer"),
    [("2H 3D", "2C", "/state/trick/0"), ("2H 2C", "3D", "/state/hands/0/1")],
)
def test_the_lowest_club_is_gone_after_the_first_trick(hand, trick, pointer):
    assert hearts.defects("legal-moves", state=holding(hand, trick)) == [(pointer, "out_of_phase")]
