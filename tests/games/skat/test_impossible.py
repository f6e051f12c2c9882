"""Facts and states that no hand comes to are refused, with a pointer to what is wrong."""

from functools import cache

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    DECK,
    FOULS,
    ISS,
    LOSS,
    PUB,
    WIN,
    auction_won,
    calls,
    contract,
    dealt,
    declared,
    early_end,
    facts,
    holding,
    move,
    scored,
    skat,
)
from tests.support.notation import cards, without


@pytest.mark.parametrize(
    ("tricks", "least", "most"),
    [(0, 0, 22), (1, 0, 54), (4, 4, 106), (5, 11, 114), (9, 87, 120), (10, 120, 120)],
)
def test_points_lie_between_the_cheapest_and_the_dearest_cards(tricks, least, most):
    assert [scored("clubs", 1, p, tricks)["card_points"] for p in (least, most)] == [least, most]
    for points in {least - 1, most + 1} - {-1}:
        found = skat.defects("score-hand", **facts("clubs", 1, points, tricks))
        assert found == [("/card_points", "impossible_points")]


@pytest.mark.parametrize(
    ("points", "tricks", "span"),
    [
        (55, 1, "1 trick and the skat there are 0 to 54"),
        (119, 10, "10 tricks and the skat there are 120"),
    ],
)
def test_impossible_points_are_told_the_possible_ones(points, tricks, span):
    (error,) = skat.post("score-hand", **facts("clubs", 1, points, tricks)).json["errors"]
    assert error["message"] == f"With {span} points, not {points}."


def won(text, matadors=None, **more):
    return facts(text, matadors, won=True, **more)


def not_hand(text):
    return {**won("grand", 1), "contract": {**contract(text), "hand": False}}


def ended(taken, *lost, **more):
    return facts("clubs", 1, *taken, early_end=early_end("declarer", *lost, **more))


@pytest.mark.parametrize(
    ("hand", "pointer", "code"),
    [
        (facts("clubs", 1, 120, 11), "/tricks_won", "wrong_trick_count"),
        (facts("null", tricks_won=11), "/tricks_won", "wrong_trick_count"),
        (won("clubs", 0), "/matadors", "impossible_matadors"),
        (won("clubs", 12), "/matadors", "impossible_matadors"),
        (won("grand", -5), "/matadors", "impossible_matadors"),
        (won("null", 1), "/matadors", "impossible_matadors"),
        (won("clubs", 1, bid=19), "/bid", "not_a_game_value"),
        (won("null hand", bid=36), "/bid", "null_below_bid"),
        (won("null schneider"), "/contract/announced", "null_announced"),
        (not_hand("grand schneider"), "/contract/announced", "needs_hand_game"),
        (not_hand("grand ouvert"), "/contract/ouvert", "needs_hand_game"),
        (won("clubs", cards=DECK[:10]), "/cards", "wrong_card_count"),
        (won("clubs", cards=[*DECK[:11], "7C"]), "/cards/11", "duplicate_card"),
        (won("clubs", cards=[*DECK[:11], "2C"]), "/cards/11", "not_in_deck"),
        (won("null", rules=PUB, re=True, kontra=False), "/re", "no_kontra"),
        (won("null", schneider=True), "/schneider", "impossible_result"),
        (won("null", schwarz=True), "/schwarz", "impossible_result"),
        (won("clubs", 1, schneider=False, schwarz=True), "/schneider", "impossible_result"),
        (won("clubs schneider", 1, schneider=False), "/schneider", "impossible_result"),
        (won("clubs ouvert", 1, schwarz=False), "/schwarz", "impossible_result"),
        (ended((60, 6), 40, 5), "/early_end/defender_tricks_won", "wrong_trick_count"),
        (ended((0, 0), 0, 11), "/early_end/defender_tricks_won", "wrong_trick_count"),
        (ended((0, 0), 34, 1), "/early_end/defender_card_points", "impossible_points"),
        (ended((54, 1), 33, 1), "/early_end/defender_card_points", "impossible_points"),
        (
            ended((0, 0), 0, 1, declarer_cards_played=3),
            "/early_end/declarer_cards_played",
            "wrong_card_count",
        ),
        (won("null ouvert schneider"), "/contract/announced", "null_announced"),
    ],
)
def test_impossible_facts(hand, pointer, code):
    assert skat.defects("score-hand", **hand) == [(pointer, code)]


def test_a_null_may_say_that_it_has_no_matadors():
    assert scored("null", 0, won=True)["points"] == 23


@pytest.mark.parametrize(("announced", "points"), [("schneider", -120), ("schwarz", -168)])
def test_an_announced_game_may_be_lost_with_nobody_schneider(announced, points):
    score = scored(f"clubs {announced}", 1, won=False, schneider=False, schwarz=False)
    assert score["points"] == points


