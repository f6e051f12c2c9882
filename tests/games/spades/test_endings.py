"""How a game ends, and who wins it."""

from itertools import product

import pytest

import cardref
from tests.support.client import Referee

spades = Referee("spades")
# Bids, tricks and points.
BOTH_MAKE = [4, 3, 3, 3], [4, 3, 3, 3], [70, 60]
SIDE_0_SET = [4, 3, 4, 3], [4, 3, 3, 3], [-80, 60]
BOTH_SET = [4, 4, 4, 3], [4, 3, 3, 3], [-80, -70]
SIDE_0_SWEEPS = [7, 1, 6, 1], [7, 0, 6, 0], [130, -20]
SEAT_0_SET = [7, 6, 5], [6, 6, 5], [-70, 60, 50]
SEAT_0_SWEEPS = [17, 1, 1], [17, 0, 0], [170, -10, -10]
SOLO = {"preset": "cutthroat"}
FOUR = {"seating": "solo"}


def ending(hand, scores, rules=None, **facts):
    """The winners and the reason, or None, when the hand leaves the sides at `scores`."""
    bids, tricks_won, points = hand
    facts["scores"] = [score - gained for score, gained in zip(scores, points, strict=True)]
    answer = spades.ask("score-hand", rules=rules or {}, bids=bids, tricks_won=tricks_won, **facts)
    assert answer["scores"] == scores
    return answer["outcome"] and (answer["outcome"]["winners"], answer["outcome"]["reason"])


def deal(rules=None, **tallies):
    return spades.ask("deal", rules=rules or {}, dealer=0, seed="endings", **tallies)["state"]


def concede(state, seat):
    return spades.ask("apply", state=state, move={"type": "concede", "seat": seat})


def bids(*calls):
    """The bidding when seat 0 has dealt."""
    return [{"type": "bid", "seat": (i + 1) % 4, "bid": call} for i, call in enumerate(calls)]


def last_card(**rules):
    """The end of a one-trick hand that scores 110 to 90."""
    hands = [["AH"], ["2H"], ["3H"], ["4H"]]
    rules |= {"hand_size": 1, "blind_nil": False}
    state = spades.ask("deal", rules=rules, dealer=0, hands=hands)["state"]
    *plays, last = ({"type": "play", "seat": s, "card": hands[s][0]} for s in (1, 2, 3, 0))
    state = spades.after(state, *bids("nil", "nil", 1, 1), *plays)
    return spades.ask("apply", state=state, move=last)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [([499, 499], None), ([500, 499], [0]), ([100, 500], [1]), ([510, 511], [1])],
)
def test_the_highest_side_at_the_target_wins(scores, winners):
    assert ending(BOTH_MAKE, scores) == (winners and (winners, "target"))


def test_the_target_is_an_option():
    assert ending(BOTH_MAKE, [300, 299], {"target": 300}) == ([0], "target")
    assert ending(BOTH_MAKE, [520, 299], {"target": 600}) is None


def test_the_bag_penalty_and_adjustments_come_before_the_target():
    bagged = [3, 3, 3, 3], [4, 3, 3, 3], [-39, 60]
    assert ending(bagged, [420, 60], bags=[9, 0]) is None
    adjusted = *BOTH_MAKE[:2], [90, 60]
    assert ending(adjusted, [500, 60], adjustments=[20, 0]) == ([0], "target")


def test_by_default_only_the_target_ends_a_game():
    assert ending(BOTH_SET, [-900, 0], sets=[30, 30], hands_played=60) is None
    assert ending(SIDE_0_SWEEPS, [130, -20]) is None


@pytest.mark.parametrize(
    ("scores", "winners"), [([-199, 0], None), ([-200, -199], [1]), ([-210, -250], [0])]
)
def test_a_side_at_the_losing_score_loses_and_if_both_are_the_higher_wins(scores, winners):
    assert ending(BOTH_SET, scores, {"losing_score": -200}) == (
        winners and (winners, "losing_score")
    )


@pytest.mark.parametrize(("sets", "winners"), [([0, 0], None), ([1, 0], [1]), ([1, 1], [0])])
def test_a_side_set_too_often_loses_even_when_ahead(sets, winners):
    found = ending(BOTH_SET, [200, 100], {"max_sets": 2}, sets=sets)
    assert found == (winners and (winners, "max_sets"))


def test_the_highest_side_wins_after_the_last_hand():
    assert ending(BOTH_MAKE, [90, 100], {"max_hands": 4}, hands_played=2) is None
    assert ending(BOTH_MAKE, [90, 100], {"max_hands": 4}, hands_played=3) == ([1], "max_hands")


def test_a_boston_wins_from_behind_whatever_was_bid():
    rules = {"boston_wins": True}
    assert ending(SIDE_0_SWEEPS, [0, 400], rules) == ([0], "boston")
    with_a_failed_nil = [1, "nil", 1, 9], [0, 4, 0, 9], [-20, -6]
    assert ending(with_a_failed_nil, [400, 0], rules) == ([1], "boston")


