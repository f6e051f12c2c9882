"""examples/play_slapjack.py, against the real server."""

import re
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

import pytest

from tests.support.server import PATIENCE, environment, serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "play_slapjack.py"
LINE = re.compile(r"Flip +(\d+): (\w+) +slaps (\w\w) in (\d+) ms, heard after (\d+): (\w+)\W+\w.*")

Slap = namedtuple("Slap", "flip name card reaction heard result")


def play(server, seed):
    # -S hides the installed packages: the example may use only the standard library.
    command = [sys.executable, "-S", EXAMPLE, server.url, "--seed", seed]
    env = environment(no_proxy="*", PYTHONIOENCODING="ascii")  # which has no pips
    played = subprocess.run(command, capture_output=True, text=True, env=env, timeout=PATIENCE)
    assert (played.returncode, played.stderr) == (0, "")
    return played.stdout.splitlines()


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def game(server):
    return play(server, "a")


@pytest.fixture(scope="module")
def slaps(game):
    """Every line between the three that seat the players and the one that names the winner."""
    fields = (LINE.fullmatch(line).groups() for line in game[3:-1])
    return [Slap(*(int(x) if x.isdigit() else x for x in each)) for each in fields]


def races(slaps):
    """Each slap that took a table, and the others that were made on a jack of that flip."""
    for winner in (slap for slap in slaps if slap.result == "takes"):
        others = (slap for slap in slaps if slap.flip == winner.flip and slap is not winner)
        yield winner, [slap for slap in others if slap.card[0] == "J"]


def test_whoever_takes_the_last_table_wins(game, slaps):
    *_, (last, _) = races(slaps)
    assert game[-1] == f"{last.name} wins."


def test_every_table_goes_to_the_quickest_reaction(slaps):
    assert all(won.reaction <= lost.reaction for won, rest in races(slaps) for lost in rest)
    assert len({won.name for won, _ in races(slaps)}) > 1


def test_a_quick_player_on_a_slow_line_wins_though_another_was_heard_first(slaps):
    overtaking = {won.name for won, rest in races(slaps) if any(x.heard < won.heard for x in rest)}
    assert "Ada" in overtaking


def test_being_slower_costs_nothing_and_only_slapping_another_card_is_a_foul(slaps):
    assert {slap.result for slap in slaps if slap.card[0] == "J"} == {"takes", "beaten", "stale"}
    assert {slap.result for slap in slaps if slap.card[0] != "J"} == {"foul"}


def test_the_same_seed_plays_the_same_game(server, game):
    assert play(server, "a") == game
    assert play(server, "b") != game
