"""Which operations a game has. That follows from its kind, and from what its folder offers."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from cardref import registry
from cardref.engine.game import Game
from cardref.families.realtime.races import RacingGame
from cardref.families.tricks.rest.claims import ClaimGame
from cardref.families.turns.suggesting import TurnGame
from cardref.operations import batch, resolve_rules, rules
from cardref.operations.hosting import analysis, describe, remaining_tricks, suggest, verify
from cardref.operations.play import apply, deal, legal_moves, race, replay, validate, view
from cardref.operations.scoring import score_game, score_hand
from cardref.operations.sheets import check_sheets, downloads
from cardref.operations.tournaments import pairings, standings
from cardref.serving.served_game import Maker, ServedGame
from cardref.tournaments.contest import MatchContest

_OF_ANY_GAME = (
    rules.operation,
    resolve_rules.operation,
    deal.operation,
    legal_moves.operation,
    validate.operation,
    apply.operation,
    replay.operation,
    view.operation,
    score_hand.operation,
    score_game.operation,
)
_OF_SHEETS = (
    check_sheets.operation,
    downloads.standings_file,
    downloads.layouts,
    downloads.template,
)


@cache
def served(game: Game[Any]) -> ServedGame:
    return ServedGame(game, *_makers(game))


def all_games(plug_ins: Iterable[str] = ()) -> list[ServedGame]:
    return [served(game) for game in registry.games_with(plug_ins)]


def _makers(game: Game[Any]) -> Iterator[Maker]:
    """In order: `batch` takes only those that come before it."""
    yield from _OF_ANY_GAME
    if isinstance(game, TurnGame):
        yield describe.operation
        yield from (suggest.operation, analysis.sample, analysis.analyse, verify.operation)
    if isinstance(game, ClaimGame):
        yield remaining_tricks.operation
    yield batch.operation
    if isinstance(game, RacingGame):
        yield race.operation
    yield from registry.part_of(game, "operations", "OPERATIONS") or ()
    if sheets := registry.sheets_of(game):
        if isinstance(sheets.contest, MatchContest):
            yield standings.operation
        yield pairings.operation
        yield from _OF_SHEETS
