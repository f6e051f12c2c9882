"""What a hand scores. Side 0 is the one under test unless both are shown."""

import pytest

from tests.support.client import Referee

spades = Referee("spades")
NIL, BLIND = "nil", "blind_nil"
PLAIN_HAND = {"bids": [4, 2, 3, 3], "tricks_won": [5, 2, 3, 3]}
TEN_FOR_200 = [{"min_bid": 10, "made": 200, "set": -100}]


def score(bids, tricks_won, rules=None, **facts):
    answer = spades.ask("score-hand", bids=bids, tricks_won=tricks_won, rules=rules or {}, **facts)
    for side, points in enumerate(answer["points"]):
        assert sum(line["points"] for line in answer["lines"] if line["side"] == side) == points
    return answer


def pair(bids, tricks, bags=0, **rules):
    """Side 0's points and bags. The opponents take the other tricks."""
    tricks_won = [tricks[0], 13 - sum(tricks), tricks[1], 0]
    answer = score([bids[0], 2, bids[1], 2], tricks_won, rules, bags=[bags, 0])
    return answer["points"][0], answer["bags"][0]


def sides(*facts):
    return [{"bid": bid, "tricks_won": tricks} for bid, tricks in facts]


def lines(answer, side=0):
    return [(line["code"], line["points"]) for line in answer["lines"] if line["side"] == side]


def codes(answer):
    return [violation["code"] for violation in answer["violations"]]


@pytest.mark.parametrize(
    ("tricks", "result"), [((4, 3), (70, 0)), ((5, 3), (71, 1)), ((0, 7), (70, 0))]
)
def test_partners_make_their_contract_together_for_ten_a_trick_and_one_a_bag(tricks, result):
    assert pair((4, 3), tricks) == result


@pytest.mark.parametrize(("set_scoring", "points"), [("minus_bid", -70), ("zero", 0)])
def test_a_set_side_loses_its_whole_bid_or_scores_zero(set_scoring, points):
    answer = score([4, 3, 3, 3], [6, 4, 0, 3], {"set_scoring": set_scoring}, bags=[4, 0])
    assert lines(answer) == [("contract_set", points)]
    assert (answer["bags"], answer["sets"]) == ([4, 1], [1, 0])


def test_a_made_contract_scores_in_full_where_a_set_scores_zero():
    assert pair([4, 3], [5, 3], set_scoring="zero") == (71, 1)


def test_the_hand_is_added_to_the_tallies():
    before = {"scores": [100, -30], "bags": [2, 5], "sets": [1, 2], "hands_played": 6}
    answer = score([4, 3, 3, 3], [5, 2, 3, 3], **before)
    assert [answer[name] for name in before] == [[171, -90], [3, 5], [1, 3], 7]


def test_a_plain_zero_is_a_contract_and_otherwise_zero_is_nil():
    assert pair((0, 4), (0, 4)) == (140, 0)
    assert pair((0, 4), (1, 3), zero_bid="plain") == (40, 0)
    assert pair((0, 0), (1, 1), zero_bid="plain") == (2, 2)


@pytest.mark.parametrize(
    ("bags", "tricks", "result"),
    [(8, 3, (21, 9)), (9, 3, (-79, 0)), (9, 5, (-77, 2)), (9, 13, (-169, 0))],
)
def test_every_ten_bags_cost_100_and_the_rest_carry(bags, tricks, result):
    assert pair((1, 1), (tricks, 0), bags) == result


def test_bags_are_not_the_last_digit_of_the_score():
    answer = score([2, 4, 2, 3], [3, 4, 2, 4], scores=[-41, 99], bags=[9, 0])
    assert (answer["points"], answer["scores"], answer["bags"]) == ([-59, 71], [-100, 170], [0, 1])


@pytest.mark.parametrize(
    ("rules", "bags", "result"),
    [
        ({"bag_points": 0}, 0, (40, 3)),
        ({"bag_points": -10}, 0, (10, 3)),
        ({"bag_limit": 5}, 3, (-57, 1)),
        ({"bag_limit": 1}, 0, (-257, 0)),
        ({"bag_penalty": 110}, 7, (-67, 0)),
        ({"bag_penalty": 0}, 19, (43, 22)),
        ({"preset": "book"}, 9, (43, 12)),
    ],
)
def test_the_value_limit_and_penalty_of_bags_are_options(rules, bags, result):
    assert pair((2, 2), (4, 3), bags, **rules) == result


