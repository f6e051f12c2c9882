"""A Spades game or match, as the checks on a whole tournament see it."""

from collections.abc import Iterable
from dataclasses import replace

from cardref.engine.scoring.tournaments import Stage
from cardref.games.spades.tournament.matches import Result
from cardref.games.spades.tournament.ranking import ranked
from cardref.sheets.labels import Label, stage_in
from cardref.sheets.layout import Meeting


def meeting(result: Result, label: Label, cell: str, before: Stage | None = None) -> Meeting:
    """`before` is the round of the match above it, if that is a knockout's."""
    if stage := stage_in(label, before):
        result = replace(result, stage=stage)
    losers = result.losers if result.stage else ()
    return Meeting(result.names, label, cell, result, result.scores, stage, losers)


def summaries(meetings: Iterable[Meeting]) -> dict[str, dict[str, int]]:
    """Each team's figures, as a row below its matches may give them."""
    return {
        team.name: {
            **{key: figure for key, figure in vars(team).items() if type(figure) is int},
            "played": team.wins + team.losses + team.draws,
            "difference": team.points_for - team.points_against,
            "two_for_a_win": 2 * team.wins + team.draws,
            "three_for_a_win": 3 * team.wins + team.draws,
        }
        for team in ranked(each.result for each in meetings)
    }