def test_every_defect_of_the_facts_is_named():
    found = skat.defects("score-hand", **facts("grand", 5, 100, 1, bid=17))
    assert [pointer for pointer, _ in found] == ["/bid", "/matadors", "/card_points"]


@pytest.mark.parametrize(
    ("hand", "pointer"),
    [
        (won("clubs", 1, cards=DECK[:12]), "/matadors"),
        (won("clubs", 1, card_points=61), "/card_points"),
        (won("clubs", 1, early_end={"by": "declarer"}), "/early_end"),
        (facts("null", tricks_won=0, won=True), "/tricks_won"),
    ],
)
def test_a_fact_is_given_in_one_way(hand, pointer):
    assert skat.problem("score-hand", **hand) == ("conflicting_fields", [pointer])


@pytest.mark.parametrize(
    ("hand", "pointer"),
    [
        ({"matadors": 1, "won": True}, "/contract"),
        (won("clubs"), "/matadors"),
        (facts("clubs", 1, tricks_won=5), "/card_points"),
        (facts("clubs", 1, 120), "/tricks_won"),
        (facts("clubs", 1, schneider=True), "/won"),
        (facts("null"), "/tricks_won"),
        (facts("clubs", 1, 0, 0, early_end={"by": "defenders"}), "/early_end/defender_card_points"),
    ],
)
def test_a_fact_that_the_score_needs_is_never_guessed(hand, pointer):
    assert skat.missing("score-hand", **hand) == [pointer]


def test_the_game_null_is_a_string():
    problem = skat.problem("score-hand", contract={"game": None}, won=True)
    assert problem == ("invalid_request", ["/contract/game"])


@cache
def sound(name):
    """A state at each stage. In `play`, seat 0 has taken three tricks and led AC."""
    start, *moves = {
        "bid": lambda: [dealt(), *calls("1:18")],
        "passed in": lambda: [dealt(), *ALL_PASS],
        "declare": lambda: [auction_won()],
        "discard": lambda: [auction_won(), move("pick_up", 0)],
        "lead": lambda: [declared(rules=PUB)],
        "kontra": lambda: [declared(rules=PUB), move("kontra", 1)],
        "re": lambda: [declared(rules=PUB), move("kontra", 1), move("re", 0)],
        "second card": lambda: [declared(rules=PUB), move("kontra", 1), *WIN[:4]],
        "given up": lambda: [declared(rules=PUB), move("kontra", 1), move("concede", 0)],
        "ramsch": lambda: [dealt(rules=PUB), *ALL_PASS, *WIN[:1]],
        "play": lambda: [declared(rules=PUB), *WIN[:10]],
        "behind": lambda: [declared("hearts hand"), *LOSS[:3]],
        "over": lambda: [declared(), *WIN],
    }[name]()
    return skat.after(start, *moves)


def hands(*texts):
    return {"hands": [cards(text) for text in texts]}


FIRST_TRICK = {"leader": 0, "cards": ["JC", "8H", "7H"]}
NULL, OVER = {"contract": {"game": "null"}}, {"phase": "over", "turn": None}
# Seat 2 did not follow to the third round of trumps.
HEART_KEPT = hands(None, None, "TH ?? ?? ?? ?? ?? ??")


