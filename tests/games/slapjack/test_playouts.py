"""What holds all through seeded random games, under every combination of the options."""

import random
from itertools import product

import pytest

from cardref.engine.referee import Referee
from cardref.games.slapjack.game import Slapjack
from cardref.games.slapjack.moves import Slap
from cardref.games.slapjack.rules import FalseSlap, Flipping, ReEntry, Target
from tests.support.notation import DECK

GAME = Slapjack()
REFEREE = Referee(GAME)
JACKS = (Target.JACK,)
PATTERNS = [(Target.DOUBLE,), (Target.JACK, Target.SANDWICH), tuple(Target)]
STYLES = [(Flipping.TOGETHER, JACKS), *product([Flipping.IN_TURN], [JACKS, *PATTERNS])]
RULES = [
    {"flip": flip, "slap_on": slap_on, "false_slap": false_slap, "re_entry": re_entry}
    for (flip, slap_on), false_slap, re_entry in product(STYLES, FalseSlap, ReEntry)
]


def named(rules):
    return " ".join([rules["flip"], *rules["slap_on"], rules["false_slap"], rules["re_entry"]])


def play(rules, players, longest, *, alert, wild=0.0):
    """Each position, its legal moves, the move made and its ruling.

    `alert` is the chance that a winning slap is made, and `wild` that of a slap at random.
    """
    dice = random.Random(f"{named(rules)} {players} {alert}")
    state = REFEREE.deal(rules={**rules, "players": players}, seed=named(rules)).state
    moves = REFEREE.legal_moves(state)
    for _ in range(longest):
        if state.outcome:
            return
        assert moves.legal_moves, state
        slaps = [move for move in moves.legal_moves if move.type == "slap"]
        others = [move for move in moves.legal_moves if move.type != "slap"]
        if dice.random() < wild:
            card = dice.choice([*state.table[-1:], *state.showing] or DECK)
            move = Slap(dice.randrange(players), card)
        elif dice.random() < wild / 20:
            move = dice.choice(moves.optional_moves)
        else:
            move = dice.choice((slaps or others) if dice.random() < alert else (others or slaps))
        ruling = REFEREE.apply(state, move)
        yield state, moves.legal_moves, move, ruling
        state, moves = ruling.state, ruling


def held(state):
    return sum(map(len, state.stacks))


def check_position(state):
    assert sorted(sum(state.stacks, state.table + state.showing)) == sorted(DECK)
    assert GAME.admit({**vars(state), "rules": state.rules.given}) == state
    left = [seat for seat in range(len(state.stacks)) if seat not in state.out]
    winners = [seat for seat in left if len(state.stacks[seat]) == 52 or left == [seat]]
    assert list(state.outcome.winners if state.outcome else ()) == winners


@pytest.mark.parametrize("rules", RULES, ids=named)
def test_every_position_is_sound_whatever_the_players_do(rules):
    # Sleepy players let the whole deck reach the table.
    for players, alert in product(range(2, 7), (0.1, 0.8)):
        for state, legal, move, ruling in play(rules, players, 150, alert=alert, wild=0.15):
            after = ruling.state
            check_position(after)
            assert set(state.out) <= set(after.out)
            assert ruling.applied or after == state
            if move.type == "slap":
                is_listed = Slap(move.seat, move.card, state.flips) in legal
                assert is_listed == (ruling.violation is None)


@pytest.mark.parametrize("rules", RULES, ids=named)
def test_every_legal_move_makes_progress(rules):
    for state, _, move, ruling in play(rules, 6, 300, alert=0.5):
        after = ruling.state
        assert ruling.violation is None
        if move.type == "flip":
            assert (after.flips, held(after) < held(state)) == (state.flips + 1, True)
        else:
            assert held(state) < held(after) == 52


@pytest.mark.parametrize("rules", [r for r in RULES if r["slap_on"] == JACKS], ids=named)
def test_with_every_jack_slapped_a_game_comes_to_an_end(rules):
    *_, (_, _, _, last) = play(rules, 3, 20_000, alert=1)
    assert last.score.outcome == last.state.outcome
    assert last.state.outcome.reason == "all_cards"
