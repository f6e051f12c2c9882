"""Who played at a table whose list names only its declarers."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, takewhile

from cardref.engine.errors import ImpossibleState
from cardref.engine.pacing import paced
from cardref.games.skat import words
from cardref.games.skat.lists.paper import BadRow
from cardref.games.skat.lists.seating import TABLE_SIZES
from cardref.games.skat.sheets.lists import PaperList
from cardref.sheets import harmless, labels
from cardref.sheets.accounting.names import near_names
from cardref.sheets.cells import UnreadableCell, word
from cardref.sheets.findings import Finding, finding, note
from cardref.sheets.headings import Row
from cardref.sheets.layout import Tournament
from cardref.sheets.roster import Roster

_JOINTS = re.compile(r"[,;/&+]|\band\b|\bund\b")
_FEWEST, _MOST = min(TABLE_SIZES), max(TABLE_SIZES)
_SHORTEST_NAME = 3


def given_players(tournament: Tournament) -> tuple[str, ...]:
    """Three to five are a table. Any other number only vouch for their own spelling."""
    try:
        named = (tournament.roster.name(each) for each in paced(tournament.players) if each.strip())
        names = tuple(dict.fromkeys(named))
    except UnreadableCell as error:
        raise ImpossibleState(words.defect("/players", "long_name", **error.params)) from None
    if len(names) == 1:
        raise ImpossibleState(words.defect("/players", "wrong_length.table", found=len(names)))
    return names


def tied_in(name: str, known: Collection[str], roster: Roster) -> Sequence[str]:
    """A Ramsch may have two losers in one cell, but "Müller, Ada" is one name."""
    parts = [roster.name(part) for part in _JOINTS.split(name)]
    is_tie = all(part in known for part in parts)
    return list(dict.fromkeys(parts))[:_FEWEST] if is_tie else [name]


def seat(lists: Sequence[PaperList], given: Sequence[str], tournament: Tournament) -> None:
    """Give each list of a file its names, and a note that says where they are from."""
    in_file = {name: 0 for each in paced(lists) for name in _declarers(each)}
    with_columns = _with_columns(lists[0], in_file, tournament.roster)
    vouched = set(given)
    for each in paced(lists):
        declarers = _declarers(each)
        strangers = [name for name in declarers if name not in vouched]
        # One stranger may be a misspelling. Two are another table.
        if len(given) in TABLE_SIZES and (len(strangers) < 2 or len(declarers) < _FEWEST):
            each.names, case = given, "given"
            _refuse_strangers(each)
        elif len(with_columns) in TABLE_SIZES and with_columns.keys() >= in_file.keys():
            each.names, case = list(with_columns), "columns"
        elif len(dealers := _dealers(each, declarers, tournament.roster)) > len(declarers):
            each.names, case = dealers, "dealers"
        elif len(in_file) == _FEWEST:
            each.names, case = list(in_file), "file"
        else:
            each.names, case = list(declarers), "declarers"
            each.additions.doubts += _misspelt(each, declarers, vouched)
        if each.names:
            each.additions.notes.insert(0, note(f"players.{case}", names=tuple(each.names)))
        each.additions.doubts += _dealers_who_play(each, tournament.roster)
        _read_sums(each, with_columns)
    _doubt_rounds(lists)


def _declarers(written: PaperList) -> Counter[str]:
    return Counter(name for entry in written.entries for name in entry.players)


def _with_columns(first: PaperList, declarers: Collection[str], roster: Roster) -> dict[str, int]:
    """The players whose names head a column. One who never declared has his among the others'."""
    if not first.entries:
        return {}
    row = first.entries[0].row
    taken, headings = set(row.columns.values()), row.grid.rows[first.headings[0]]
    names = {at: _name(cell, roster) for at, cell in enumerate(headings) if at not in taken}
    own = [at for at, name in names.items() if name in declarers]
    if len(own) < 2:
        return {}

    def is_a_players(at: int) -> bool:
        return bool(names.get(at)) and (at in own or _is_empty_column(row, at, first.headings[0]))

    before = list(takewhile(is_a_players, range(own[0] - 1, -1, -1)))
    columns = sorted({*before, *own, *takewhile(is_a_players, range(own[0], len(headings)))})
    return {names[at]: at for at in columns}


