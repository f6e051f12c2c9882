"""What a line in a table of results comes to."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from cardref.engine.pacing import paced
from cardref.sheets.entry_list import PENALTY
from cardref.sheets.findings import Additions, finding
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label, round_of
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.meetings import summaries
from cardref.sheets.names import POINTS, TOTAL
from cardref.tournaments.contest import Contest, MatchContest
from cardref.tournaments.matches import Result
from cardref.values import FrozenDict

PLAYED, PENALTIES = "played", "penalties"


@dataclass(frozen=True, slots=True)
class Line:
    """One entrant's `figures` in one round, by the keys of their columns in `row`.

    With a column for each round, a further line has the rest of his row, and what the `rounds`
    have brought him. It is no game of its own.
    """

    name: str
    label: Label
    row: Row
    figures: Mapping[str, int]
    rounds: Sequence[int] | None = None
    partner: str | None = None

    @property
    def is_played(self) -> bool:
        return self.rounds is None

    @property
    def penalty(self) -> int:
        return self.figures.get(PENALTY, 0)


class Scored(NamedTuple):
    """A line, what it adds to the standings, and its true total."""

    line: Line
    result: Any
    total: int


class Tally(ABC):
    contest: Contest
    # The game's own columns, each with its headings.
    columns: Mapping[str, str]
    # With one of these a table needs no total, and is surely this game's.
    telling: Sequence[str] = ()
    round_word, in_template = "round", tuple[str, ...]((POINTS,))
    # What else may head the column of rounds.
    other_round_words = "Week, Session, Spieltag, Durchgang, Abend"

    @property
    def scoring(self) -> Sequence[str]:
        """The columns of which a line needs one."""
        return (POINTS, TOTAL, *self.telling)

    @abstractmethod
    def results(
        self, sent: Mapping[str, Any], lines: Sequence[Line], found: Additions
    ) -> Iterator[Scored]:
        """Any figure that is wrong, other than a total, is `found`."""

    @abstractmethod
    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]: ...

    def is_worked_out(self, line: Line) -> bool:
        """Whether its total follows from its other figures."""
        return POINTS in line.figures

    def terms(self, line: Line, result: Any) -> list[int]:  # noqa: ARG002
        """What such a total is the sum of, but for a penalty."""
        return [line.figures[POINTS]]

    def claims(self, line: Line) -> dict[str, str]:
        """The columns that other sheets must bear out, each by `sum_up`'s name for it."""
        keys = {PENALTIES if key == PENALTY else key: key for key in line.figures}
        if not line.is_played:
            # His rounds answer for these.
            return {name: key for name, key in keys.items() if key not in (POINTS, TOTAL)}
        if POINTS in keys:
            # It has been compared with the points, and may run on.
            keys.pop(TOTAL, None)
        return keys


class MatchTally(Tally):
    contest: MatchContest
    columns = FrozenDict({"wins": "Wins, Won, Games won, W, Siege, Gewonnen"})
    other_round_words = f"{Tally.other_round_words}, Game, Spiel"

    def __init__(self, contest: MatchContest) -> None:
        self.contest = contest

    def results(
        self, sent: Mapping[str, Any], lines: Sequence[Line], found: Additions
    ) -> Iterator[Scored]:
        contest = self.contest
        rules, sign = contest.rules_at(sent), -1 if contest.lowest_wins else 1
        # A round may have several games, but a game of so many hands is played once in it.
        is_one_game = contest.share_played(rules, 0) is not None
        highest = contest.highest_score(rules) if is_one_game else inf
        for line in paced(lines):
            own, key = line.figures, POINTS if POINTS in line.figures else TOTAL
            if line.rounds is not None:
                points = sum(line.rounds)
            else:
                # A lone total has the penalty in it already.
                points = own[key] + (sign * line.penalty if key == TOTAL else 0)
                if points > highest and round_of(line.label):
                    found.doubts.append(finding("out_of_range", line.row.cell(key), own[key]))
            if (wins := own.get("wins", 0)) < 0:
                found.doubts.append(finding("out_of_range", line.row.cell("wins"), wins))
            scores = (points,) if line.is_played else ()
            result = Result(
                (line.name,), (), scores, by_points=True, penalty=line.penalty, wins=max(wins, 0)
            )
            yield Scored(line, result, points - sign * line.penalty)

    def sum_up(self, meetings: Sequence[Meeting]) -> Mapping[str, Mapping[str, int]]:
        return summaries(self.contest, meetings)
