"""Cards that are thrown down (4.4.6) or shown (4.4.4), and jacks that are sure of a trick."""

import pytest

from tests.games.skat.positions import (
    FOULS,
    ISS,
    applied,
    concede,
    declared,
    early_end,
    facts,
    picked,
    scored,
    skat,
)
from tests.support.notation import cards, play

DECLARER, DEFENDERS = "declarer", "defenders"
# Seat 0 is without 1 in the first deal, and with 1 against the three other jacks in the second.
AGAINST_THE_CLUB_JACK = (
    "JS JH AS TS KS QS AC TC AH 7D",
    "JC 9H 8H KC 7C 9S TH KH AD TD",
    "JD 7H 9C 8C QH 7S KD QD 9D 8D",
    "QC 8S",
)
AGAINST_THREE_JACKS = (
    "JC 9S AS TS KS QS AC TC AH 7D",
    "JS JH 8H KC 7C 9H TH KH AD TD",
    *AGAINST_THE_CLUB_JACK[2:],
)
AGAINST_TWO_JACKS = (
    AGAINST_THREE_JACKS[0],
    AGAINST_THREE_JACKS[1],
    "QC 7H 9C 8C QH 7S KD QD 9D 8D",
    "JD 8S",
)


# Spades with or without 1 is worth 22, with Schneider 33 and with Schwarz 44.
@pytest.mark.parametrize(
    ("deal", "points"),
    [(AGAINST_THE_CLUB_JACK, -88), (AGAINST_THREE_JACKS, -88), (AGAINST_TWO_JACKS, 44)],
)
@pytest.mark.parametrize("last", [*concede(1), play(2, "7H")], ids=["conceded", "fouled"])
def test_a_bid_gets_no_schwarz_against_jacks_that_must_take_a_trick(deal, points, last):
    score = applied(declared("spades", deal, FOULS, at=44), last)["score"]
    assert picked(score, "points", "overbid") == (points, points < 0)
    assert ("sure of a trick" in score["recital"]) == (points < 0)
    held, end = cards(f"{deal[0]} {deal[3]}"), early_end(DEFENDERS, 0, 0)
    assert (
        scored("spades", None, score["card_points"], 0, cards=held, bid=44, early_end=end) == score
    )


@pytest.mark.parametrize("deal", [AGAINST_THE_CLUB_JACK, AGAINST_THREE_JACKS])
@pytest.mark.parametrize(
    ("text", "rules", "points"),
    [("schneider", {}, 55), ("schwarz", {}, -154), ("ouvert", {}, -176), ("schwarz", ISS, 77)],
)
def test_an_announced_schwarz_is_lost_against_them_under_the_order(deal, text, rules, points):
    moves = concede(1, 2) if rules else concede(1)
    assert (
        applied(declared(f"spades hand {text}", deal, rules), *moves)["score"]["points"] == points
    )


def test_where_the_jacks_are_not_shown_he_is_given_schwarz():
    assert scored("spades", 1, 3, 0, bid=44, early_end=early_end(DEFENDERS, 0, 0))["points"] == 44


def test_his_own_twelve_cards_show_the_jacks_of_hidden_defenders():
    deal = (AGAINST_THREE_JACKS[0], None, None, AGAINST_THREE_JACKS[3])
    assert applied(declared("spades", deal, at=44), *concede(2))["score"]["points"] == -88


@pytest.mark.parametrize("rules", [{}, ISS])
@pytest.mark.parametrize(
    ("text", "matadors", "taken", "lost", "by", "points"),
    [
        ("diamonds", 2, (15, 1), (31, 2), DEFENDERS, 27),
        ("diamonds", 2, (15, 1), (30, 2), DEFENDERS, 36),
        ("diamonds", 2, (15, 1), (0, 1), DEFENDERS, 36),
        ("diamonds", 2, (15, 1), (0, 0), DEFENDERS, 45),
        ("diamonds", -2, (15, 1), (0, 0), DEFENDERS, 36),
        ("diamonds", 2, (15, 1), (60, 4), DEFENDERS, -54),
        ("diamonds schwarz", 1, (15, 1), (0, 0), DEFENDERS, 63),
        ("diamonds schwarz", -1, (15, 1), (0, 0), DEFENDERS, -126),
        ("diamonds", 2, (61, 5), (20, 2), DECLARER, 27),
        ("diamonds", 2, (31, 2), (20, 2), DECLARER, -54),
        ("diamonds", 2, (30, 2), (20, 2), DECLARER, -72),
        ("diamonds", 4, (0, 0), (0, 0), DECLARER, -126),
    ],
)
def test_thrown_cards_give_the_other_side_the_rest(text, matadors, taken, lost, by, points, rules):
    end = early_end(by, *lost, how="thrown")
    assert scored(text, matadors, *taken, early_end=end, rules=rules)["points"] == points


