"""Failing to follow suit: its prices, and its proof from a hidden hand.

Seat 0 leads three hearts and two clubs, and wins all five tricks. The tests choose the order in
which the others play their cards.
"""

import pytest

from tests.support.client import Referee

spades = Referee("spades")
HONEST = ["AH KH QH AC KC", "2H 3H 4H 2C 3C", "5H 2D 3D 6C 7C", "6H 7H 8H 4C 5C"]
HANDS = [cards.split() for cards in HONEST]
HIDDEN = [None] * 4
BIDS = [2, 1, "nil", 1]
HEART_WITHHELD = "2D 5H 3D 6C 7C"
# Side 0 bid 2 and nil. It has 5 tricks, and the nil fails by the renege alone.
PRICES = [
    ("three_tricks", {"points": [-80, -20], "bags": [0, 0], "sets": [0, 1], "outcome": None}),
    ("set", {"points": [-120, -20], "bags": [0, 0], "sets": [1, 1], "outcome": None}),
    ("lose_game", {"points": [-77, -20], "outcome": {"winners": [1], "reason": "renege"}}),
]


def start(price, hands=HANDS):
    rules = {"hand_size": 5, "renege": price}
    state = spades.ask("deal", rules=rules, dealer=3, hands=hands)["state"]
    return spades.after(state, *({"type": "bid", "seat": s, "bid": b} for s, b in enumerate(BIDS)))


def plays(**orders):
    cards = [orders.get(f"seat_{seat}", HONEST[seat]).split() for seat in range(4)]
    return [{"type": "play", "seat": s, "card": cards[s][i]} for i in range(5) for s in range(4)]


def replay(price, hands=HANDS, **orders):
    return spades.ask("replay", state=start(price, hands), moves=plays(**orders))


def fouls(answer):
    return [(v["at"], v["code"], v.get("penalty", {}).get("code")) for v in answer["violations"]]


def score(price, bids, tricks_won, reneges=(1, 0), **rules):
    rules["renege"] = price
    return spades.ask("score-hand", rules=rules, bids=bids, tricks_won=tricks_won, reneges=reneges)


@pytest.mark.parametrize("hands", [HANDS, HIDDEN])
def test_a_seat_without_the_suit_is_not_charged(hands):
    answer = replay("set", hands)
    assert (answer["legal"], answer["score"]["points"]) == (True, [123, -20])


def test_by_default_the_card_is_refused():
    answer = replay("reject", seat_2=HEART_WITHHELD)
    assert fouls(answer) == [(2, "must_follow_suit", None)]
    assert (answer["moves_applied"], answer["state"]["reneges"]) == (2, [0, 0])


@pytest.mark.parametrize(("price", "result"), PRICES)
def test_a_priced_renege_stands_and_is_paid_for_when_the_hand_ends(price, result):
    moves = plays(seat_2=HEART_WITHHELD)
    answer = spades.ask("apply", state=spades.after(start(price), *moves[:2]), move=moves[2])
    violation, state = answer["violation"], answer["state"]
    assert (answer["legal"], answer["applied"]) == (False, True)
    assert (violation["code"], violation["penalty"]["code"]) == ("must_follow_suit", price)
    assert {"type": "penalty", "seat": 2, **violation["penalty"]} in answer["events"]
    assert (state["trick"], state["outcome"]) == (["AH", "2H", "2D"], None)
    assert (state["reneges"], state["reneged_suits"]) == ([1, 0], [[], [], ["hearts"], []])
    last = spades.ask("apply", state=spades.after(state, *moves[3:-1]), move=moves[-1])
    assert {name: last["score"][name] for name in result} == result


@pytest.mark.parametrize(("price", "result"), PRICES)
@pytest.mark.parametrize(
    ("hands", "at", "code"), [(HANDS, 2, "must_follow_suit"), (HIDDEN, 6, "renege")]
)
def test_a_replay_goes_on_past_a_renege_and_scores_as_its_facts_do(price, result, hands, at, code):
    answer = replay(price, hands, seat_2=HEART_WITHHELD)
    assert (answer["legal"], answer["moves_applied"]) == (False, 20)
    assert fouls(answer) == [(at, code, price)]
    assert {name: answer["score"][name] for name in result} == result
    assert answer["score"] == score(price, BIDS, [5, 0, 0, 0], hand_size=5)


