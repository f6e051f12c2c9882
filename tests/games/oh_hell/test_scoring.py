"""Hands, sheets and whole games."""

import random

import pytest

from tests.games.oh_hell.positions import HANDS, TRICKS, bid, dealt, having_bid, oh_hell
from tests.support.notation import concede

# An exact bid, an exact nothing, two over and three under.
MIXED = {"bids": [2, 0, 1, 4], "tricks_won": [2, 0, 3, 1]}


@pytest.mark.parametrize(
    ("rules", "points", "missed"),
    [
        ({}, [12, 10, 3, 1], "tricks"),
        ({"exact_bonus": 5, "trick_points": 2}, [9, 5, 6, 2], "tricks"),
        ({"trick_points": 0}, [10, 10, 0, 0], "tricks"),
        ({"miss": "zero"}, [12, 10, 0, 0], "missed"),
        ({"miss": "minus_difference"}, [12, 10, -2, -3], "missed"),
        ({"miss": "minus_difference", "trick_points": 10}, [30, 10, -20, -30], "missed"),
    ],
)
def test_what_a_hand_scores(rules, points, missed):
    score = oh_hell.ask("score-hand", rules=rules, **MIXED)
    assert (score["points"], score["violations"]) == (points, [])
    lines = [(0, "tricks"), (0, "exact"), (1, "tricks"), (1, "exact"), (2, missed), (3, missed)]
    assert [(line["side"], line["code"]) for line in score["lines"]] == lines


@pytest.mark.parametrize(
    ("hook", "bids", "more", "params"),
    [
        ("always", [0, 1, 0, 0], {"dealer": 1}, [{"seat": 1, "bid": 1, "tricks": 1}]),
        ("always", [0, 1, 0, 0], {"dealer": 0}, [{"seat": 0, "bid": 0, "tricks": 1}]),
        ("always", [0, 1, 0, 0], {}, [{"case": "no_dealer", "tricks": 1}]),
        ("always", [0, 1, 0, 1], {"dealer": 1}, []),
        ("except_one_card", [0, 1, 0, 0], {"dealer": 1}, []),
        ("never", [0, 1, 0, 0], {}, []),
    ],
)
def test_a_broken_hook_is_reported_and_the_hand_is_scored(hook, bids, more, params):
    facts = {"bids": bids, "tricks_won": [0, 1, 0, 0], **more}
    score = oh_hell.ask("score-hand", rules={"hook": hook}, **facts)
    assert [(v["code"], v["params"]) for v in score["violations"]] == [("hook", p) for p in params]
    assert score["points"][:3] == [10, 11, 10]


def test_a_wrong_claim_is_named():
    score = oh_hell.ask("score-hand", **MIXED, claimed={"points": [12, 0, 3, 1]})
    assert score["discrepancies"] == [{"pointer": "/claimed/points/1", "claimed": 0, "actual": 10}]


def test_the_last_card_gives_the_row_and_the_score():
    state = oh_hell.after(having_bid(1, 1, 0, 2), *TRICKS[:-1])
    answer = oh_hell.ask("apply", state=state, move=TRICKS[-1])
    assert answer["row"] == {"bids": [1, 1, 0, 2], "tricks_won": [1, 2, 0, 0], "dealer": 3}
    over = {"phase": "over", "scores": [11, 2, 10, 0], "hands_played": 8, "outcome": None}
    assert answer["state"].items() >= over.items()


def test_the_deal_and_so_the_hook_move_on():
    state = oh_hell.after(having_bid(1, 1, 0, 2), *TRICKS)
    state = oh_hell.ask("deal", state=state, seed="s")["state"]
    state = oh_hell.after(state, bid(1, 1), bid(2, 0), bid(3, 1))
    assert oh_hell.legal_moves(state) == [bid(0, 1), bid(0, 2)]


def last_hand(tie, scores):
    rules = {"max_cards": 3, "schedule": "up"} | tie
    state = dealt(rules, hands_played=2, scores=scores)
    return oh_hell.after(having_bid(1, 1, 0, 2, state=state), *TRICKS)


