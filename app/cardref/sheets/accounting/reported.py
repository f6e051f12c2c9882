"""Results that are only reported. Where other sheets have the games, those are what counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import message
from cardref.sheets import labels
from cardref.sheets.findings import Additions, finding, wrong_value
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Checked, Meeting

_Met = Sequence[tuple[int, Meeting]]
_TOTAL = "total"


def not_reported_twice(
    sheets: Sequence[Checked], met: _Met, game: SheetGame, additions: Sequence[Additions]
) -> list[tuple[int, Meeting]]:
    """The meetings that count. Any other is compared with them."""
    reported = [each for each in met if each[1].is_reported]
    if not reported:
        return list(met)
    counted = {name: _Counted() for _, each in reported for name in each.names}
    for at, meeting in paced(met):
        for name in () if meeting.is_reported else counted.keys() & meeting.names:
            counted[name].add(at, meeting)
    dropped = set()
    # The fuller line comes first, and one without a round last: it may sum up all the others.
    reported.sort(key=lambda each: (not labels.round_of(each[1].label), -len(each[1].claims)))
    for at, line in paced(reported):
        own = counted[line.names[0]]
        if same := own.that_may_be(at, line):
            dropped.add(id(line))
            _compare(at, line, same, sheets, game, additions[at])
        else:
            own.add(at, line)
    kept = [each for each in met if id(each[1]) not in dropped]
    for at, line in _among_matches(kept):
        additions[at].doubts.append(finding("points_among_matches", line.cell))
    return kept


class _Counted:
    """One entrant's meetings, by the number of their round, if it has one."""

    def __init__(self) -> None:
        self._by_number: defaultdict[tuple[str, ...], list[tuple[int, Meeting]]] = defaultdict(list)
        self._sheets: set[int] = set()

    def add(self, at: int, meeting: Meeting) -> None:
        self._by_number[labels.number_of(meeting.label)].append((at, meeting))
        self._sheets.add(at)

    def that_may_be(self, at: int, line: Meeting) -> _Met:
        if not (number := labels.number_of(line.label)):
            if len(self._sheets) <= (at in self._sheets):
                return []
            return [each for own in self._by_number.values() for each in own]
        date, *_ = labels.identity(line.label)
        same = [
            each
            for each in self._by_number.get(number, ())
            if not date or labels.identity(each[1].label)[0] in ("", date)
        ]
        return same or [each for each in self._by_number.get((), ()) if each[0] != at]


def _compare(
    at: int, line: Meeting, same: _Met, sheets: Sequence[Checked], game: SheetGame, found: Additions
) -> None:
    (name,), (first, other) = line.names, same[0]
    number = labels.number_of(line.label)
    # A sheet without a round may be any one of those that the line's own sheet has.
    scopes = [same, *([each] for each in same[:50] if number != labels.number_of(each[1].label))]
    tries = [list(_wrong(line, scope, game)) for scope in scopes]
    found.figures += len(line.claims)
    place = {"file": sheets[first].sheet.place, "cell": other.cell}
    if number and other.is_reported and first == at:
        found.doubts.append(finding("same_result", line.cell, name=name, **place))
    elif all(tries) and not (number and number == labels.number_of(other.label)):
        cell, said = tries[0][0]
        figures = {"claimed": said.claimed, "actual": said.actual}
        found.doubts.append(finding("which_round", cell, name=name, **figures, **place))
    elif all(tries):
        for cell, said in tries[0]:
            working = message("working.elsewhere", name=name, sum=said.actual, **place)
            kind = found.doubts if other.is_reported else found.slips
            kind.append(wrong_value(cell, said, working))


def _wrong(line: Meeting, same: _Met, game: SheetGame) -> Iterator[tuple[str, Discrepancy]]:
    true = game.sum_up([each for _, each in same])[line.names[0]]
    is_bare = all(each.is_reported for _, each in same)
    for key, (figure, cell) in line.claims.items():
        own = true.get({"points": _TOTAL, "penalty": "penalties"}.get(key, key))
        is_known = key == _TOTAL or not is_bare or any(key in each.claims for _, each in same)
        if own is not None and own != figure and (is_known or key == "points"):
            yield cell, Discrepancy("", figure, own)


def _among_matches(met: _Met) -> _Met:
    """Points alone cannot be ranked with wins."""
    by_wins = (len(e.names) > 1 and not getattr(e.result, "by_points", True) for _, e in met)
    return [each for each in met if each[1].is_reported][:1] if any(by_wins) else []
