"""Ranking a tournament. The orders are worked out by hand from the steps."""

import random

import pytest

from cardref import limits
from tests.support.client import Referee

spades = Referee("spades")
SOLO = {"preset": "cutthroat"}


def match(names, *scores):
    return {"names": list(names), "scores": scores}


def hand(*sides, **more):
    return {"sides": [{"bid": bid, "tricks_won": tricks} for bid, tricks in sides], **more}


def table(*matches, fields=("rank", "decided_by"), **asked):
    standings = spades.ask("standings", matches=matches, **asked)["standings"]
    return [(each["name"], *(each[name] for name in fields)) for each in standings]


def records(*matches):
    return table(*matches, fields=("wins", "losses", "draws", "points_for", "points_against"))


def test_scores_byes_forfeits_and_draws_are_summed_by_name():
    assert records(
        match("AB", 510, -40),
        {"names": ["C"]},
        {"names": ["A", "C"], "forfeit": 0},
        match("BA", 300, 300),
    ) == [("C", 2, 0, 0, 0, 0), ("A", 1, 1, 1, 810, 260), ("B", 0, 1, 1, 260, 810)]


def test_no_matches_have_no_standings():
    assert table() == []


def test_two_draws_are_worth_a_win():
    matches = match("AB", 1, 1), match("AB", 2, 2), {"names": ["C"]}
    assert table(*matches, order=["wins"]) == [("A", 1, None), ("B", 1, None), ("C", 1, None)]


def test_head_to_head_comes_before_the_difference():
    matches = match("AB", 500, 490), match("BC", 500, 0), match("DA", 500, 0), {"names": ["D"]}
    assert table(*matches) == [
        ("D", 1, None),
        ("A", 2, "wins"),
        ("B", 3, "head_to_head"),
        ("C", 4, "wins"),
    ]
    assert [name for name, *_ in table(*matches, order=["wins", "difference"])] == list("DBAC")


def test_head_to_head_is_passed_over_unless_all_have_met():
    matches = match("AB", 500, 490), match("BD", 500, 0), match("CD", 500, 400)
    assert table(*matches)[:3] == [("B", 1, None), ("C", 2, "difference"), ("A", 3, "difference")]


def test_a_forfeit_is_a_meeting():
    matches = {"names": ["A", "B"], "forfeit": 1}, match("BC", 500, 0)
    assert table(*matches)[:2] == [("A", 1, None), ("B", 2, "head_to_head")]


def test_a_circle_goes_on_to_the_next_steps_and_a_step_may_come_again():
    # A and B are each 100 up in all, and C is 200 down.
    circle = match("AB", 500, 300), match("BC", 600, 300), match("CA", 500, 400)
    assert table(*circle) == [("A", 1, None), ("B", 1, None), ("C", 3, "difference")]
    again = ["head_to_head", "difference", "head_to_head"]
    assert table(*circle, order=again)[1] == ("B", 2, "head_to_head")