@pytest.mark.parametrize(
    ("bid", "rules", "value"),
    [
        (NIL, {}, 100),
        (BLIND, {}, 200),
        (NIL, {"nil_value": 50}, 50),
        (BLIND, {"nil_value": 50}, 200),
        (BLIND, {"blind_nil_value": 150}, 150),
    ],
)
def test_a_nil_is_won_or_lost_apart_from_the_contract(bid, rules, value):
    won = score([bid, 4, 4, 4], [0, 5, 3, 5], rules)
    assert lines(won) == [("contract_set", -40), (f"{bid}_made", value)]
    lost = score([bid, 4, 4, 4], [1, 4, 4, 4], rules)
    assert lines(lost) == [("contract_made", 40), (f"{bid}_failed", -value), ("nil_bags", 1)]
    assert (won["sets"], lost["sets"]) == ([1, 0], [0, 0])


@pytest.mark.parametrize(
    ("option", "partner_short", "partner_over", "both_nil"),
    [
        ("bags", (-119, 1), (-77, 3), (2, 2)),
        ("bags_no_points", (-120, 1), (-79, 3), (0, 2)),
        ("count", (-80, 0), (-77, 3), (2, 2)),
        ("ignored", (-120, 0), (-79, 1), (0, 0)),
    ],
)
def test_what_the_tricks_of_a_failed_nil_do(option, partner_short, partner_over, both_nil):
    assert pair((NIL, 2), (1, 1), failed_nil_tricks=option) == partner_short
    assert pair((NIL, 2), (2, 3), failed_nil_tricks=option) == partner_over
    assert pair((NIL, NIL), (2, 0), failed_nil_tricks=option) == both_nil


@pytest.mark.parametrize(
    ("option", "result"),
    [("bags", (-239, 0)), ("bags_no_points", (-240, 0)), ("count", (-140, 9))],
)
def test_the_bags_of_a_failed_nil_bring_the_penalty_even_to_a_set_side(option, result):
    assert pair((NIL, 4), (1, 1), 9, failed_nil_tricks=option) == result


@pytest.mark.parametrize(
    ("bids", "tricks", "independent", "unit"),
    [
        ((NIL, NIL), (0, 0), (200, 0), (200, 0)),
        ((NIL, NIL), (2, 0), (2, 2), (-200, 0)),
        ((NIL, NIL), (1, 2), (-197, 3), (-200, 0)),
        ((BLIND, NIL), (0, 0), (300, 0), (300, 0)),
        ((BLIND, NIL), (0, 1), (101, 1), (-300, 0)),
        ((NIL, 3), (1, 3), (-69, 1), (-69, 1)),
    ],
)
@pytest.mark.parametrize("nil_tricks", ["bags", "count"])
def test_two_nils_are_independent_or_a_unit(bids, tricks, independent, unit, nil_tricks):
    assert pair(bids, tricks, failed_nil_tricks=nil_tricks) == independent
    assert pair(bids, tricks, failed_nil_tricks=nil_tricks, both_nil="unit") == unit


def test_a_side_that_bid_only_nil_is_not_set():
    assert score([NIL, 6, NIL, 6], [0, 7, 0, 6])["sets"] == [0, 0]


def test_a_unit_has_one_line():
    bids, rules = [NIL, 5, NIL, 5], {"both_nil": "unit"}
    assert lines(score(bids, [0, 6, 0, 7], rules)) == [("both_nil_made", 200)]
    assert lines(score(bids, [0, 6, 1, 6], rules)) == [("both_nil_failed", -200)]


@pytest.mark.parametrize(
    ("bid", "tricks", "result"),
    [
        (6, 10, (64, 4)),
        (9, 10, (91, 1)),
        (10, 10, (200, 0)),
        (10, 12, (202, 2)),
        (11, 11, (200, 0)),
        (11, 10, (-100, 0)),
    ],
)
@pytest.mark.parametrize("rules", [{"big_bids": TEN_FOR_200}, {"preset": "jokers"}])
def test_ten_for_200_takes_the_bid_and_not_the_tricks(rules, bid, tricks, result):
    assert pair((bid - 3, 3), (tricks, 0), **rules) == result


@pytest.mark.parametrize("order", [1, -1])
def test_the_highest_big_bid_reached_applies(order):
    big_bids = [*TEN_FOR_200, {"min_bid": 13, "made": 400, "set": -250}][::order]
    assert pair((6, 6), (6, 6), big_bids=big_bids) == (200, 0)
    assert pair((7, 6), (7, 6), big_bids=big_bids) == (400, 0)
    assert pair((7, 6), (6, 6), big_bids=big_bids) == (-250, 0)


