"""Totals that are written among words: "Endstand: Otto 187", or "Final score 171-181"."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from cardref import limits
from cardref.sheets import harmless
from cardref.sheets.accounting.records import TOTALS, Scope
from cardref.sheets.accounting.remarks import Words
from cardref.sheets.cells import UnreadableCell, number, word

_LABEL = re.compile(
    r"\b(totals?|sum|scores?|results?|final|\w{0,12}(summe|stand|ergebnis)|gesamt\w{0,12})\b",
    re.IGNORECASE,
)
# A dash between two figures parts them, and any other is a sign.
_FIGURE = re.compile(r"(?<![\w$€.,])((?<!\d )[-\u2212])?\d+(?:[.,/]\d+)*(?!\w)")
_TIME_OR_DATE = re.compile(r"\b(\d{4}-\d\d-\d\d|([01]?\d|2[0-3]):[0-5]\d)\b")
_TELEPHONE = re.compile(r"(\+|\b0)\d[\d /-]{5,20}|\b(\d{3}\)?[ -]){1,2}\d{4}\b")
_UNIT = re.compile(
    r" ?([€$%]|(euro?|games?|hands?|deals?|rounds?|players?|teams?|tables?|min\w*|[ap]m|uhr|"
    r"spiele\w*|runden?|tische?|teilnehmer)\b)",
    re.IGNORECASE,
)
_LINKS = frozenset(("to", "zu", "vs", "is", "was", "with", "mit", "has", "hat", "points", "punkte"))
_LEAD = re.compile(
    r"(.+?) (?:won|wins?|leads?|gewinnt|führt) (?:by |with |mit )?(-?\d{1,6})"
    r"(?: ?(?:[-:\u2013]|to|zu) ?(-?\d{1,6}))?(?: points| Punkten)?[.! ]*",
    re.IGNORECASE,
)
_KINDS = {*TOTALS, "wins", "losses", "games_won"}
# Among more entrants than these, nobody gives totals without names.
_MOST_NAMELESS = 64


class Stated(NamedTuple):
    # Empty where only the order says whose it is.
    name: str
    figure: int


def totals_in(text: str, names: Collection[str], *, is_title: bool) -> list[Stated]:
    """Each figure that follows an entrant's name, a word for a total, or another such figure."""
    if not any(map(str.isdigit, text)) or harmless.is_about_money(text):
        return []
    has_label = bool(_LABEL.search(text))
    text = _TIME_OR_DATE.sub(" at ", text if has_label else _TELEPHONE.sub(" at ", text))
    stated: list[Stated] = []
    start, goes_on = 0, False
    for found in _FIGURE.finditer(text):
        before = text[max(start, found.start() - limits.NAME_LENGTH) : found.start()]
        parts = [each for each in Words(before).parts if each not in _LINKS]
        endings = ("".join(parts[-n:]) for n in range(min(len(parts), 6), 0, -1))
        name = next((each for each in endings if each in names), "")
        # The 2 of "Otters 2" is a part of the name.
        if any("".join(parts[-n:]) + found[0] in names for n in range(1, 4)):
            continue
        is_due = bool(name or _LABEL.fullmatch(parts[-1])) if parts else goes_on
        start, goes_on = found.end(), False
        if is_due and not _UNIT.match(text, start) and (name or not _is_a_year(found[0])):
            with suppress(UnreadableCell):
                stated.append(Stated(name, number(found[0])))
                goes_on = True
    if has_label:
        # "Final 2" and "Summe 1" number something.
        return stated if any(each.name or abs(each.figure) > 9 for each in stated) else []
    is_a_list = sum(bool(each.name) for each in stated) > 1
    is_labelled = harmless.is_particular(text.partition(":")[0].partition(" ")[0])
    return stated if is_a_list and not is_title and not is_labelled else []


class Lead(NamedTuple):
    """Such as "Ada leads 3-1", or "Ada wins by 40"."""

    name: str
    figures: frozenset[int]

    def is_borne_out(self, scope: Scope) -> bool:
        """Each figure is his or another's, or what lies between the two."""
        if (own := scope.get(self.name)) is None or own["rank"] != 1:
            return False
        others = islice(scope.values(), _MOST_NAMELESS)
        pairs = ((own[key], each[key]) for each in (own, *others) for key in _KINDS & own.keys())
        return not self.figures.difference(n for a, b in pairs for n in (b, abs(a - b)))


def lead_in(text: str, names: Collection[str]) -> Lead | None:
    if not (said := _LEAD.fullmatch(text[: limits.NAME_LENGTH])) or word(said[1]) not in names:
        return None
    return Lead(word(said[1]), frozenset(int(each) for each in said.groups()[1:] if each))


def _is_a_year(text: str) -> bool:
    return bool(re.fullmatch(r"20[0-4]\d", text))


def are_borne_out(stated: Sequence[Stated], scope: Scope) -> bool:
    """All must be the same kind of total."""
    return any(_are(stated, scope, key) for key in TOTALS)


def _are(stated: Sequence[Stated], scope: Scope, key: str) -> bool:
    if any(scope.get(name, {}).get(key) != figure for name, figure in stated if name):
        return False
    bare = [figure for name, figure in stated if not name]
    if not bare:
        return True
    if len(scope) > _MOST_NAMELESS or any(key not in each for each in scope.values()):
        return False
    # Nameless scores have the best first, or the sheet's order. A lone one is the sum of all.
    true = [each[key] for each in scope.values()]
    return bare in (sorted(true, reverse=True), [sum(true)], true)
