"""Whatever a caller hands to the library, it raises `Problem` and nothing else."""

import random
import subprocess
import sys
from dataclasses import FrozenInstanceError
from decimal import Decimal

import pytest

import cardref
from cardref.schema.objects import Record
from tests.support.games import GAMES

spades = cardref.referee("spades")
STATE = spades.deal(seed="example", dealer=3).state
LOOP = []
LOOP.append(LOOP)
NO_JSON = [
    *(object(), b"AS", {"AS"}, range(3), Decimal(1), 1j, print, LOOP, {1: 2}, {None: None}),
    *(float("nan"), float("inf"), 10**5000, "\ud800", {"\ud800": 1}, [[object()]], {10**5000: 1}),
]


def refusal(call, **body):
    with pytest.raises(cardref.Problem) as raised:
        call(**body)
    assert cardref.to_json(raised.value)["detail"] == str(raised.value)
    return raised.value.code, [error.pointer for error in raised.value.errors]


def with_each_part_replaced(value, wrong):
    yield wrong
    if isinstance(value, dict):
        for name, part in value.items():
            yield from ({**value, name: each} for each in with_each_part_replaced(part, wrong))
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in with_each_part_replaced(value[0], wrong))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_what_json_cannot_hold_is_refused_in_every_field(game):
    referee, dice = cardref.referee(game.name), random.Random(game.name)
    for name, operation in game.operations.items():
        if not isinstance(operation.request, Record):
            continue
        method = getattr(referee, name.replace("-", "_"))
        for wrong in dice.sample(NO_JSON, 5):
            for field in operation.request.members:
                for part in with_each_part_replaced(operation.example.get(field), wrong):
                    code, _ = refusal(method, **{**operation.example, field: part})
                    assert code == "invalid_request"


@pytest.mark.parametrize("name", ["poker", "Spades", "", None, ["spades"]])
def test_an_unknown_game_names_the_known_ones(name):
    with pytest.raises(cardref.Problem, match='"spades", "skat", "speed", "slapjack", "euchre", '):
        cardref.referee(name)


def test_a_missing_or_unknown_keyword_is_a_problem():
    assert refusal(spades.validate, state=STATE) == ("invalid_request", ["/move"])
    assert refusal(spades.view, state=STATE, sead=1) == ("invalid_request", ["/sead"])


def test_a_value_of_another_game_is_refused():
    skat = cardref.referee("skat")
    assert refusal(skat.view, state=STATE) == ("invalid_request", ["/state"])
    move = spades.legal_moves(state=STATE).legal_moves[0]
    state = skat.deal().state
    assert refusal(skat.apply, state=state, move=move) == ("invalid_request", ["/move"])


def test_a_wrong_option_does_not_spoil_the_right_one():
    assert refusal(spades.deal, rules={"target": True}) == ("invalid_request", ["/rules/target"])
    assert cardref.to_json(spades.deal(rules={"target": 1}).state.rules) == {"target": 1}


@pytest.mark.parametrize("language", ["fr", "", None, 3])
def test_an_unknown_language_gets_english(language):
    assert cardref.to_json(spades.rules(), language) == cardref.to_json(spades.rules())


def test_to_json_takes_only_what_can_be_json():
    assert refusal(cardref.to_json, value=object()) == ("invalid_request", [""])


def test_values_cannot_be_changed():
    move = spades.legal_moves(state=STATE).legal_moves[0]
    for value, name in [(STATE, "turn"), (STATE.rules, "target"), (move, "seat")]:
        with pytest.raises(FrozenInstanceError):
            setattr(value, name, 1)


def test_a_state_does_not_follow_the_json_that_it_was_made_from():
    sent = cardref.to_json(STATE)
    state = spades.replay(state=sent, moves=[]).state
    sent["hands"][0].clear()
    sent["rules"]["target"] = 1
    assert state == STATE


def test_using_it_loads_no_web_stack():
    script = (
        "import sys, cardref; cardref.to_json(cardref.referee('skat').deal(), 'de');"
        "print({'flask', 'werkzeug', 'gevent', 'gunicorn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_game_that_is_not_used_is_not_loaded():
    script = (
        "import sys, cardref; cardref.referee('hearts').deal();"
        "print({name.split('.')[2] for name in sys.modules if name.startswith('cardref.games.')})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'hearts'}\n"