def test_a_big_bid_replaces_only_the_points_of_the_contract():
    assert pair((NIL, 10), (0, 11), 9, big_bids=TEN_FOR_200) == (201, 0)
    assert pair((5, 5), (5, 4), big_bids=TEN_FOR_200, set_scoring="zero") == (-100, 0)


def test_in_sandbag_a_failed_nil_helps_the_contract_and_still_loses():
    before = {"scores": [433, 462], "bags": [3, 2]}
    answer = score([NIL, 4, 3, 4], [4, 4, 1, 4], {"preset": "sandbag"}, **before)
    assert (answer["scores"], answer["bags"]) == ([365, 542], [5, 2])
    assert answer["outcome"] == {"winners": [1], "reason": "target"}


def test_ten_trick_has_ten_tricks_and_a_nil_of_50():
    assert score([NIL, NIL, 4, 5], [1, 0, 3, 6], {"preset": "ten_trick"})["points"] == [-10, 101]


def test_in_solo_each_seat_scores_for_itself():
    four = score([3, NIL, 5, NIL], [7, 0, 4, 2], {"seating": "solo", "both_nil": "unit"})
    assert (four["points"], four["bags"]) == ([34, 100, -50, -98], [4, 0, 0, 2])
    assert score([6, 6, 4], [7, 5, 5], {"preset": "cutthroat"})["points"] == [61, -60, 41]


def test_a_hand_by_side_scores_as_by_seat():
    by_side = spades.ask("score-hand", sides=sides((7, 8), (5, 5)))
    assert by_side["points"] == [71, 50]
    assert by_side == score(**PLAIN_HAND)


def test_a_solo_side_is_a_seat_and_so_may_be_nil():
    facts = sides((NIL, 0), (8, 9), (9, 8))
    answer = spades.ask("score-hand", rules={"preset": "cutthroat"}, sides=facts)
    assert answer["points"] == [100, 81, -90]


def test_suicide_always_has_a_nil_and_so_needs_seats():
    asked = {"rules": {"preset": "suicide"}, "sides": sides((7, 8), (5, 5))}
    assert spades.missing("score-hand", **asked) == ["/sides/0/bid"]


def test_adjustments_are_points_and_never_bags():
    answer = score(**PLAIN_HAND, adjustments=[-25, 0])
    assert lines(answer) == [("contract_made", 70), ("overtricks", 1), ("adjustment", -25)]
    assert lines(answer, side=1) == [("contract_made", 50)]
    assert (answer["scores"], answer["bags"]) == ([46, 50], [1, 0])


def test_a_right_claim_agrees():
    claimed = {"points": [71, 50], "scores": [81, 70], "bags": [1, 0], "outcome": None}
    answer = score(**PLAIN_HAND, scores=[10, 20], claimed=claimed)
    assert (answer["agrees"], answer["discrepancies"]) == (True, [])


def test_without_a_claim_there_is_no_verdict_on_one():
    assert not {"agrees", "discrepancies"} & score(**PLAIN_HAND).keys()


@pytest.mark.parametrize(
    ("claimed", "pointer", "wrong", "actual"),
    [
        ({"points": [70, 50]}, "points/0", 70, 71),
        ({"points": [71, 50], "scores": [71, 51]}, "scores/1", 51, 50),
        ({"bags": [0, 0]}, "bags/0", 0, 1),
        ({"sets": [0, 1]}, "sets/1", 1, 0),
        ({"hands_played": 2}, "hands_played", 2, 1),
        ({"points": [71]}, "points", [71], [71, 50]),
    ],
)
def test_a_wrong_claim_is_pointed_at(claimed, pointer, wrong, actual):
    answer = score(**PLAIN_HAND, claimed=claimed)
    found = {"pointer": f"/claimed/{pointer}", "claimed": wrong, "actual": actual}
    assert (answer["agrees"], answer["discrepancies"]) == (False, [found])


def test_a_claim_that_the_game_goes_on_is_wrong_once_it_has_ended():
    answer = score(**PLAIN_HAND, scores=[450, 0], claimed={"outcome": None})
    actual = {"winners": [0], "reason": "target"}
    assert answer["discrepancies"] == [
        {"pointer": "/claimed/outcome", "claimed": None, "actual": actual}
    ]