def test_points_decide_last_and_the_first_of_a_shared_rank_says_why():
    matches = match("AB", 500, 400), match("CD", 600, 500), match("EF", 500, 400)
    assert table(*matches) == [
        ("C", 1, None),
        ("A", 2, "points"),
        ("E", 2, None),
        ("D", 4, "wins"),
        ("B", 5, "points"),
        ("F", 5, None),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_neither_the_order_of_matches_nor_that_of_names_changes_a_rank(seed):
    dice = random.Random(seed)
    played = [(dice.sample("ABCDEFG", 2), dice.choices((0, 100, 500), k=2)) for _ in range(14)]
    turned = [(names[::-1], scores[::-1]) for names, scores in dice.sample(played, len(played))]
    first, second = (
        sorted(table(*(match(names, *scores) for names, scores in each), fields=["rank"]))
        for each in (played, turned)
    )
    assert first == second


def on_sheet(*rows, names="AB", **rules):
    return {"names": list(names), "sheet": rows, "rules": rules}


def test_whoever_is_ahead_when_time_is_called_wins():
    assert records(on_sheet(hand((5, 6), (7, 7)))) == [
        ("B", 1, 0, 0, 70, 51),
        ("A", 0, 1, 0, 51, 70),
    ]


def test_a_level_sheet_is_a_draw():
    sheet = on_sheet(hand((5, 6), (7, 7)), hand((7, 7), (5, 6)))
    assert records(sheet) == [("A", 0, 0, 1, 121, 121), ("B", 0, 0, 1, 121, 121)]


def test_a_sheets_outcome_comes_before_its_scores():
    sheet = on_sheet(hand((9, 9), (4, 4), reneges=[1, 0]), renege="lose_game")
    assert records(sheet) == [("B", 1, 0, 0, 40, 90), ("A", 0, 1, 0, 90, 40)]


def test_solo_players_are_measured_against_the_best_of_the_others():
    assert records({**match("ABC", 200, 510, 300), "rules": SOLO}) == [
        ("B", 1, 0, 0, 510, 300),
        ("C", 0, 1, 0, 300, 510),
        ("A", 0, 1, 0, 200, 510),
    ]


def test_a_solo_player_who_has_lost_has_no_part_in_a_draw():
    row = hand((9, 9), (4, 4), (4, 4), reneges=[1, 0, 0])
    sheet = on_sheet(row, names="ABC", **SOLO, renege="lose_game", tie="draw")
    assert table(sheet, fields=("draws", "losses")) == [("B", 1, 0), ("C", 1, 0), ("A", 0, 1)]


def test_faults_on_sheets_are_reported_and_the_true_scores_count():
    rows = hand((5, 6), (7, 7), claimed={"scores": [81, 70]}), hand((5, 7), (7, 7))
    answer = spades.ask(
        "standings", matches=[{"names": ["C"]}, on_sheet(*rows), on_sheet(names="DE")]
    )
    assert (answer["complete"], answer["agrees"]) == (False, False)
    assert [(each["pointer"], each["code"]) for each in answer["errors"]] == [
        ("/matches/1/sheet/1/sides", "wrong_trick_count"),
        ("/matches/2/sheet", "not_played"),
    ]
    assert answer["discrepancies"] == [
        {
            "pointer": "/matches/1/sheet/0/claimed/scores/0",
            "claimed": 81,
            "actual": 51,
            "carried": False,
        }
    ]
    played = {
        each["name"]: (each["wins"], each["losses"], each["draws"]) for each in answer["standings"]
    }
    assert played == {
        "A": (0, 1, 0),
        "B": (1, 0, 0),
        "C": (1, 0, 0),
        "D": (0, 0, 0),
        "E": (0, 0, 0),
    }


@pytest.mark.parametrize(
    ("sent", "code", "pointer"),
    [
        ({"names": ["A", "B"]}, "missing_information", ""),
        ({**match("AB", 1, 2), "forfeit": 0}, "conflicting_fields", "/forfeit"),
        ({**match("AB", 1, 2), "sheet": []}, "conflicting_fields", "/sheet"),
        (match("A", 500), "conflicting_fields", "/scores"),
        (match("AA", 1, 2), "impossible_state", "/names/1"),
        (match("AB", 1), "impossible_state", "/scores"),
        (match("ABC", 1, 2, 3), "impossible_state", "/names"),
        ({"names": list("ABC"), "forfeit": 0, "rules": SOLO}, "impossible_state", "/forfeit"),
        ({"names": ["A", "B"], "forfeit": 2}, "invalid_request", "/forfeit"),
        ({"names": []}, "invalid_request", "/names"),
        (on_sheet(players=3), "conflicting_rules", "/rules/players"),
    ],
)
def test_a_match_that_says_no_one_result_is_refused(sent, code, pointer):
    found = spades.problem("standings", matches=[{"names": ["Z"]}, sent])
    assert found == (code, [f"/matches/1{pointer}"])


@pytest.mark.parametrize(
    "matches",
    [[{}] * (limits.MATCHES + 1), [on_sheet(*[0] * 1000)] * (limits.TOURNAMENT_ROWS // 1000 + 1)],
    ids=["matches", "rows"],
)
def test_a_tournament_past_a_limit_is_refused_before_it_is_read(matches):
    assert spades.problem("standings", matches=matches) == ("invalid_request", ["/matches"])


def test_a_bye_has_no_scores():
    problem = spades.problem("standings", matches=[{"names": ["A"], "scores": [1, 2]}])
    assert problem == ("conflicting_fields", ["/matches/0/scores"])


@pytest.mark.parametrize(
    ("price", "more"), [("three_tricks", {"reneges": [1, 0]}), ("lose_game", {})]
)
def test_when_time_is_called_only_a_renege_that_loses_the_game_bars_a_side(price, more):
    sheet = [hand((7, 10), (3, 3), **more)]
    called = {"names": ["A", "B"], "rules": {"renege": price}, "sheet": sheet}
    assert table(called, fields=["wins"]) == [("A", 1), ("B", 0)]
