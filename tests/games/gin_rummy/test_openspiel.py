"""Random hands, played in step with OpenSpiel's Gin Rummy up to a knock or the last draw.

OpenSpiel knocks before the discard, and lets the card just taken be discarded. Its players meld and
lay off by hand, so scores are left to the brute force.
"""

import random
from collections import Counter

import pytest

from tests.games.openspiel import InStep, pyspiel

# In the order of OpenSpiel's actions.
CARDS = [rank + suit for suit in "SCDH" for rank in "A23456789TJQK"]
TAKE, DRAW, PASS, KNOCK = 52, 53, 54, 55
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
HANDS_PER_SEED = 100


class Hand(InStep):
    def __init__(self, chance):
        oklahoma, limit = chance.random() < 0.3, chance.choice([0, 5, 10, 10])
        options = {"oklahoma": oklahoma, "knock_card": limit}
        super().__init__(chance, "gin-rummy", "gin_rummy", options)
        deck = chance.sample(CARDS, len(CARDS))
        # Random play next to never gets near a knock, so most hands are dealt from the low cards.
        if chance.random() < 0.8:
            deck.sort(key=lambda card: CARDS.index(card) % 13 + 4 * chance.random())
            deck[:28] = chance.sample(deck[:28], 28)
        self.tell_them(map(CARDS.index, deck[:21]))
        lying = {"hands": [deck[:10], deck[10:20]], "discards": [deck[20]], "stock": deck[:20:-1]}
        rules = {"oklahoma": oklahoma, "knock_limit": limit}
        self.ours = self.referee.deal(rules=rules, dealer=1, **lying).state

    def actions_of(self, move):
        if move.type == "discard":
            return (KNOCK,) * move.knock + (CARDS.index(move.card),)
        return (PASS if move.type == "pass" else TAKE if move.pile == "discards" else DRAW,)

    def their_moves(self):
        moves = [(action,) for action in self.theirs.legal_actions() if action != KNOCK]
        if KNOCK in self.theirs.legal_actions():
            moves += [(KNOCK, card) for card in self.theirs.child(KNOCK).legal_actions()]
        barred = self.ours.just_taken and CARDS.index(self.ours.just_taken)
        return [move for move in moves if move[-1] != barred]

    def choose(self, moves):
        knocks = [move for move in moves if getattr(move, "knock", False)]
        # Mostly from the stock, since each program has its own end to taking by turns.
        draws = [move for move in moves if self.actions_of(move) == (DRAW,)]
        return super().choose(knocks or moves + 3 * tuple(draws))

    def tell_them(self, actions):
        super().tell_them(actions)
        if actions == (DRAW,):
            super().tell_them([CARDS.index(self.ours.stock[-1])])

    def is_over(self):
        return self.ours.phase == "over"


@pytest.mark.parametrize("seed", range(6))
def test_turns_moves_and_deadwood_agree_with_openspiel(seed):
    chance, ends = random.Random(seed), Counter()
    for _ in range(HANDS_PER_SEED):
        hand = Hand(chance)
        score, state = hand.play_out(), hand.ours
        for seat, cards in enumerate(state.hands):
            theirs = UTILS.min_deadwood([CARDS.index(card) for card in cards])
            assert (
                hand.referee.view(state=state, seat=seat, details=True).details.deadwood == theirs
            )
            assert seat != state.knocker or score.deadwood[seat] == theirs
        phase = hand.theirs.current_phase()
        assert phase == (
            pyspiel.gin_rummy.WALL if state.knocker is None else pyspiel.gin_rummy.KNOCK
        )
        ends[phase] += 1
    assert min(ends[pyspiel.gin_rummy.WALL], ends[pyspiel.gin_rummy.KNOCK]) >= 20
