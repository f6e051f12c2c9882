"""Spades' house rules, many at a time, in games that are taken up where they come into play.

Random options from a score of nothing seldom give a blind bid, a misdeal or a run of sets.
"""

import random
from functools import cache

import pytest

from cardref.testing.checks import CHECKS
from cardref.testing.playouts import play_hands
from cardref.testing.rows import assert_scores_as_played
from tests.conformance.tables import table_of
from tests.support.client import Referee
from tests.support.depth import DEPTH

spades = Referee("spades")
SEEDS = range(12 * DEPTH)
MOST_DEALS = 200
# Each with its chance, and the ways to play it.
CHOICES = [
    (0.5, [{"table_talk": True}]),
    (0.5, [{"team_bid": "second_partner"}]),
    (0.5, [{"first_hand": "bids_itself"}]),
    (0.6, [{"blind_bid": least} for least in (1, 2, 3)]),
    (0.5, [{"misdeal": each} for each in (["no_spades"], ["no_face_cards", "no_spades"])]),
    (0.5, [{"max_sets_running": most} for most in (2, 3)]),
    (0.7, [{"renege": price} for price in ("three_tricks", "set", "lose_game")]),
    (0.5, [{"renege": "three_tricks", "renege_tricks_given": True}]),
    (0.5, [{"boston_points": 50}, {"boston_points": 50, "boston_wins": True}]),
    (0.4, [{"seating": "solo"}, {"preset": "cutthroat"}]),
    (0.4, [{"preset": name} for name in ("book", "jokers", "suicide", "mirror", "whiz")]),
    (0.3, [{"min_team_bid": 2}, {"nil": False}, {"zero_bid": "plain"}, {"blind_nil": False}]),
    (0.3, [{"nil_pass": 1}, {"both_nil": "unit"}, {"both_nil": "forbidden"}]),
    (0.3, [{"blind_nil_deficit": 0}]),
    (0.3, [{"first_lead": "lowest_club"}, {"lay_down": True}]),
]


@cache
def game(seed):
    """Its rules and its hands. Each choice is taken unless it conflicts with those before it."""
    dice = random.Random(seed)
    rules = {"hand_size": dice.randint(2, 6), "max_hands": 6, "tie": "draw"}
    for chance, ways in dice.sample(CHOICES, len(CHOICES)):
        tried = {**rules, **dice.choice(ways)}
        if dice.random() < chance and spades.post("resolve-rules", rules=tried).status == 200:
            rules = tried
    sides = len(spades.ask("deal", rules=rules)["state"]["scores"])
    opening = {"scores": dice.sample([0, 100, 200, 300], sides), "hands_played": dice.randint(0, 1)}
    return rules, play_hands(spades, rules, seed, MOST_DEALS, **opening)


def own_moves(rules):
    """Every move that the house rules add, legal or not."""
    for seat in range(3 if rules.get("preset") == "cutthroat" else 4):
        yield {"type": "misdeal", "seat": seat}
        for number in range(rules["hand_size"] + 2):
            yield {"type": "hint", "seat": seat, "tricks": number}
            yield {"type": "blind_bid", "seat": seat, "bid": number}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_ends_and_passes_every_check(seed):
    (rules, hands), table = game(seed), table_of("spades")
    assert hands[-1][-1].reply["state"]["outcome"], rules
    for turns in hands:
        assert_scores_as_played(table, turns[0].state, [turn.move for turn in turns])
    for check in CHECKS:
        check(table, hands[seed % len(hands)])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_added_moves_are_listed_exactly_when_accepted(seed):
    rules, hands = game(seed)
    moves = list(own_moves(rules))
    for turn in [*hands[0][:6], *hands[-1][:6]]:
        answers = spades.ask("batch", validate=[{"state": turn.state, "move": m} for m in moves])
        accepted = [each["result"]["legal"] for each in answers["validate"]]
        assert accepted == [move in turn.listed for move in moves]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rows_of_a_game_add_up_to_its_tallies(seed):
    rules, hands = game(seed)
    first, last = hands[0][0].state, hands[-1][-1].reply["state"]
    names = first.keys() & {"scores", "bags", "sets", "sets_running", "hands_played"}
    rows = [row for turns in hands if (row := turns[-1].reply["row"])]
    sheet = spades.ask("score-game", rules=rules, **{n: first[n] for n in names}, sheet=rows)
    assert [sheet[n] for n in (*names, "outcome")] == [last[n] for n in (*names, "outcome")]


def test_these_games_meet_every_house_rule():
    replies = [turn.reply for seed in SEEDS for turns in game(seed)[1] for turn in turns]
    met = {event.get("reason", event["type"]) for each in replies for event in each["events"]}
    for line in (line for each in replies if each.get("score") for line in each["score"]["lines"]):
        met |= {line["code"], line["params"].get("case")}
    assert met >= {"hinted", "blind", "misdealt", "first_hand", "given", "boston", "max_sets"}