@pytest.mark.parametrize(
    ("tie", "scores", "winners"),
    [
        ({}, [0, 0, 1, 0], [0, 2]),
        ({"tie": "draw"}, [0, 0, 1, 0], []),
        ({"tie": "play_on"}, [0, 0, 2, 9], [2]),
        ({"tie": "play_on"}, [0, 0, 0, 10], [0]),
    ],
)
def test_the_highest_score_wins_after_the_last_hand(tie, scores, winners):
    assert last_hand(tie, scores)["outcome"] == {"winners": winners, "reason": "max_hands"}


def test_a_tie_is_played_off_with_the_largest_hand():
    assert last_hand({"tie": "play_on"}, [0, 0, 1, 0])["outcome"] is None
    rules = {"max_cards": 3, "schedule": "down", "tie": "play_on"}
    state = dealt(rules, hands_played=3, scores=[11, 2, 11, 0])
    state = oh_hell.after(having_bid(1, 1, 0, 2, state=state), *TRICKS)
    assert state["outcome"] == {"winners": [0], "reason": "max_hands"}


def test_a_sheet_checks_each_hands_size_and_goes_on_after_a_bad_row():
    sheet = [{"bids": [0] * 3, "tricks_won": [size, 0, 0]} for size in (2, 2, 2)]
    answer = oh_hell.ask("score-game", rules={"players": 3, "max_cards": 2}, sheet=sheet)
    assert (answer["scores"], answer["hands_played"]) == ([4, 20, 20], 3)
    assert answer["rows"][1]["problem"]["errors"][0]["pointer"] == "/sheet/1/tricks_won"


@pytest.mark.parametrize(
    "rules",
    [
        {"players": 3, "max_cards": 3, "trumps": "rotating", "schedule": "up_down"},
        {"players": 4, "max_cards": 2, "trumps": "spades", "miss": "minus_difference"},
        {"players": 7, "max_cards": 2, "hook": "except_one_card"},
    ],
)
def test_a_game_is_dealt_on_and_agrees_with_its_sheet_and_its_record(rules):
    chance, start, deals, sheet = random.Random(1), {"rules": rules, "dealer": 0}, [], []
    for number in range(2 * rules["max_cards"] - 1):
        answer, moves = oh_hell.ask("deal", **start, seed=str(number)), []
        while answer["legal_moves"]:
            moves.append(chance.choice(answer["legal_moves"]))
            answer = oh_hell.ask("apply", state=answer["state"], move=moves[-1])
        assert answer["row"]["dealer"] == number % rules["players"]
        start = {"state": answer["state"]}
        assert oh_hell.legal_moves(answer["state"]) == []
        deals.append({"seed": str(number), "moves": moves})
        sheet.append(answer["row"] | {"claimed": {"points": answer["score"]["points"]}})
    scores, outcome = answer["state"]["scores"], answer["state"]["outcome"]
    assert outcome["winners"] == [seat for seat, each in enumerate(scores) if each == max(scores)]
    for checked in (
        oh_hell.ask("score-game", rules=rules, sheet=sheet),
        oh_hell.ask("verify", rules=rules, dealer=0, deals=deals),
    ):
        assert (checked["agrees"], checked["scores"], checked["outcome"]) == (True, scores, outcome)
    assert oh_hell.defects("deal", **start) == [("/state/outcome", "game_over")]


def test_verify_finds_a_broken_hook():
    moves = [bid(seat, tricks) for seat, tricks in enumerate([1, 2, 0, 0])]
    deals = [{"hands": HANDS, "upcard": "2H", "moves": moves}]
    answer = oh_hell.ask("verify", dealer=3, hands_played=7, deals=deals)
    assert (answer["legal"], answer["first_wrong_deal"]) == (False, 0)
    assert answer["deals"][0]["violations"][0]["code"] == "hook"


@pytest.mark.parametrize("count", [0, 2, 4, 9, 16])
def test_the_highest_of_the_others_wins_when_a_seat_concedes(count):
    moves = [*(bid(seat, 1) for seat in range(4)), *TRICKS][:count]
    state = dealt({"trumps": "rotating"}, upcard=None, hands_played=11, scores=[90, 10, 50, 30])
    state = oh_hell.after(state, *moves, concede(0))
    assert state["outcome"] == {"winners": [2], "reason": "conceded"}
    assert oh_hell.ask("view", state=state, details=True)["details"]["hand_size"] == 3
