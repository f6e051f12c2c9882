"""Game values (2.5) and results, from a hand's facts."""

import pytest

from tests.games.skat.positions import BOOK, facts, lines, picked, scored, skat
from tests.support.notation import cards

PLAIN = "7C 8C 9C 7S 8S 9S 7D 8D 9D QD KD TD"


def twelve(text):
    """These cards, filled up with some that are no hearts or jacks."""
    return [*cards(text), *cards(PLAIN)][:12]


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        (facts("hearts", 2, 91, 8), 40),
        (facts("grand hand schneider", -1, 120, 10), 144),
        (facts("grand hand schneider", -1, 120, 10, rules=BOOK), 120),
        (facts("spades", 2, 89, 7), 33),
        (facts("grand", 1, 120, 9), 72),
        (facts("hearts", 1, 50, 4, bid=24), -60),
        (facts("hearts hand", None, 93, 8, cards=twelve("JC JS AH TH")), 50),
        (facts("grand hand schneider", 3, 89, 8), -336),
        (facts("grand ouvert", 4, 106, 9), -528),
    ],
)
def test_cases_that_other_programs_get_wrong(hand, points):
    assert skat.ask("score-hand", **hand)["points"] == points


@pytest.mark.parametrize(
    ("game", "base"),
    [("diamonds", 9), ("hearts", 10), ("spades", 11), ("clubs", 12), ("grand", 24)],
)
@pytest.mark.parametrize(("matadors", "levels"), [(1, 2), (-1, 2), (4, 5), (-3, 4)])
def test_the_value_is_the_base_times_matadors_and_game(game, base, matadors, levels):
    score = scored(game, matadors, 61, 5)
    assert picked(score, "value", "points", "matadors") == (base * levels, base * levels, matadors)


@pytest.mark.parametrize(
    ("card_points", "tricks", "points"),
    [
        (120, 10, 40),
        (120, 9, 30),
        (90, 7, 30),
        (89, 7, 20),
        (61, 5, 20),
        (60, 5, -40),
        (31, 3, -40),
        (30, 3, -60),
        (0, 1, -60),
        (22, 0, -80),
    ],
)
def test_61_wins_30_is_schneider_and_no_trick_is_schwarz(card_points, tricks, points):
    score = scored("hearts", 1, card_points, tricks)
    assert picked(score, "won", "points") == (points > 0, points)


@pytest.mark.parametrize(
    ("text", "card_points", "tricks", "levels"),
    [
        ("hand", 61, 5, "hand"),
        ("hand", 120, 10, "hand schneider schwarz"),
        ("schneider", 90, 8, "hand schneider schneider_announced"),
        ("schneider", 120, 10, "hand schneider schneider_announced schwarz"),
        ("schwarz", 120, 10, "hand schneider schneider_announced schwarz schwarz_announced"),
        ("ouvert", 120, 10, "hand schneider schneider_announced schwarz schwarz_announced ouvert"),
    ],
)
def test_each_level_is_a_line_worth_the_base(text, card_points, tricks, levels):
    codes = ["matador", "matador", "game", *levels.split()]
    assert lines(scored(f"clubs {text}", 2, card_points, tricks)) == [(code, 12) for code in codes]


def test_a_lost_hand_game_is_doubled_like_any_other():
    levels = [("matador", -9), ("game", -9), ("hand", -9)]
    assert lines(scored("diamonds hand", -1, 60, 5)) == [*levels, ("lost", -27)]


@pytest.mark.parametrize(
    ("text", "card_points", "tricks", "value"),
    [
        ("schneider", 89, 8, 50),
        ("schneider", 30, 2, 50),
        ("schneider", 0, 0, 50),
        ("schwarz", 120, 9, 70),
        ("schwarz", 61, 5, 70),
        ("schwarz", 0, 0, 70),
        ("ouvert", 120, 9, 80),
    ],
)
def test_a_missed_announcement_costs_its_levels_and_no_more(text, card_points, tricks, value):
    score = scored(f"hearts {text}", 1, card_points, tricks)
    assert picked(score, "won", "value", "points") == (False, value, -2 * value)


