"""Results that are only reported. Where other sheets have the games, those are what counts."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import message
from cardref.sheets import labels
from cardref.sheets.findings import Additions, finding, wrong_value
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Checked, Meeting
from cardref.sheets.layouts.tally import PENALTIES, PLAYED
from cardref.sheets.names import POINTS, TOTAL

# A meeting, after the index of its sheet.
_Placed = tuple[int, Meeting]
_Met = Sequence[_Placed]
# A line is looked for among so many games that have no round.
_MOST_TRIED = 50
_SCORES = {POINTS, TOTAL}


class _Wrong(NamedTuple):
    key: str
    cell: str
    said: Discrepancy


def not_reported_twice(
    sheets: Sequence[Checked], met: _Met, game: SheetGame, additions: Sequence[Additions]
) -> list[_Placed]:
    """The meetings that count. Any other is compared with them."""
    reported = [each for each in met if each[1].is_reported]
    if not reported:
        return list(met)
    ledger = _Ledger(sheets, game, additions)
    names = {line.names[0] for _, line in reported}
    for each in paced(met):
        if not each[1].is_reported:
            ledger.count(each, names.intersection(each[1].names))
    by_sheet = [(at, [e[1] for e in own]) for at, own in groupby(reported, key=lambda e: e[0])]
    for at, lines in sorted(by_sheet, key=lambda each: _precedence(each[1])):
        ledger.take(at, lines)
    kept = [each for each in met if id(each[1]) not in ledger.dropped]
    for key, (at, line) in (*_among_matches(kept), *_uneven(kept, game)):
        additions[at].doubts.append(finding(key, line.cell))
    return kept


def _precedence(lines: Sequence[Meeting]) -> tuple[bool, int, int]:
    """The fuller sheet comes first, and one without rounds last: it may sum up all the others."""
    in_rounds = [line for line in lines if labels.number_of(line.label)]
    repeats = len(lines) - len({line.names for line in lines})
    return not in_rounds, -max(len(line.claims) for line in in_rounds or lines), -repeats


class _Ledger:
    """What counts so far. Each sheet's lines are held against it, and join it if they are new."""

    def __init__(
        self, sheets: Sequence[Checked], game: SheetGame, additions: Sequence[Additions]
    ) -> None:
        self._sheets, self._game, self._additions = sheets, game, additions
        # By name, and by the number of the round, which may be empty.
        self._counted: defaultdict[str, dict[Hashable, list[_Placed]]] = defaultdict(dict)
        # What a row has besides its rounds is no game, and only a summary includes it.
        self._rests: defaultdict[str, list[_Placed]] = defaultdict(list)
        # For each line that does not count, by its `id`: what counts instead.
        self.dropped: dict[int, _Met] = {}

    def count(self, each: _Placed, names: Iterable[str]) -> None:
        for name in names:
            self._counted[name].setdefault(labels.number_of(each[1].label), []).append(each)

    def take(self, at: int, lines: Sequence[Meeting]) -> None:
        by_name: defaultdict[str, list[Meeting]] = defaultdict(list)
        for line in paced(lines):
            by_name[line.names[0]].append(line)
        lone = []
        for name, own in paced(by_name.items()):
            if len(own) == 1 and not labels.number_of(own[0].label):
                lone.append(own[0])
            else:
                self._take_entrant(at, name, own)
        self._take_summary(at, lone)

    def _take_entrant(self, at: int, name: str, lines: Sequence[Meeting]) -> None:
        rows: defaultdict[str, list[Meeting]] = defaultdict(list)
        for line in lines:
            rows[line.cell].append(line)
        # With a column for each round, the last line of a row has the rest of it.
        rests = {id(row[-1]): row for row in rows.values() if len(row) > 1}
        unplaced = self._by_their_rounds(at, name, [e for e in lines if id(e) not in rests])
        self._by_their_figures(at, name, unplaced)
        for *rounds, rest in rests.values():
            same = [each for e in rounds for each in self.dropped.get(id(e), [(at, e)])]
            if not same:
                # The whole row comes twice.
                self.dropped[id(rest)] = ()
            elif any(id(line) in self.dropped for line in rounds):
                self._drop(at, rest, same, self._wrong(rest, same), is_sure=True)
            elif rest.claims:
                self._rests[name].append((at, rest))

    def _by_their_rounds(self, at: int, name: str, lines: Sequence[Meeting]) -> list[Meeting]:
        """Gives those whose round no other sheet names."""
        unplaced, seen = [], dict[Hashable, Meeting]()
        for line in paced(lines):
            number = labels.number_of(line.label)
            first = seen.setdefault(labels.round_of(line.label), line)
            same = self._counted[name].get(number, []) if number else []
            if number and first is not line:
                self.dropped[id(line)] = ()
                there = self._place((at, first))
                self._additions[at].doubts.append(
                    finding("same_result", line.cell, name=name, **there)
                )
            elif same := [each for each in same if _may_share_a_date(line, each[1])]:
                self._drop(at, line, same, self._wrong(line, same), is_sure=True)
            else:
                unplaced.append(line)
        return unplaced

    def _by_their_figures(self, at: int, name: str, lines: Sequence[Meeting]) -> None:
        """Where either names no round, a game answers for one line that has its figures."""
        has_rounds = any(labels.number_of(line.label) for line in lines)
        free = list(self._counted[name].get((), ())) if has_rounds else self._all_of(name)
        unmatched = []
        for line in paced(lines):
            fitting = (i for i, e in enumerate(free[:_MOST_TRIED]) if not self._wrong(line, [e]))
            if (index := next(fitting, None)) is None:
                unmatched.append(line)
            else:
                self._drop(at, line, [free.pop(index)], (), is_sure=False)
        for line in paced(unmatched):
            if free:
                self._drop(at, line, free[:1], self._wrong(line, free[:1]), is_sure=False)
            else:
                self.count((at, line), [name])

    def _take_summary(self, at: int, lines: Sequence[Meeting]) -> None:
        """One line for each entrant sums up all rounds or one, but the same for everyone."""
        known = [
            (line, [*same, *self._rests[line.names[0]]])
            for line in paced(lines)
            if (same := self._all_of(line.names[0]))
        ]
        wrong = {id(line): self._wrong(line, same) for line, same in paced(known)}
        if any(wrong.values()):
            wrong = min([wrong, *self._in_each_round(known, wrong)], key=_slips)
        for line in paced(lines):
            if same := self._all_of(line.names[0]):
                self._drop(at, line, same, wrong[id(line)], is_sure=False)
            else:
                self.count((at, line), line.names)

    def _in_each_round(
        self, known: Sequence[tuple[Meeting, _Met]], otherwise: dict[int, list[_Wrong]]
    ) -> Iterator[dict[int, list[_Wrong]]]:
        """What is wrong if the lines are one round's. Games without any go by their order."""
        rounds: defaultdict[Hashable, dict[int, list[_Wrong]]] = defaultdict(dict)
        for line, _ in paced(known):
            own = dict(self._counted[line.names[0]])
            own |= {index: [each] for index, each in enumerate(own.pop((), [])[:_MOST_TRIED])}
            for key, same in paced(own.items()):
                rounds[key][id(line)] = self._wrong(line, same)
        return (otherwise | each for each in rounds.values() if 2 * len(each) > len(known))

    def _all_of(self, name: str) -> list[_Placed]:
        return [each for own in self._counted[name].values() for each in own]

    def _place(self, other: _Placed) -> dict[str, str]:
        return {"file": self._sheets[other[0]].sheet.place, "cell": other[1].cell}

    def _drop(
        self, at: int, line: Meeting, same: _Met, wrong: Sequence[_Wrong], *, is_sure: bool
    ) -> None:
        """It `is_sure` to be of the `same` games where both name the round."""
        self.dropped[id(line)] = same
        found, there = self._additions[at], {"name": line.names[0], **self._place(same[0])}
        found.figures += len(line.claims)
        if wrong and not is_sure:
            _, cell, said = wrong[0]
            figures = {"claimed": said.claimed, "actual": said.actual}
            found.doubts.append(finding("which_round", cell, **there, **figures))
            return
        # Games outweigh a report, but not another report, and they know nothing of a penalty.
        is_open = any(e.is_reported for _, e in same) or any(e.key == PENALTIES for e in wrong)
        for _, cell, said in wrong:
            working = message("working.elsewhere", sum=said.actual, **there)
            (found.doubts if is_open else found.slips).append(wrong_value(cell, said, working))

    def _wrong(self, line: Meeting, same: _Met) -> list[_Wrong]:
        def summed(meetings: Sequence[Meeting], key: str) -> int | None:
            return self._game.sum_up(meetings)[line.names[0]].get(key) if meetings else 0

        meetings = [each for _, each in same]
        reports = [each.claims for each in meetings if each.is_reported]
        games = [each for each in meetings if not each.is_reported]
        true = self._game.sum_up(meetings)[line.names[0]] if line.claims else {}
        wrong = []
        for key, (figure, cell) in line.claims.items():
            if key == POINTS:
                # They are those before his penalty.
                due: int | None = figure + true[TOTAL] - (summed([line], TOTAL) or 0)
            elif key in (TOTAL, PENALTIES):
                due = true.get(key, 0)
            elif not reports:
                due = true.get(key)
            elif all(key in each for each in reports):
                due = (summed(games, key) or 0) + sum(each[key].figure for each in reports)
            else:
                continue
            if due not in (None, figure):
                wrong.append(_Wrong(key, cell, Discrepancy("", figure, due)))
        return wrong


def _slips(wrong: dict[int, list[_Wrong]]) -> int:
    return sum(map(bool, wrong.values()))


def _may_share_a_date(one: Meeting, other: Meeting) -> bool:
    return len({labels.identity(each.label)[0] for each in (one, other)} - {""}) < 2


def _among_matches(met: _Met) -> Iterator[tuple[str, _Placed]]:
    """Points alone cannot be ranked with wins."""
    by_wins = (len(e.names) > 1 and not getattr(e.result, "by_points", True) for _, e in met)
    if any(by_wins) and (first := next((each for each in met if each[1].is_reported), None)):
        yield "points_among_matches", first


def _uneven(met: _Met, game: SheetGame) -> Iterator[tuple[str, _Placed]]:
    """Where low scores win, a bare total would put whoever has played least on top."""
    bare = [each for each in met if PLAYED in each[1].claims and each[1].claims.keys() & _SCORES]
    counts = Counter(line.claims[PLAYED].figure for _, line in bare)
    if len(counts) > 1 and getattr(game.contest, "lowest_wins", False):
        yield "uneven_games", bare[0]
