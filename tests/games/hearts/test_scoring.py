"""A hand's points from its facts, the game's endings, and a sheet."""

import pytest

from tests.games.hearts.positions import hearts

SPLIT = {"hearts": [1, 0, 4, 8], "queen": 2}
MOON = {"hearts": [0, 13, 0, 0], "queen": 1}
OMNIBUS, BONUS = {"preset": "omnibus"}, {"no_trick_bonus": 5}


def score(facts, rules=None, **more):
    return hearts.ask("score-hand", rules=rules or {}, **facts | more)


@pytest.mark.parametrize(
    ("facts", "rules", "points"),
    [
        (SPLIT, {}, [1, 0, 17, 8]),
        ({"hearts": [13, 0, 0, 0], "queen": 1}, {}, [13, 13, 0, 0]),
        ({"hearts": [12, 1, 0, 0], "queen": 0}, {}, [25, 1, 0, 0]),
        (SPLIT | {"jack": 0}, OMNIBUS, [-9, 0, 17, 8]),
        (SPLIT | {"jack": 1}, {"jack_of_diamonds": 7}, [1, -7, 17, 8]),
        # A moon with the jack also comes to 16.
        ({"hearts": [3, 10, 0, 0], "queen": 0, "jack": 2}, OMNIBUS, [16, 10, -10, 0]),
        (SPLIT | {"tricks_won": [1, 0, 10, 2]}, BONUS, [1, -5, 17, 8]),
        (SPLIT | {"tricks_won": [1, 1, 9, 2]}, BONUS, [1, 0, 17, 8]),
        (MOON, {}, [26, 0, 26, 26]),
        (MOON, {"moon": "self"}, [0, -26, 0, 0]),
        (MOON | {"jack": 1}, OMNIBUS, [26, -10, 26, 26]),
        (MOON | {"jack": 0}, OMNIBUS, [16, 0, 26, 26]),
        (MOON | {"jack": 0}, OMNIBUS | {"moon": "self"}, [-10, -26, 0, 0]),
        (MOON | {"tricks_won": [0, 13, 0, 0]}, BONUS, [26, 0, 26, 26]),
        (MOON | {"tricks_won": [9, 4, 0, 0]}, BONUS | {"moon": "self"}, [0, -26, 0, 0]),
        ({"hearts": [0, 0, 13], "queen": 2}, {"players": 3}, [26, 26, 0]),
        ({"hearts": [13, 0, 0, 0, 0], "queen": 0}, {"players": 5}, [0, 26, 26, 26, 26]),
        (
            {"hearts": [6, 7, 0], "queen": 0, "tricks_won": [8, 9, 0]},
            BONUS | {"players": 3},
            [19, 7, -5],
        ),
    ],
)
def test_points(facts, rules, points):
    answer = score(facts, rules)
    assert (answer["points"], answer["scores"], answer["violations"]) == (points, points, [])


@pytest.mark.parametrize(
    ("scores", "rules", "more", "is_taken_off"),
    [
        ([73, 70, 0, 5], {}, {}, False),
        ([74, 70, 0, 5], {}, {}, True),
        ([74, 25, 0, 5], {}, {}, False),
        # Level with the best: the game ends only where a tie is not played off.
        ([74, 26, 0, 5], {}, {}, False),
        ([74, 26, 0, 5], {"tie": "share"}, {}, True),
        ([74, 26, 0, 5], {"tie": "draw"}, {}, True),
        ([0, 40, 5, 5], {"max_hands": 4}, {"hands_played": 3}, True),
        ([0, 40, 5, 5], {"max_hands": 4}, {"hands_played": 2}, False),
        # The jack keeps seat 0 short of the target, or puts seat 2 ahead of the shooter.
        ([74, 70, 0, 5], OMNIBUS, {"jack": 0}, False),
        ([74, 20, 0, 5], OMNIBUS, {"jack": 2}, True),
    ],
)
def test_the_best_moon_is_taken_off_only_to_save_the_game(scores, rules, more, is_taken_off):
    points = score(MOON, rules | {"moon": "best"}, scores=scores, **more)["points"]
    assert (points[1], points[3]) == ((-26, 0) if is_taken_off else (0, 26))


def test_the_usual_moon_can_lose_its_shooter_the_game():
    answer = score(MOON, scores=[74, 70, 0, 5])
    assert (answer["scores"], answer["outcome"]["winners"]) == ([100, 70, 26, 31], [2])


