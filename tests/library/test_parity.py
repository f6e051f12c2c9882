"""The library and HTTP give the same JSON for every operation, on seeded random games."""

import pickle
import random

import pytest

import cardref
from cardref.serving.operation import Download, Upload
from cardref.testing.playouts import near_misses, play_hands
from tests.support.client import Referee, client
from tests.support.games import GAMES

EVERY_GAME = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def in_process(name, operation, body):
    try:
        return getattr(cardref.referee(name), operation.replace("-", "_"))(**body)
    except cardref.Problem as problem:
        return problem


def questions(game, preset):
    """Each operation's example, and then questions from all through a hand."""
    for name, operation in game.operations.items():
        is_json = not isinstance(operation.request, Upload) and not isinstance(
            operation.reply, Download
        )
        if operation.example and is_json:
            yield name, operation.example
    dice = random.Random(preset)
    (turns,) = play_hands(Referee(game.name), {"preset": preset}, "parity", hands=1)
    first, last = turns[0].state, turns[-1].reply["state"]
    names = [f"Player {seat}" for seat in range(len(turns[0].reply["views"]))]
    yield "deal", {"state": last, "seed": "next"}
    yield "replay", {"state": first, "moves": [turn.move for turn in turns], "names": names}
    if "state" in game.description.facts:
        yield "score-hand", {"state": last, "names": names}
    for turn in dice.sample(turns, min(len(turns), 6)):
        state, (wrong,) = turn.state, near_misses(turn.state, turn.listed, dice, 1)
        yield "legal-moves", {"state": state}
        yield "view", {"state": state, "seat": dice.randrange(5)}
        yield "validate", {"state": state, "move": wrong, "names": names}
        yield "apply", {"state": state, "move": turn.move, "views": True}
        yield "batch", {"apply": [{"state": each, "move": wrong} for each in (state, {})]}
        if "race" in game.operations:
            attempts = [{"at_ms": dice.randrange(3), "move": move} for move in turn.listed]
            yield "race", {"state": state, "attempts": attempts, "names": names}


@EVERY_GAME
def test_every_operation_on_json_has_a_method(game):
    on_json = {
        name.replace("-", "_")
        for name, operation in game.operations.items()
        if not isinstance(operation.request, Upload)
    }
    assert on_json <= set(dir(cardref.referee(game.name)))


@EVERY_GAME
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_rules_are_the_same(game, language):
    over_http = client().get(f"/v1/{game.name}/rules", HTTP_ACCEPT_LANGUAGE=language).json
    assert cardref.to_json(cardref.referee(game.name).rules(), language=language) == over_http


@pytest.mark.parametrize(
    ("game", "preset"),
    [
        pytest.param(game, preset, id=f"{game.name} {preset}")
        for game in GAMES
        for preset in list(game.game.rulebook.presets)[:2]
    ],
)
def test_every_answer_is_the_same_and_a_true_value(game, preset):
    for operation, body in questions(game, preset):
        answer = in_process(game.name, operation, body)
        for language in ("en", "de"):
            path = f"/v1/{game.name}/{operation}"
            reply = client().post(path, body, HTTP_ACCEPT_LANGUAGE=language)
            assert cardref.to_json(answer, language) == reply.json, operation
            assert isinstance(answer, cardref.Problem) == (reply.status != 200)
        copy = pickle.loads(pickle.dumps(answer))  # noqa: S301
        assert (copy, hash(copy), repr(copy)) == (answer, hash(answer), repr(answer))
        if reply.status == 200:
            assert_named_as_on_the_wire(answer, cardref.to_json(answer))


def assert_named_as_on_the_wire(value, written):
    if isinstance(written, dict):
        for name, part in written.items():
            own = value[name] if isinstance(value, dict) else getattr(value, name)
            assert_named_as_on_the_wire(own, part)
    elif isinstance(written, list):
        assert isinstance(value, tuple)
        for pair in zip(value, written, strict=True):
            assert_named_as_on_the_wire(*pair)
    else:
        assert value == written


@EVERY_GAME
def test_a_typed_state_and_move_give_what_their_json_gives(game):
    referee, dice = cardref.referee(game.name), random.Random(game.name)
    state = referee.deal(seed="typed").state
    for _ in range(60):
        if not (legal := referee.legal_moves(state=state).legal_moves):
            break
        move = dice.choice(legal)
        ruling = referee.apply(state=state, move=move)
        assert ruling == referee.apply(state=cardref.to_json(state), move=cardref.to_json(move))
        state = ruling.state
