"""Rows that have no more than a real list: card points, a bare value, or a Ramsch's result."""

import pytest

from tests.games.skat.positions import PUB, facts, lines, picked, scored, skat
from tests.games.skat.test_lists import FIVE, FOUR, THREE, kept, problem, totals
from tests.support.client import client


@pytest.mark.parametrize(
    ("card_points", "points"),
    [(23, -72), (30, -72), (31, -48), (60, -48), (61, 24), (89, 24), (90, 36), (118, 36)],
)
def test_card_points_alone_settle_a_game_in_which_each_side_had_a_trick(card_points, points):
    score = scored("clubs", 1, card_points)
    assert picked(score, "points", "card_points", "tricks_won") == (points, card_points, None)


@pytest.mark.parametrize("card_points", [0, 22, 120])
def test_the_tricks_are_asked_for_if_a_side_may_have_had_none(card_points):
    """Two aces in the skat give the declarer 22 without a trick."""
    reply = skat.post("score-hand", **facts("clubs", 1, card_points)).json
    assert (reply["code"], reply["errors"][0]["pointer"]) == ("missing_information", "/tricks_won")
    assert "`tricks_won` or `schwarz`" in reply["detail"]


@pytest.mark.parametrize(
    ("card_points", "schwarz", "points", "tricks"),
    [
        (120, True, 48, 10),
        (120, False, 36, None),
        (22, True, -96, 0),
        (22, False, -72, None),
        (70, False, 24, None),
    ],
)
def test_schwarz_says_what_the_card_points_cannot(card_points, schwarz, points, tricks):
    score = scored("clubs", 1, card_points, schwarz=schwarz)
    assert picked(score, "points", "tricks_won") == (points, tricks)


def test_a_missed_announcement_costs_the_same_with_no_trick_so_none_is_asked_for():
    # With 1, game 2, hand 3, Schneider 4, announced 5, times 12, lost.
    announced = {"contract": {"game": "clubs", "announced": "schneider"}, "matadors": 1}
    assert skat.ask("score-hand", **announced, card_points=10)["points"] == -120
    assert skat.missing("score-hand", **announced, card_points=120) == ["/tricks_won"]


def test_schwarz_announced_is_lost_with_every_card_point_but_not_every_trick():
    announced = {"contract": {"game": "clubs", "announced": "schwarz"}, "matadors": 1}
    assert skat.ask("score-hand", **announced, card_points=120, schwarz=False)["points"] == -168


def test_card_points_alone_may_show_an_overbid():
    assert picked(scored("hearts", 1, 70, bid=24), "points", "overbid") == (-60, True)


@pytest.mark.parametrize("said", [{}, {"schwarz": False}])
def test_card_points_never_give_a_nulls_result(said):
    assert skat.missing("score-hand", **facts("null", None, 40), **said) == ["/tricks_won"]


@pytest.mark.parametrize(
    ("value", "won", "doubled", "written"),
    [
        (18, True, {}, [("value", 18)]),
        (264, True, {}, [("value", 264)]),
        (23, False, {}, [("value", -23), ("lost", -23)]),
        (59, True, {"bock": 1}, [("value", 59), ("bock", 59)]),
        (20, False, {"re": True}, [("value", -20), ("lost", -20), ("kontra", -40), ("re", -80)]),
    ],
)
def test_a_bare_value_is_scored_and_doubled(value, won, doubled, written):
    score = skat.ask("score-hand", rules=PUB, value=value, won=won, **doubled)
    assert lines(score) == written
    points = sum(points for _, points in written)
    assert picked(score, "won", "value", "points", "matadors") == (won, value, points, None)


def test_a_bare_value_counts_on_a_list_as_any_game_does():
    answer = kept(
        {"declarer": 0, "value": 48, "won": True}, {"declarer": 1, "value": 20, "won": False}
    )
    assert totals(answer) == [[98, 0, 0], [138, -90, 40]]


