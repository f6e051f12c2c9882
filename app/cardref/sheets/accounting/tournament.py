"""Whether the sheets, each right in itself, can be those of one tournament."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.accounting.copies import counted_once
from cardref.sheets.accounting.names import near_names
from cardref.sheets.findings import Additions, CheckedSheet, Finding, finding
from cardref.sheets.knockout import stage_of
from cardref.sheets.layout import Checked, Meeting

_Met = Sequence[tuple[int, Meeting]]


class Whole(NamedTuple):
    """Each sheet with what the others show of it, and the results that count."""

    sheets: tuple[CheckedSheet, ...]
    results: list[Any]


def as_one_tournament(sheets: Sequence[Checked], known: Collection[str]) -> Whole:
    """`known` are names that the referee has given, and that are therefore spelt rightly."""
    additions = [Additions() for _ in sheets]
    met = counted_once(sheets, additions)
    for at, found in (*_at_two_tables(sheets, met), *_misspelt(met, known), *_already_out(met)):
        additions[at].doubts.append(found)
    amended = (more.added_to(each.sheet) for each, more in zip(sheets, additions, strict=True))
    return Whole(tuple(paced(amended)), [meeting.result for _, meeting in met])


def _at_two_tables(sheets: Sequence[Checked], met: _Met) -> Iterator[tuple[int, Finding]]:
    seated: dict[Hashable, tuple[int, Meeting]] = {}
    for at, meeting in paced(met):
        if in_round := labels.round_of(meeting.label):
            for name in meeting.names:
                first, other = seated.setdefault((in_round, name), (at, meeting))
                if set(other.names) != set(meeting.names):
                    place = {"file": sheets[first].sheet.place, "cell": other.cell}
                    yield at, finding("two_tables", meeting.cell, name, name=name, **place)


def _misspelt(met: _Met, known: Collection[str]) -> Iterator[tuple[int, Finding]]:
    """Two who play in one round, or at one table, are two people."""
    rounds: defaultdict[str, set[Hashable]] = defaultdict(set)
    first: dict[str, int] = {}
    for index, (_, meeting) in enumerate(paced(met)):
        in_round = labels.round_of(meeting.label) or index
        for name in meeting.names:
            rounds[name].add(in_round)
            first.setdefault(name, index)
    reported = set()
    for pair in near_names(first):
        name, other = sorted(pair, key=lambda n: (n in known, len(rounds[n]), -first[n]))
        if name not in known and name not in reported and rounds[name].isdisjoint(rounds[other]):
            reported.add(name)
            at, meeting = met[first[name]]
            yield at, finding("similar_names", meeting.cell, name, name=name, other=other)


def _already_out(met: _Met) -> Iterator[tuple[int, Finding]]:
    """Who has only lost in a round of a knockout plays in no later one, but for third place."""
    staged = [
        (stage, at, meeting)
        for at, meeting in paced(met)
        if "round" in meeting.label and (stage := stage_of(meeting.label["round"].value))
    ]
    has_won = {(s.left, name) for s, _, m in staged for name in m.names if name not in m.losers}
    out = {n: s for s, _, m in staged for n in m.losers if (s.left, n) not in has_won}
    for stage, at, meeting in paced(staged):
        for name in meeting.names:
            if name in out and out[name].left > stage.left and not stage.is_for_third_place:
                said = {"name": name, "round": out[name].name}
                yield at, finding("already_out", meeting.cell, name, **said)
