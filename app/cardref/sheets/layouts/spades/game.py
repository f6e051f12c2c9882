"""Spades among the games whose files can be checked."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardref.games.spades.tournament.matches import Result
from cardref.games.spades.tournament.ranking import ranked
from cardref.schema.games.spades import SPADES
from cardref.sheets.cells import word
from cardref.sheets.layout import SheetGame
from cardref.sheets.layouts.spades.hands import HandsLayout
from cardref.sheets.layouts.spades.matches import MatchesLayout

_RULE_WORDS = frozenset(
    map(
        word,
        [
            "nil",
            "blind",
            "BN",
            "renege",
            "reneges",
            "bags",
            "sandbags",
            "Boston",
            "misdeal",
            "bye",
            "Freilos",
            "FF",
        ],
    )
)


def _rank(results: Sequence[Result]) -> Mapping[str, Any]:
    return {"standings": ranked(results)}


SPADES_SHEETS = SheetGame(SPADES, (HandsLayout(), MatchesLayout()), _rank, _RULE_WORDS)
