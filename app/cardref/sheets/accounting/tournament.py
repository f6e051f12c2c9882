"""Whether the sheets, each right in itself, can be those of one tournament."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.accounting.brackets import bracket_findings
from cardref.sheets.accounting.copies import counted_once
from cardref.sheets.accounting.names import near_names
from cardref.sheets.findings import Additions, CheckedSheet, Finding, finding
from cardref.sheets.layout import Checked, Meeting

_PLACEHOLDER = re.compile(
    r"\?+|t\.?b\.?[adc]\.?|n\. ?n\.|n/a|unknown|unbekannt|#\w+[!?]|#N/[AV]", re.IGNORECASE
)
_JOINT = re.compile(r"[&/+]| and | und ")
_Met = Sequence[tuple[int, Meeting]]


class Whole(NamedTuple):
    """Each sheet with what the others show of it, and the results that count."""

    sheets: tuple[CheckedSheet, ...]
    results: list[Any]


def as_one_tournament(sheets: Sequence[Checked], known: Collection[str]) -> Whole:
    """`known` are names that the referee has given, and that are therefore spelt rightly."""
    additions = [Additions() for _ in sheets]
    met = counted_once(sheets, additions)
    seating = (*_at_two_tables(sheets, met), *_at_one_table(sheets, met))
    for at, found in (
        *seating,
        *_misspelt(met, known),
        *_unnamed(met, known),
        *bracket_findings(met),
    ):
        additions[at].doubts.append(found)
    amended = (more.added_to(each.sheet) for each, more in zip(sheets, additions, strict=True))
    return Whole(tuple(paced(amended)), [meeting.result for _, meeting in met])


def _at_two_tables(sheets: Sequence[Checked], met: _Met) -> Iterator[tuple[int, Finding]]:
    seated: dict[Hashable, tuple[int, Meeting]] = {}
    for at, meeting in paced(met):
        if in_round := labels.round_of(meeting.label):
            for entrant in meeting.names:
                for name in _with_partners(entrant):
                    first, other = seated.setdefault((in_round, name), (at, meeting))
                    if set(other.names) != set(meeting.names):
                        place = {"file": sheets[first].sheet.place, "cell": other.cell}
                        yield at, finding("two_tables", meeting.cell, name, name=name, **place)
                        break


def _with_partners(name: str) -> list[str]:
    """A pair is its two people too, if they have surnames: there may be two Anns."""
    people = [each.strip() for each in _JOINT.split(name)]
    is_a_pair = len(people) == 2 and all(" " in each for each in people)
    return [name, *people] if is_a_pair else [name]


def _at_one_table(sheets: Sequence[Checked], met: _Met) -> Iterator[tuple[int, Finding]]:
    """Whoever is in both meetings has been found at two tables already."""
    taken: dict[Hashable, tuple[int, Meeting]] = {}
    for each in paced(met):
        at, meeting = each
        is_seated = meeting.names_its_table and len(meeting.names) > 1
        if is_seated and (table := labels.table_of(meeting.label)):
            # Pools that each have their own table of matches each number their own tables.
            pool = at if len(sheets[at].meetings) > 1 else None
            first, other = taken.setdefault((pool, table), each)
            if set(other.names).isdisjoint(meeting.names):
                place = {"file": sheets[first].sheet.place, "cell": other.cell}
                yield at, finding("same_table", meeting.cell, **place)


def _unnamed(met: _Met, known: Collection[str]) -> Iterator[tuple[int, Finding]]:
    """What was left from the plan, or from a broken formula, has taken somebody's result."""
    for at, meeting in paced(met):
        for name in meeting.names:
            if _PLACEHOLDER.fullmatch(name) and name not in known:
                yield at, finding("placeholder_name", meeting.cell, name, name=name)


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
