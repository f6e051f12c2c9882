"""Every way in which a hand can end, in every preset, gives a row that scores as the hand did.

Whole random hands seldom end in the rarer ways, so here each is also cut short at several points.
"""

import random

import pytest

import cardref
from cardref.testing.rows import assert_scores_as_played
from tests.conformance.tables import table_of
from tests.support.games import game_named
from tests.support.notation import play

UNSCORED = ("concede", "misdeal")


def presets(game):
    return list(game_named(game).game.rulebook.presets)


def random_hand(game, state, dice, *, fouling=0.0):
    """Each position of a hand with the moves that led to it. The last is its end."""
    referee, moves = cardref.referee(game), []
    reply = referee.legal_moves(state=state)
    while legal := reply.legal_moves:
        yield state, moves
        extras = [move for move in reply.optional_moves if move.type not in UNSCORED]
        kinds = extras if extras and dice.random() < 0.3 else legal
        kind = dice.choice(sorted({move.type for move in kinds}))
        of_kind = [move for move in kinds if move.type == kind]
        # The lowest bids leave every contract open.
        move = cardref.to_json(dice.choice(of_kind[:6] if kind == "bid" else of_kind))
        if dice.random() < fouling:
            move = dice.choice(fouls(game, state) or [move])
        reply = referee.apply(state=state, move=move)
        state, moves = reply.state, [*moves, move]
    yield state, moves


def fouls(game, state):
    if state.phase != "play":
        return []
    referee = cardref.referee(game)
    tried = (play(seat, card) for seat, hand in enumerate(state.hands) for card in hand)
    verdicts = ((move, referee.validate(state=state, move=move).violation) for move in tried)
    return [move for move, violation in verdicts if violation and violation.penalty]


def concessions(*seats):
    return [{"type": "concede", "seat": seat} for seat in seats]


@pytest.mark.parametrize("preset", presets("spades"))
def test_spades(preset):
    table, dice, reneges = table_of("spades"), random.Random(preset), 0
    for price in table.referee.rulebook()["options"]["renege"]["values"]:
        rules = {"preset": preset, "renege": price}
        if price != "three_tricks":
            rules["renege_tricks_given"] = False
        state = cardref.referee("spades").deal(rules=rules, seed=price)
        dealt = cardref.to_json(state.state)
        *_, (_, moves) = random_hand("spades", state.state, dice, fouling=0.15)
        reneges += "reneges" in assert_scores_as_played(table, dealt, moves)["row"]
        conceded = assert_scores_as_played(table, dealt, moves[:-1] + concessions(0))
        assert conceded["row"] is None
    assert reneges


def cut_short(state, dice):
    """Moves that end a declared game here."""
    defenders = [seat for seat in range(3) if seat != state.declarer]
    given_up = concessions(*defenders)
    for count in (1, 2):
        if (
            cardref.referee("skat").replay(state=state, moves=given_up[:count]).state.phase
            == "accept"
        ):
            given_up = [*given_up[:count], {"type": "accept", "seat": state.declarer}]
            break
    ways = [given_up, concessions(state.declarer, defenders[0])]
    possible = fouls("skat", state)
    return [dice.choice(possible)] if possible and dice.random() < 0.5 else dice.choice(ways)


def ways_of(played):
    row, score = played["row"], played["score"]
    yield from (name for name in ("passed", "ramsch", "kontra", "re", "bock") if row.get(name))
    if "contract" in row:
        by = row.get("early_end", {}).get("by")
        how = "foul" if any("penalty" in each for each in played["violations"]) else "conceded"
        yield f"{how} by {by}" if by else "played out"
        yield "null" if row["contract"]["game"] == "null" else "suit or grand"
        yield "overbid" if score["overbid"] else "won" if score["won"] else "lost"


@pytest.mark.parametrize("preset", presets("skat"))
def test_skat(preset):
    table, dice = table_of("skat"), random.Random(preset)
    rules = {"preset": preset, "fouls": "rule"}
    in_force = table.ask("resolve-rules", rules=rules)["in_force"]
    due = {"played out", "null", "suit or grand", "overbid", "won", "lost", "bock"}
    due |= {f"{how} by {by}" for how in ("foul", "conceded") for by in ("declarer", "defenders")}
    due |= {"ramsch" if in_force["all_pass"] == "ramsch" else "passed"}  # noqa: S105
    due |= {"kontra", "re"} if in_force["kontra"] else set()
    met = set()
    for hand in range(100):
        first = cardref.referee("skat").deal(rules=rules, seed=str(hand), bock=hand % 2).state
        *positions, (_, whole) = random_hand("skat", first, dice)
        in_play = [each for each in positions if each[0].contract]
        early = [*in_play[1:6:2], *in_play[8::7]]
        cut = [[*moves, *cut_short(state, dice)] for state, moves in early]
        for moves in [whole, *cut]:
            played = assert_scores_as_played(table, cardref.to_json(first), moves)
            met.update(ways_of(played))
        if met >= due:
            break
    assert met == due
