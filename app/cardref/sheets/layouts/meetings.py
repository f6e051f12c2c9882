"""A game or a match, as the checks on a whole tournament see it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardref.engine.position.checks import MAX_TALLY
from cardref.sheets.findings import Additions, Note, finding, note
from cardref.sheets.labels import Label, stage_in
from cardref.sheets.layout import Meeting
from cardref.tournaments.contest import MatchContest
from cardref.tournaments.matches import Result
from cardref.tournaments.ranking import ranked
from cardref.tournaments.rounds import Stage


def meeting(result: Result, label: Label, cell: str, before: Stage | None = None) -> Meeting:
    """`before` is the round of the match above it, if that is a knockout's."""
    if not result.by_points and (stage := stage_in(label, before)):
        result = replace(result, stage=stage)
    losers = result.losers if result.stage else ()
    return Meeting(result.names, label, cell, result, result.scores, result.stage, losers)


def summaries(contest: MatchContest, meetings: Iterable[Meeting]) -> dict[str, dict[str, int]]:
    """Each entrant's figures, as a row below his matches may give them."""
    ranking = ranked((each.result for each in meetings), lowest_wins=contest.lowest_wins)
    return {
        each.name: {
            **{key: figure for key, figure in vars(each).items() if type(figure) is int},
            "total": each.points_for,
            "difference": each.points_for - each.points_against,
            "two_for_a_win": 2 * each.wins + each.draws,
            "three_for_a_win": 3 * each.wins + each.draws,
        }
        for each in ranking.standings
    }


class FinalScores:
    """Judges games of which nothing else is known."""

    def __init__(self, contest: MatchContest, rules: Any, found: Additions) -> None:
        self._contest, self._rules, self._found = contest, rules, found
        self._highest = contest.highest_score(rules)
        self._ended, self._short = 0, list[tuple[Result, str]]()

    def judge(self, result: Result, cells: Sequence[str]) -> None:
        contest, rules, scores = self._contest, self._rules, result.scores
        if too_high := [
            each for each in zip(cells, scores, strict=True) if each[1] > self._highest
        ]:
            case = "far_past_target" if rules.target else "out_of_range"
            self._found.doubts += (finding(case, *each, target=rules.target) for each in too_high)
        elif not contest.can_end(rules, scores):
            said = finding("far_past_target.together", cells[0], scores=scores, target=rules.target)
            self._found.doubts.append(said)
        # It may have had any number of hands.
        elif contest.has_ended(rules, scores, MAX_TALLY):
            self._ended += 1
        else:
            self._short.append((result, cells[0]))

    def close(self) -> None:
        """Where most games stop short, they were played by the clock."""
        if len(self._short) <= self._ended:
            for result, cell in self._short:
                said = on_result(result, has_ended=False)
                self._found.notes += (replace(each, cell=cell) for each in said)


def on_result(result: Result, *, has_ended: bool) -> Iterator[Note]:
    ahead: Sequence[str] = tuple(result.names[side] for side in result.top)
    if not ahead:
        yield note("game_not_played")
    elif not has_ended and result.by_points:
        yield note("game_not_ended.points")
    elif not has_ended and len(ahead) > 1:
        yield note("game_not_ended.level", names=ahead)
    elif not has_ended:
        yield note("game_not_ended", name=ahead[0])
