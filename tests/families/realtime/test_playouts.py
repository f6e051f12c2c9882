"""Seeded games that are played by races alone, under random options."""

import random
from collections import defaultdict
from functools import cache

import pytest

from tests.families.realtime.attempts import slap, timed
from tests.games.speed.positions import FLIP, draw, play
from tests.support.client import Referee
from tests.support.notation import RECYCLE

OPTIONS = {
    "speed": {
        "side_pile_size": [0, 1, 5, 18],
        "flip_from": ["side_pile", "stock"],
        "refill": ["required", "optional", "automatic"],
        "stale_plays": ["allow", "reject"],
        **{flag: [False, True] for flag in ("doubles", "wrap", "jokers")},
    },
    "slapjack": {
        "players": [2, 3, 4, 5, 6],
        "flip": ["together", "in_turn"],
        "false_slap": ["pay_each", "pay_flipper", "burn"],
        "re_entry": ["always", "next_jack", "never"],
        "slap_on": [["jack"], ["jack", "double"], ["double", "sandwich"]],
    },
}
SEEDS = range(10)
RACES_IN_A_GAME = 25
TOOK_EFFECT = ("applied", "foul")

each_game = pytest.mark.parametrize("game", OPTIONS)


def wild_moves(game, state, dice):
    """Moves that a hasty player might try."""
    if game == "slapjack":
        seats, cards = range(len(state["stacks"])), state["showing"] + state["table"][-1:]
        return [FLIP, RECYCLE, *(slap(dice.choice(seats), card) for card in cards)]
    hands = enumerate(state["hands"])
    plays = (play(seat, card, dice.randrange(2)) for seat, hand in hands for card in hand)
    return [FLIP, RECYCLE, draw(0), draw(1), *plays]


@cache
def races_of(game):
    """Each race's state, attempts and reply. Few times are used, so dead heats are common."""
    referee, races = Referee(game), []
    for seed in SEEDS:
        dice = random.Random(f"{game} {seed}")
        rules = {name: dice.choice(values) for name, values in OPTIONS[game].items()}
        if rules.get("flip") == "together":
            rules["slap_on"] = ["jack"]
        state = referee.ask("deal", rules=rules, seed=str(seed))["state"]
        legal, earlier = referee.ask("legal-moves", state=state)["legal_moves"], []
        for _ in range(RACES_IN_A_GAME):
            if not legal:
                break
            others = wild_moves(game, state, dice) + earlier
            moves = dice.choices(legal, k=4) + dice.choices(others, k=2)
            attempts = timed(*moves, times=[dice.randrange(3) for _ in moves])
            reply = referee.ask("race", state=state, attempts=attempts)
            races.append((state, attempts, reply))
            state, legal, earlier = reply["state"], reply["legal_moves"], legal
    return races


@each_game
def test_the_playouts_meet_every_status(game):
    met = {result["status"] for *_, reply in races_of(game) for result in reply["results"]}
    assert met | {"foul"} == {"applied", "duplicate", "beaten", "stale", "foul", "illegal"}
    assert ("foul" in met) == (game == "slapjack")


@each_game
def test_the_moves_of_a_race_replay_to_its_state(game):
    for state, _, reply in races_of(game):
        statuses = [result["status"] for result in reply["results"]]
        replayed = Referee(game).ask("replay", state=state, moves=reply["moves"])
        assert (replayed["state"], replayed["score"]) == (reply["state"], reply.get("score"))
        assert replayed["moves_applied"] == sum(map(statuses.count, TOOK_EFFECT))
        assert len(replayed["violations"]) == statuses.count("foul")


@each_game
def test_an_attempt_is_beaten_only_if_it_was_legal_and_is_then_never_penalised(game):
    for state, attempts, reply in races_of(game):
        for attempt, result in zip(attempts, reply["results"], strict=True):
            if "violation" in result:
                was_legal = Referee(game).verdict(state, attempt["move"]) == "legal"
                assert was_legal == (result["status"] == "beaten")
                assert ("penalty" in result["violation"]) == (result["status"] == "foul")


@each_game
def test_the_order_of_the_array_matters_only_within_one_seat_and_time(game):
    dice = random.Random(game)
    for state, attempts, reply in races_of(game):
        keys = [(each["at_ms"], each["move"].get("seat")) for each in attempts]
        alike = defaultdict(list)
        for index, key in enumerate(keys):
            alike[key].append(index)
        order = [alike[key].pop(0) for key in dice.sample(keys, len(keys))]
        again = Referee(game).ask("race", state=state, attempts=[attempts[i] for i in order])
        assert again == reply | {"results": [reply["results"][index] for index in order]}
