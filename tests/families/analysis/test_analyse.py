"""Values worked out by hand, and the limits on the work."""

import json
import runpy
from pathlib import Path

import pytest

from tests.support.client import Referee
from tests.support.notation import play

spades, skat, hearts = Referee("spades"), Referee("skat"), Referee("hearts")


def values(referee, **asked):
    moves = referee.ask("analyse", **asked)["moves"]
    return [(each["move"].get("card", each["move"]), each["value"]) for each in moves]


def two_tricks_left(**tallies):
    """Side 0 has its six and side 1 its five. Seat 0 can ruff the open trick, or throw a heart."""
    dealt = spades.ask("deal", seed="a", dealer=3, **tallies)["state"]
    return dealt | {
        "phase": "play",
        "turn": 0,
        "hands": [["2S", "2H"], ["AS"], ["3C"], ["4C"]],
        "trick": ["AD", "3D", "4D"],
        "past_tricks": None,
        "bids": [3, 3, 3, 2],
        "tricks_won": [3, 3, 3, 2],
        "spades_broken": True,
        "looked": [True] * 4,
    }


def test_a_value_is_the_margin_with_each_bag_as_a_tenth_of_the_penalty():
    # The heart: 60 against 50 + 2 - 20. The ruff: 60 + 1 - 10 against 50 + 1 - 10.
    asked = {"state": two_tricks_left(), "seat": 0, "open": True}
    assert values(spades, **asked) == [("2H", 28), ("2S", 10)]
    answer = spades.ask("analyse", **asked)
    assert (answer["samples"], answer["exact"]) == (1, True)


def test_the_end_of_the_game_counts_for_a_thousand():
    # The heart ends it at 60 against 52. The ruff is the tenth bag: 61 - 100 + 90 against 41.
    state = two_tricks_left(scores=[449, 0], bags=[9, 0])
    assert values(spades, state=state, seat=0, open=True) == [("2H", 1008), ("2S", 10)]


def test_in_hearts_too_higher_is_better():
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    state = hearts.ask("deal", hands=hands, dealer=3, rules={"passing": "none"})["state"]
    # Seat 0 takes every trick: 26 to each of the others, and nothing for him.
    assert values(hearts, state=state, seat=0, effort=1, open=True) == [("2C", 26)]
    later = hearts.after(state, play(0, "2C"))
    assert values(hearts, state=later, seat=1, effort=1, open=True)[0][1] == round(-26 / 3, 2)


def test_an_open_analysis_needs_every_card():
    view = skat.ask("view", state=skat.ask("deal", seed="a", dealer=1)["state"], seat=0)["state"]
    assert skat.missing("analyse", state=view, seat=0, open=True) == [
        "/state/hands/1",
        "/state/hands/2",
    ]


def test_a_seat_with_nothing_to_do_has_no_moves():
    state = skat.ask("deal", seed="a", dealer=1)["state"]
    assert skat.ask("analyse", state=state, seat=1) == {"moves": [], "samples": 0, "exact": False}
    assert skat.ask("suggest", state=state, seat=1, effort=2) == {"move": None}


def declared(hands, put_away, contract, **rules):
    """By middlehand, from the hand. Seat 0 leads."""
    state = skat.ask("deal", hands=[h.split() for h in hands], skat=put_away, dealer=2, rules=rules)
    moves = [
        {"type": "bid", "seat": 1, "bid": 18},
        {"type": "pass", "seat": 0},
        {"type": "pass", "seat": 2},
        {"type": "declare", "seat": 1, "contract": contract},
    ]
    return skat.after(state["state"], *moves)


STRONG = "JC JS JH JD AC TC AS TS AD TD"
WEAK = "7C 8C 9C 7S 8S 9S 7D 8D 9D 8H"
REST = "QC KC QS KS QD KD 9H TH QH KH"


def test_a_defender_who_holds_the_game_says_kontra():
    state = declared([STRONG, WEAK, REST], ["7H", "AH"], {"game": "grand"}, kontra=True)
    assert skat.ask("suggest", state=state, seat=0, effort=2)["move"]["type"] == "kontra"


