"""Who the entrants are: pairs or their players, and whether the entry list has them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from cardref.engine.pacing import paced
from cardref.sheets.findings import Finding, finding
from cardref.sheets.layout import Meeting
from cardref.sheets.roster import Roster, in_seat_order, people_in

_Met = Sequence[tuple[int, Meeting]]
# The nearest match is looked for only for so many names.
_SOUGHT = 100
_ALIKE = 60


def as_individuals(met: _Met, roster: Roster, entered: Collection[str]) -> _Met | None:
    """With each pair as its two players, if it is they who have entered, or who change partners."""
    tables = [each for _, each in met if len(each.names) == 2]
    pairs = {name: people_in(name) for each in paced(tables) for name in each.names}
    if not pairs or any(len(people) == 1 for people in pairs.values()):
        return None
    partners: defaultdict[str, set[str]] = defaultdict(set)
    for one, other in (map(roster.name, people) for people in paced(pairs.values())):
        partners[one].add(other)
        partners[other].add(one)
    known = {*entered, *(each.names[0] for _, each in met if each.is_reported)}
    if known:
        are_individuals = len(known & partners.keys()) > len(known & pairs.keys())
    else:
        are_individuals = 2 * sum(len(each) > 1 for each in partners.values()) >= len(partners)
    if not are_individuals:
        return None
    return [
        (at, _by_seat(each, roster) if len(each.names) == 2 else each) for at, each in paced(met)
    ]


def _by_seat(meeting: Meeting, roster: Roster) -> Meeting:
    seats = tuple(map(roster.name, in_seat_order(meeting.names)))
    result = meeting.result.for_each_of(seats)
    return meeting._replace(names=seats, result=result, scores=result.scores, stage=None, losers=())


def twice_at_a_table(met: _Met) -> Iterator[tuple[int, Finding]]:
    for at, meeting in paced(met):
        if len(set(meeting.names)) < len(meeting.names):
            ((name, _),) = Counter(meeting.names).most_common(1)
            yield at, finding("twice_at_a_table", meeting.cell, name, name=name)


def not_entered(met: _Met, entered: Sequence[str]) -> Iterator[tuple[int, Finding]]:
    """Each such name, where it first stands on each sheet."""
    # Loaded here, since it takes megabytes that a worker without sheets can spare.
    from rapidfuzz import fuzz, process

    known, reported = set(entered), set()
    namesakes: defaultdict[str, list[str]] = defaultdict(list)
    for name in entered:
        namesakes[name.rpartition(" (")[0].casefold()].append(name)
    for at, meeting in paced(met):
        for name in meeting.names:
            if name in known or (at, name) in reported:
                continue
            reported.add((at, name))
            if len(both := namesakes.get(name.casefold(), ())) > 1:
                yield at, finding("namesakes", meeting.cell, name, name=name, names=tuple(both[:9]))
                continue
            among = entered if len(reported) <= _SOUGHT else ()
            near = process.extractOne(
                name, among, scorer=fuzz.WRatio, processor=str.casefold, score_cutoff=_ALIKE
            )
            if near and not name.isdigit():
                yield at, finding("not_entered", meeting.cell, name, name=name, nearest=near[0])
            else:
                yield at, finding("not_entered.nobody_like", meeting.cell, name, name=name)