@pytest.mark.parametrize(
    ("rules", "bids", "code", "points"),
    [
        ({}, (7, 7), "bid_too_high", -140),
        ({}, (14, 1), "bid_too_high", -150),
        ({"min_team_bid": 4}, (1, 2), "bid_too_low", 32),
        ({"min_team_bid": 4}, (NIL, 3), "bid_too_low", 132),
        ({"nil": False}, (NIL, 5), "nil_not_allowed", 150),
        ({"blind_nil": False}, (BLIND, 5), "blind_nil_not_allowed", 250),
        ({"both_nil": "forbidden"}, (NIL, NIL), "both_nil_forbidden", 5),
        ({"preset": "suicide"}, (2, 3), "one_partner_must_be_nil", 50),
        ({"preset": "suicide"}, (NIL, NIL), "one_partner_must_be_nil", 5),
    ],
)
def test_a_forbidden_bid_is_reported_once_and_scored_all_the_same(rules, bids, code, points):
    opponents = (NIL, 8) if rules.get("nil", True) else (4, 4)
    answer = score([bids[0], opponents[0], bids[1], opponents[1]], [0, 0, 5, 8], rules)
    assert (codes(answer), answer["points"][0]) == ([code], points)


def test_forbidden_contracts_are_reported_by_side_too():
    answer = spades.ask("score-hand", rules={"min_team_bid": 4}, sides=sides((3, 3), (14, 10)))
    assert (codes(answer), answer["points"]) == (["bid_too_low", "bid_too_high"], [30, -140])


def test_a_contract_forced_by_the_spades_may_exceed_the_tricks():
    answer = score([6, NIL, 6, 1], [5, 0, 5, 0], {"preset": "mirror", "hand_size": 10})
    assert (codes(answer), answer["points"]) == ([], [-120, 90])


@pytest.mark.parametrize(
    ("before", "found"),
    [({}, []), ({"scores": [0, 100]}, []), ({"scores": [1, 100]}, ["not_far_enough_behind"])],
)
def test_the_deficit_for_a_blind_nil_is_checked_only_when_scores_are_sent(before, found):
    answer = score([BLIND, 4, 5, 4], [0, 4, 5, 4], **before)
    assert (codes(answer), answer["points"]) == (found, [250, 80])


@pytest.mark.parametrize(
    ("facts", "pointer"),
    [
        ({"tricks_won": [5, 3, 3, 3]}, "/tricks_won"),
        ({"tricks_won": [3, 3, 3, 3]}, "/tricks_won"),
        ({"rules": {"preset": "ten_trick"}}, "/tricks_won"),
        ({"tricks_won": [8, 5]}, "/tricks_won"),
        ({"bids": [7, 5]}, "/bids"),
        ({"scores": [0, 0, 0, 0]}, "/scores"),
        ({"sets": []}, "/sets"),
        ({"adjustments": [10]}, "/adjustments"),
        ({"reneges": [0, 0, 0]}, "/reneges"),
        ({"bags": [0, 10]}, "/bags/1"),
    ],
)
def test_impossible_facts_are_pointed_at(facts, pointer):
    assert spades.problem("score-hand", **PLAIN_HAND | facts) == ("impossible_state", [pointer])


@pytest.mark.parametrize(
    ("facts", "code", "pointer"),
    [
        ({"sides": sides((7, 8), (5, 6))}, "impossible_state", "/sides"),
        ({"sides": sides((7, 13))}, "impossible_state", "/sides"),
        ({"sides": sides((7, 13), (NIL, 0))}, "missing_information", "/sides/1/bid"),
        ({"sides": sides((0, 0), (7, 13))}, "missing_information", "/sides/0/bid"),
        ({"bids": [3, 3, 3, 3]}, "missing_information", "/tricks_won"),
        ({"tricks_won": [4, 3, 3, 3]}, "missing_information", "/bids"),
        ({"bids": [3] * 4, "tricks_won": [-1, 8, 3, 3]}, "invalid_request", "/tricks_won/0"),
        ({"bids": [3, None, 3, 3], "tricks_won": [4, 3, 3, 3]}, "invalid_request", "/bids/1"),
    ],
)
def test_facts_that_do_not_describe_a_hand_are_not_scored(facts, code, pointer):
    assert spades.problem("score-hand", **facts) == (code, [pointer])


def test_a_hand_is_given_by_side_or_by_seat_and_not_both():
    problem = spades.problem("score-hand", **PLAIN_HAND, sides=sides((7, 8), (5, 5)))
    assert problem == ("conflicting_fields", ["/bids", "/tricks_won"])


