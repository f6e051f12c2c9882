"""What a line in a table of results comes to."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardref.sheets.findings import Additions, finding
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label, round_of
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.meetings import summaries
from cardref.tournaments.contest import Contest, MatchContest
from cardref.tournaments.matches import Result
from cardref.values import FrozenDict

POINTS, TOTAL = "points", "total"


@dataclass(frozen=True)
class Line:
    """One entrant's `figures` in one round, by the keys of their columns in `row`.

    With a column for each round, a further line has the rest of his row. What the rounds have
    brought him is then `counted`, and it is no game of its own.
    """

    name: str
    label: Label
    row: Row
    figures: Mapping[str, int]
    counted: int | None = None


class Tally(ABC):
    contest: Contest
    # The game's own columns, each with its headings.
    columns: Mapping[str, str]
    # With one of these a table needs no total, and is surely this game's.
    telling: Sequence[str] = ()
    round_word, in_template = "round", tuple[str, ...]((POINTS,))

    @abstractmethod
    def results(
        self, sent: Mapping[str, Any], lines: Sequence[Line], found: Additions
    ) -> Iterator[tuple[Any, int]]:
        """Each line's result, and its true total. Any other figure that is wrong is `found`."""

    @abstractmethod
    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]: ...

    def terms(self, line: Line, result: Any) -> list[int]:  # noqa: ARG002
        """What its total is the sum of, but for a penalty."""
        return [line.figures[POINTS]]


class MatchTally(Tally):
    contest: MatchContest
    columns = FrozenDict({"wins": "Wins, Won, Games won, W, Siege, Gewonnen"})

    def __init__(self, contest: MatchContest) -> None:
        self.contest = contest

    def results(
        self, sent: Mapping[str, Any], lines: Sequence[Line], found: Additions
    ) -> Iterator[tuple[Result, int]]:
        contest = self.contest
        rules, sign = contest.rules_at(sent), -1 if contest.lowest_wins else 1
        for line in lines:
            own = line.figures
            # A lone total has the penalty in it already.
            fined, key = own.get("penalty", 0), POINTS if POINTS in own else TOTAL
            points = line.counted
            if points is None:
                points = own[key] + (sign * fined if key == TOTAL else 0)
                # A round may have several games, but a game of so many hands is played once in it.
                is_one_game = round_of(line.label) and contest.share_played(rules, 0) is not None
                if is_one_game and points > contest.highest_score(rules):
                    found.doubts.append(finding("out_of_range", line.row.cell(key), own[key]))
            scores = (points,) if line.counted is None else ()
            result = Result(
                (line.name,), (), scores, by_points=True, penalty=fined, wins=own.get("wins", 0)
            )
            yield result, points - sign * fined

    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]:
        return summaries(self.contest, meetings)
