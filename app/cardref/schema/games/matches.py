"""Scores and sheets on the wire, for games that are simply won or lost."""

from typing import Any

from cardref.families.realtime.matches import MatchEnding
from cardref.schema import shared
from cardref.schema.fields import Count, Fields, ListOf, Seat, Whole
from cardref.schema.objects import Object, Record

_POINTS = ListOf(Whole(), "By seat: 1 for the winner.")
_WINS: Fields = {"wins": ListOf(Count(), "Games won so far, by seat.")}
_MATCH_OUTCOME = shared.outcome_field("Match", MatchEnding)
MATCH_EXAMPLE = {
    "rules": {"games_to_win": 2},
    "sheet": [{"winners": [0]}, {"winners": [1], "claimed": {"wins": [1, 1]}}, {"winners": [1]}],
}


def match_scoring(state: Record) -> dict[str, Any]:
    """The fields of a `GameDescription` that have to do with scores."""
    return {
        "facts": {
            "state": Object(state, "The position to score.", required=True),
            "rules": state.members["rules"].copy_with(
                doc="The house rules, if the state has none."
            ),
        },
        "score": {
            "outcome": state.members["outcome"],
            "cards_held": ListOf(Count(nullable=True), "By seat; null if the number is hidden."),
            "points": _POINTS,
            "lines": shared.LINES,
        },
        "heading": _WINS,
        "row": {"winners": ListOf(Seat(), "The seat that won; none for a draw.", required=True)},
        "row_score": {"points": _POINTS, "lines": shared.LINES, **_WINS, "outcome": _MATCH_OUTCOME},
        "closing": {**_WINS, "outcome": _MATCH_OUTCOME},
    }