@pytest.mark.parametrize(
    ("game", "held", "matadors"),
    [
        ("hearts", "JC JH JD", 1),
        ("hearts", "JS JH JD", -1),
        ("hearts", "JD AH", -3),
        ("hearts", "JC JS JH JD AH TH QH", 6),
        ("hearts", "JC JS JH JD AH TH KH QH 9H 8H 7H", 11),
        ("hearts", "KH", -6),
        ("hearts", "", -11),
        ("grand", "JC JS JH JD AH AC", 4),
        ("grand", "AH AC", -4),
        ("null", "JC JS", None),
    ],
)
def test_matadors_are_the_unbroken_run_from_the_club_jack(game, held, matadors):
    assert scored(game, cards=twelve(held), won=False)["matadors"] == matadors


def test_the_highest_values_are_the_highest_bids():
    assert scored("clubs ouvert", 11, 120, 10, bid=216)["points"] == 216
    assert scored("grand ouvert", 4, 120, 10, bid=264)["points"] == 264


@pytest.mark.parametrize(
    ("text", "value"),
    [("null", 23), ("null hand", 35), ("null ouvert", 46), ("null ouvert hand", 59)],
)
def test_a_null_has_a_fixed_value(text, value):
    assert lines(scored(text, tricks_won=0, bid=value)) == [("null", value)]
    assert lines(scored(text, tricks_won=1)) == [("null", -value), ("lost", -value)]
    assert [scored(text, won=won)["points"] for won in (True, False)] == [value, -2 * value]


def test_card_points_do_not_matter_in_a_null():
    assert [scored("null", None, *take)["points"] for take in [(22, 0), (0, 1)]] == [23, -46]


@pytest.mark.parametrize(
    ("hand", "value"),
    [
        (facts("hearts", 1, 61, 5, bid=22), 30),
        (facts("hearts", 1, 89, 7, bid=30), 30),
        (facts("hearts", 1, 95, 8, bid=33), 40),
        (facts("hearts", 1, 20, 2, bid=36), 40),
        (facts("diamonds", -1, 70, 6, bid=59), 63),
        (facts("grand", 1, 70, 6, bid=50), 72),
        (facts("clubs hand", 1, won=True, bid=40), 48),
    ],
)
def test_an_overbid_game_is_lost_at_the_multiple_that_reaches_the_bid(hand, value):
    score = skat.ask("score-hand", **hand)
    assert picked(score, "won", "overbid", "value", "points") == (False, True, value, -2 * value)


@pytest.mark.parametrize(
    ("card_points", "tricks", "bid"), [(61, 5, 20), (90, 8, 30), (120, 10, 40)]
)
def test_a_value_that_reaches_the_bid_is_no_overbid(card_points, tricks, bid):
    score = scored("hearts", 1, card_points, tricks, bid=bid)
    assert picked(score, "won", "overbid", "points") == (True, False, bid)


def test_without_a_bid_the_overbid_is_not_checked():
    assert scored("hearts", 1, 61, 5)["overbid"] is None


def test_each_level_that_an_overbid_lacks_is_a_line():
    codes = ["matador", "game", "overbid", "overbid"]
    expected = [*((code, -10) for code in codes), ("lost", -40)]
    assert lines(scored("hearts", 1, 61, 5, bid=36)) == expected


def test_a_null_below_the_bid_is_refused_with_advice():
    (error,) = skat.post("score-hand", **facts("null", won=False, bid=24)).json["errors"]
    assert picked(error, "pointer", "code") == ("/bid", "null_below_bid")
    assert "suit or grand game" in error["message"]
    assert "names in its place, as lost" in error["message"]


@pytest.mark.parametrize(("matadors", "value"), [(-1, 27), (-4, 45)])
def test_the_game_named_for_it_costs_its_value_or_the_multiple_if_greater(matadors, value):
    assert scored("diamonds", matadors, won=False, bid=24)["points"] == -2 * value


@pytest.mark.parametrize(
    ("text", "verdict", "card_points", "tricks"),
    [
        ("spades", {"won": True}, 61, 5),
        ("spades", {"won": True, "schneider": True}, 90, 8),
        ("spades", {"won": True, "schwarz": True}, 120, 10),
        ("spades", {"won": False, "schneider": False, "schwarz": False}, 60, 5),
        ("spades", {"won": False, "schneider": True}, 30, 2),
        ("spades", {"won": False, "schwarz": True}, 0, 0),
        ("spades schneider", {"won": True}, 90, 8),
        ("spades schneider", {"won": False, "schwarz": True}, 0, 0),
        ("spades ouvert", {"won": True}, 120, 10),
    ],
)
def test_a_list_keepers_verdict_scores_as_its_figures_do(text, verdict, card_points, tricks):
    by_figures = scored(text, 2, card_points, tricks)
    assert scored(text, 2, **verdict) == {**by_figures, "card_points": None, "tricks_won": None}