def test_a_priced_renege_is_still_not_a_legal_move():
    moves = plays(seat_2=HEART_WITHHELD)
    answer = spades.ask("validate", state=spades.after(start("set"), *moves[:2]), move=moves[2])
    assert (answer["legal"], answer["violation"]["penalty"]["code"]) == (False, "set")
    assert answer["legal_moves"] == [{"type": "play", "seat": 2, "card": "5H"}]


def test_only_failing_to_follow_suit_is_priced():
    move = {"type": "play", "seat": 0, "card": "2H"}
    answer = spades.ask("replay", state=start("set"), moves=[move])
    assert (fouls(answer), answer["moves_applied"]) == ([(0, "card_not_held", None)], 0)


def test_a_seat_is_charged_once_for_a_suit():
    answer = replay("set", seat_2="2D 3D 5H 6C 7C")
    assert fouls(answer) == [
        (2, "must_follow_suit", "set"),
        (6, "must_follow_suit", "already_charged"),
    ]
    assert answer["state"]["reneges"] == [1, 0]


@pytest.mark.parametrize("hands", [HANDS, HIDDEN])
def test_a_seat_is_charged_again_for_another_suit(hands):
    state = replay("set", hands, seat_2="6C 5H 2D 3D 7C")["state"]
    assert (state["reneges"], state["reneged_suits"][2]) == ([2, 0], ["hearts", "clubs"])


@pytest.mark.parametrize("hands", [HANDS, HIDDEN])
def test_each_partner_is_charged_for_the_same_suit(hands):
    answer = replay("set", hands, seat_1="2C 3H 4H 3C 2H", seat_3="4C 7H 8H 5C 6H")
    assert (len(answer["violations"]), answer["state"]["reneges"]) == (2, [0, 2])


def test_the_next_hand_starts_without_charges():
    state = spades.ask("deal", state=replay("set", seat_2=HEART_WITHHELD)["state"])["state"]
    assert (state["reneges"], state["reneged_suits"]) == ([0, 0], [[]] * 4)


@pytest.mark.parametrize("hands", [HIDDEN, [["??"] * 5] * 4])
def test_a_later_card_proves_a_renege_and_both_tricks_are_named(hands):
    answer = replay("reject", hands, seat_2="2D 3D 6C 7C 5H")
    assert (fouls(answer), answer["moves_applied"]) == ([(18, "renege", None)], 18)
    for words in ("trick 1", "2♦", "trick 5", "5♥"):
        assert words in answer["violations"][0]["message"]


def test_a_renege_proved_by_the_last_card_is_in_the_score():
    answer = replay("lose_game", HIDDEN, seat_3="6H 7H 4C 5C 8H")
    assert fouls(answer) == [(19, "renege", "lose_game")]
    assert answer["score"]["outcome"] == {"winners": [0], "reason": "renege"}


def test_one_card_can_prove_one_renege_and_commit_another():
    hands = [None, None, ["6C", "??", "??", "??", "??"], None]
    answer = replay("set", hands, seat_2="2D 3D 4D 5H 6C")
    assert [at for at, *_ in fouls(answer)] == [14]
    assert answer["state"]["reneges"] == [2, 0]


def test_without_past_tricks_nothing_is_proved():
    state = {**start("reject", HIDDEN), "past_tricks": None}
    assert spades.after(state, *plays(seat_2=HEART_WITHHELD))["scores"] == [123, -20]