def _is_empty_column(row: Row, column: int, top: int) -> bool:
    heading, *below = (
        cells[column]
        for at, cells in paced(row.grid.rows.items())
        if at >= top and column < len(cells)
    )
    is_for_sums = harmless.says_sum([heading]) or harmless.says_ruling(heading)
    if is_for_sums or harmless.is_particular(heading):
        return False
    return not any(map(harmless.says_something, below))


def _dealers(written: PaperList, declarers: Collection[str], roster: Roster) -> list[str]:
    """The deal goes round, so a column of dealers names those too who never declared."""
    named = (_name(entry.row.text("dealer"), roster) for entry in paced(written.entries))
    dealers = dict.fromkeys(filter(None, named))
    is_by_name = len(dealers.keys() & declarers) >= 2
    return list(dict.fromkeys(chain(declarers, dealers))) if is_by_name else []


def _dealers_who_play(written: PaperList, roster: Roster) -> Iterator[Finding]:
    """Among more than three the dealer gets no cards, so the game may be another's."""
    if _FEWEST < len(written.names) <= _MOST:
        for entry in paced(written.entries):
            if (name := _name(entry.row.text("dealer"), roster)) in entry.players:
                cell = entry.row.cell("declarer")
                yield finding("dealer_declares", cell, name, name=name, count=len(written.names))


def _name(text: str, roster: Roster) -> str:
    with suppress(UnreadableCell):
        return name if word(text) and not (name := roster.name(text)).isdigit() else ""
    return ""


def _read_sums(written: PaperList, with_columns: Mapping[str, int]) -> None:
    """What stands under a player's name is compared with his games."""
    sums = {f"sum/{at}": with_columns[n] for at, n in enumerate(written.names) if n in with_columns}
    if sums and written.entries:
        usual = written.entries[0].row.columns
        columns = {**usual, **sums}
        for entry in paced(written.entries):
            if entry.row.columns == usual:
                entry.row = replace(entry.row, columns=columns)
                entry.read_beside(sums)


def _refuse_strangers(written: PaperList) -> None:
    for entry in written.entries:
        if stranger := next((name for name in entry.players if name not in written.names), None):
            said = {"name": stranger, "names": tuple(written.names)}
            entry.refuse(BadRow("declarer", "unknown_declarer.stranger", **said))
            entry.players = ()


def _misspelt(written: PaperList, declarers: Counter[str], given: set[str]) -> Iterator[Finding]:
    """A misspelt name is one more player, which changes everyone's bonus."""
    if not _FEWEST < len(declarers) <= _MOST + 1:
        return
    cells = {
        name: entry.row.cell("declarer") for entry in written.entries for name in entry.players
    }
    rare = {}
    for pair in near_names(declarers, _SHORTEST_NAME):
        name, other = sorted(pair, key=lambda each: (declarers[each], -list(declarers).index(each)))
        if declarers[name] == 1 and not given.issuperset(pair):
            rare[name] = other
    for name, other in rare.items():
        yield finding("similar_names.at_one_table", cells[name], name, name=name, other=other)


def _doubt_rounds(lists: Sequence[PaperList]) -> None:
    """At a table, a round is a deal for each player. Taken for lists, such rounds lose a player."""
    tables: defaultdict[tuple[str, ...], list[PaperList]] = defaultdict(list)
    for each in paced(lists):
        if "round" in each.label:
            rest = {key: part for key, part in each.label.items() if key != "round"}
            tables[labels.identity(rest)].append(each)
    for rounds in paced(tables.values()):
        everyone = tuple(dict.fromkeys(name for each in rounds for name in each.names))
        if len(everyone) <= _MOST and all(len(each.entries) <= len(everyone) for each in rounds):
            for each in [each for each in rounds if len(each.names) < len(everyone)][:1]:
                each.additions.doubts.append(finding("rounds_as_lists", each.cell, names=everyone))
