"""Whole score sheets, and the audit of what they claim."""

import pytest

from tests.support.client import Referee

spades = Referee("spades")
# These score 71 and 50, -60 and 62, then 150 and 71.
HANDS = [
    {"bids": [4, 2, 3, 3], "tricks_won": [5, 2, 3, 3]},
    {"sides": [{"bid": 6, "tricks_won": 5}, {"bid": 6, "tricks_won": 8}]},
    {"bids": ["nil", 4, 5, 3], "tricks_won": [0, 4, 5, 4]},
]
SCORES = [[71, 50], [11, 112], [161, 183]]
FOURTEEN_TRICKS = {"bids": [3, 3, 3, 3], "tricks_won": [5, 3, 3, 3]}


def keep(sheet, **heading):
    return spades.ask("score-game", sheet=sheet, **heading)


def claiming(*claims):
    return [{**hand, "claimed": claimed} for hand, claimed in zip(HANDS, claims, strict=False)]


def with_totals(*totals):
    return claiming(*({"scores": scores} for scores in totals))


def found(answer):
    return [(d["pointer"], d["carried"]) for d in answer["discrepancies"]]


def verdict(answer):
    return answer["complete"], answer["agrees"], answer["first_wrong_row"]


def problem_of(row):
    return row["problem"]["code"], [defect["pointer"] for defect in row["problem"]["errors"]]


def test_each_row_has_its_points_and_the_running_totals():
    answer = keep(HANDS, names=["We", "They"])
    assert [row["points"] for row in answer["rows"]] == [[71, 50], [-60, 62], [150, 71]]
    assert [row["scores"] for row in answer["rows"]] == SCORES
    foot = [answer[name] for name in ("scores", "bags", "sets", "hands_played", "outcome")]
    assert foot == [[161, 183], [1, 3], [1, 0], 3, None]
    assert (answer["names"], verdict(answer)) == (["We", "They"], (True, True, None))


def test_a_sheet_goes_on_from_its_opening_totals():
    opening = {"scores": [200, -41], "bags": [0, 8], "sets": [1, 2], "hands_played": 5}
    answer = keep(HANDS, **opening)
    assert answer["rows"][1]["points"] == [-60, -38]
    assert [answer[name] for name in opening] == [[361, 42], [1, 1], [2, 2], 8]


def test_an_empty_sheet_has_its_opening_totals():
    answer = keep([], scores=[30, 40])
    assert (answer["rows"], answer["scores"], answer["complete"]) == ([], [30, 40], True)


@pytest.mark.parametrize(
    ("heading", "pointer"), [({"scores": [0]}, "/scores"), ({"bags": [12, 0]}, "/bags/0")]
)
def test_impossible_opening_totals_fail_the_whole_sheet(heading, pointer):
    assert spades.problem("score-game", sheet=HANDS, **heading) == ("impossible_state", [pointer])


def test_a_row_takes_reneges_and_adjustments():
    answer = keep([{**HANDS[0], "reneges": [1, 0], "adjustments": [0, 5]}], rules={"renege": "set"})
    assert answer["scores"] == [-70, 55]


def test_a_blind_nil_is_judged_by_the_running_scores():
    blind = {"bids": ["blind_nil", 4, 5, 3], "tricks_won": [0, 4, 5, 4]}
    assert keep([*HANDS[:2], blind])["rows"][2]["violations"] == []
    early = keep([HANDS[0], blind])
    assert [v["code"] for v in early["rows"][1]["violations"]] == ["not_far_enough_behind"]
    assert (early["scores"], verdict(early)) == ([321, 121], (True, True, None))


def test_a_right_sheet_agrees():
    answer = keep(with_totals(*SCORES))
    assert (verdict(answer), found(answer)) == ((True, True, None), [])
    assert [row["agrees"] for row in answer["rows"]] == [True] * 3


def test_one_slip_is_blamed_once_and_later_rows_carry_it():
    answer = keep(with_totals([71, 50], [11, 102], [161, 173]))
    assert found(answer) == [
        ("/sheet/1/claimed/scores/1", False),
        ("/sheet/2/claimed/scores/1", True),
    ]
    assert [row["carried"] for row in answer["rows"]] == [False, False, True]
    assert [row["scores"] for row in answer["rows"]] == SCORES
    assert verdict(answer) == (True, False, 1)