def test_a_boston_is_every_trick_of_the_hand():
    twelve = [6, 1, 6, 1], [6, 1, 6, 0], [120, -20]
    assert ending(twelve, [120, 0], {"boston_wins": True}) is None
    ten = [5, 1, 5, 1], [5, 0, 5, 0], [100, -20]
    assert ending(ten, [100, 0], {"boston_wins": True, "hand_size": 10}) == ([0], "boston")


def test_a_boston_stands_when_a_renege_costs_only_tricks():
    set_by_renege = *SIDE_0_SWEEPS[:2], [-130, -20]
    rules = {"boston_wins": True, "renege": "three_tricks"}
    assert ending(set_by_renege, [0, 100], rules, reneges=[1, 0]) == ([0], "boston")


def test_a_side_that_loses_by_a_renege_has_no_boston():
    rules = {"boston_wins": True, "renege": "lose_game"}
    assert ending(SIDE_0_SWEEPS, [130, -20], rules, reneges=[1, 0]) == ([1], "renege")


def test_the_renege_of_another_side_does_not_undo_a_boston():
    rules = {**SOLO, "boston_wins": True, "renege": "lose_game"}
    assert ending(SEAT_0_SWEEPS, [170, 0, 300], rules, reneges=[0, 1, 0]) == ([0], "renege")


def test_the_first_ending_in_order_names_the_reason():
    rules = {"renege": "lose_game", "boston_wins": True, "target": 300}
    rules |= {"losing_score": -200, "max_sets": 1, "max_hands": 1}
    assert ending(SIDE_0_SWEEPS, [300, -200], rules, reneges=[0, 1]) == ([0], "renege")
    for reason, lifted in [
        ("boston", {"boston_wins": False}),
        ("target", {"target": 500}),
        ("losing_score", {"losing_score": 0}),
        ("max_sets", {"max_sets": 0}),
        ("max_hands", {}),
    ]:
        assert ending(SIDE_0_SWEEPS, [300, -200], rules) == ([0], reason)
        rules |= lifted


def test_a_side_that_has_lost_does_not_win_by_reaching_the_target():
    saved_by_nil = ["nil", 3, 8, 3], [0, 3, 7, 3], [20, 60]
    assert ending(saved_by_nil, [510, 60], {"max_sets": 1}) == ([1], "target")


def test_if_every_side_has_lost_the_highest_of_all_wins():
    rules = {"renege": "lose_game", "max_sets": 1}
    assert ending(BOTH_MAKE, [70, 80], rules, reneges=[1, 1]) == ([1], "renege")
    assert ending(SIDE_0_SET, [70, 80], rules, reneges=[0, 1]) == ([1], "renege")


def test_in_solo_the_highest_of_the_others_wins_when_one_loses():
    assert ending(SEAT_0_SET, [300, 60, 70], {**SOLO, "max_sets": 1}) == ([2], "max_sets")


@pytest.mark.parametrize(
    ("reason", "hand", "scores", "rules", "facts"),
    [
        ("target", BOTH_MAKE, [520, 520], {}, {}),
        ("target", SEAT_0_SET, [0, 520, 520], SOLO, {}),
        ("losing_score", BOTH_SET, [-220, -220], {"losing_score": -200}, {}),
        ("max_sets", BOTH_SET, [10, 10], {"max_sets": 1}, {}),
        ("max_sets", SEAT_0_SET, [90, 10, 10], {**SOLO, "max_sets": 1}, {}),
        ("max_hands", BOTH_MAKE, [90, 90], {"max_hands": 1}, {}),
        ("renege", BOTH_MAKE, [90, 90], {"renege": "lose_game"}, {"reneges": [1, 1]}),
    ],
)
def test_every_tie_is_played_on_or_drawn(reason, hand, scores, rules, facts):
    assert ending(hand, scores, rules, **facts) is None
    assert ending(hand, scores, {**rules, "tie": "draw"}, **facts) == ([], reason)


def test_a_tie_below_the_winner_is_no_tie():
    assert ending(SEAT_0_SET, [100, 100, 500], SOLO) == ([2], "target")


def test_a_tie_is_played_off_past_the_last_hand():
    assert deal({"max_hands": 4}, scores=[90, 90], hands_played=4)["phase"] == "bid"
    assert ending(BOTH_MAKE, [160, 150], {"max_hands": 4}, hands_played=4) == ([0], "max_hands")


def test_the_last_card_ends_the_game():
    answer = last_card(target=100)
    outcome = {"winners": [0], "reason": "target"}
    assert answer["state"]["scores"] == [110, 90]
    assert answer["state"]["outcome"] == answer["score"]["outcome"] == outcome
    assert answer["events"][-2:] == [{"type": "hand_over"}, {"type": "game_over", **outcome}]
    assert answer["legal_moves"] == answer["optional_moves"] == []


def test_no_hand_is_dealt_after_the_end():
    finished = last_card(target=100)["state"]
    assert spades.problem("deal", state=finished) == ("impossible_state", ["/state/outcome"])
    assert spades.problem("deal", scores=[500, 0]) == ("impossible_state", ["/scores"])


