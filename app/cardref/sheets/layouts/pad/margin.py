"""A first column of dates, dealers or trumps, in which a footer has its label too."""

from collections.abc import Callable, Sequence

from cardref.engine.pacing import paced
from cardref.sheets import harmless
from cardref.sheets.accounting.places import PLACINGS
from cardref.sheets.accounting.remarks import Words
from cardref.sheets.cells import word, word_set
from cardref.sheets.headings import Row
from cardref.sheets.layouts.pad.lines import SUBTOTAL, Kind, kind_of

_SUITS = word_set(
    "clubs spades hearts diamonds none no nt Kreuz Pik Herz Karo Eichel Grün Rot Schellen ohne "
    "Grand Null Ramsch ♣ ♠ ♥ ♦"
)
_DAYS = word_set(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday "
    "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonnabend Sonntag"
)
_DEALERS = word_set("Dealer Geber")
_IN_A_FOOTER = {*PLACINGS} | word_set(
    "average avg mean best worst behind ahead difference diff margin net lead played games score "
    "running far date last previous carried forward euchres loners gins moons Schnitt Durchschnitt "
    "Differenz Rückstand Vorsprung laufend bisher Vorwoche Vorjahr Vortrag letzte"
)


def beside_hands(heading: str, rows: Sequence[Row], names: Sequence[str]) -> set[str]:
    """The cells that label nothing. One that is unlike the first labels its row."""
    texts = [text for row in paced(rows) if (text := row.grid.text(row.index, 0))]
    people = frozenset(part for name in names for part in Words(name).parts)
    kinds = (_has_digits, *map(_begins_one_of, (people, _SUITS, _DAYS)))
    is_alike = next((each for each in kinds if texts and _fits_most(each, texts)), None)
    found, is_closed = set(), False
    for text in paced(texts):
        kind = kind_of(text)
        if is_alike:
            is_a_hands = is_alike(text) or sum(map(str.isalpha, text)) <= 1
        else:
            is_a_hands = not is_closed and _IN_A_FOOTER.isdisjoint(Words(text).parts)
        # Nobody joins once the deal has gone round, or below the totals.
        is_closed |= text in found and word(heading) in _DEALERS
        is_closed |= kind is Kind.SUMS and not word(text).startswith(SUBTOTAL)
        if is_a_hands and kind is Kind.OTHER and not harmless.says_ruling(text):
            found.add(text)
    return found


def _fits_most(is_alike: Callable[[str], bool], texts: Sequence[str]) -> bool:
    """Of the first few, since there may be as many footers as hands."""
    return 2 * sum(map(is_alike, texts[:3])) > len(texts[:3])


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _begins_one_of(known: frozenset[str]) -> Callable[[str], bool]:
    def begins(text: str) -> bool:
        first = word(text.partition(" ")[0])
        return bool(first) and any(each.startswith(first) for each in known)

    return begins
