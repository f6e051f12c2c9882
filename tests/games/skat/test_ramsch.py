"""The Ramsch that some tables play when all pass."""

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    FOULS,
    HIGH,
    JACKS_ONLY,
    PUB,
    UNSEEN,
    applied,
    dealt,
    move,
    optional_moves,
    picked,
    played_out,
    ramsch,
    skat,
)
from tests.support.notation import play


def begun(deal=DEAL, rules=PUB, **fields):
    return skat.after(dealt(deal, rules, **fields), *ALL_PASS)


def score_of(points, tricks, **more):
    return skat.ask("score-hand", rules=PUB, **ramsch(points, tricks), **more)


def test_forehand_leads_and_nobody_declares():
    assert picked(begun(), "phase", "turn", "declarer", "contract") == ("play", 0, None, None)


@pytest.mark.parametrize(("led", "allowed"), [("JC", ["JH"]), ("AH", ["9H", "8H"])])
def test_jacks_alone_are_trumps(led, allowed):
    assert [m["card"] for m in skat.legal_moves(skat.after(begun(), play(0, led)))] == allowed


@pytest.mark.parametrize("deal", [DEAL, UNSEEN], ids=["seen", "unseen"])
def test_the_skat_goes_to_the_last_trick(deal):
    score = applied(begun(deal), *JACKS_ONLY)["score"]
    assert score["seat_points"] == [-176, 0, 0]
    assert score == score_of([88, 32, 0], [8, 2, 0])


def test_the_skat_counts_against_a_loser_who_takes_the_last_trick():
    # Seat 0 keeps his spade jack for the end, and still takes 88 in tricks.
    moves = [*JACKS_ONLY[:21], *JACKS_ONLY[24:], play(1, "TD"), play(2, "QD"), play(0, "JS")]
    assert applied(begun(), *moves)["score"]["seat_points"] == [-182, 0, 0]


def test_taking_every_trick_in_play_scores_120():
    assert played_out(begun(HIGH))["score"]["seat_points"] == [120, 0, 0]


@pytest.mark.parametrize(
    ("points", "tricks", "scores", "codes"),
    [
        ([30, 55, 35], [3, 4, 3], [0, -55, 0], ["most_points"]),
        ([45, 30, 45], [4, 3, 3], [-45, 0, -45], ["most_points"] * 2),
        ([40, 40, 40], [4, 3, 3], [-40, -40, -40], ["most_points"] * 3),
        ([70, 0, 50], [6, 0, 4], [-140, 0, 0], ["most_points", "no_trick"]),
        ([70, 0, 50], [5, 1, 4], [-70, 0, 0], ["most_points"]),
        ([60, 60, 0], [5, 5, 0], [-120, -120, 0], ["most_points"] * 2 + ["no_trick"] * 2),
        ([0, 0, 120], [0, 1, 9], [0, 0, -240], ["most_points", "no_trick"]),
        ([0, 0, 120], [0, 0, 10], [0, 0, 120], ["every_trick"]),
    ],
)
def test_most_points_lose_them_doubled_if_someone_took_no_trick(points, tricks, scores, codes):
    score = score_of(points, tricks)
    assert score["seat_points"] == scores
    assert [line["code"] for line in score["lines"]] == codes
    assert [sum(x["points"] for x in score["lines"] if x["side"] == s) for s in range(3)] == scores
    assert picked(score, "won", "value", "points") == (None, None, None)


def test_bock_doubles_a_ramsch():
    assert applied(begun(bock=1), *JACKS_ONLY)["score"]["seat_points"] == [-352, 0, 0]
    assert score_of([0, 120, 0], [0, 10, 0], bock=2)["seat_points"] == [0, 480, 0]


def test_a_claim_that_no_seat_scores_is_wrong():
    score = score_of([30, 55, 35], [3, 4, 3], claimed={"seat_points": None})
    wrong = {"pointer": "/claimed/seat_points", "claimed": None, "actual": [0, -55, 0]}
    assert score["discrepancies"] == [wrong]


@pytest.mark.parametrize("call", ["concede", "kontra", "re"])
def test_a_ramsch_has_no_concession_or_kontra(call):
    assert skat.verdict(begun(), move(call, 1)) == "not_in_ramsch"
    assert optional_moves(begun()) == []


@pytest.mark.parametrize(
    ("moves", "code"),
    [([play(1, "AS")], "not_your_turn"), ([play(0, "AC"), play(1, "AS")], "must_follow_suit")],
)
def test_a_ramsch_has_no_fouls(moves, code):
    reply = applied(begun(rules={**PUB, **FOULS}), *moves)
    assert (reply["violation"]["code"], reply["applied"]) == (code, False)


def test_a_ramsch_conflicts_with_rules_that_pass_the_deal_in():
    problem = skat.problem("score-hand", **ramsch([40, 40, 40], [4, 3, 3]))
    assert problem == ("conflicting_rules", ["/ramsch"])


@pytest.mark.parametrize("extra", [{"contract": {"game": "grand"}}, {"kontra": True}, {"bid": 18}])
def test_a_ramsch_has_none_of_a_declarers_facts(extra):
    problem = skat.problem("score-hand", rules=PUB, **ramsch([40, 40, 40], [4, 3, 3]), **extra)
    assert problem == ("conflicting_fields", [f"/{name}" for name in extra])


@pytest.mark.parametrize(
    ("points", "tricks", "pointer", "code"),
    [
        ([60, 60], [4, 3, 3], "card_points", "wrong_length"),
        ([40, 40, 40], [5, 5], "tricks_won", "wrong_length"),
        ([40, 40, 40], [4, 4, 3], "tricks_won", "wrong_trick_count"),
        ([40, 40, 39], [4, 3, 3], "card_points", "impossible_points"),
        ([60, 50, 10], [5, 5, 0], "card_points/2", "impossible_points"),
        ([55, 60, 5], [1, 5, 4], "card_points/0", "impossible_points"),
        # One trick holds more than 33 only with the skat, and there is one skat.
        ([34, 34, 52], [1, 1, 8], "card_points/1", "impossible_points"),
    ],
)
def test_a_ramsch_shares_out_ten_tricks_and_120_points(points, tricks, pointer, code):
    found = skat.defects("score-hand", rules=PUB, **ramsch(points, tricks))
    assert found == [(f"/ramsch/{pointer}", code)]


def test_a_ramsch_that_is_played_out_has_no_violations():
    assert score_of([88, 32, 0], [8, 2, 0])["violations"] == []


def test_nobody_sees_the_skat_and_a_jack_may_lie_in_it():
    state = begun((DEAL[0].replace("JC", "QC"), *DEAL[1:3], "JC 8S"))
    seen = [skat.ask("view", state=state, seat=seat)["state"]["skat"] for seat in range(3)]
    assert seen == [["??", "??"]] * 3
