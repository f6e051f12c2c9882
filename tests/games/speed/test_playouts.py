"""Seeded random games under every combination of the options that bear on play.

The referee is called directly, for speed. What it lists and how it ends a game are compared with
the rules as they are restated here.
"""

import random
from collections import Counter
from itertools import product

import pytest

from cardref.engine.referee import Referee
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.recycling import Recycle
from cardref.games.speed.game import Speed
from cardref.games.speed.moves import Draw, Flip, Play
from cardref.games.speed.rules import FlipFrom, Refill, StalePlays
from tests.support.notation import DECK, RANKS

GAME = Speed()
REFEREE = Referee(GAME)
# Far beyond any game here: one that gets this far goes round in circles.
LONGEST_GAME = 2000


def fits(rules, card, top):
    if "X" in (card[0], top[0]):
        return True
    ladder = RANKS + "2" * rules.wrap
    if card[0] == top[0]:
        return rules.doubles
    return card[0] + top[0] in ladder or top[0] + card[0] in ladder


def can_draw(state):
    return [seat for seat in (0, 1) if len(state.hands[seat]) < 5 and state.stocks[seat]]


def to_turn(state):
    stocks = state.stocks if state.rules.flip_from == "stock" else ()
    return [card for cards in state.side_piles + stocks for card in cards]


def due_moves(state):
    tops = [(pile, cards[-1]) for pile, cards in enumerate(state.piles) if cards]
    plays = [
        Play(seat, card, pile, top)
        for seat, (pile, top) in product((0, 1), tops)
        for card in state.hands[seat]
        if fits(state.rules, card, top)
    ]
    draws = [Draw(seat) for seat in can_draw(state)]
    if plays or (draws and state.rules.refill != "optional"):
        return plays + draws
    return [*draws, Flip() if to_turn(state) else Recycle()]


def due_outcome(state):
    out = [seat for seat in (0, 1) if not state.hands[seat] + state.stocks[seat]]
    if out:
        return Outcome(tuple(out) if len(out) == 1 else (), "out_of_cards")
    pairs = product(sum(state.hands, ()), [*to_turn(state), *sum(state.piles, ())])
    if can_draw(state) or any(fits(state.rules, card, top) for card, top in pairs):
        return None
    return Outcome((), "dead_position")


def checked_game(rules, seed):
    """Play to the end, and return what happened."""
    dice, seen = random.Random(seed), set()
    deck = sorted(DECK + ["X1", "X2"] * rules.get("jokers", False))
    state = REFEREE.deal(rules=rules, seed=seed).state
    for _ in range(LONGEST_GAME):
        places = state.hands + state.stocks + state.piles + state.side_piles
        assert sorted(sum(places, ())) == deck
        assert state.outcome == due_outcome(state)
        moves = REFEREE.legal_moves(state).legal_moves
        if state.outcome:
            assert moves == ()
            assert GAME.admit({**vars(state), "rules": rules}) == state
            return seen | {state.outcome.reason}
        assert moves
        assert Counter(moves) == Counter(due_moves(state))
        move = dice.choice(moves)
        seen.add(move.type)
        state = GAME.carry_out(state, move, None).state
    pytest.fail(f"the game does not end: {rules}, {seed}")


@pytest.mark.parametrize("refill", Refill)
@pytest.mark.parametrize("flip_from", FlipFrom)
def test_games_follow_the_rules_keep_their_cards_and_end(flip_from, refill):
    seen = set()
    for size, doubles, wrap, jokers in product([0, 5, 20], *[[False, True]] * 3):
        rules = {"side_pile_size": size, "doubles": doubles, "wrap": wrap, "jokers": jokers}
        rules |= {"flip_from": flip_from, "refill": refill}
        seed = " ".join(map(str, rules.values()))
        rules["stale_plays"] = random.Random(seed).choice(list(StalePlays))
        seen |= checked_game(rules, seed)
    assert seen >= {"play", "flip", "recycle", "out_of_cards"}


def test_games_without_side_piles_can_come_to_a_dead_position():
    rules = {"side_pile_size": 0, "wrap": False}
    assert any("dead_position" in checked_game(rules, str(seed)) for seed in range(20))