@pytest.mark.parametrize(("card", "verdict"), [("2D", "legal"), ("3D", "renege")])
def test_a_promoted_card_proves_nothing_about_its_printed_suit(card, verdict):
    state = {
        "rules": {"preset": "jokers"},
        "phase": "play",
        "turn": 1,
        "hands": HIDDEN,
        "past_tricks": [{"leader": 0, "cards": ["AD", "3C", "4D", "5D"]}],
        "trick": ["KD"],
    }
    assert spades.verdict(state, {"type": "play", "seat": 1, "card": card}) == verdict


@pytest.mark.parametrize(
    ("taken", "reneges", "points"), [(8, 1, 41), (7, 1, 40), (6, 1, -40), (10, 2, 40), (9, 2, -40)]
)
def test_three_tricks_come_off_for_each_renege_and_go_to_nobody(taken, reneges, points):
    short = 13 - taken + 1
    answer = score("three_tricks", [2, short - 1, 2, 1], [taken, 13 - taken, 0, 0], [reneges, 0])
    assert answer["points"] == [points, -10 * short]


def test_a_side_set_by_a_renege_has_no_overtricks():
    answer = score("set", [2, 2, 2, 2], [5, 2, 4, 2])
    lines = [(line["code"], line["points"]) for line in answer["lines"] if line["side"] == 0]
    assert (lines, answer["bags"]) == ([("renege", 0), ("contract_set", -40)], [0, 0])


def test_a_side_without_a_contract_is_set_by_a_renege_too():
    answer = score("set", ["nil", 6, "nil", 7], [0, 6, 0, 7])
    assert (answer["points"], answer["sets"]) == ([-200, 130], [1, 0])


@pytest.mark.parametrize("both_nil", ["independent", "unit"])
@pytest.mark.parametrize("price", ["three_tricks", "set", "lose_game"])
def test_a_renege_fails_every_nil_of_its_side_and_no_other(price, both_nil):
    answer = score(price, ["nil", "nil", "blind_nil", 13], [0, 0, 0, 13], both_nil=both_nil)
    assert answer["points"] == [-300, 230]
    failed = [line for line in answer["lines"] if line["code"].endswith("_failed")]
    assert failed
    assert all("reneged" in line["message"] for line in failed)


def test_reneges_cannot_be_counted_where_they_are_refused():
    facts = {"bids": [3, 3, 3, 3], "tricks_won": [4, 3, 3, 3]}
    problem = spades.problem("score-hand", **facts, reneges=[0, 1])
    assert problem == ("conflicting_rules", ["/reneges"])
    assert spades.ask("score-hand", **facts, reneges=[0, 0])["points"] == [61, 60]


def test_a_state_cannot_count_reneges_where_they_are_refused():
    problem = spades.problem("legal-moves", state={**start("reject"), "reneges": [0, 1]})
    assert problem == ("conflicting_rules", ["/state/reneges"])


@pytest.mark.parametrize("both_nil", ["independent", "unit"])
@pytest.mark.parametrize(
    ("tricks", "reneges", "why"),
    [(0, 0, "took 0 tricks"), (0, 1, "side reneged"), (2, 1, "took 2 tricks")],
)
def test_a_nil_blames_a_renege_only_if_nothing_else_failed_it(both_nil, tricks, reneges, why):
    bids, tricks_won = ["nil", 4, "nil", 4], [tricks, 7, 0, 6 - tricks]
    answer = score("set", bids, tricks_won, (reneges, 0), both_nil=both_nil)
    assert why in next(line["message"] for line in answer["lines"] if "nil" in line["code"])


def test_a_hands_row_has_its_reneges():
    rules = {"hand_size": 2, "renege": "set"}
    hands = [["AH", "KH"], ["2H", "2C"], ["3H", "4H"], ["5H", "6H"]]
    state = spades.ask("deal", rules=rules, dealer=3, hands=hands)["state"]
    moves = [{"type": "bid", "seat": seat, "bid": 1} for seat in range(4)]
    for at, card in enumerate(["AH", "2C", "3H", "5H", "KH", "2H", "4H", "6H"]):
        moves.append({"type": "play", "seat": at % 4, "card": card})
    assert spades.ask("replay", state=state, moves=moves)["row"]["reneges"] == [0, 1]