@pytest.mark.parametrize(
    ("facts", "rules", "lines"),
    [
        (
            SPLIT | {"jack": 3, "tricks_won": [1, 0, 9, 3]},
            OMNIBUS | BONUS,
            [
                (0, "hearts", 1, {"seat": 0, "count": 1}),
                (2, "hearts", 4, {"seat": 2, "count": 4}),
                (3, "hearts", 8, {"seat": 3, "count": 8}),
                (2, "queen", 13, {"seat": 2}),
                (3, "jack", -10, {"seat": 3}),
                (1, "no_trick", -5, {"seat": 1}),
            ],
        ),
        (MOON, {}, [(seat, "moon", 26, {"seat": seat, "shooter": 1}) for seat in (0, 2, 3)]),
        (MOON, {"moon": "self"}, [(1, "moon", -26, {"shooter": 1, "case": "self"})]),
    ],
)
def test_lines(facts, rules, lines):
    found = score(facts, rules)["lines"]
    assert [(e["side"], e["code"], e["points"], e["params"]) for e in found] == lines


def test_claimed_figures_are_checked():
    assert score(SPLIT, claimed={"points": [1, 0, 17, 8]})["agrees"] is True
    answer = score(SPLIT, scores=[5, 5, 5, 5], claimed={"scores": [6, 5, 9, 13]})
    assert answer["agrees"] is False
    assert answer["discrepancies"] == [{"pointer": "/claimed/scores/2", "claimed": 9, "actual": 22}]


@pytest.mark.parametrize(
    ("scores", "rules", "outcome"),
    [
        ([0, 9, 82, 0], {}, None),
        ([0, 9, 83, 0], {}, ([0], "target")),
        ([0, 9, 33, 0], {"target": 50}, ([0], "target")),
        ([8, 9, 83, 9], {}, None),
        ([8, 9, 83, 9], {"tie": "share"}, ([0, 1], "target")),
        ([8, 9, 83, 9], {"tie": "draw"}, ([], "target")),
        ([0, 0, 0, 0], {"max_hands": 4}, ([1], "max_hands")),
        ([0, 0, 0, 0], {"max_hands": 5}, None),
        ([0, 1, 0, 0], {"max_hands": 4}, None),
        ([0, 0, 500, 0], {"max_hands": 5, "target": 0}, None),
        # The hand that plays a tie off.
        ([9, 9, 100, 17], {}, ([1], "target")),
    ],
)
def test_endings(scores, rules, outcome):
    answer = score(SPLIT, rules, scores=scores, hands_played=3)
    assert answer["outcome"] == (outcome and {"winners": outcome[0], "reason": outcome[1]})
    assert (answer["hands_played"], answer["violations"]) == (4, [])


def test_a_hand_after_the_end_is_a_violation():
    answer = score(SPLIT, scores=[0, 9, 100, 5])
    assert [each["code"] for each in answer["violations"]] == ["game_over"]


def test_a_sheet_names_its_first_slip_and_what_follows_from_it():
    sheet = [
        SPLIT | {"claimed": {"scores": [1, 0, 17, 8]}},
        MOON | {"claimed": {"scores": [27, 0, 43, 35]}},
        SPLIT | {"claimed": {"scores": [28, 0, 60, 43]}},
    ]
    answer = hearts.ask("score-game", rules={"target": 60}, sheet=sheet)
    assert (answer["scores"], answer["first_wrong_row"]) == ([28, 0, 60, 42], 1)
    assert [(each["pointer"], each.get("carried", False)) for each in answer["discrepancies"]] == [
        ("/sheet/1/claimed/scores/3", False),
        ("/sheet/2/claimed/scores/3", True),
    ]
    assert answer["outcome"] == {"winners": [1], "reason": "target"}


def test_a_sheet_is_scored_around_an_impossible_row():
    answer = hearts.ask("score-game", sheet=[SPLIT, SPLIT | {"queen": 4}, MOON])
    assert (answer["complete"], answer["scores"]) == (False, [27, 0, 43, 34])
    assert answer["rows"][1]["problem"]["errors"][0]["pointer"] == "/sheet/1/queen"


def test_a_sheet_judges_the_best_moon_by_its_running_scores():
    answer = hearts.ask(
        "score-game", rules={"moon": "best"}, scores=[0, 70, 57, 0], sheet=[SPLIT, MOON]
    )
    assert answer["scores"] == [1, 44, 74, 8]
