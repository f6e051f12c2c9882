"""Results and whole hands published by other projects."""

import json

import pytest

from tests.support.client import Referee
from tests.support.outside import outside_file

spades = Referee("spades")


def records(name, count):
    found = [json.loads(line) for line in outside_file(name).read_text("utf-8").splitlines()]
    assert len(found) == count
    return found


def moves_of(hand):
    first = (hand["dealer"] + 1) % 4
    for seat in ((first + place) % 4 for place in range(4)):
        yield {"type": "bid", "seat": seat, "bid": hand["bids"][seat]}
    for leader, cards in zip([first, *hand["trick_winners"][:-1]], hand["tricks"], strict=True):
        for place, card in enumerate(cards):
            yield {"type": "play", "seat": (leader + place) % 4, "card": card}


def points_of(bid, taken):
    """These hands have no nil, big bid or bag penalty."""
    return 10 * bid + taken - bid if taken >= bid else -10 * bid


def test_scores_agree_with_those_that_others_assert():
    wrong = []
    for record in records("spades-scores.jsonl", 84):
        answer = spades.ask("score-hand", **record["request"])
        actual = {name: answer[name][0] for name in record["side_0"]}
        if actual != record["side_0"]:
            wrong.append((record, actual))
    assert wrong == []


@pytest.mark.parametrize("index", range(5))
@pytest.mark.parametrize("hidden", [False, True], ids=["with the deal", "from hidden hands"])
def test_a_recorded_hand_is_legal_and_scores_by_its_tricks(index, hidden):
    hand = records("spades-hands.jsonl", 5)[index]
    hands = [None] * 4 if hidden else hand["hands"]
    state = spades.ask("deal", rules=hand["rules"], dealer=hand["dealer"], hands=hands)["state"]
    state = spades.after(state, *moves_of(hand))
    won = [hand["trick_winners"].count(seat) for seat in range(4)]
    points = [points_of(sum(hand["bids"][side::2]), sum(won[side::2])) for side in range(2)]
    assert (state["phase"], state["tricks_won"], state["scores"]) == ("over", won, points)