def test_a_solo_blind_nil_is_checked_by_side_too():
    facts = sides((BLIND, 0), (8, 9), (8, 8))
    answer = spades.ask("score-hand", rules={"preset": "cutthroat"}, scores=[0, 0, 0], sides=facts)
    assert codes(answer) == ["not_far_enough_behind"]


@pytest.mark.parametrize("bids", [[BLIND, 4, "nil", 4], ["nil", 4, BLIND, 4]])
def test_a_pairs_fault_does_not_hide_a_bids_own(bids):
    facts = {"bids": bids, "tricks_won": [0, 7, 0, 6], "scores": [0, 0]}
    answer = spades.ask("score-hand", rules={"both_nil": "forbidden"}, **facts)
    assert codes(answer) == ["not_far_enough_behind", "both_nil_forbidden"]


def violation_codes(score):
    return [each["code"] for each in score["violations"]]


@pytest.mark.parametrize(
    ("opening", "outcome"),
    [
        ({"scores": [470, 505]}, {"winners": [1], "reason": "target"}),
        ({"rules": {"max_sets": 2}, "sets": [2, 0]}, {"winners": [1], "reason": "max_sets"}),
    ],
)
def test_a_hand_after_the_end_is_scored_but_changes_no_outcome(opening, outcome):
    score = spades.ask("score-hand", bids=[5, 4, 4, 4], tricks_won=[5, 2, 4, 2], **opening)
    assert (score["points"], score["outcome"]) == ([90, -80], outcome)
    assert violation_codes(score) == ["game_over"]


def test_a_tie_that_is_played_off_has_not_ended_the_game():
    score = spades.ask("score-hand", bids=[3] * 4, tricks_won=[4, 3, 3, 3], scores=[510, 510])
    assert (score["violations"], score["outcome"]["winners"]) == ([], [0])


@pytest.mark.parametrize(
    ("rules", "bids", "possible"),
    [
        ({"preset": "mirror"}, [5, 4, "nil", 4], True),
        ({"preset": "mirror"}, [5, 4, "nil", 3], False),
        ({"preset": "mirror"}, [5, 4, 1, 4], False),
        ({"preset": "mirror", "top_trumps": ["2D"]}, [5, 4, 1, 4], True),
        ({"preset": "mirror", "top_trumps": ["X1"]}, [2, 2, 2, 2], True),
        ({"preset": "whiz"}, [5, 4, "nil", 3], True),
        ({"preset": "whiz"}, [5, 3, 1, 3], False),
        ({"preset": "whiz"}, [5, 5, "nil", 4], False),
    ],
)
def test_bids_that_count_spades_must_add_up_to_them(rules, bids, possible):
    score = spades.ask("score-hand", rules=rules, bids=bids, tricks_won=[5, 4, 0, 4])
    assert violation_codes(score) == ([] if possible else ["must_bid_spades"])


def test_each_seats_illegal_bid_is_reported():
    facts = {"bids": [NIL, NIL, 14, 3], "tricks_won": [0, 0, 10, 3]}
    found = spades.ask("score-hand", rules={"nil": False}, **facts)["violations"]
    assert [(each["code"], each["params"]["seat"]) for each in found] == [
        ("nil_not_allowed", 0),
        ("nil_not_allowed", 1),
        ("bid_too_high", 2),
    ]


@pytest.mark.parametrize(
    ("bids", "codes"), [([3, 3, 3, 3], ["must_bid_spades"]), ([NIL, 3, 3, 3], [])]
)
def test_in_whiz_only_a_nil_can_hide_spades(bids, codes):
    found = spades.ask("score-hand", rules={"preset": "whiz"}, bids=bids, tricks_won=[0, 4, 4, 5])
    assert [each["code"] for each in found["violations"]] == codes


@pytest.mark.parametrize(
    ("rules", "bids", "message"),
    [
        ({"both_nil": "forbidden"}, [4, NIL, 3, NIL], "Both partners of side 1 would be nil."),
        ({"bid_style": "suicide"}, [4, NIL, NIL, NIL], "Both partners of side 1 would be nil."),
        ({"bid_style": "suicide"}, [4, 2, NIL, 2], "Neither partner of side 1 would be nil."),
    ],
)
def test_a_pairs_illegal_bids_name_its_side(rules, bids, message):
    score = spades.ask("score-hand", rules=rules, bids=bids, tricks_won=[4, 3, 3, 3])
    assert [each["message"] for each in score["violations"]] == [message]
