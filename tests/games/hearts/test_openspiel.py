"""Random hands under random options, played in step with OpenSpiel's Hearts.

OpenSpiel has four players, and a moon always gives 26 to the others. Its seats pass one after the
other, and it returns 26 less a seat's points.
"""

import random
from collections import Counter

import pytest

from tests.games.openspiel import InStep
from tests.support.notation import RANKS

# In the order of OpenSpiel's actions.
CARDS = [rank + suit for rank in RANKS for suit in "CDHS"]
# Its action for each direction, by the hands played: left, right, across and none.
DIRECTIONS = (1, 3, 2, 0)
# Each of its switches, with our option and that option's values for off and on.
SWITCHES = {
    "pass_cards": ("passing", "none", "rotating"),
    "no_pts_on_first_trick": ("first_trick", "free", "no_points"),
    "must_break_hearts": ("heart_lead", "anytime", "broken"),
    "qs_breaks_hearts": ("queen_breaks_hearts", False, True),
    "can_lead_hearts_instead_of_qs": ("queen_must_be_led", True, False),
    "jd_bonus": ("jack_of_diamonds", 0, 10),
    "avoid_all_tricks_bonus": ("no_trick_bonus", 0, 5),
}
HANDS_PER_SEED = 100


def stacked(deck, seat, chance):
    """The deck, with thirteen of its sixteen highest cards where they are dealt to the seat."""
    high = chance.sample(CARDS[-16:], 13)
    rest = [card for card in deck if card not in high]
    return [(high if at % 4 == seat else rest).pop() for at in range(len(deck))]


class Hand(InStep):
    def __init__(self, chance):
        on = {name: chance.random() < 0.5 for name in SWITCHES}
        super().__init__(chance, "hearts", "hearts", on)
        rules = {option: values[on[name]] for name, (option, *values) in SWITCHES.items()}
        deck, number = chance.sample(CARDS, len(CARDS)), chance.randrange(8)
        # Random play next to never shoots the moon, so some hands give one seat the high cards.
        self.shooter = chance.randrange(4) if chance.random() < 0.3 else None
        if self.shooter is not None:
            deck = stacked(deck, self.shooter, chance)
        self.tell_them([DIRECTIONS[number % 4] if on["pass_cards"] else 0])
        self.tell_them(map(CARDS.index, deck))
        hands = [deck[seat::4] for seat in range(4)]
        self.ours = self.referee.deal(rules=rules, dealer=3, hands=hands, hands_played=number).state

    def actions_of(self, move):
        return tuple(map(CARDS.index, [move.card] if move.type == "play" else move.cards))

    def our_moves(self):
        if self.ours.phase != "pass":
            return super().our_moves()
        seat = self.theirs.current_player()
        return self.referee.legal_moves(state=self.ours, seat=seat).legal_moves

    def choose(self, moves):
        if moves[0].seat != self.shooter:
            return super().choose(moves)
        return (max if moves[0].type == "play" else min)(moves, key=self.actions_of)


@pytest.mark.parametrize("seed", range(6))
def test_turns_moves_and_scores_agree_with_openspiel(seed):
    chance, reached = random.Random(seed), Counter()
    for _ in range(HANDS_PER_SEED):
        hand = Hand(chance)
        score = hand.play_out()
        assert list(score.points) == [26 - each for each in hand.theirs.returns()], str(hand.theirs)
        reached.update({line.code for line in score.lines})
    assert reached.keys() == {"hearts", "queen", "jack", "no_trick", "moon"}
    assert reached["moon"] >= 5
