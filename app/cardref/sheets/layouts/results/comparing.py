"""What a table of results must bear out by itself."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import message
from cardref.sheets import harmless, labels
from cardref.sheets.accounting.places import LAST, place_in, place_said
from cardref.sheets.entry_list import PENALTY
from cardref.sheets.findings import Additions, Finding, finding, place, sum_of, wrong_value
from cardref.sheets.grid import address
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.results.columns import PARTNER
from cardref.sheets.layouts.results.reading import Sums
from cardref.sheets.layouts.tally import PLAYED, Line, Scored, Tally
from cardref.sheets.names import NAME, POINTS, RANK, TOTAL
from cardref.tournaments.contest import Contest

_Scope = Callable[[Label], Hashable]


def _round(label: Label) -> Hashable:
    return labels.identity(label)[:3]


class _Due(NamedTuple):
    """A written total, and what it is the sum of."""

    line: Line
    key: str
    terms: Sequence[int]

    @property
    def is_wrong(self) -> bool:
        return self.line.figures[self.key] != sum(self.terms)


def totals(scored: Sequence[Scored], tally: Tally, found: Additions) -> None:
    """In a row for each round, they may be that round's or run on."""
    so_far, own, running = Counter[str](), list[_Due](), list[_Due]()
    for line, result, total in paced(scored):
        stated = line.figures
        if line.rounds is not None:
            terms = _with_the_rest(line.rounds, total)
            if POINTS in stated:
                # Beside a total, they are those before the penalty.
                own.append(_Due(line, POINTS, line.rounds if TOTAL in stated else terms))
            if TOTAL in stated:
                own.append(_Due(line, TOTAL, terms))
        elif TOTAL in stated and tally.is_worked_out(line):
            terms = _with_the_rest(tally.terms(line, result), total)
            own.append(_Due(line, TOTAL, terms))
            running.append(_Due(line, TOTAL, [so_far[line.name], *terms]))
        so_far[line.name] += total
    found.figures += len(own)
    readings = ([due for due in each if due.is_wrong] for each in (own, running or own))
    fewest = min(readings, key=len)
    for line, key, parts in paced(fewest):
        working = message("working.result", name=line.name, sum=sum_of(parts or [0]))
        said = Discrepancy("", line.figures[key], sum(parts))
        found.slips.append(wrong_value(line.row.cell(key), said, working))


def _with_the_rest(terms: Sequence[int], total: int) -> Sequence[int]:
    """The rest is a penalty."""
    return [*terms, rest] if (rest := total - sum(terms)) else terms


def sums(rows: Sequence[Sums], found: Additions) -> None:
    for each in paced(rows):
        readings = (
            [(key, true[key]) for key, figure in each.figures.items() if figure != true[key]]
            for true in (each.since or each.in_all, each.in_all)
        )
        found.figures += len(each.figures)
        for key, true in min(readings, key=len):
            said = Discrepancy("", each.figures[key], true)
            found.slips.append(wrong_value(each.row.cell(key), said))


def played(lines: Sequence[Line], found: Additions) -> None:
    """A round may have several games, so only too few are wrong."""
    for line in paced(lines):
        if line.rounds and line.figures.get(PLAYED, len(line.rounds)) < len(line.rounds):
            said = Discrepancy("", line.figures[PLAYED], len(line.rounds))
            found.slips.append(wrong_value(line.row.cell(PLAYED), said))


def repeats(lines: Sequence[Line], file: str, found: Additions) -> None:
    """Without rounds, everyone may have several lines. Where most have one, a second is a slip."""
    by_name: defaultdict[Hashable, list[Line]] = defaultdict(list)
    for line in paced(lines):
        if line.is_played and not labels.number_of(line.label):
            by_name[_round(line.label), line.name].append(line)
    repeated = [own for own in by_name.values() if len(own) > 1]
    if 2 * len(repeated) <= len(by_name):
        for first, second, *_ in paced(repeated):
            there = {"file": place(file, first.row.grid.worksheet), "cell": first.row.cell(NAME)}
            said = finding("same_result.no_round", second.row.cell(NAME), name=first.name, **there)
            found.doubts.append(said)


def _points(line: Line) -> int | None:
    """None where a penalty is mixed in."""
    own = line.figures
    return own.get(POINTS, None if own.get(PENALTY) else own.get(TOTAL))


def partners(lines: Sequence[Line], found: Additions) -> None:
    """Partners name each other, and score alike."""
    paired = [line for line in lines if line.partner]
    by_name = {(_round(e.label), e.name): e for e in paced(lines if paired else ())}
    # Where no round is named, a name is that of several lines, and either may be meant.
    mutual = {(_round(e.label), e.name, e.partner, _points(e)) for e in paced(paired)}
    for line in paced(paired):
        in_round, partner = _round(line.label), line.partner or ""
        other = by_name.get((in_round, partner))
        is_mutual = (in_round, partner, line.name, _points(line)) in mutual
        found.figures += 1
        if partner == line.name or not (is_mutual or _may_be_partners(line, other)):
            said = finding("wrong_partner", line.row.cell(PARTNER), partner, name=line.name)
            found.doubts.append(said)


