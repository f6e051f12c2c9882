"""The checks as tests for pytest."""

import random
from functools import cache
from typing import Any

import pytest

from cardref import registry
from cardref.engine.game import Game
from cardref.library.games import referee
from cardref.operations.registry import served
from cardref.settings import Settings
from cardref.testing.checks import CHECKS
from cardref.testing.client import Client, Referee
from cardref.testing.contract import Contract
from cardref.testing.options import playable_rules
from cardref.testing.playouts import Turns, play_hands
from cardref.testing.table import Check, Knows, Table
from cardref.web.app import build_app

# A hand can be a few moves long, so each preset is played until it has this many.
_TURNS = 250


def conformance(game: type[Game[Any]], knows: Knows | None = None) -> type:
    """A class of tests, to be given a name that begins with `Test`.

    A seat may know the cards that it has held, and those that were turned up at the deal or in an
    event. Where it may know others, `knows` gives all of them for a state's JSON and a seat.
    """

    @cache
    def table() -> Table:
        app = build_app([served(registry.game_of(game))], Settings(log_level="error"))
        # A fault in the game shows with its own traceback, and not as a 500.
        app.config["PROPAGATE_EXCEPTIONS"] = True
        del app.error_handler_spec[None][None][Exception]
        client = Client(app)
        return Table(
            registry.game_of(game),
            Referee(game.name, client),
            referee(game),
            Contract(client),
            knows,
        )

    class Conformance:
        @pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
        @pytest.mark.parametrize("preset", game.rulebook.presets)
        def test_preset(self, preset: str, check: Check) -> None:
            check_preset(table(), preset, check)

        @pytest.mark.parametrize("seed", range(len(game.rulebook.options)))
        def test_random_options(self, seed: int) -> None:
            check_random_options(table(), seed)

    return Conformance


def check_preset(table: Table, preset: str, check: Check) -> None:
    for turns in _hands_of(table, preset):
        check(table, turns)


def check_random_options(table: Table, seed: int) -> None:
    """Options compose: a random combination is refused as conflicting, or passes every check."""
    dice = random.Random(f"{table.referee.game} {seed}")
    hands = play_hands(table.referee, playable_rules(table, dice), seed, hands=3)
    assert len(hands) == 3 or hands[-1][-1].reply["state"]["outcome"]
    turns = dice.choice(hands)
    for check in CHECKS:
        check(table, turns)


@cache
def _hands_of(table: Table, preset: str) -> list[Turns]:
    rules = {"preset": preset}
    hands = play_hands(table.referee, rules, "conceding", hands=1, concede=0.1)
    while sum(map(len, hands)) < _TURNS:
        hands += play_hands(table.referee, rules, len(hands), hands=3)
    return hands
