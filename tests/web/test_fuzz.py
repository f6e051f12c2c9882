"""schemathesis over every operation, with the checks that schemathesis.toml sets.

Random states are seldom possible ones, so a run could stay green without ever reaching the
rules. Part of the requests therefore carry states from real games, and an operation that
never answers 200 fails.
"""

import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import schemathesis

from tests.conformance.playouts import play_hands
from tests.support.client import Referee, client

CONFIG = schemathesis.Config.from_path(Path(__file__).parents[2] / "schemathesis.toml")
# The suite must be quick, and the same each time. A run from the command line is free to explore.
CONFIG.update(seed=1, max_failures=None)
CONFIG.projects.default.generation.update(max_examples=20, database="none")
schema = schemathesis.openapi.from_wsgi("/openapi.yaml", client().app, config=CONFIG)


@cache
def real_turns(game):
    referee = Referee(game)
    presets = list(referee.rulebook()["presets"])
    hands = (play_hands(referee, {"preset": preset}, "fuzz", hands=1)[0] for preset in presets[:3])
    return [turn for turns in hands for turn in turns]


def with_real_state(case):
    """The fuzzed request about a real position, half of the time with the move made there."""
    dice = random.Random(repr(case.body))
    turn = dice.choice(real_turns(case.path.split("/")[2]))
    real = {"state": turn.state}
    if dice.random() < 0.5:
        real |= {"move": turn.move, "moves": [turn.move], "seat": turn.move.get("seat", 0)}
    body = {name: real.get(name, value) for name, value in case.body.items()}
    return case.operation.Case(body=body, media_type=case.media_type)


def with_real_deal(case):
    """The fuzzed game, after a hand that was really played."""
    turns = real_turns(case.path.split("/")[2])
    hand = turns[: next(at for at, turn in enumerate(turns, 1) if "score" in turn.reply)]
    played = {"seed": "fuzz/0", "moves": [turn.move for turn in hand]}
    body = {"claimed": case.body.get("claimed", {}), "deals": [played, *case.body["deals"]]}
    return case.operation.Case(body=body, media_type=case.media_type)


@pytest.fixture
def statuses():
    seen = Counter()
    yield seen
    assert seen[200], f"the run never reached the rules: {seen}"


@schema.parametrize()
def test_operation(case, statuses):
    status = case.call_and_validate().status_code
    statuses[status] += 1
    if status in (200, 422) and isinstance(case.body, dict) and "state" in case.body:
        statuses[with_real_state(case).call_and_validate().status_code] += 1
    if status in (200, 422) and case.path.endswith("/verify"):
        statuses[with_real_deal(case).call_and_validate().status_code] += 1
