"""examples/play_spades.py, against the real server."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import PATIENCE, environment, serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "play_spades.py"


def play(*arguments):
    # -S hides the installed packages: the example may use only the standard library.
    command = [sys.executable, "-S", EXAMPLE, *arguments]
    env = environment(no_proxy="*")
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=2 * PATIENCE)


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def game(server):
    played = play(server.url, "--seed", "example")
    assert (played.returncode, played.stderr) == (0, "")
    return played.stdout


def scores_in(text):
    return [list(map(int, pair)) for pair in re.findall(r"Scores: (-?\d+) to (-?\d+)", text)]


def test_the_game_ends_with_the_higher_side_past_500(game):
    last = scores_in(game)[-1]
    assert max(last) >= 500
    assert game.endswith(f"Side {last.index(max(last))} wins.\n")


def test_each_hands_lines_add_up_to_the_scores(game):
    totals = [0, 0]
    hands = re.split(r"^Hand \d+\n", game, flags=re.MULTILINE)[1:]
    assert len(hands) > 1
    for hand in hands:
        for side, points in re.findall(r"^  side (\d) +([+-]\d+)  \S", hand, re.MULTILINE):
            totals[int(side)] += int(points)
        assert scores_in(hand) == [totals]


def test_the_same_seed_plays_the_same_game(server, game):
    assert play(f"{server.url}/", "--seed", "example").stdout == game


def test_it_says_how_to_start_a_server_that_is_not_running():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        played = play(url)
    assert played.returncode == 1
    assert played.stderr.startswith(f"Cardref does not answer at {url}")
    assert "make run" in played.stderr


def test_it_shows_the_problem_when_a_request_is_refused(server):
    played = play(f"{server.url}/elsewhere")
    assert played.returncode == 1
    assert played.stderr.startswith(f"{server.url}/elsewhere/v1/spades/deal answered 404")
    assert "not_found" in played.stderr


def test_it_refuses_an_address_without_a_scheme(server):
    played = play(server.url.removeprefix("http://"))
    assert played.returncode == 2
    assert "must start with http://" in played.stderr
