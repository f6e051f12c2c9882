"""What the game has to say of a pad: whether a hand can score so, and what it all comes to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from cardref.engine.errors import NoRuling
from cardref.engine.naming import named
from cardref.engine.pacing import paced
from cardref.engine.scoring.scores import Line, added
from cardref.messages.message import Message, message
from cardref.messages.templates import Names
from cardref.sheets.cells import UnreadableCell, number
from cardref.sheets.findings import Finding, Note, impossible, note, sum_of
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.meetings import meeting, on_result, summaries
from cardref.sheets.layouts.sides import BID, TRICKS, at
from cardref.tournaments.contest import Contest, MatchContest
from cardref.tournaments.matches import Result
from cardref.values import FrozenDict

Points = tuple[int, ...]
# A hand's facts that a pad may have a column for, beside each name.
FACT_COLUMNS = {"bids": BID, "tricks_won": TRICKS}
_MOST_TRICKS = 99


@dataclass
class Ruling:
    """On one hand. `points` are the true ones, if the row's other cells settle them."""

    points: Points | None = None
    # Else whether the written ones can be true; None if the game cannot tell.
    is_possible: bool | None = None
    working: Sequence[Message] = ()
    slips: list[Finding] = field(default_factory=list)
    doubts: list[Finding] = field(default_factory=list)
    # How many figures it has compared besides the points.
    figures: int = 0
    # Whatever its keeper wants back for the result.
    memo: Any = None


@dataclass(frozen=True)
class Hand:
    row: Row
    points: Points
    ruling: Ruling


class Keeper(ABC):
    """One is made for each game on a pad. A cell that it cannot read raises `UnreadableCell`."""

    # The game's own columns beside the names, by their headings as `cells.word` has them.
    columns: ClassVar[Mapping[str, str]] = FrozenDict()
    # Whether players call each hand a game.
    hands_are_games = False
    # What stands under the name of someone who sits a hand out, as `cells.word` has it.
    sitting_out: ClassVar[frozenset[str]] = frozenset()
    # What messages call the seats and the sides.
    called = Names()

    def __init__(self, contest: Contest, sent: Mapping[str, Any], names: tuple[str, ...]) -> None:
        self.names, self.rules = names, contest.rules_at(sent, len(names))

    @classmethod
    def is_surely_ours(cls, rows: Sequence[Row]) -> bool:  # noqa: ARG003
        return False

    def learn(self, rows: Sequence[Row], sizes: Points) -> Sequence[Note]:  # noqa: ARG002
        """Takes what a game's rows, and any written sizes of its hands, show of its rules."""
        return ()

    @abstractmethod
    def rule_on(self, row: Row, written: Points, before: Points, hands: int) -> Ruling: ...

    def has_ended(self, scores: Points, hands: int) -> bool:  # noqa: ARG002
        return False

    @abstractmethod
    def final_scores(self, hands: Sequence[Hand]) -> Points:
        """With whatever the rules add to the hands' sums."""

    def penalised(self, scores: Points, penalties: Points) -> Points:
        return added(scores, (-each for each in penalties))

    @abstractmethod
    def close(
        self, hands: Sequence[Hand], penalties: Points, label: Label, cell: str
    ) -> tuple[Meeting, Mapping[str, Mapping[str, int]], Sequence[Note]]:
        """The game, each entrant's figures in it, and what is to be said of its end."""