@pytest.mark.parametrize(
    ("hand", "recital"),
    [
        (facts("hearts", 2, 91, 8), "With 2, game 3, Schneider 4, times hearts 10: 40."),
        (
            facts("grand schneider", -1, 80, 7),
            "Without 1, game 2, hand 3, Schneider 4, Schneider announced 5, times grand 24: 120. "
            "Lost: -240.",
        ),
        (
            facts("hearts", 1, 50, 4, bid=24, bock=1),
            "With 1, game 2, times hearts 10: 20. Overbid at 24: 30. Lost: -60. Bock: -120.",
        ),
        (facts("null hand ouvert", won=True), "Null ouvert hand: 59."),
    ],
)
def test_the_recital_counts_as_a_player_does(hand, recital):
    assert skat.ask("score-hand", **hand)["recital"] == recital


def test_a_value_that_equals_the_bid_is_not_recited_as_overbid():
    score = scored("hearts", 1, won=True, bid=20)
    assert score["recital"] == "With 1, game 2, times hearts 10: 20."


def test_each_matador_is_counted_with_its_card():
    messages = [line["message"] for line in scored("hearts", -2, won=True)["lines"]]
    assert messages == ["Without 1: J♣.", "Without 2: J♠.", "Game 3."]


def test_a_claim_is_checked_figure_by_figure():
    score = scored("spades", 2, 89, 7, claimed={"won": True, "value": 44, "matadors": 2})
    assert score["agrees"] is False
    assert score["discrepancies"] == [{"pointer": "/claimed/value", "claimed": 44, "actual": 33}]


def test_a_claim_of_a_ramschs_points_is_wrong_for_a_declarers_game():
    score = scored("spades", 2, 89, 7, claimed={"seat_points": [0, -55, 0]})
    wrong = {"pointer": "/claimed/seat_points", "claimed": [0, -55, 0], "actual": None}
    assert score["discrepancies"] == [wrong]


@pytest.mark.parametrize(
    ("text", "matadors", "result", "possible"),
    [
        ("hearts", -2, {"card_points": 120, "tricks_won": 10}, False),
        ("hearts", -2, {"card_points": 116, "tricks_won": 9}, True),
        ("hearts", 1, {"card_points": 120, "tricks_won": 10}, True),
        ("grand", 4, {"card_points": 20, "tricks_won": 1}, False),
        ("grand", 4, {"card_points": 20, "tricks_won": 2}, True),
        ("grand", 2, {"card_points": 4, "tricks_won": 0}, True),
        ("hearts", -2, {"won": True, "schwarz": True}, False),
        ("hearts ouvert", -2, {"won": True}, False),
        ("hearts ouvert", -2, {"won": False}, True),
        ("hearts", 3, {"won": False, "schwarz": True}, False),
        ("hearts", 3, {"won": False, "schneider": True}, True),
        # On the server, play stops as soon as the announcement is lost.
        ("grand ouvert", 4, {"card_points": 0, "tricks_won": 0, "rules": {"preset": "iss"}}, True),
    ],
)
def test_a_result_that_the_matadors_rule_out_is_remarked_on(text, matadors, result, possible):
    codes = [each["code"] for each in scored(text, matadors, **result)["violations"]]
    assert codes == ([] if possible else ["impossible_result"])


@pytest.mark.parametrize(
    ("early_end", "text", "codes"),
    [
        ("isko", "grand hand schneider", ["impossible_result"]),
        ("iss", "grand hand", ["impossible_result"]),
        ("iss", "grand hand schneider", []),
    ],
)
def test_with_three_he_takes_a_trick_unless_a_lost_announcement_stopped_the_play(
    early_end, text, codes
):
    score = scored(text, 3, 0, 0, rules={"early_end": early_end})
    assert [each["code"] for each in score["violations"]] == codes