@pytest.mark.parametrize(
    ("rules", "bid", "won", "points", "overbid"),
    [
        ({}, 20, True, 20, False),
        ({}, 20, False, -40, None),
        ({"preset": "book"}, 20, False, -40, False),
        ({"preset": "book"}, 22, True, -40, True),
    ],
)
def test_a_bare_value_is_held_against_the_bid(rules, bid, won, points, overbid):
    score = skat.ask("score-hand", rules=rules, value=20, won=won, bid=bid)
    assert picked(score, "points", "overbid") == (points, overbid)


def lost_by(*losers, points=69):
    return {"ramsch": {"losers": losers, "points": points}}


@pytest.mark.parametrize(
    ("hand", "code", "pointer"),
    [
        (facts("clubs", 1, 121), "impossible_state", "/card_points"),
        (facts("clubs", 1, 23, schwarz=True), "impossible_state", "/schwarz"),
        (facts("clubs", 1, 118, schwarz=True), "impossible_state", "/schwarz"),
        (facts("clubs", 1, 70, won=True), "conflicting_fields", "/card_points"),
        ({"value": 19, "won": True}, "impossible_state", "/value"),
        ({"value": 0, "won": False}, "impossible_state", "/value"),
        ({"value": 20, "won": True, "bid": 19}, "impossible_state", "/bid"),
        ({"value": 20, "won": True, "re": True, "kontra": False}, "impossible_state", "/re"),
        ({"value": 20}, "missing_information", "/won"),
        ({"value": 20, "won": True, "bid": 22}, "missing_information", "/contract"),
        (facts("null", value=23, won=True), "conflicting_fields", "/contract"),
        ({"value": 20, "card_points": 70}, "conflicting_fields", "/card_points"),
        ({"value": 20, **lost_by(0)}, "conflicting_fields", "/value"),
        (lost_by(3), "impossible_state", "/ramsch/losers/0"),
        (lost_by(1, 1), "impossible_state", "/ramsch/losers/1"),
        (lost_by(), "invalid_request", "/ramsch/losers"),
        (lost_by(0, points=-69), "invalid_request", "/ramsch/points"),
        ({"ramsch": {"losers": [0]}}, "missing_information", "/ramsch/points"),
        ({"ramsch": {"points": 69}}, "missing_information", "/ramsch/losers"),
        ({"ramsch": {}}, "missing_information", "/ramsch/card_points"),
        ({"ramsch": {"losers": [0], "winners": [1]}}, "conflicting_fields", "/ramsch/losers"),
        ({"ramsch": {"losers": [0], "tricks_won": []}}, "conflicting_fields", "/ramsch/tricks_won"),
    ],
)
def test_thin_facts_that_cannot_be_scored(hand, code, pointer):
    assert skat.problem("score-hand", rules=PUB, **hand) == (code, [pointer])


def test_beside_the_tricks_schwarz_is_a_result_and_conflicts_with_both_figures():
    found = skat.problem("score-hand", **facts("clubs", 1, 120, 10, schwarz=True))
    assert found == ("conflicting_fields", ["/card_points", "/tricks_won"])


@pytest.mark.parametrize("hand", [lost_by(0), {"value": 20, "won": True, "kontra": True}])
def test_thin_facts_need_their_options_too(hand):
    assert skat.problem("score-hand", **hand)[0] == "conflicting_rules"


@pytest.mark.parametrize(
    ("hand", "seat_points"),
    [
        (lost_by(1), [0, -69, 0]),
        (lost_by(2, 0, points=45), [-45, 0, -45]),
        ({**lost_by(1), "bock": 2}, [0, -276, 0]),
        ({"ramsch": {"winners": [2], "points": 120}, "bock": 1}, [0, 0, 240]),
    ],
)
def test_a_ramschs_result_is_doubled_only_by_bock(hand, seat_points):
    score = skat.ask("score-hand", rules=PUB, **hand)
    assert score["seat_points"] == seat_points
    assert sum(points for _, points in lines(score)) == sum(seat_points)