class MatchKeeper(Keeper):
    def __init__(
        self, contest: MatchContest, sent: Mapping[str, Any], names: tuple[str, ...]
    ) -> None:
        super().__init__(contest, sent, names)
        self.contest, self._sent = contest, sent
        seats = tuple(names[seat % len(names)] for seat in range(contest.game.seats(self.rules)))
        self.called = Names(seats, tuple((name,) for name in names))

    def learn(self, rows: Sequence[Row], sizes: Points) -> Sequence[Note]:
        tricks = [own for row in paced(rows) if (own := self._column(row, TRICKS, leniently=True))]
        written = [(size,) for size in sizes if 0 < size <= _MOST_TRICKS]
        shown = self.contest.rules_shown(self.rules, tricks or written)
        if not shown or not shown.keys().isdisjoint(self._sent):
            return ()
        try:
            self.rules = self.contest.rules_at({**self._sent, **shown}, len(self.names))
        except NoRuling:
            return ()
        return [note("rules_shown", options=tuple(shown))]

    def rule_on(self, row: Row, written: Points, before: Points, hands: int) -> Ruling:
        facts = {name: own for name, key in FACT_COLUMNS.items() if (own := self._column(row, key))}
        known = {"hands_played": hands, "scores": before, **facts}
        if not facts or facts.keys() != set(self.contest.pad_facts):
            return Ruling(is_possible=self.contest.can_score(self.rules, written, known))
        try:
            score = named(self.contest.score(self.rules, known), self.called)
        except NoRuling as problem:
            cause = named(problem, self.called).errors[0]
            name, _, side = cause.pointer[1:].partition("/")
            key = at(int(side or 0), FACT_COLUMNS.get(name, TRICKS))
            return Ruling(doubts=[impossible(row.cell(key), row.text(key), cause)])
        first = at(0, FACT_COLUMNS[next(iter(facts))])
        slips = [
            Finding(v.code, v.wording, row.cell(first), row.text(first), None)
            for v in score.violations
        ]
        return Ruling(
            score.points,
            working=[_working(score.lines, s) for s in range(len(written))],
            slips=slips,
        )

    def has_ended(self, scores: Points, hands: int) -> bool:
        return self.contest.has_ended(self.rules, scores, hands)

    def final_scores(self, hands: Sequence[Hand]) -> Points:
        points = [each.points for each in hands] or [(0,) * len(self.names)]
        return self.contest.final_scores(self.rules, points)

    def penalised(self, scores: Points, penalties: Points) -> Points:
        if self.contest.lowest_wins:
            return added(scores, penalties)
        return super().penalised(scores, penalties)

    def close(
        self, hands: Sequence[Hand], penalties: Points, label: Label, cell: str
    ) -> tuple[Meeting, Mapping[str, Mapping[str, int]], Sequence[Note]]:
        contest, scores = self.contest, self.penalised(self.final_scores(hands), penalties)
        sums = tuple(map(sum, zip(*(each.points for each in hands), strict=True)))
        has_ended = self.has_ended(sums, len(hands))
        # The bonuses at a game's end do not change who has won it.
        result = self.result(scores, scores if any(penalties) else sums)
        met = meeting(result, label, cell)._replace(
            length=contest.share_played(self.rules, len(hands))
        )
        return met, summaries(contest, [met]), list(on_result(result, has_ended=has_ended))

    def result(self, scores: Points, deciding: Points) -> Result:
        by_points = len(scores) > 2 and self.contest.sums_points
        top = self.contest.ahead(self.rules, deciding)
        return Result(self.names, top, scores, by_points=by_points)

    def _column(self, row: Row, key: str, *, leniently: bool = False) -> Points | None:
        """A fact of every side, if the row has it for any."""
        keys = [at(side, key) for side in range(len(self.names))]
        if not any(row.text(each) for each in keys):
            return None
        try:
            return tuple(_count(row, each) for each in keys)
        except UnreadableCell:
            if leniently:
                return None
            raise


def _count(row: Row, key: str) -> int:
    """A stroke is none, but an empty cell beside the others' figures may be anything."""
    if not row.text(key):
        raise row.fault(key, "hand_cell_empty")
    if not 0 <= (count := row.read(key, number) or 0) <= _MOST_TRICKS:
        raise row.fault(key, "hand_cell_range")
    return count


def _working(lines: Sequence[Line], side: int) -> Message:
    own = [each for each in lines if each.side == side]
    steps, terms = tuple(each.wording for each in own), [each.points for each in own]
    return message("working.points", steps=steps, sum=sum_of(terms or [0]))
