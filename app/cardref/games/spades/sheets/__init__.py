"""Spades among the games whose files can be checked."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardref.games.spades.game import Spades
from cardref.games.spades.sheets.hands import HandsLayout
from cardref.games.spades.sheets.matches import MatchesLayout
from cardref.games.spades.sheets.meetings import summaries
from cardref.games.spades.tournament.matches import Result
from cardref.games.spades.tournament.ranking import ranked
from cardref.sheets.cells import word
from cardref.sheets.layout import SheetGame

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


_EXAMPLE = "Team 1,Score 1,Team 2,Score 2\nAces,512,Owls,340\n"
SHEETS = SheetGame(
    Spades(), (HandsLayout(), MatchesLayout()), _rank, _RULE_WORDS, _EXAMPLE, summaries
)