@pytest.mark.parametrize(
    ("names", "sitting", "loser", "seat_points", "player"),
    [
        (THREE, {}, 1, [0, -69, 0], 1),
        (THREE, {"dealer": 1}, 1, [0, -69, 0], 1),
        (THREE, {"seats": [1, 2, 0]}, 1, [0, -69, 0], 2),
        (FOUR, {}, 3, [0, 0, 0, -69], 3),
        (FOUR, {"dealer": 1}, 3, [0, 0, -69], 3),
        (FOUR, {"seats": [3, 0, 1]}, 0, [-69, 0, 0], 3),
        (FIVE, {}, 4, [0, 0, 0, 0, -69], 4),
        (FIVE, {"dealer": 0, "seats": [1, 2, 4]}, 2, [0, 0, -69], 4),
    ],
)
def test_a_loser_is_a_seat_with_seats_and_else_a_player(names, sitting, loser, seat_points, player):
    (row,) = kept({**lost_by(loser), **sitting}, names=names, rules=PUB)["rows"]
    assert row["totals"] == [-69 if each == player else 0 for each in range(len(names))]
    assert picked(row, "seat_points", "games_lost") == (seat_points, [0] * len(names))
    assert row["recital"] == f"Ramsch. {names[player]} loses 69."
    assert row["lines"][0]["player"] == player


@pytest.mark.parametrize(
    ("row", "code"),
    [
        (lost_by(5), "no_such_seat"),
        ({**lost_by(3), "seats": [1, 2, 4]}, "no_such_seat"),
        ({**lost_by(0), "dealer": 0}, "dealer_sits_out"),
        ({**lost_by(3), "dealer": 0}, "third_sits_out"),
    ],
)
def test_a_loser_must_have_played(row, code):
    (row,) = kept(row, names=FIVE, rules=PUB)["rows"]
    assert problem(row) == ("impossible_state", ["/sheet/0/ramsch/losers/0"])
    assert row["problem"]["errors"][0]["code"] == code


def test_thin_rows_are_recited_in_german():
    won = {"ramsch": {"winners": [0], "points": 120}}
    sheet = [{"declarer": 0, "value": 20, "won": False}, lost_by(1), won]
    body = {"rules": PUB, "names": THREE, "sheet": sheet}
    rows = client().post("/v1/skat/score-game", body, HTTP_ACCEPT_LANGUAGE="de").json["rows"]
    assert [row["recital"] for row in rows] == [
        "Spielwert: 20. Verloren: -40.",
        "Ramsch. Ben verliert 69.",
        "Ramsch. Ada bekommt 120.",
    ]


LOST_RAMSCH = {"ramsch": {"losers": [0], "points": 60}}


@pytest.mark.parametrize(
    ("row", "field", "other"),
    [
        ({"passed": True, **LOST_RAMSCH}, "passed", "ramsch"),
        ({"passed": True, "bid": 18}, "passed", "bid"),
        ({"declarer": 0, **LOST_RAMSCH}, "ramsch", "declarer"),
        ({"bid": 18, **LOST_RAMSCH}, "ramsch", "bid"),
        ({"declarer": 0, "value": 30, "won": True, "schneider": True}, "value", "schneider"),
        ({"declarer": 0, "value": 30, "won": True, "schwarz": True}, "value", "schwarz"),
        ({"ramsch": {"losers": [0], "winners": [1], "points": 9}}, "winners", "losers"),
        (
            {"ramsch": {"winners": [0], "card_points": [9, 9, 9]}, "dealer": 0},
            "winners",
            "card_points",
        ),
    ],
)
def test_two_fields_that_cannot_both_be_meant_are_both_named(row, field, other):
    (error,) = kept(row, rules=PUB)["rows"][0]["problem"]["errors"]
    assert picked(error["params"], "field", "other") == (field, other)


def test_a_deal_passed_in_has_no_violations():
    assert kept({"passed": True})["rows"][0]["violations"] == []


def test_a_null_without_card_points_has_none():
    assert scored("null", tricks_won=0)["card_points"] is None
