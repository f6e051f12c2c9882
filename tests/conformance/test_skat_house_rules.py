"""Random hands seldom come to a Schieberamsch or to a concession that waits, so these seek them."""

import random
from itertools import count

import pytest

import cardref
from cardref.testing.checks import CHECKS
from cardref.testing.options import playable_rules
from cardref.testing.playouts import play_hands
from tests.conformance.tables import table_of
from tests.support.client import Referee
from tests.support.depth import DEPTH

PUSHING = {"all_pass": "ramsch", "schieberamsch": True}
# Each with the options that it needs, and the chance of a concession at each turn.
SOUGHT = {
    "push": (PUSHING, 0),
    "accept": ({"may_play_on": True}, 0.1),
    "play_on": ({"may_play_on": True}, 0.1),
}


def hand_with(kind, seed):
    referee, (needed, concede) = Referee("skat"), SOUGHT[kind]
    rules = playable_rules(table_of(referee.game), random.Random(f"{kind} {seed}")) | needed
    hands = (play_hands(referee, rules, f"{seed} {n}", 1, concede=concede)[0] for n in count())
    return next(turns for turns in hands if any(turn.move["type"] == kind for turn in turns))


@pytest.mark.parametrize("seed", range(2 * DEPTH))
@pytest.mark.parametrize("kind", SOUGHT)
def test_among_random_options(kind, seed):
    table, turns = table_of("skat"), hand_with(kind, seed)
    for check in CHECKS:
        check(table, turns)


@pytest.mark.parametrize("kind", ["push", "play_on"])
def test_suggest_finishes_the_hand_from_any_position(kind):
    referee = cardref.referee("skat")
    for turn in hand_with(kind, "suggest"):
        if turn.state["phase"] == "play" and turn.state["past_tricks"]:
            continue
        state = referee.replay(state=turn.state, moves=[]).state
        while state.phase != "over":
            view = referee.view(state=state, seat=state.turn)
            suggested = referee.suggest(state=view.state, seat=state.turn)
            assert suggested == referee.suggest(state=state, seat=state.turn)
            assert suggested.move in view.legal_moves
            state = referee.apply(state=state, move=suggested.move).state
