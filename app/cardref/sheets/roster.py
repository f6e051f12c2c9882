"""The names in a tournament, however each is written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardref import limits
from cardref.sheets.cells import UnreadableCell

_MARK = r"(?:#|n[or]\.?)? ?0*(\d{1,6})(?:\.|[.,]0+)?"
_NUMBER = re.compile(_MARK)
_NUMBER_FIRST = re.compile(rf"\(?{_MARK}\)?[ :-]+(.+)")
_NUMBER_LAST = re.compile(rf"(.+?)[ ,]+\(?{_MARK}\)?")
_JOINT = re.compile(r"[&/+]| and | und ")


class Listed(NamedTuple):
    """A line of the entry list."""

    name: str
    number: int | None = None
    team: str | None = None


def tidied(text: str) -> str:
    most = limits.NAME_LENGTH
    # The normal form of a letter can be two, and a name must pass when it is read again.
    if len(text) > most or len(normal := unicodedata.normalize("NFC", text)) > most:
        raise UnreadableCell("long_name", text, most=most)
    return " ".join(normal.replace("\u200b", "").split())


def people_in(name: str) -> list[str]:
    """The two of "Ada & Ben", or else just the one."""
    people = [each.strip() for each in _JOINT.split(name)]
    return people if len(people) == 2 and all(people) else [name]


def in_seat_order(sides: Sequence[str]) -> list[str]:
    """Partners sit opposite each other."""
    people = [people_in(side) for side in sides]
    return [each[at] for at in range(2) for each in people if at < len(each)]


def told_apart(listed: Sequence[Listed]) -> list[str]:
    """Two of one name have their numbers after it, or else their teams."""
    counts = Counter(each.name.casefold() for each in listed)
    marks = [each.team if each.number is None else each.number for each in listed]
    return [
        each.name
        if counts[each.name.casefold()] == 1 or mark is None
        else f"{each.name} ({mark})"[-limits.NAME_LENGTH :]
        for each, mark in zip(listed, marks, strict=True)
    ]


class Roster:
    """Two names that differ only in case or spacing are the one met first.

    An entrant who is `listed` may also be written by his number, alone or beside his name.
    """

    def __init__(self, listed: Iterable[Listed] = ()) -> None:
        listed = list(listed)
        own = list(zip(listed, told_apart(listed), strict=True))
        self._names = {name.casefold(): name for _, name in own}
        self._numbered = {e.number: (e.name.casefold(), n) for e, n in own if e.number is not None}
        in_teams = [(f"{each.name} ({each.team})".casefold(), name) for each, name in own]
        counts = Counter(key for key, _ in in_teams)
        self._in_teams = {key: name for key, name in in_teams if counts[key] == 1}

    @property
    def has_numbers(self) -> bool:
        return bool(self._numbered)

    def name(self, text: str) -> str:
        name = tidied(text)
        if (known := self._names.get(key := name.casefold())) is None:
            known = self._names[key] = self._by_number(key) or name
        return known

    def beside(self, text: str, number: str, team: str) -> str:
        """The number decides if it fits the name. Any other may only count the rows.

        The team tells two of one name apart.
        """
        numbered = tidied(f"{number} {text}"[: limits.NAME_LENGTH]).casefold()
        with_team = tidied(f"{text} ({team})"[-limits.NAME_LENGTH :]).casefold()
        known = self._by_number(numbered) or self._in_teams.get(with_team)
        return known or self.name(text or number)

    def _by_number(self, text: str) -> str | None:
        if not self._numbered:
            return None
        if alone := _NUMBER.fullmatch(text):
            return self._numbered.get(int(alone[1]), ("", None))[1]
        first, last = _NUMBER_FIRST.fullmatch(text), _NUMBER_LAST.fullmatch(text)
        for number, written in filter(
            None, (first and first.groups(), last and last.groups()[::-1])
        ):
            as_listed, name = self._numbered.get(int(number), ("", ""))
            if written in (as_listed, name.casefold()):
                return name
        return None
