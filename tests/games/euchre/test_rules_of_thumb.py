"""What a stand-in does."""

import random

import pytest

import cardref
from tests.games.euchre.positions import (
    DEFEND,
    STUCK,
    call,
    cards,
    dealt,
    defend_alone,
    discard,
    euchre,
    holding,
    pass_,
    passes,
)
from tests.support.notation import play


def suggested(seat, hand, moves, rules=None):
    state = dealt(rules, hands=[cards(hand) if each == seat else None for each in range(4)])
    return euchre.ask("suggest", state=euchre.after(state, *moves), seat=seat)["move"]


@pytest.mark.parametrize(
    ("hand", "moves", "rules", "move"),
    [
        ("9TC 9TD 9S", [], {}, pass_(0)),
        ("JAH JD 9C 9S", [], {}, call(0)),
        ("JAKH JD AS", [], {}, call(0, alone=True)),
        ("JAC JS 9D TH", passes(4), {}, call(0, "clubs")),
        ("9TQC 9D 9S", passes(7), {}, pass_(3)),
        ("9TQC 9D 9S", passes(7), STUCK, call(3, "clubs")),
        ("JTQH 9C 9S", passes(1), {}, call(1)),
        ("JTQH 9C 9S", passes(1), {"preset": "canadian"}, pass_(1)),
        # Alone, the dealer's partner would have no help from the upcard.
        ("JAH JD 9C 9S", passes(1), {}, call(1)),
        ("JTH AKS QC", [call(0)], {}, discard("QC")),
        ("9TC 9TD 9S", [call(0, alone=True), discard("??")], DEFEND, pass_(1)),
        ("JAKH JD AS", [call(0, alone=True), discard("??")], DEFEND, defend_alone(1)),
    ],
)
def test_before_the_play(hand, moves, rules, move):
    assert suggested(move["seat"], hand, moves, rules) == move


@pytest.mark.parametrize(
    ("hand", "trick", "maker", "card"),
    [
        ("JH AC 9S", "", 0, "JH"),
        ("JH AC 9S", "", 1, "AC"),
        ("9H TS", "9C AC TC", 0, "TS"),
        ("9H JD TS", "9C TC AC", 0, "9H"),
    ],
)
def test_in_the_play(hand, trick, maker, card):
    state = holding(hand, trick, dealer=3, maker=maker, alone=[])
    assert euchre.ask("suggest", state=state, seat=0)["move"] == play(0, card)


def test_no_advice_on_a_hand_that_is_hidden():
    state = dealt(hands=[None] * 4)
    assert euchre.missing("suggest", state=state, seat=0) == ["/state/hands/0"]


def test_stand_ins_beat_random_play():
    referee, chance, points = cardref.referee("euchre"), random.Random(0), [0, 0]
    for seed in range(40):
        answer = referee.deal(seed=str(seed))
        while moves := answer.legal_moves:
            move, seat = chance.choice(moves), moves[0].seat
            move = move if seat % 2 else referee.suggest(state=answer.state, seat=seat).move
            answer = referee.apply(state=answer.state, move=move)
        points = [sum(each) for each in zip(points, answer.score.points, strict=True)]
    assert points[0] > 3 * points[1]