@pytest.mark.parametrize(
    ("phase", "calls"), [("bid", ()), ("pass", ("nil", 3, 3, 3)), ("play", (3, 3, 3, 3))]
)
@pytest.mark.parametrize("seat", range(4))
def test_any_seat_may_concede_in_any_phase_and_the_hand_is_not_scored(phase, calls, seat):
    state = spades.after(deal({"nil_pass": 1}, scores=[90, 40], hands_played=1), *bids(*calls))
    assert state["phase"] == phase
    answer = concede(state, seat)
    outcome = {"winners": [1 - seat % 2], "reason": "conceded"}
    assert answer["state"] == {**state, "phase": "over", "turn": None, "outcome": outcome}
    assert answer["events"] == [
        {"type": "conceded", "seat": seat},
        {"type": "hand_over"},
        {"type": "game_over", **outcome},
    ]
    assert answer["score"] is None


def test_a_side_may_concede_between_hands():
    answer = concede(last_card()["state"], 0)
    assert answer["state"]["outcome"] == {"winners": [1], "reason": "conceded"}


@pytest.mark.parametrize(
    ("scores", "tie", "winners"),
    [([90, 10, 20], "draw", [2]), ([90, 20, 20], "play_on", [1, 2]), ([90, 20, 20], "draw", [])],
)
def test_after_a_solo_concession_the_highest_of_the_others_win(scores, tie, winners):
    answer = concede(deal({**SOLO, "tie": tie}, scores=scores), 0)
    assert answer["state"]["outcome"] == {"winners": winners, "reason": "conceded"}


def test_a_concession_in_a_play_off_does_not_make_a_winner_of_a_side_that_has_lost():
    state = deal({**SOLO, "max_sets": 2}, scores=[90, 20, 20], sets=[2, 0, 0])
    assert concede(state, 1)["state"]["outcome"]["winners"] == [2]


def test_the_side_that_concedes_never_wins():
    state = deal({"max_sets": 2}, scores=[20, 20], sets=[2, 2])
    assert concede(state, 0)["state"]["outcome"]["winners"] == [1]


@pytest.mark.parametrize("move", [{"type": "concede", "seat": 1}, *bids(3)])
def test_no_move_follows_the_end(move):
    assert spades.verdict(concede(deal(), 0)["state"], move) == "wrong_phase"


RENEGER_AHEAD = [
    (SEAT_0_SWEEPS, [520, 200, 200], SOLO),
    (SEAT_0_SET, [90, 10, 10], {**SOLO, "max_hands": 1}),
    (([4, 3, 3, 4], [4, 3, 3, 3], [40, 30, 30, -40]), [90, 10, 10, -40], {**FOUR, "max_sets": 1}),
]


@pytest.mark.parametrize(("hand", "scores", "rules"), RENEGER_AHEAD)
def test_level_sides_share_the_win_if_the_tallies_would_give_it_to_a_reneger(hand, scores, rules):
    rules, reneges = {**rules, "renege": "lose_game"}, [1, 0, 0, 0][: len(scores)]
    assert ending(hand, scores, rules, reneges=reneges) == ([1, 2], "renege")
    assert ending(hand, scores, {**rules, "tie": "draw"}, reneges=reneges) == ([], "renege")


@pytest.mark.parametrize(
    "limit", [{"target": 100}, {"losing_score": -100}, {"max_sets": 1}, {"max_hands": 1}]
)
def test_a_game_without_an_outcome_always_has_a_next_deal(limit):
    referee, rules = cardref.referee("spades"), {**SOLO, "renege": "lose_game", **limit}
    bids, tricks_won, points = SEAT_0_SET
    going = []
    for scores, reneges in product(product((-100, 0, 100), repeat=3), product((0, 1), repeat=3)):
        before = [score - gained for score, gained in zip(scores, points, strict=True)]
        hand = {"bids": bids, "tricks_won": tricks_won, "reneges": reneges, "scores": before}
        if (after := referee.score_hand(rules=rules, **hand)).outcome is None:
            going.append(referee.deal(rules=rules, seed="on", **vars(after.tallies)).state.phase)
    assert set(going) == {"bid"}


@pytest.mark.parametrize(
    ("rules", "tally", "figures"),
    [
        ({}, "scores", [500, 0]),
        ({"losing_score": -200}, "scores", [-200, 0]),
        ({"max_sets": 2, "max_sets_running": 3}, "sets", [2, 0]),
        ({"max_sets": 3, "max_sets_running": 2}, "sets_running", [2, 0]),
    ],
)
def test_a_deal_after_the_end_points_at_the_tally_that_ended_it(rules, tally, figures):
    assert spades.defects("deal", rules=rules, **{tally: figures}) == [(f"/{tally}", "game_over")]


def test_a_deal_after_the_last_hand_points_at_the_count_of_hands():
    found = spades.defects("deal", rules={"max_hands": 2}, hands_played=2, scores=[10, 0])
    assert found == [("/hands_played", "game_over")]
