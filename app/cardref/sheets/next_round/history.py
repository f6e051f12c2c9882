"""Who has sat with whom, round by round."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from cardref.engine.pacing import paced
from cardref.sheets import labels
from cardref.sheets.layout import Meeting
from cardref.tournaments.pairing.field import Table, no_pairing
from cardref.tournaments.pairing.systems import System


def begun_rounds(met: Sequence[Meeting]) -> list[Meeting]:
    """Byes are written out with the empty sheets, and do not show that their round is played."""

    def key(meeting: Meeting) -> tuple[Any, ...] | None:
        own = labels.as_a_round(meeting.label, meeting.stage)
        return own.key if own else None

    keys = [key(each) for each in paced(met)]
    begun = {k for k, e in zip(keys, met, strict=True) if e.is_reported or len(e.names) > 1}
    return [each for own, each in zip(keys, met, strict=True) if own is None or own in begun]


def last_number(met: Sequence[Meeting], default: int) -> int:
    written = (text for each in paced(met) for text in labels.number_of(each.label)[-1:])
    # A longer number is a year.
    return max((int(n) for n in written if n.isdecimal() and len(n) < 4), default=default)


def in_rounds(tables: Iterator[tuple[Meeting, Table]]) -> list[list[Table]]:
    """A table that names no round is in the first in which none of its players sits elsewhere."""
    rounds: defaultdict[tuple[Any, ...], dict[frozenset[str], Table]] = defaultdict(dict)
    played: defaultdict[str, int] = defaultdict(int)
    for meeting, table in tables:
        if own := labels.as_a_round(meeting.label, meeting.stage):
            key = own.key
        else:
            key = (-1, max(played[name] for name in table))
            played.update(dict.fromkeys(table, key[1] + 1))
        rounds[key].setdefault(frozenset(table), table)
    return [list(rounds[key].values()) for key in sorted(rounds)]


def tables_of(
    met: Sequence[Meeting], system: System, *, for_two: bool
) -> Iterator[tuple[Meeting, Table]]:
    """A table of results shows them by its columns for the table or the partner."""
    reported: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
    for each in paced(met):
        if not each.is_reported:
            if len(each.names) > 1:
                yield each, each.names
        elif each.partner and system is System.PROGRESSIVE:
            yield each, (each.names[0], each.partner)
        elif "table" in each.label and system is not System.PROGRESSIVE:
            reported[labels.identity(each.label)].append(each)
        elif each.claims and (for_two or system is not System.BY_RANK):
            lacking = "no_partner_named" if system is System.PROGRESSIVE else "no_seating"
            raise no_pairing("/system", lacking, name=each.names[0])
    for lines in reported.values():
        yield lines[0], tuple(each.names[0] for each in lines)