def test_a_second_slip_is_not_hidden_by_the_first():
    answer = keep(with_totals([70, 50], [10, 110], [150, 181]))
    assert found(answer) == [
        ("/sheet/0/claimed/scores/0", False),
        ("/sheet/1/claimed/scores/0", True),
        ("/sheet/1/claimed/scores/1", False),
        ("/sheet/2/claimed/scores/0", False),
        ("/sheet/2/claimed/scores/1", True),
    ]
    assert [row["carried"] for row in answer["rows"]] == [False] * 3


def test_a_total_that_is_put_right_is_right():
    answer = keep(with_totals([70, 50], *SCORES[1:]))
    assert found(answer) == [("/sheet/0/claimed/scores/0", False)]


def test_wrong_points_are_carried_through_rows_without_totals():
    answer = keep(claiming({"points": [70, 50]}, {}, {"scores": [160, 183]}))
    assert found(answer) == [
        ("/sheet/0/claimed/points/0", False),
        ("/sheet/2/claimed/scores/0", True),
    ]


def test_a_penalty_missed_through_miscounted_bags_is_carried():
    sheet = claiming({"bags": [1, 7]}, {"points": [-60, 62], "bags": [1, 9]})
    assert found(keep(sheet, bags=[0, 8])) == [
        ("/sheet/0/claimed/bags/1", False),
        ("/sheet/1/claimed/points/1", True),
        ("/sheet/1/claimed/bags/1", True),
    ]


def test_a_win_claimed_through_an_earlier_slip_is_carried():
    sheet = claiming({"scores": [71, 60]}, {"outcome": {"winners": [1], "reason": "target"}})
    answer = keep(sheet, rules={"target": 120})
    assert (found(answer)[1:], answer["outcome"]) == ([("/sheet/1/claimed/outcome", True)], None)


@pytest.mark.parametrize(
    ("target", "written", "pointer"), [(120, 60, "outcome"), (110, 40, "outcome/winners/0")]
)
def test_a_winner_that_the_written_totals_do_not_give_is_a_new_slip(target, written, pointer):
    sheet = claiming({"scores": [71, written]}, {"outcome": {"winners": [0], "reason": "target"}})
    assert found(keep(sheet, rules={"target": target}))[1:] == [
        (f"/sheet/1/claimed/{pointer}", False)
    ]


@pytest.mark.parametrize(
    ("row", "code", "pointer"),
    [
        (FOURTEEN_TRICKS, "impossible_state", "tricks_won"),
        ({**HANDS[0], "bids": [4, 2, 3]}, "impossible_state", "bids"),
        ({**HANDS[0], "adjustments": [5]}, "impossible_state", "adjustments"),
        ({**HANDS[0], "reneges": [1, 0]}, "conflicting_rules", "reneges"),
        ({"bids": [3, 3, 3, 3]}, "missing_information", "tricks_won"),
    ],
)
def test_an_impossible_row_adds_nothing_and_stops_no_other(row, code, pointer):
    answer = keep([HANDS[0], row, *HANDS[1:]])
    assert problem_of(answer["rows"][1]) == (code, [f"/sheet/1/{pointer}"])
    assert "points" not in answer["rows"][1]
    assert [row["scores"] for row in answer["rows"]] == [SCORES[0], *SCORES]
    assert (answer["hands_played"], verdict(answer)) == (3, (False, False, 1))


def test_totals_that_include_an_impossible_row_are_carried():
    answer = keep([{**FOURTEEN_TRICKS, "claimed": {"scores": [62, 60]}}, *with_totals([133, 110])])
    assert (answer["rows"][1]["carried"], answer["first_wrong_row"]) == (True, 0)


