"""`standings` beyond Spades, whose own tests have the steps."""

import pytest

from tests.support.client import Referee


def match(names, *scores, **more):
    return {"names": list(names), **({"scores": scores} if scores else {}), **more}


def table(game, fields, *matches, **asked):
    standings = Referee(game).ask("standings", matches=matches, **asked)["standings"]
    return [tuple(each[field] for field in ("name", *fields.split())) for each in standings]


def test_hearts_has_the_lowest_total_first():
    games = match("ABCD", 104, 20, 30, 54), match("ABCD", 10, 100, 40, 32)
    assert table("hearts", "total rounds played decided_by", *games) == [
        ("C", 70, [30, 40], 2, None),
        ("D", 86, [54, 32], 2, "points"),
        ("A", 114, [104, 10], 2, "points"),
        ("B", 120, [20, 100], 2, "points"),
    ]


@pytest.mark.parametrize("byes", [[], [match("A"), match("E")]])
def test_in_hearts_not_playing_does_not_pay(byes):
    games = match("ABCD", 5, 100, 40, 63), match("EBCD", 6, 30, 100, 46)
    assert table("hearts", "total", *games, *byes) == [
        ("D", 109),
        ("B", 130),
        ("C", 140),
        ("A", 5),
        ("E", 6),
    ]


def test_a_hearts_sheet_counts_a_moon_against_the_others():
    sheet = [{"hearts": [0, 13, 0, 0], "queen": 1}, {"hearts": [7, 5, 1, 0], "queen": 1}]
    found = table("hearts", "total", match("ABCD", sheet=sheet))
    assert found == [("B", 18), ("D", 26), ("C", 27), ("A", 33)]


def test_euchre_pairs_go_by_wins_and_not_by_points():
    games = match("AB", 10, 9), match("CB", 10, 9), match("AC", 10, 0)
    assert table("euchre", "wins points_for decided_by", *games) == [
        ("A", 2, 20, None),
        ("C", 1, 10, "wins"),
        ("B", 0, 18, "wins"),
    ]


def test_euchre_by_seat_gives_each_partner_the_points_of_his_side():
    games = match("ABCD", 10, 4, round="Early"), match("ABEC", 7, 10, round="Late")
    assert Referee("euchre").ask("standings", matches=games)["rounds"] == ["Early", "Late"]
    assert table("euchre", "total wins rounds played", *games) == [
        ("C", 20, 2, [10, 10], 2),
        ("A", 17, 1, [10, 7], 2),
        ("B", 14, 1, [4, 10], 2),
        ("E", 7, 0, [None, 7], 1),
        ("D", 4, 0, [4, None], 1),
    ]


def test_oh_hell_breaks_a_tie_by_wins_and_else_shares_the_rank():
    games = match("ABCD", 80, 90, 50, 40), match("ABCD", 70, 60, 20, 30)
    third = match("ABCD", 60, 60, 61, 61), match("ABCD", 9, 10, 0, 0), match("ABCD", 5, 4, 6, 6)
    assert table("oh-hell", "total rank decided_by", *games, *third) == [
        ("B", 224, 1, None),
        ("A", 224, 2, "wins"),
        ("C", 137, 3, "points"),
        ("D", 137, 3, None),
    ]


def test_gin_rummy_breaks_a_tie_by_the_match_between_the_two():
    games = match("AB", 300, 0), match("CA", 210, 90), match("C"), match("AD", forfeit=1)
    assert table("gin-rummy", "wins played decided_by", *games)[:2] == [
        ("C", 2, 2, None),
        ("A", 2, 3, "head_to_head"),
    ]


@pytest.mark.parametrize(
    ("game", "matches", "pointer"),
    [
        ("euchre", [match("AB", 10, 2), match("ABCD", 10, 2)], "/matches/1/names"),
        ("euchre", [match("ABCD", 10, 2, 10, 2)], "/matches/0/scores"),
        ("euchre", [match("ABCA", 10, 2)], "/matches/0/names/3"),
        ("hearts", [match("ABCD", forfeit=0)], "/matches/0/forfeit"),
        ("gin-rummy", [match("AB")], "/matches/0"),
        ("gin-rummy", [match("ABC", 1, 2, 3)], "/matches/0/names"),
    ],
)
def test_a_match_that_cannot_be_ranked_is_pointed_at(game, matches, pointer):
    assert Referee(game).problem("standings", matches=matches)[1] == [pointer]
