"""The games that are served. A line here gives a game its routes, contract and conformance run."""

from collections.abc import Iterable

from cardref.engine.errors import UnknownGame, english_defect
from cardref.english import listed, quoted
from cardref.operations import batch, resolve_rules, rules
from cardref.operations.hosting import remaining_tricks, suggest, verify
from cardref.operations.play import apply, deal, legal_moves, race, replay, validate, view
from cardref.operations.scoring import (
    audit_iss,
    score_game,
    score_hand,
    skat_standings,
    spades_standings,
)
from cardref.operations.served_game import ServedGame
from cardref.operations.sheets import check_sheets, downloads
from cardref.schema.games.skat import SKAT
from cardref.schema.games.slapjack import SLAPJACK
from cardref.schema.games.spades import SPADES
from cardref.schema.games.speed import SPEED

_SINGLY = (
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
# The operations that every game has. `batch` takes only those that come before it.
GENERAL = (*_SINGLY, batch.operation)
# Those of the trick-taking games.
HOSTING = (suggest.operation, verify.operation, remaining_tricks.operation)
_TRICK_TAKING = (*_SINGLY, *HOSTING, batch.operation)
_SHEETS = (check_sheets.operation, downloads.standings_file, downloads.layouts, downloads.template)

GAMES = (
    ServedGame(SPADES, *_TRICK_TAKING, spades_standings.operation, *_SHEETS),
    ServedGame(SKAT, *_TRICK_TAKING, skat_standings.operation, *_SHEETS, audit_iss.operation),
    ServedGame(SPEED, *GENERAL, race.operation),
    ServedGame(SLAPJACK, *GENERAL, race.operation),
)


def game_named(name: object, games: Iterable[ServedGame] = GAMES) -> ServedGame:
    by_name = {game.name: game for game in games}
    if isinstance(name, str) and name in by_name:
        return by_name[name]
    text = f"There is no game {quoted(name)}. The games are {listed(map(quoted, by_name))}."
    raise UnknownGame(english_defect("", UnknownGame.code, text))
