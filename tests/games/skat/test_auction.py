"""The auction (3.3). Seat 0 is forehand, 1 middlehand and 2 rearhand."""

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    applied,
    bid,
    calls,
    dealt,
    declare,
    discard,
    move,
    picked,
    skat,
)
from tests.support.notation import play, without

SUIT_GAMES = {base * levels for base in (9, 10, 11, 12) for levels in range(2, 19)}
VALUES = sorted(SUIT_GAMES | {24 * levels for levels in range(2, 12)} | {23, 35, 46, 59})


def after(text):
    return skat.after(dealt(), *calls(text))


def test_there_are_63_bids():
    assert len(VALUES) == 63
    assert skat.legal_moves(dealt()) == [*(bid(1, value) for value in VALUES), move("pass", 1)]


@pytest.mark.parametrize(
    ("said", "speaker", "choices"),
    [
        ("1:18", 0, {"hold", "pass"}),
        ("1:18 0:hold", 1, {"bid", "pass"}),
        ("1:pass", 2, {"bid", "pass"}),
        ("1:pass 2:18", 0, {"hold", "pass"}),
        ("1:18 0:pass", 2, {"bid", "pass"}),
        ("1:18 0:pass 2:20", 1, {"hold", "pass"}),
        ("1:18 0:hold 1:pass 2:20", 0, {"hold", "pass"}),
        ("1:pass 2:pass", 0, {"bid", "pass"}),
        ("1:264 0:hold", 1, {"pass"}),
    ],
)
def test_middlehand_bids_to_forehand_then_rearhand_to_the_survivor(said, speaker, choices):
    listed = {picked(each, "seat", "type") for each in skat.legal_moves(after(said))}
    assert listed == {(speaker, choice) for choice in choices}


@pytest.mark.parametrize(
    ("said", "declarer", "value"),
    [
        ("1:18 0:pass 2:pass", 1, 18),
        ("1:18 0:hold 1:pass 2:pass", 0, 18),
        ("1:pass 2:18 0:pass", 2, 18),
        ("1:pass 2:18 0:hold 2:pass", 0, 18),
        ("1:18 0:hold 1:20 0:pass 2:22 1:hold 2:pass", 1, 22),
        ("1:18 0:pass 2:48 1:pass", 2, 48),
        ("1:pass 2:pass 0:18", 0, 18),
        ("1:pass 2:pass 0:30", 0, 30),
    ],
)
def test_the_last_one_in_declares_at_the_last_bid(said, declarer, value):
    state = after(said)
    assert picked(state, "phase", "bid") == ("declare", value)
    assert state["declarer"] == state["turn"] == declarer


def test_bids_rise_and_may_jump():
    assert skat.legal_moves(after("1:216 0:hold")) == [bid(1, 240), bid(1, 264), move("pass", 1)]


@pytest.mark.parametrize("said", ["1:20 0:hold 1:20", "1:20 0:hold 1:18", "1:20 0:pass 2:20"])
def test_a_bid_must_be_higher_than_the_last(said):
    assert applied(dealt(), *calls(said))["violation"]["code"] == "bid_too_low"


@pytest.mark.parametrize(
    ("value", "nearest"),
    [(0, "18"), (12, "18"), (19, "18 or 20"), (228, "216 or 240"), (288, "264")],
)
def test_a_bid_must_be_a_game_value(value, nearest):
    violation = applied(dealt(), bid(1, value))["violation"]
    assert violation["code"] == "not_a_game_value"
    assert violation["message"] == f"No game is worth {value}; try {nearest}."


@pytest.mark.parametrize("said", ["1:18 0:20", "1:18 0:pass 2:20 1:22"])
def test_the_player_who_is_bid_to_cannot_raise(said):
    assert applied(dealt(), *calls(said))["violation"]["code"] == "must_hold_or_pass"


@pytest.mark.parametrize("said", ["1:hold", "1:18 0:pass 2:hold", "1:pass 2:pass 0:hold"])
def test_only_the_player_who_is_bid_to_can_hold(said):
    assert applied(dealt(), *calls(said))["violation"]["code"] == "must_bid_or_pass"


@pytest.mark.parametrize("said", ["0:18", "2:pass", "1:18 2:hold", "1:pass 2:18 1:hold"])
def test_players_speak_in_turn(said):
    assert applied(dealt(), *calls(said))["violation"]["code"] == "not_your_turn"