@pytest.mark.parametrize(
    ("name", "damage", "pointer", "code"),
    [
        ("bid", hands(None, None), "hands", "wrong_length"),
        ("bid", hands("JC", None, None), "hands/0", "wrong_card_count"),
        ("bid", {"skat": ["QC"]}, "skat", "wrong_card_count"),
        ("bid", {"skat": ["QC", "JC"]}, "skat/1", "duplicate_card"),
        ("bid", {"skat": ["QC", "X1"]}, "skat/1", "not_in_deck"),
        ("bid", {"dealer": 3}, "dealer", "no_such_seat"),
        ("bid", {"bid": 21}, "bid", "not_a_game_value"),
        ("bid", {"turn": 2}, "turn", "wrong_turn"),
        ("bid", {"turn": None}, "turn", "out_of_phase"),
        ("bid", {"bid": None}, "turn", "wrong_turn"),
        ("bid", {"passed": [2]}, "passed", "impossible_auction"),
        ("bid", {"passed": [1, 2]}, "passed", "impossible_auction"),
        ("bid", {"passed": [0], "bid": None}, "passed", "impossible_auction"),
        ("bid", {"passed": [1, 1]}, "passed/1", "duplicate_seat"),
        ("bid", {"declarer": 0}, "declarer", "out_of_phase"),
        ("bid", {"picked_up": True}, "picked_up", "out_of_phase"),
        ("bid", {"trick": ["QC"], "skat": None}, "trick", "out_of_phase"),
        ("declare", {"declarer": 3}, "declarer", "no_such_seat"),
        ("declare", {"declarer": None}, "declarer", "out_of_phase"),
        ("declare", {"bid": None}, "bid", "out_of_phase"),
        ("declare", {"turn": 1}, "turn", "wrong_turn"),
        ("declare", {"conceded": [1]}, "conceded", "out_of_phase"),
        ("declare", NULL, "contract", "out_of_phase"),
        ("discard", hands(*DEAL[:3]), "hands/0", "wrong_card_count"),
        ("discard", {"skat": ["??", "??"]}, "skat", "wrong_card_count"),
        ("discard", {"picked_up": False}, "picked_up", "out_of_phase"),
        ("play", {"passed": [1]}, "passed", "out_of_phase"),
        ("play", {"declarer": None}, "declarer", "out_of_phase"),
        ("play", {"picked_up": False}, "contract/hand", "contradicts_pick_up"),
        ("play", {"contract": contract("hearts schwarz")}, "contract/announced", "needs_hand_game"),
        ("play", {**NULL, "bid": 24}, "bid", "null_below_bid"),
        ("play", {"re": True}, "re", "no_kontra"),
        ("play", {"re_open": True}, "re_open", "out_of_phase"),
        ("play", {"kontra": True, "re_open": True}, "re_open", "out_of_phase"),
        ("play", {"conceded": [1, 2]}, "conceded", "out_of_phase"),
        ("play", {"conceded": [0, 2]}, "conceded", "out_of_phase"),
        ("play", {"dealer": 0}, "past_tricks/0/leader", "wrong_leader"),
        ("play", {"turn": 2, **hands(None, None, None)}, "turn", "wrong_turn"),
        ("play", hands(None, "KC", None), "hands/1", "wrong_card_count"),
        ("play", HEART_KEPT, "hands/2", "suit_not_followed"),
        ("play", OVER, "phase", "out_of_phase"),
        ("play", {**OVER, "conceded": [1]}, "phase", "out_of_phase"),
        ("behind", {"conceded": [0]}, "conceded", "out_of_phase"),
        ("behind", {**NULL, "declarer": 1}, "past_tricks", "out_of_phase"),
        (
            "behind",
            {"rules": ISS, "contract": contract("hearts schwarz")},
            "past_tricks",
            "out_of_phase",
        ),
        ("over", {"turn": 1}, "turn", "out_of_phase"),
        ("over", {"phase": "play", "turn": 1}, "past_tricks", "out_of_phase"),
        ("passed in", {"phase": "play", "turn": 0}, "contract", "out_of_phase"),
        ("passed in", {"bid": 18}, "bid", "out_of_phase"),
        ("passed in", {"rules": PUB}, "phase", "out_of_phase"),
        (
            "passed in",
            {"past_tricks": [FIRST_TRICK], **hands(None, None, None)},
            "contract",
            "out_of_phase",
        ),
        ("passed in", {"trick": ["JC"], **hands(None, None, None)}, "contract", "out_of_phase"),
        ("bid", hands("?? " * 11, *DEAL[1:3]), "hands/0", "wrong_card_count"),
        ("lead", {"conceded": [3]}, "conceded/0", "no_such_seat"),
        ("lead", {"conceded": [1, 1]}, "conceded/1", "duplicate_seat"),
        ("lead", {"re_open": True}, "re_open", "out_of_phase"),
        ("kontra", {"turn": None}, "turn", "out_of_phase"),
        ("re", {"re_open": True}, "re_open", "out_of_phase"),
        ("second card", {"re_open": True}, "re_open", "out_of_phase"),
        ("given up", {"re_open": True}, "re_open", "out_of_phase"),
        ("play", {"rules": FOULS, **HEART_KEPT}, "hands/2", "suit_not_followed"),
        ("play", {**OVER, "conceded": [1, 2], **HEART_KEPT}, "hands/2", "suit_not_followed"),
        ("behind", OVER, "phase", "out_of_phase"),
        ("behind", {**OVER, "rules": FOULS}, "phase", "out_of_phase"),
        ("ramsch", {**OVER, "rules": {**PUB, **FOULS}}, "phase", "out_of_phase"),
    ],
)
def test_impossible_states(name, damage, pointer, code):
    assert skat.post("legal-moves", state=sound(name)).status == 200
    found = skat.defects("legal-moves", state={**sound(name), **damage})
    assert found == [(f"/state/{pointer}", code)]


def test_a_ramsch_has_no_kontra_for_a_re_to_answer():
    found = skat.defects("legal-moves", state={**sound("ramsch"), "kontra": True, "re_open": True})
    assert found == [("/state/kontra", "out_of_phase"), ("/state/re_open", "out_of_phase")]


