"""Who played at a table whose list names only its declarers."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations

from cardref.engine.errors import ImpossibleState, defect
from cardref.games.skat.lists.paper import BadRow
from cardref.games.skat.lists.seating import TABLE_SIZES
from cardref.sheets.cells import Roster, UnreadableCell, word
from cardref.sheets.findings import Note, note
from cardref.sheets.layout import Tournament
from cardref.sheets.layouts.skat.lists import PaperList

_JOINTS = re.compile(r"[,;/&+]|\band\b|\bund\b")
# How alike two names are when one may be the other misspelt.
_ALIKE = 0.8


def given_players(tournament: Tournament) -> tuple[str, ...]:
    try:
        named = (tournament.roster.name(each) for each in tournament.players if each.strip())
        names = tuple(dict.fromkeys(named))
    except UnreadableCell as error:
        raise ImpossibleState(defect("/players", "long_name", **error.params)) from None
    if names and len(names) not in TABLE_SIZES:
        raise ImpossibleState(defect("/players", "wrong_length.table", found=len(names)))
    return names


def tied_in(name: str, known: Collection[str], roster: Roster) -> Sequence[str]:
    """A Ramsch may have two losers in one cell, but "Müller, Ada" is one name."""
    parts = [roster.name(part) for part in _JOINTS.split(name)]
    is_tie = all(part in known for part in parts)
    return list(dict.fromkeys(parts))[: min(TABLE_SIZES)] if is_tie else [name]


def seat(lists: Sequence[PaperList], given: Sequence[str]) -> None:
    """Give each list of a file its names, and a note that says where they are from."""
    in_file = list({name: 0 for each in lists for name in _declarers(each)})
    for each in lists:
        declarers = _declarers(each)
        strangers = [name for name in declarers if name not in given]
        # One stranger may be a misspelling. Two are another table.
        if given and (len(strangers) < 2 or len(declarers) < min(TABLE_SIZES)):
            each.names, case = given, "given"
            _refuse_strangers(each)
        elif len(in_file) == min(TABLE_SIZES):
            each.names, case = in_file, "file"
        else:
            each.names, case = list(declarers), "declarers"
        if each.names:
            each.notes.insert(0, note(f"players.{case}", names=tuple(each.names)))
        if case == "declarers" and len(declarers) <= max(TABLE_SIZES) + 1:
            each.notes += _similar(declarers)


def _declarers(written: PaperList) -> Counter[str]:
    return Counter(name for entry in written.entries for name in entry.players)


def _refuse_strangers(written: PaperList) -> None:
    for entry in written.entries:
        if stranger := next((name for name in entry.players if name not in written.names), None):
            said = {"name": stranger, "names": tuple(written.names)}
            entry.refuse(BadRow("declarer", "unknown_declarer.stranger", **said))
            entry.players = ()


def _similar(declarers: Counter[str]) -> Iterator[Note]:
    """A misspelt name is one more player, which changes everyone's bonus."""
    for pair in combinations(declarers, 2):
        is_rare = min(declarers[name] for name in pair) == 1
        if is_rare and SequenceMatcher(None, word(pair[0]), word(pair[1])).ratio() >= _ALIKE:
            yield note("similar_names", names=pair)