@pytest.mark.parametrize(
    "early",
    [
        move("pick_up", 1),
        discard(1, "AS TS"),
        declare(1, "grand"),
        play(1, "AS"),
        move("concede", 1),
    ],
    ids=lambda early: early["type"],
)
def test_nothing_else_is_done_during_the_auction(early):
    assert skat.verdict(dealt(), early) == "wrong_phase"


def test_there_is_no_bidding_once_the_auction_is_won():
    assert skat.verdict(after("1:18 0:pass 2:pass"), bid(1, 20)) == "wrong_phase"


def test_a_deal_that_all_pass_ends_without_a_score():
    reply = applied(dealt(), *ALL_PASS)
    assert picked(reply["state"], "phase", "turn", "declarer") == ("over", None, None)
    assert picked(reply, "score", "legal_moves", "optional_moves") == (None, [], [])


def test_a_bid_is_judged_without_the_cards():
    state = {"phase": "bid", "dealer": 0, "turn": 0, "passed": [1], "bid": 22}
    assert [skat.verdict(state, bid(0, value)) for value in (22, 23)] == ["bid_too_low", "legal"]
    assert skat.missing("validate", state=without(state, "bid"), move=bid(0, 23)) == ["/state/bid"]


@pytest.mark.parametrize(("turn", "passed"), [(1, []), (2, [1]), (0, [1, 2])])
def test_without_a_bid_the_turn_shows_who_has_passed(turn, passed):
    state = {**without(dealt(), "passed"), "turn": turn}
    assert skat.after(state)["passed"] == passed


def test_an_opening_bid_needs_only_the_phase_the_turn_and_that_nobody_has_bid():
    state = {"phase": "bid", "turn": 1, "bid": None}
    assert skat.verdict(state, bid(1, 18)) == "legal"
    assert skat.verdict(state, move("hold", 1)) == "must_bid_or_pass"


def test_after_a_bid_middlehands_part_depends_on_who_has_passed():
    state = {"phase": "bid", "dealer": 2, "turn": 1, "bid": 18}
    assert skat.missing("validate", state=state, move=bid(1, 20)) == ["/state/passed"]


@pytest.mark.parametrize("first", [move("pick_up", 0), declare(0, "null hand")])
def test_after_two_passes_forehand_may_go_on_without_saying_18(first):
    state = skat.after(dealt(), *calls("1:pass 2:pass"))
    short, said = applied(state, first), skat.ask("apply", state=state, move=bid(0, 18))
    long = applied(said["state"], first)
    assert short == {**long, "events": said["events"] + long["events"]}
    assert first not in skat.legal_moves(state)


@pytest.mark.parametrize(
    ("said", "seat"),
    [("", 1), ("1:pass", 2), ("1:pass", 0), ("1:pass 2:pass", 1), ("1:pass 2:18", 0)],
)
def test_nobody_else_picks_up_during_the_auction(said, seat):
    assert skat.verdict(skat.after(dealt(), *calls(said)), move("pick_up", seat)) == "wrong_phase"


def test_a_declaration_without_a_bid_is_judged_like_any_other():
    state = skat.after(dealt(), *calls("1:pass 2:pass"))
    reply = applied(state, declare(0, "null schneider"))
    assert (reply["violation"]["code"], reply["state"]) == ("null_announced", state)


def test_an_early_pick_up_asks_for_the_passes_only_if_nothing_rules_it_out():
    asked = {"move": move("pick_up", 0)}
    assert skat.missing("validate", state={"phase": "bid", "turn": 0}, **asked) == ["/state/passed"]
    for known in ({"turn": 1}, {"bid": 18}, {"dealer": 0}):
        assert skat.verdict({"phase": "bid", **known}, asked["move"]) == "wrong_phase"


def test_a_ramsch_is_led_by_forehand_who_passed_last():
    assert skat.after(dealt(rules={"preset": "pub"}), *ALL_PASS)["turn"] == 0


def test_forehand_may_declare_after_two_passes_in_a_state_without_the_turn():
    thin = {"phase": "bid", "bid": None, "passed": [1, 2]}
    assert skat.verdict(thin, move("pick_up", 0)) == "legal"
    assert skat.verdict({**thin, "passed": [1]}, move("pick_up", 0)) == "wrong_phase"


def test_a_bid_that_is_left_out_is_not_taken_for_none():
    state = {"phase": "bid", "dealer": 2, "turn": 2}
    assert "/state/passed" in skat.missing("view", state=state)