@pytest.mark.parametrize(("bid", "said"), [(None, "has no bid"), (18, "has a bid of 18")])
def test_an_impossible_auction_is_described_with_its_bid(bid, said):
    reply = skat.post("legal-moves", state={**sound("bid"), "bid": bid, "passed": [2]})
    assert said in reply.json["errors"][0]["message"]


@pytest.mark.parametrize(
    ("name", "implied"),
    [
        ("bid", "picked_up kontra re re_open bock conceded"),
        ("passed in", "picked_up passed"),
        ("declare", "passed"),
        ("discard", "picked_up passed"),
        ("ramsch", "picked_up passed"),
        ("play", "picked_up passed re_open"),
        ("behind", "picked_up"),
        ("re", "kontra re_open"),
    ],
)
def test_what_a_state_implies_or_nobody_said_need_not_be_sent(name, implied):
    assert skat.after(without(sound(name), *implied.split())) == sound(name)


@pytest.mark.parametrize(
    ("name", "field"), [("bid", "passed"), ("declare", "picked_up"), ("kontra", "re_open")]
)
def test_what_a_state_leaves_open_is_never_guessed(name, field):
    assert skat.missing("view", state=without(sound(name), field)) == [f"/state/{field}"]


@pytest.mark.parametrize(
    ("state", "pointer", "code"),
    [
        (holding("grand", "AS", "AS"), "trick/0", "duplicate_card"),
        (holding("grand", "AS", "7H 8H 9H"), "trick", "wrong_card_count"),
        (holding("grand", " ".join(DECK[:11])), "hands/0", "wrong_card_count"),
        (holding("null schwarz", "AS"), "contract/announced", "null_announced"),
        ({"phase": "play", "turn": None}, "turn", "out_of_phase"),
        ({"phase": "bid", **hands("JC", None, None)}, "hands/0", "wrong_card_count"),
        ({**holding("grand", None, past_tricks=[FIRST_TRICK]), "turn": 1}, "turn", "wrong_turn"),
    ],
)
def test_a_partial_state_is_checked_as_far_as_it_goes(state, pointer, code):
    assert skat.defects("legal-moves", state=state) == [(f"/state/{pointer}", code)]


def test_every_trick_without_matadors_names_their_number():
    (violation,) = scored("hearts", -2, 120, 10)["violations"]
    assert violation["params"] == {"case": "without", "matadors": 2}


def test_a_ramsch_that_is_over_has_no_turn_and_one_in_play_has():
    state = skat.after(dealt(rules=PUB), *ALL_PASS)
    assert skat.defects("view", state={**state, "turn": None}) == [("/state/turn", "out_of_phase")]
    over = {**skat.after(dealt(), *ALL_PASS), "turn": 0}
    assert skat.defects("view", state=over) == [("/state/turn", "out_of_phase")]


@pytest.mark.parametrize(
    ("changes", "pointer", "code"),
    [
        ({"declarer": 3}, "/declarer", "no_such_seat"),
        ({"bid": 19}, "/bid", "not_a_game_value"),
        ({"hands": [None, None]}, "/hands", "wrong_length"),
        ({"re_open": True}, "/re_open", "out_of_phase"),
        ({"passed": [1]}, "/passed", "out_of_phase"),
    ],
)
def test_one_wrong_field_of_a_declared_game_is_pointed_at(changes, pointer, code):
    assert skat.defects("view", state=declared() | changes) == [(f"/state{pointer}", code)]


def test_a_play_that_goes_on_after_ten_tricks_is_pointed_at_its_tricks():
    state = {**skat.after(declared(), *WIN), "phase": "play", "turn": 1}
    assert ("/state/past_tricks", "out_of_phase") in skat.defects("view", state=state)


def test_the_past_tricks_say_how_many_cards_each_hand_has():
    state = declared()
    state["hands"] = [hand[1:] for hand in state["hands"]]
    assert [at for at, _ in skat.defects("view", state=state)] == [
        f"/state/hands/{seat}" for seat in range(3)
    ]


def test_a_hand_that_is_over_has_no_more_cards_than_the_deck():
    state = skat.after(declared(), move("concede", 0))
    state["hands"][1] = ["??"] * 12
    assert skat.post("view", state=state).json["code"] == "impossible_state"


def test_a_fault_in_the_rules_of_a_state_is_pointed_at_there():
    state = {"rules": {"all_pass": "pass_in", "schieberamsch": True}}
    code, pointers = skat.problem("legal-moves", state=state)
    assert code == "conflicting_rules"
    assert {each.rpartition("/")[0] for each in pointers} == {"/state/rules"}
