"""Places that are given outside a table of standings: "Place, 2, 1", or "Ada came first"."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardref import limits
from cardref.engine.scoring.claims import Discrepancy
from cardref.messages.message import message
from cardref.sheets.accounting.records import Scope
from cardref.sheets.accounting.remarks import Words
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, number, word
from cardref.sheets.findings import Finding, wrong_value
from cardref.sheets.grid import address

NUMBERED = re.compile(r"[T=]?(\d{1,6})(?:\.|st|nd|rd|th|=)?")
PLACINGS = by_word([(True, "Rank, Place, Platz, Rang, Platzierung")])
_ORDINAL = re.compile(r"(\d{1,6})(?:st|nd|rd|th)")
LAST = -1
_IN_WORDS = by_word(
    [
        (1, "first, winner, winners, champion, champions, champ, Erste, Erster, Sieger, Siegerin"),
        (1, "gold"),
        (2, "second, runner, runners, silver, Zweite, Zweiter, Silber, Vizemeister"),
        (3, "third, bronze, Dritte, Dritter"),
        (4, "fourth, Vierte, Vierter"),
        (LAST, "last, loser, Letzte, Letzter, Verlierer"),
    ]
)
# Beside one of these, a bare number is a place.
_NOUNS = {*PLACINGS, "prize", "preis"}
_FILLERS = {*_NOUNS, "came", "finished", "in", "is", "was", "the", "up", "ist", "wurde", "auf"}


class Placed(NamedTuple):
    cell: str
    # As `cells.word` has it.
    name: str
    place: int


def place_in(text: str) -> int | None:
    """A number, also as "2nd" or "T2"."""
    place = NUMBERED.fullmatch(text)
    with suppress(UnreadableCell):
        return number(place[1] if place else text)
    return None


def place_said(text: str) -> int | None:
    """Of a cell that is a place under any heading: "2nd", "Winner" or "1. Preis"."""
    if len(text) > limits.NAME_LENGTH:
        return None
    parts = Words(text).parts
    return _place("".join(p for p in parts if p not in _FILLERS), not _NOUNS.isdisjoint(parts))


def _place(said: str, has_a_noun: bool) -> int | None:
    numbered = (NUMBERED if has_a_noun else _ORDINAL).fullmatch(said)
    return int(numbered[1]) if numbered else _IN_WORDS.get(said)


def under_names(index: int, cells: Sequence[str], whose: Mapping[int, str]) -> list[Placed]:
    """Those of a row that has nothing else in the entrants' columns."""
    written = [(column, cell) for column, cell in enumerate(cells) if not is_blank(cell)]
    is_labelled = bool(written) and word(written[0][1]) in PLACINGS
    placed = []
    for column, cell in written[is_labelled:]:
        place = place_said(cell) or (place_in(cell) if is_labelled else None)
        if place is None or column not in whose:
            return []
        placed.append(Placed(address(index, column), word(whose[column]), place))
    return placed


def among_words(cell: str, text: str, names: Collection[str]) -> list[Placed]:
    """Those of a text that has nothing but names and as many places."""
    words = Words(text)
    has_a_noun = not _NOUNS.isdisjoint(words.parts)
    # Few rows have a place, and the search for names is dear.
    if all(_place(each, has_a_noun) is None for each in words.parts):
        return []
    named = words.names(names)
    rest = (each for each in words.besides(named) if each not in _FILLERS)
    places = [_place(each, has_a_noun) for each in rest]
    if len(places) != len(named) or None in places:
        return []
    return [Placed(cell, *each) for each in zip(named.values(), filter(None, places), strict=False)]


def wrong_places(placed: Sequence[Placed], scope: Scope, names: Mapping[str, str]) -> list[Finding]:
    """Those who are level may stand in any order, and the next place may be skipped or not."""
    in_scope = (each for each in placed if each.name in scope)
    known = [each._replace(place=len(scope)) if each.place == LAST else each for each in in_scope]
    ranks = sorted({scope[each.name]["rank"] for each in known})
    is_everyone = len({each.name for each in known}) == len(scope)
    if is_everyone and all(ranks[e.place - 1 : e.place] == [scope[e.name]["rank"]] for e in known):
        return []
    return list(_wrong(known, scope, names))


def _wrong(placed: Sequence[Placed], scope: Scope, names: Mapping[str, str]) -> Iterator[Finding]:
    for cell, name, place in placed:
        if not (rank := scope[name]["rank"]) <= place <= scope[name]["rank_at_worst"]:
            working = message("working.place", name=names[name], sum=rank)
            yield wrong_value(cell, Discrepancy("", place, rank), working)