@pytest.mark.parametrize("effort", [0, 2])
def test_the_lead_that_an_open_null_must_take_is_found(effort):
    hands = ["7D 9D TD JD QD KD AD 7C QH JS", "7H 8H 9H TH JH 8D 7S 8S 9S TS"]
    hands += ["8C 9C TC JC QC KC AC QS KS AS"]
    state = declared(hands, ["KH", "AH"], {"game": "null", "ouvert": True})
    assert skat.ask("suggest", state=state, seat=0, effort=effort)["move"] == play(0, "7D")


@pytest.mark.parametrize("effort", [0, 2])
def test_a_sure_grand_is_played_open(effort):
    hands = [each.split() for each in (STRONG, WEAK, REST)]
    dealt = skat.ask("deal", hands=hands, skat=["7H", "AH"], dealer=2)["state"]
    passes = ({"type": "pass", "seat": seat} for seat in (1, 2))
    state = skat.after(dealt, *passes, {"type": "bid", "seat": 0, "bid": 18})
    contract = skat.ask("suggest", state=state, seat=0, effort=effort)["move"]["contract"]
    assert (contract["game"], contract["ouvert"]) == ("grand", True)


def test_the_rules_of_thumb_take_no_bag_for_a_set_that_is_far_off():
    state = two_tricks_left() | {"bids": [3, 3, 3, 3], "tricks_won": [3, 3, 3, 0]}
    state["hands"] = [["2S", "2H", "3H", "4H"], *[["??"] * 3] * 3]
    assert (
        spades.ask("suggest", state=state | {"bids": [3, 3, 3, 1]}, seat=0)["move"]["card"] != "2S"
    )
    assert spades.ask("suggest", state=state, seat=0)["move"]["card"] == "2S"


@pytest.mark.parametrize(("scores", "bid"), [([0, 0], "nil"), ([470, 200], 1)])
def test_no_nil_is_risked_when_a_contract_wins_the_game(scores, bid):
    low = ["2C", "3C", "4C", "5C", "2D", "3D", "4D", "5D", "2H", "3H", "4H", "5H", "2S"]
    dealt = spades.ask("deal", hands=[None, None, low, None], dealer=3, scores=scores)["state"]
    state = spades.after(dealt, *({"type": "bid", "seat": seat, "bid": 4} for seat in (0, 1)))
    assert spades.ask("suggest", state=state, seat=2)["move"]["bid"] == bid


def test_a_batch_past_its_budget_is_refused_at_the_item_to_split_at():
    item = {"state": {}, "seat": 0}
    reply = skat.post("batch", suggest=[item | {"effort": 3}] * 2, analyse=[item] * 2)
    (defect,) = reply.json["errors"]
    assert (reply.status, defect["pointer"], defect["code"]) == (
        422,
        "/analyse/0",
        "too_much_effort",
    )
    assert "72, 14 or 2 items" in defect["message"]
    assert len(skat.ask("batch", analyse=[item] * 14, suggest=[item] * 500)["analyse"]) == 14


def test_a_replay_gives_each_steps_state_if_asked():
    state = skat.ask("deal", seed="a", dealer=1)["state"]
    moves = [{"type": "bid", "seat": 0, "bid": 18}, {"type": "pass", "seat": 2}]
    steps = skat.ask("replay", state=state, moves=moves, states=True)["steps"]
    assert [each["state"] for each in steps] == [skat.after(state, *moves[:n]) for n in (1, 2)]
    assert '"state"' not in json.dumps(
        skat.ask("replay", state=state, moves=moves, steps=True)["steps"]
    )


def test_the_example_review_names_a_mistake_or_none_for_each_seat(capsys):
    runpy.run_path(Path(__file__).parents[3] / "examples" / "review.py")
    lines = capsys.readouterr().out.splitlines()
    assert [line[:7] for line in lines[1:]] == ["Seat 0:", "Seat 1:", "Seat 2:"]
    assert any(" cost " in line for line in lines)