def test_a_declarer_who_throws_needs_only_his_own_figures():
    end = {"by": DECLARER, "how": "thrown"}
    assert scored("grand", 1, 45, 3, early_end=end)["points"] == -96


@pytest.mark.parametrize(
    ("how", "by", "tricks", "points"),
    [
        ("thrown", DEFENDERS, 0, 23),
        ("thrown", DEFENDERS, 1, -46),
        ("thrown", DECLARER, 0, -46),
        ("shown", DECLARER, 0, 23),
        ("shown", DECLARER, 1, -46),
    ],
)
def test_a_null(how, by, tricks, points):
    assert scored("null", tricks_won=tricks, early_end={"by": by, "how": how})["points"] == points


# Clubs with 1 is worth 24.
@pytest.mark.parametrize("rules", [{}, ISS])
@pytest.mark.parametrize(
    ("text", "bid", "taken", "lost", "claims", "points"),
    [
        ("clubs", 18, (10, 1), (59, 4), None, 24),
        ("clubs", 18, (10, 1), (60, 4), None, -48),
        ("clubs", 18, (10, 1), (0, 0), None, 24),
        ("clubs", 18, (90, 7), (0, 0), None, 36),
        ("clubs", 18, (10, 1), (30, 2), "schneider", 36),
        ("clubs", 18, (10, 1), (31, 2), "schneider", 24),
        ("clubs", 18, (10, 1), (0, 0), "schneider", 36),
        ("clubs", 18, (10, 1), (0, 0), "schwarz", 48),
        ("clubs", 18, (10, 1), (4, 1), "schwarz", 36),
        ("clubs", 36, (10, 1), (0, 0), None, -72),
        ("clubs", 36, (10, 1), (0, 0), "schneider", 36),
        ("clubs schneider", 18, (10, 1), (30, 2), None, 60),
        ("clubs schneider", 18, (10, 1), (31, 2), None, -120),
        ("clubs schwarz", 18, (10, 1), (0, 0), None, 84),
    ],
)
def test_shown_cards_win_with_the_levels_had_or_named(
    text, bid, taken, lost, claims, points, rules
):
    end = early_end(DECLARER, *lost, how="shown", **({"claims": claims} if claims else {}))
    assert scored(text, 1, *taken, bid=bid, early_end=end, rules=rules)["points"] == points


@pytest.mark.parametrize(
    ("text", "end", "problem"),
    [
        ("clubs", {"by": DEFENDERS, "how": "shown"}, ("conflicting_fields", ["/early_end/by"])),
        ("clubs", {"claims": "schwarz"}, ("conflicting_fields", ["/early_end/claims"])),
        (
            "null",
            {"how": "shown", "claims": "schwarz"},
            ("impossible_state", ["/early_end/claims"]),
        ),
    ],
)
def test_an_end_that_cannot_be_meant_is_refused(text, end, problem):
    hand = facts(text, 1 if text == "clubs" else None, 0, 0, early_end={"by": DECLARER, **end})
    assert skat.problem("score-hand", **hand) == problem


def test_a_list_scores_thrown_cards_too():
    row = {"declarer": 1, **facts("grand", 1, 30, 2, early_end={"by": DECLARER, "how": "thrown"})}
    answer = skat.ask("score-game", names=["Ada", "Ben", "Cem"], sheet=[row])
    assert answer["rows"][0]["totals"] == [40, -194, 40]


def test_a_declarer_who_shows_his_cards_keeps_his_own_figures():
    score = scored("clubs", 1, 35, 3, early_end=early_end(DECLARER, 25, 2, how="shown"))
    assert picked(score, "card_points", "tricks_won") == (35, 3)


def test_the_three_lower_jacks_are_sure_of_a_trick_even_if_nothing_else_is_seen():
    hidden = "JC " + "?? " * 9, "JS JH JD " + "?? " * 7, None, None
    state = declared("spades hand schwarz", hidden)
    assert applied(state, *concede(1))["score"]["won"] is False
