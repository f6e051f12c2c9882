"""Random hands under random options, played in step with OpenSpiel's Oh Hell.

OpenSpiel always turns a card for trumps, always has the hook, and pays 10 for an exact bid. It has
no `miss` of `zero`.
"""

import random

import pytest

from tests.games.openspiel import InStep
from tests.support.notation import RANKS

# In the order of OpenSpiel's actions. The bids follow them.
CARDS = [rank + suit for rank in RANKS for suit in "CDSH"]
HANDS_PER_SEED = 100


class Hand(InStep):
    def __init__(self, chance):
        players, each, penalty = chance.randint(3, 7), chance.randint(0, 3), chance.random() < 0.5
        theirs = {"players": players, "points_per_trick": each, "off_bid_penalty": penalty}
        super().__init__(chance, "oh-hell", "oh_hell", theirs)
        most = (len(CARDS) - 1) // players
        size, dealer = chance.randint(1, most), chance.randrange(players)
        *deck, upcard = chance.sample(CARDS, size * players + 1)
        self.tell_them([size, dealer, *map(CARDS.index, [*deck, upcard])])
        rules = {"players": players, "max_cards": most, "schedule": "up", "trick_points": each}
        rules["miss"] = "minus_difference" if penalty else "tricks"
        own = {"hands": [deck[seat::players] for seat in range(players)], "upcard": upcard}
        self.ours = self.referee.deal(
            rules=rules, dealer=dealer, hands_played=size - 1, **own
        ).state

    def actions_of(self, move):
        return (len(CARDS) + move.bid if move.type == "bid" else CARDS.index(move.card),)

    def choose(self, moves):
        # Random bids are mostly so high that the hook bars nothing.
        is_modest = moves[0].type == "bid" and self.chance.random() < 0.8
        return super().choose(moves[:3] if is_modest else moves)


@pytest.mark.parametrize("seed", range(6))
def test_turns_moves_and_scores_agree_with_openspiel(seed):
    chance, codes, hooks = random.Random(seed), set(), 0
    for _ in range(HANDS_PER_SEED):
        hand = Hand(chance)
        score = hand.play_out()
        assert list(score.points) == hand.theirs.returns(), str(hand.theirs)
        codes |= {line.code for line in score.lines}
        state = hand.ours
        hooks += sum(state.bids) - state.bids[state.dealer] <= sum(state.tricks_won)
    assert codes == {"tricks", "exact", "missed"}
    assert hooks >= 20
