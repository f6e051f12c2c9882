"""Whether the rounds of a knockout follow from each other, and lead to one winner."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets import labels
from cardref.sheets.findings import Finding, finding
from cardref.sheets.layout import Meeting
from cardref.tournaments.rounds import Stage

_Met = Sequence[tuple[int, Meeting]]
_Found = Iterator[tuple[int, Finding]]
_FINAL, _SEMIFINAL = 2, 4


@dataclass
class _Round:
    stage: Stage
    met: list[tuple[int, Meeting]] = field(default_factory=list)
    # The first meeting of each set of opponents, who may play several games.
    ties: dict[frozenset[str], tuple[int, Meeting]] = field(default_factory=dict)
    # Each entrant's wins less his losses.
    leads: Counter[str] = field(default_factory=Counter)

    def add(self, at: int, meeting: Meeting) -> None:
        self.met.append((at, meeting))
        self.ties.setdefault(frozenset(meeting.names), (at, meeting))
        for name in meeting.names:
            self.leads[name] += -1 if name in meeting.losers else bool(meeting.losers)

    @property
    def name(self) -> str:
        return excerpt(self.stage.name)

    @property
    def room(self) -> int:
        return self.stage.left // 2


def bracket_findings(met: _Met) -> _Found:
    """Each with the index of its sheet."""
    rounds: dict[int, _Round] = {}
    for at, meeting in paced(met):
        if stage := meeting.stage:
            rounds.setdefault(stage.left, _Round(stage)).add(at, meeting)
    for each in rounds.values():
        yield from _intruders(each, rounds)
        for at, meeting in paced(list(each.ties.values())[each.room :]):
            yield at, finding("crowded_round", meeting.cell, round=each.name)
    if _FINAL in rounds:
        yield from _undecided(rounds[_FINAL])
    if main := [left for left, each in rounds.items() if not each.stage.is_for_third_place]:
        yield from _in_no_round(met, rounds[min(main)])


def _intruders(this: _Round, rounds: Mapping[int, _Round]) -> _Found:
    """Who has lost a round plays in no later one, but for third place; and nobody skips one."""
    left, is_for_third = this.stage.left, this.stage.is_for_third_place
    earlier = [each for n, each in sorted(rounds.items()) if n > left and not is_for_third]
    before = rounds.get(_SEMIFINAL if is_for_third else 2 * left)
    # Before the final, seeds often have a bye that nobody writes down.
    if before and left != _FINAL and len(before.ties) < before.room:
        before = None
    for at, meeting in paced(this.met):
        out = {name: each for each in earlier for name in meeting.names if each.leads[name] < 0}
        for name, lost in out.items():
            yield at, finding("already_out", meeting.cell, name, name=name, round=lost.name)
        if before and not out:
            for name in (name for name in meeting.names if name not in before.leads):
                yield at, finding("not_qualified", meeting.cell, name, name=name, round=before.name)


def _undecided(final: _Round) -> _Found:
    played = [(at, each) for at, each in final.met if each.losers or each.scores]
    if played and len(final.ties) == 1:
        best, second = (*sorted(final.leads.values(), reverse=True), None)[:2]
        if best == second:
            at, meeting = played[-1]
            yield at, finding("drawn_final", meeting.cell, round=final.name)


def _in_no_round(met: _Met, last: _Round) -> _Found:
    """A match of those who are still in may be the next round, under a name that is not known."""
    still_in = {name for name, lead in last.leads.items() if lead >= 0}
    others = [(at, each) for at, each in paced(met) if not each.stage and len(each.names) > 1]
    # Those who are out meet those who are in only before the knockout.
    early_sheets = {
        at for at, each in others if 0 < len(still_in.intersection(each.names)) < len(each.names)
    }
    numbers = (_number(each) for _, each in others if not still_in.issuperset(each.names))
    last_early = max(numbers, default=0)
    # By sheet, whether the knockout has begun in the rows read so far.
    has_begun: defaultdict[int, bool] = defaultdict(bool)
    with_knockout = {at for at, each in met if each.stage}
    for at, meeting in paced(met):
        if meeting.stage:
            has_begun[at] = True
        elif len(meeting.names) > 1 and still_in.issuperset(meeting.names):
            if at in with_knockout:
                is_early = not has_begun[at]
            else:
                is_early = at in early_sheets or 0 < _number(meeting) <= last_early
            if not is_early and not labels.is_in_a_phase(meeting.label):
                yield at, finding("unknown_round", meeting.cell, round=last.name)


def _number(meeting: Meeting) -> int:
    _, series, number, _ = labels.identity(meeting.label)
    text = number or series
    return int(text) if text.isdecimal() and len(text) < 4 else 0
