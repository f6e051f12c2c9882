"""Hands, sheets and whole games."""

import random

import pytest

from tests.games.euchre.positions import (
    DEFEND,
    FIRST_TRICK,
    HANDS,
    STUCK,
    call,
    dealt,
    discard,
    euchre,
    made,
    ordered,
    passed,
    passes,
    played_out,
)
from tests.support.notation import concede

ALONE = {"alone": True}
BOTH_ALONE = {"alone": True, "defended_alone": True}


@pytest.mark.parametrize("makers", [0, 1])
@pytest.mark.parametrize(
    ("rules", "facts", "by_tricks"),
    [
        # A minus is what the defenders score.
        ({}, {}, [-2, -2, -2, 1, 1, 2]),
        ({}, ALONE, [-2, -2, -2, 1, 1, 4]),
        ({"euchred_loner": 3}, {}, [-2, -2, -2, 1, 1, 2]),
        ({"euchred_loner": 3}, ALONE, [-3, -3, -3, 1, 1, 4]),
        (DEFEND | {"euchred_loner": 3}, BOTH_ALONE, [-4, -4, -4, 1, 1, 4]),
    ],
)
def test_what_a_hand_scores(makers, rules, facts, by_tricks):
    for tricks, due in enumerate(by_tricks):
        score = euchre.ask("score-hand", rules=rules, makers=makers, tricks_won=tricks, **facts)
        assert (score["points"][makers], score["points"][1 - makers]) == (max(due, 0), max(-due, 0))
        (line,) = score["lines"]
        code = "euchred" if due < 0 else "march" if tricks == 5 else "made"
        assert (line["code"], line["points"], score["violations"]) == (code, abs(due), [])


@pytest.mark.parametrize(("rules", "codes"), [({}, []), (STUCK, ["dealer_must_call"])])
def test_a_hand_that_all_passed(rules, codes):
    score = euchre.ask("score-hand", rules=rules, makers=None, scores=[3, 4])
    assert (score["scores"], score["lines"], score["hands_played"]) == ([3, 4], [], 1)
    assert [each["code"] for each in score["violations"]] == codes


@pytest.mark.parametrize(
    ("rules", "scores", "played", "outcome"),
    [
        ({}, [8, 9], 20, None),
        ({}, [9, 9], 20, ([0], "target")),
        ({"target": 5}, [4, 0], 0, ([0], "target")),
        ({"max_hands": 3}, [0, 2], 2, ([1], "max_hands")),
        ({"max_hands": 3}, [1, 2], 2, None),
        ({"max_hands": 3, "tie": "share"}, [1, 2], 2, ([0, 1], "max_hands")),
        ({"preset": "progressive"}, [12, 2], 6, None),
        ({"preset": "progressive"}, [4, 5], 7, ([], "max_hands")),
    ],
)
def test_how_a_game_ends(rules, scores, played, outcome):
    facts = {"makers": 0, "tricks_won": 3, "scores": scores, "hands_played": played}
    found = euchre.ask("score-hand", rules=rules, **facts)["outcome"]
    assert (found and (found["winners"], found["reason"])) == outcome


def test_a_wrong_claim_is_named():
    score = euchre.ask("score-hand", makers=1, tricks_won=5, **ALONE, claimed={"points": [0, 2]})
    assert score["discrepancies"] == [{"pointer": "/claimed/points/1", "claimed": 2, "actual": 4}]


def test_a_sheet_blames_the_row_with_the_slip():
    sheet = [
        {"makers": 0, "tricks_won": 2, "claimed": {"scores": [0, 1]}},
        {"makers": None},
        {"makers": 1, "tricks_won": 4, "claimed": {"scores": [0, 2]}},
    ]
    answer = euchre.ask("score-game", sheet=sheet)
    assert (answer["agrees"], answer["scores"], answer["hands_played"]) == (False, [0, 3], 3)
    assert [answer["rows"][at]["discrepancies"][0]["carried"] for at in (0, 2)] == [False, True]


@pytest.mark.parametrize(
    ("maker", "alone", "tricks", "points"),
    [(0, False, 5, 2), (2, False, 5, 2), (0, True, 5, 4), (1, False, 0, 2), (3, True, 0, 2)],
)
def test_the_last_card_gives_the_row_and_the_score(maker, alone, tricks, points):
    answer, _ = played_out(made(maker, alone))
    facts = {"makers": maker % 2, "tricks_won": tricks, "alone": alone, "defended_alone": False}
    assert (answer["row"], answer["state"]["scores"]) == (facts, [points, 0])


@pytest.mark.parametrize(
    "rules",
    [
        {"target": 6},
        {"preset": "progressive", "max_hands": 4},
        {"preset": "canadian", "target": 6, "lowest_rank": "7", "loner_lead": "left_of_loner"},
        DEFEND,
    ],
)
def test_a_game_is_dealt_on_and_agrees_with_its_sheet_and_its_record(rules):
    chance, start, deals, sheet = random.Random(1), {"rules": rules, "dealer": 0}, [], []
    while not start.get("state", {}).get("outcome"):
        state = euchre.ask("deal", **start, seed=str(len(deals)))["state"]
        assert state["dealer"] == len(deals) % 4
        answer, moves = played_out(state, chance.choice)
        start = {"state": answer["state"]}
        deals.append({"seed": str(len(deals)), "moves": moves})
        sheet.append(answer["row"] | {"claimed": {"points": answer["score"]["points"]}})
    end = (True, start["state"]["scores"], start["state"]["outcome"])
    for checked in (
        euchre.ask("score-game", rules=rules, sheet=sheet),
        euchre.ask("verify", rules=rules, dealer=0, deals=deals),
    ):
        assert (checked["agrees"], checked["scores"], checked["outcome"]) == end
    assert euchre.defects("deal", **start) == [("/state/outcome", "game_over")]


def test_verify_finds_an_exchange_after_the_second_round():
    own = {"hands": HANDS, "upcard": "9H"}
    second = [*passes(4, dealer=0), call(1, "clubs"), discard("JH", 0)]
    deals = [own | {"moves": passes(8)}, own | {"moves": second}]
    answer = euchre.ask("verify", dealer=3, deals=deals)
    assert (answer["legal"], answer["first_wrong_deal"]) == (False, 1)
    assert answer["deals"][1]["violations"][0]["code"] == "wrong_phase"


@pytest.mark.parametrize(
    "position",
    [
        dealt,
        ordered,
        lambda: passed(8),
        lambda: made(1, True, DEFEND),
        lambda: euchre.after(made(), *FIRST_TRICK[:3]),
        lambda: euchre.after(made(3, True), FIRST_TRICK[0], *FIRST_TRICK[2:]),
    ],
)
def test_a_game_is_conceded_in_any_phase(position):
    state = euchre.after(position(), concede(2))
    assert (state["outcome"], state["scores"]) == ({"winners": [1], "reason": "conceded"}, [0, 0])
    assert euchre.ask("view", state=state, seat=3, details=True)["legal_moves"] == []