def _may_be_partners(line: Line, other: Line | None) -> bool:
    if other is None or other.partner not in (None, line.name):
        return False
    return len({_points(line), _points(other)} - {None}) < 2


def tables(
    lines: Sequence[Line], contest: Contest, sent: Mapping[str, Any], found: Additions
) -> None:
    """A table has as many lines as the game has players, and partners there score alike."""
    rules = contest.rules_at(sent)
    seats, sizes = contest.game.seats(rules), contest.table_sizes(sent)
    has_partners = seats == 2 * contest.sides(rules)
    for own in paced(_by_table(lines)):
        cell, who = own[0].row.cell(NAME), tuple(line.name for line in own[:9])
        points = Counter(map(_points, own))
        if len(own) not in (seats, *sizes):
            found.doubts.append(finding("table_size", cell, names=who))
        elif has_partners and len(own) == seats and None not in points:
            found.figures += seats
            if any(count % 2 for count in points.values()) and not any(e.partner for e in own):
                found.doubts.append(finding("no_partners", cell, names=who))


def _by_table(lines: Sequence[Line]) -> list[list[Line]]:
    """Those that were used once."""
    at_tables = [line for line in lines if "table" in line.label]
    # Where the table is written on every line, and not once for all, an empty cell is a bye.
    written = [line for line in at_tables if line.row.text("table")]
    seated: defaultdict[Hashable, list[Line]] = defaultdict(list)
    for line in paced(written if 2 * len(written) > len(at_tables) else at_tables):
        seated[labels.identity(line.label)].append(line)
    return [own for own in seated.values() if len({line.name for line in own}) == len(own)]


class _Ranked(NamedTuple):
    line: Line
    column: int
    place: int | None


def ranks(
    lines: Sequence[Line], top: Row, met: Sequence[Meeting], tally: Tally, found: Additions
) -> None:
    """They may be those of the whole sheet, of each round, or of each table."""
    # With a column for each round, a row's last line stands for all of it.
    rows = {line.row.index: line for line in lines}.values()
    for ranked in (_under_rank(rows), _in_remarks(rows, top)):
        if not ranked:
            continue
        scopes: list[_Scope] = [lambda _: ()]
        if ranked[0].line.is_played:
            scopes += (_round, labels.identity)
        tries = (each for scope in scopes for each in _wrong_ranks(ranked, met, tally, scope))
        found.figures += len(ranked)
        fewest = min(tries, key=len)
        found.slips += fewest


def _under_rank(lines: Iterable[Line]) -> list[_Ranked]:
    written = ((line, text) for line in lines if (text := line.row.text(RANK)))
    return [_Ranked(line, line.row.columns[RANK], place_in(text)) for line, text in written]


def _in_remarks(lines: Iterable[Line], top: Row) -> list[_Ranked]:
    """Not under Seed, Division or Last year."""
    taken = set(top.columns.values())

    @cache
    def is_free(column: int) -> bool:
        heading = top.grid.text(top.index, column)
        is_open = harmless.is_aside(heading) or harmless.is_about_money(heading)
        return column not in taken and (is_open or not harmless.is_particular(heading))

    return [
        _Ranked(line, column, place)
        for line in paced(lines)
        for column, text in enumerate(top.grid.rows[line.row.index])
        if text and is_free(column) and (place := place_said(text)) not in (None, LAST)
    ]


def _wrong_ranks(
    ranked: Sequence[_Ranked], met: Sequence[Meeting], tally: Tally, scope: _Scope
) -> Iterator[list[Finding]]:
    """If places are skipped after a tie; and, where that bears them all out, if none are."""
    groups: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
    for each in paced(met):
        groups[scope(each.label)].append(each)
    true = {key: tally.sum_up(own) for key, own in paced(groups.items())}
    level = {key: Counter(each["rank"] for each in own.values()) for key, own in true.items()}
    dense = {key: {r: at for at, r in enumerate(sorted(own), 1)} for key, own in level.items()}
    wrong, are_dense = [], True
    for line, column, written in paced(ranked):
        key, text = scope(line.label), line.row.grid.text(line.row.index, column)
        rank = true[key][line.name]["rank"]
        are_dense &= written == dense[key][rank]
        # Those who are level may have their places in any order.
        if written is None or not rank <= written < rank + level[key][rank]:
            said = Discrepancy("", text if written is None else written, rank)
            working = message("working.place", name=line.name, sum=rank)
            wrong.append(wrong_value(address(line.row.index, column), said, working))
    yield [] if are_dense else wrong