def test_rows_after_the_end_are_not_scored():
    answer = keep([*HANDS, HANDS[0]], rules={"target": 100})
    outcome = {"winners": [1], "reason": "target"}
    assert answer["outcome"] == answer["rows"][1]["outcome"] == outcome
    for index in (2, 3):
        assert problem_of(answer["rows"][index]) == ("impossible_state", [f"/sheet/{index}"])
    assert (answer["scores"], verdict(answer)) == ([11, 112], (False, False, 2))


def test_an_ending_that_the_totals_do_not_show_closes_the_sheet_too():
    answer = keep([{**HANDS[0], "reneges": [1, 0]}, HANDS[1]], rules={"renege": "lose_game"})
    assert answer["outcome"] == {"winners": [1], "reason": "renege"}
    assert verdict(answer) == (False, False, 1)


def test_a_game_already_won_at_the_opening_has_no_rows_to_score():
    answer = keep(HANDS[:1], scores=[500, 0])
    assert answer["outcome"] == {"winners": [0], "reason": "target"}
    assert (answer["scores"], verdict(answer)) == ([500, 0], (False, False, 0))


def test_a_tie_at_the_target_lets_the_sheet_go_on():
    answer = keep(HANDS[:2], scores=[449, 470])
    assert [row["scores"] for row in answer["rows"]] == [[520, 520], [460, 582]]
    assert answer["outcome"] == {"winners": [1], "reason": "target"}


def by_sides(*pairs, **claimed):
    row = {"sides": [{"bid": bid, "tricks_won": tricks} for bid, tricks in pairs]}
    return {**row, "claimed": claimed} if claimed else row


def test_a_missed_bag_penalty_is_one_slip_until_the_next_is_missed():
    sheet = [
        by_sides((4, 7), (6, 6), scores=[143, 60], bags=[12, 0]),
        by_sides((5, 6), (7, 7), scores=[194, 130], bags=[13, 0]),
        by_sides((2, 9), (4, 4), scores=[221, 170], bags=[20, 0]),
    ]
    rows = spades.ask("score-game", scores=[100, 0], bags=[9, 0], sheet=sheet)["rows"]
    assert [row["scores"][0] for row in rows] == [43, 94, 21]
    assert [row["carried"] for row in rows] == [False, True, False]


def test_an_impossible_row_counts_towards_max_hands():
    sound = by_sides((6, 6), (7, 7))
    answer = spades.ask("score-game", rules={"max_hands": 2}, sheet=[by_sides(), sound, sound])
    assert ["problem" in row for row in answer["rows"]] == [True, False, True]
    assert (answer["scores"], answer["outcome"]["reason"]) == ([60, 70], "max_hands")


def with_partner(bid, tricks, partners_bid, partners_tricks):
    partner = {"bid": partners_bid, "tricks_won": partners_tricks}
    return {"bid": bid, "tricks_won": tricks, "partner": partner}


def test_one_side_may_be_given_by_seat_and_the_other_as_a_whole():
    sides = [{"bid": 7, "tricks_won": 7}, with_partner(4, 5, "blind_nil", 1)]
    (row,) = keep([{"sides": sides}])["rows"]
    assert row["points"] == [70, 40 + 1 - 200 + 1]
    assert [each["params"]["seat"] for each in row["lines"] if "seat" in each["params"]] == [3]
    assert [each["code"] for each in row["violations"]] == ["not_far_enough_behind"]


def test_a_solo_player_has_no_partner():
    sides = [with_partner(3, 3, 2, 2), *by_sides((6, 6), (6, 6))["sides"]]
    (row,) = keep([{"sides": sides}], rules={"preset": "cutthroat"})["rows"]
    assert problem_of(row) == ("impossible_state", ["/sheet/0/sides/0/partner"])


def test_a_claim_may_leave_out_a_sides_figure():
    sides = [{"bid": 4, "tricks_won": 6}, {"bid": 7, "tricks_won": 7}]
    answer = keep([{"sides": sides, "claimed": {"points": [None, 71], "bags": [2, None]}}])
    assert [each["pointer"] for each in answer["discrepancies"]] == ["/sheet/0/claimed/points/1"]


