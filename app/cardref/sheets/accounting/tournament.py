"""Whether the sheets, each right in itself, can be those of one tournament."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.accounting.brackets import bracket_findings
from cardref.sheets.accounting.copies import counted_once
from cardref.sheets.accounting.entrants import as_individuals, not_entered, twice_at_a_table
from cardref.sheets.accounting.names import near_names
from cardref.sheets.accounting.reported import not_reported_twice
from cardref.sheets.cells import UnreadableCell
from cardref.sheets.findings import Additions, CheckedSheet, Finding, finding
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Checked, Meeting, Tournament
from cardref.sheets.roster import people_in

_PLACEHOLDER = re.compile(
    r"\?+|t\.?b\.?[adc]\.?|n\. ?n\.|n/a|unknown|unbekannt|#\w+[!?]|#N/[AV]", re.IGNORECASE
)
_Met = Sequence[tuple[int, Meeting]]


class Whole(NamedTuple):
    """Each sheet with what the others show of it, and the meetings that count."""

    sheets: tuple[CheckedSheet, ...]
    meetings: list[Meeting]
    # Whether pairs were taken for their two players.
    are_individuals: bool


def as_one_tournament(
    sheets: Sequence[Checked], game: SheetGame, tournament: Tournament, entered: Sequence[str]
) -> Whole:
    additions = [Additions() for _ in sheets]
    met: _Met = counted_once(sheets, additions)
    rules = game.contest.rules_at(tournament.rules)
    has_partners = game.contest.game.seats(rules) == 2 * game.contest.sides(rules)
    by_seat = as_individuals(met, tournament.roster, entered) if has_partners else None
    met = not_reported_twice(sheets, by_seat or met, game, additions)
    # Names that the referee has given are spelt rightly.
    known = {*entered, *_given(tournament)}
    for at, found in (
        *_at_two_tables(sheets, met),
        *_at_one_table(sheets, met),
        *twice_at_a_table(met),
        *_at_the_name(sheets, not_entered(met, entered) if entered else _misspelt(met, known)),
        *_unnamed(met, known),
        *(() if entered else _unconnected(sheets)),
        *bracket_findings(met),
    ):
        additions[at].doubts.append(found)
    amended = (more.added_to(each.sheet) for each, more in zip(sheets, additions, strict=True))
    return Whole(
        tuple(paced(amended)), [_in_its_round(each) for _, each in paced(met)], bool(by_seat)
    )


def _at_the_name(
    sheets: Sequence[Checked], about_names: Iterator[tuple[int, Finding]]
) -> Iterator[tuple[int, Finding]]:
    for at, found in about_names:
        yield at, replace(found, cell=sheets[at].name_cells.get(found.params["name"], found.cell))


def _in_its_round(meeting: Meeting) -> Meeting:
    own = labels.as_a_round(meeting.label, meeting.stage)
    return meeting._replace(result=replace(meeting.result, round=own)) if own else meeting


def _given(tournament: Tournament) -> Iterator[str]:
    for name in paced(tournament.players):
        with suppress(UnreadableCell):
            yield tournament.roster.name(name)


def _unconnected(sheets: Sequence[Checked]) -> Iterator[tuple[int, Finding]]:
    """Among real sheets, a bare table of figures with other names may be the accounts."""
    real = [each for each in sheets if each.meetings and not each.is_bare]
    names = {
        person for each in paced(real) for n in each.sheet.names for person in (n, *people_in(n))
    }
    for at, each in enumerate(sheets if real else ()):
        is_bare = (
            each.is_bare and each.meetings and not any(labels.identity(each.meetings[0].label))
        )
        if is_bare and names.isdisjoint(p for name in each.sheet.names for p in people_in(name)):
            yield at, finding("unconnected", each.meetings[0].cell, names=each.sheet.names[:9])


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
    people = people_in(name)
    return [name, *people] if len(people) == 2 and all(" " in e for e in people) else [name]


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
    for index, (at, meeting) in enumerate(paced(met)):
        in_round = labels.round_of(meeting.label) or (-1 - at if meeting.is_reported else index)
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
