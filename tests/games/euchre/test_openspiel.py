"""Random hands under random options, played in step with OpenSpiel's Euchre.

OpenSpiel asks for the suit, then the discard, and only then who goes alone. So its dealer exchanges
even if he will sit out. He may not discard the upcard. Its defenders answer from the maker's left,
and may go alone against any maker. It returns a side's points less the other's.
"""

import random
from collections import Counter

import pytest

from tests.games.openspiel import InStep

# In the order of OpenSpiel's actions.
CARDS = [rank + suit for rank in "9TJQKA" for suit in "CDHS"]
PASS, ALONE, WITH_PARTNER = 24, 29, 30
SUITS = {"clubs": 25, "diamonds": 26, "hearts": 27, "spades": 28}
HANDS_PER_SEED = 100


class Hand(InStep):
    def __init__(self, chance):
        stuck, self.may_defend = chance.random() < 0.5, chance.random() < 0.5
        theirs = {"stick_the_dealer": stuck, "allow_lone_defender": self.may_defend}
        super().__init__(chance, "euchre", "euchre", theirs)
        deck, dealer = chance.sample(CARDS, 21), chance.randrange(4)
        self.tell_them([dealer, *map(CARDS.index, deck)])
        hands = [deck[(seat - dealer) % 4 : 20 : 4] for seat in range(4)]
        rules = {"stick_the_dealer": stuck, "defend_alone": self.may_defend}
        self.ours = self.referee.deal(
            rules=rules, dealer=dealer, hands=hands, upcard=deck[20]
        ).state

    def actions_of(self, move):
        if move.type == "call":
            return (SUITS[move.suit],)
        return (PASS if move.type == "pass" else CARDS.index(move.card),)

    def make(self, move):
        ruling = self.referee.apply(state=self.ours, move=move)
        self.ours, self.score = ruling.state, getattr(ruling, "score", None)

    def agree_on_one_of(self, moves):
        assert set(map(self.actions_of, moves)) == set(self.their_moves()), str(self.theirs)
        # Passes are favoured, or the second round would be rare.
        move = moves[0] if self.chance.random() < 0.65 else self.chance.choice(moves)
        self.tell_them(self.actions_of(move))
        self.make(move)

    def make_trumps(self):
        while self.ours.phase == "call":
            self.agree_on_one_of(self.our_moves())
        if self.ours.maker is None:
            return
        if self.ours.phase == "discard":
            self.agree_on_one_of([m for m in self.our_moves() if m.card != self.ours.upcard])
        elif ALONE not in self.theirs.legal_actions():
            assert self.ours.alone == ((self.ours.dealer + 2) % 4,)
            self.tell_them(self.theirs.legal_actions()[:1])
        while self.ours.phase == "defend":
            self.make(self.chance.choice(self.referee.legal_moves(state=self.ours).legal_moves))
        while ALONE in self.theirs.legal_actions():
            self.tell_them(
                [ALONE if self.theirs.current_player() in self.ours.alone else WITH_PARTNER]
            )


@pytest.mark.parametrize("seed", range(6))
def test_turns_moves_and_scores_agree_with_openspiel(seed):
    chance, loners, codes = random.Random(seed), Counter(), set()
    for _ in range(HANDS_PER_SEED):
        hand = Hand(chance)
        hand.make_trumps()
        score = hand.play_out()
        lead = score.points[0] - score.points[1]
        assert hand.theirs.returns() == [lead, -lead] * 2, str(hand.theirs)
        loners[len(hand.ours.alone)] += 1
        codes.add(score.lines[0].code if score.lines else "passed")
    assert loners.keys() == {0, 1, 2}
    assert codes == {"made", "march", "euchred", "passed"}