def test_bags_that_a_missed_penalty_left_standing_are_not_charged_again():
    sheet = [
        by_sides((4, 7), (6, 6), scores=[143, 60], bags=[12, 0]),
        by_sides((2, 10), (3, 3), scores=[71, 90], bags=[10, 0]),
        by_sides((6, 7), (6, 6), scores=[132, 150], bags=[11, 0]),
    ]
    rows = keep(sheet, scores=[100, 0], bags=[9, 0])["rows"]
    assert [row["bags"][0] for row in rows] == [2, 0, 1]
    assert [row["carried"] for row in rows] == [False, True, True]


def test_bags_that_stand_with_their_penalty_paid_are_a_slip_of_their_own():
    row = by_sides((4, 7), (6, 6), points=[-57, 60], bags=[12, 0])
    assert found(keep([row], bags=[9, 0])) == [("/sheet/0/claimed/bags/0", False)]


@pytest.mark.parametrize("written", [{"points": [43, 60]}, {"scores": [143, 60]}])
def test_bags_that_stand_because_their_penalty_was_missed_are_carried(written):
    row = by_sides((4, 7), (6, 6), **written, bags=[12, 0])
    slip, bags = found(keep([row], scores=[100, 0], bags=[9, 0]))
    assert (slip[1], bags) == (False, ("/sheet/0/claimed/bags/0", True))


@pytest.mark.parametrize(
    ("written", "carried"),
    [
        ({"points": [-57, 60]}, True),
        ({"scores": [43, 60]}, True),
        ({"points": [-57, 60], "scores": [43, 60]}, True),
        ({"points": [-57, 60], "scores": [53, 60]}, False),
        ({"points": [-56, 60]}, False),
        ({"points": [-57, 60], "bags": [3, 0]}, False),
    ],
)
def test_a_penalty_may_be_due_to_the_bags_of_a_row_that_was_not_scored(written, carried):
    answer = keep([by_sides(), by_sides((4, 7), (6, 6), **written)], scores=[100, 0])
    assert answer["rows"][1]["carried"] is carried


def test_with_every_row_scored_a_penalty_that_is_not_due_is_a_slip():
    answer = keep([by_sides((4, 7), (6, 6), points=[-57, 60])])
    assert found(answer) == [("/sheet/0/claimed/points/0", False)]


@pytest.mark.parametrize(("most", "reason"), [(3, "max_hands"), (4, None)])
def test_impossible_rows_can_be_the_last_of_max_hands(most, reason):
    answer = keep([HANDS[0], by_sides(), by_sides()], rules={"max_hands": most})
    assert (answer["outcome"] or {}).get("reason") == reason


@pytest.mark.parametrize(
    ("name", "figures"),
    [("sets", [[1, 0], [2, 0]]), ("sets_running", [[1, 0], [2, 0]]), ("hands_played", [2, 3])],
)
def test_a_miscounted_tally_is_one_slip(name, figures):
    answer = keep(claiming(*({name: each} for each in figures)), rules={"max_sets_running": 5})
    assert [carried for _, carried in found(answer)] == [False, True]


def test_without_a_penalty_bags_just_add_up():
    sheet = [by_sides((4, 7), (6, 6))] * 2
    assert keep(sheet, rules={"bag_penalty": 0}, bags=[9, 0])["bags"] == [15, 0]


def test_where_bags_cost_nothing_ten_too_many_are_a_slip():
    row = by_sides((4, 7), (6, 6), points=[43, 60], bags=[13, 0])
    assert found(keep([row], rules={"bag_penalty": 0})) == [("/sheet/0/claimed/bags/0", False)]


def test_a_slip_is_carried_past_a_row_that_cannot_be_scored():
    first, second = with_totals([81, 50], [21, 112])
    assert found(keep([first, FOURTEEN_TRICKS, second])) == [
        ("/sheet/0/claimed/scores/0", False),
        ("/sheet/2/claimed/scores/0", True),
    ]


def test_a_slip_that_was_put_right_explains_no_later_one():
    assert found(keep(with_totals([81, 50], SCORES[1], [171, 183]))) == [
        ("/sheet/0/claimed/scores/0", False),
        ("/sheet/2/claimed/scores/0", False),
    ]
