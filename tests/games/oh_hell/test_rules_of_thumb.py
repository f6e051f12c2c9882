"""What a stand-in does."""

import random

import pytest

import cardref
from tests.games.oh_hell.positions import bid, cards, dealt, having_bid, holding, oh_hell
from tests.support.notation import play


@pytest.mark.parametrize(
    ("hand", "others", "tricks"),
    [
        ("23C 2D", (1, 1, 0), 0),
        ("QKAH", (1, 1, 0), 3),
        ("AH 2C 2D", (0, 0, 0), 1),
        # The hook bars one trick, and the ace of trumps is sure to take it.
        ("AH 2C 2D", (1, 1, 0), 2),
        ("23C 2D", (1, 1, 1), 1),
    ],
)
def test_the_dealers_bid(hand, others, tricks):
    state = having_bid(*others, state=dealt(hands=[None, None, None, cards(hand)]))
    assert oh_hell.ask("suggest", state=state, seat=3)["move"] == bid(3, tricks)


@pytest.mark.parametrize(
    ("miss", "own_bid", "card"),
    [("tricks", 2, "KC"), ("tricks", 1, "2C"), ("tricks", 0, "KC"), ("minus_difference", 0, "2C")],
)
def test_with_one_trick_taken(miss, own_bid, card):
    state = holding("2KC", "345C", rules={"miss": miss}, bids=[own_bid, 3, 1, 1])
    state["tricks_won"] = [1, 1, 0, 0]
    assert oh_hell.ask("suggest", state=state, seat=0)["move"] == play(0, card)


def test_no_advice_on_a_hand_that_is_hidden():
    state = dealt(hands=[None] * 4)
    assert oh_hell.missing("suggest", state=state, seat=0) == ["/state/hands/0"]


def test_a_stand_in_beats_random_play():
    referee, chance, points = cardref.referee("oh-hell"), random.Random(0), [0] * 4
    for seed in range(40):
        answer = referee.deal(seed=str(seed), hands_played=seed % 10)
        while moves := answer.legal_moves:
            move, seat = chance.choice(moves), moves[0].seat
            move = move if seat else referee.suggest(state=answer.state, seat=0).move
            answer = referee.apply(state=answer.state, move=move)
        points = [sum(each) for each in zip(points, answer.score.points, strict=True)]
    assert points[0] > 1.5 * sum(points[1:]) / 3
