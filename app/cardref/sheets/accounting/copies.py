"""A sheet or a match that is there twice. It counts once."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.findings import Additions, finding
from cardref.sheets.layout import Checked, Meeting

# A corrected sheet is looked for among so many before it that have the same players.
_RECENT = 20
_GAMES_COMPARED = 1_000


def counted_once(
    sheets: Sequence[Checked], additions: Sequence[Additions]
) -> list[tuple[int, Meeting]]:
    """The meetings that count, each with the index of its sheet."""
    dropped = set()
    for copy, kept in _copies(sheets):
        dropped.add(copy)
        is_same = sheets[copy].games == sheets[kept].games
        key = "duplicate_list" if is_same else "duplicate_list.corrected"
        cell, file = sheets[copy].meetings[0].cell, sheets[kept].sheet.place
        (additions[copy].slips if is_same else additions[copy].doubts).append(
            finding(key, cell, file=file)
        )
    met = [
        (at, each) for at, one in enumerate(sheets) if at not in dropped for each in one.meetings
    ]
    return list(_without_repeats(sheets, met, additions))


def _copies(sheets: Sequence[Checked]) -> Iterator[tuple[int, int]]:
    """Each copy, and the sheet that counts in its place."""
    same: dict[Hashable, int] = {}
    recent: defaultdict[Hashable, deque[int]] = defaultdict(lambda: deque(maxlen=_RECENT))
    for at, each in enumerate(paced(sheets)):
        if not each.meetings or not each.games:
            continue
        names = frozenset(each.sheet.names)
        # A table of matches or of results has its labels among its games.
        label = labels.identity(each.meetings[0].label if len(each.meetings) == 1 else {})
        first = same.setdefault((names, label, *each.games), at)
        alike = (other for other in recent[names] if _is_corrected(sheets[other], each))
        other = first if first != at else next(alike, at)
        copy, kept = sorted((at, other), key=lambda index: _merit(sheets[index]))
        if kept == at:
            same[names, label, *each.games] = at
            recent[names].append(at)
        if copy != kept:
            if copy in recent[names]:
                recent[names].remove(copy)
            yield copy, kept


def _merit(checked: Checked) -> tuple[int, int]:
    """The longer sheet is the later, and then the one with fewer slips."""
    return len(checked.games), -sum(not each.carried for each in checked.sheet.findings)


def _is_corrected(one: Checked, other: Checked) -> bool:
    """Half its games are the other's, in order, and no label says that it is another sheet."""
    # Loaded here, since it takes megabytes that a worker without sheets can spare.
    from rapidfuzz.distance import LCSseq

    own, others = (labels.identity(each.meetings[0].label) for each in (one, other))
    if any(a and b and a != b for a, b in zip(own, others, strict=True)):
        return False
    first, second = (each.games[:_GAMES_COMPARED] for each in (one, other))
    shared = LCSseq.similarity(first, second)
    return shared >= 2 and 2 * shared >= min(len(first), len(second))


def _without_repeats(
    sheets: Sequence[Checked], met: Sequence[tuple[int, Meeting]], additions: Sequence[Additions]
) -> Iterator[tuple[int, Meeting]]:
    """The same opponents may meet again in a round, but hardly to the same final scores.

    A game that has a sheet of its own counts before a row that gives its result.
    """
    by_scores: dict[Hashable, tuple[int, Meeting]] = {}
    on_own_sheet: dict[Hashable, tuple[int, Meeting]] = {}
    repeats = set()
    for at, meeting in paced(sorted(met, key=lambda each: not sheets[each[0]].sheet.totals)):
        if meeting.is_reported:
            continue
        in_round = labels.round_of(meeting.label)
        opponents = (in_round, frozenset(meeting.names))
        scores = frozenset(zip(meeting.names, meeting.scores, strict=False))
        if sheets[at].sheet.totals:
            if in_round:
                on_own_sheet.setdefault(opponents, (at, meeting))
            by_scores.setdefault((None, scores, "sheet"), (at, meeting))
            continue
        earlier = on_own_sheet.get(opponents)
        if scores and any(meeting.scores):
            earlier = earlier or by_scores.get((None, scores, "sheet"))
            # Within a round, the same two scores the other way round are the same match too.
            key = (opponents, *sorted(meeting.scores)) if in_round else (None, scores)
            earlier = earlier or by_scores.setdefault((meeting.number, *key), (at, meeting))
        elif in_round and len(meeting.names) == 1:
            earlier = by_scores.setdefault(opponents, (at, meeting))
        if earlier and earlier[1] is not meeting:
            repeats.add(id(meeting))
            said = {"file": sheets[earlier[0]].sheet.place, "cell": earlier[1].cell}
            additions[at].doubts.append(finding("same_match", meeting.cell, **said))
    return ((at, meeting) for at, meeting in met if id(meeting) not in repeats)
