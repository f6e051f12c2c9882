"""What a sheet may hold besides its games, and still be right whatever it says."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from cardref import limits
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, is_figure, tick, word, word_set
from cardref.sheets.labels import in_title

_ASIDES = word_set(
    "remark remarks note notes comment comments memo info Bemerkung Bemerkungen Anmerkung "
    "Anmerkungen Notiz Notizen Kommentar Kommentare Hinweis Sonstiges"
)
# They say when, where and by whom a game was played or written down.
_PARTICULARS = word_set(
    "date Datum day Tag Spieltag time Zeit Uhrzeit timestamp start started end ended Beginn Ende "
    "duration Dauer minutes min Minuten year Jahr season Saison week Woche month Monat created "
    "updated series Serie round Runde table Tisch board court room Raum Saal venue place Ort "
    "location page Seite Blatt list Liste group Gruppe pool division league Liga event Turnier "
    "no nr num number Nummer # id index row Zeile line lfd match Partie deal Startnummer Startnr "
    "seat Sitz seed ref reference code phone tel telephone Telefon Telefonnummer mobile Handy "
    "email mail zip PLZ age Alter club Verein member Mitglied dealer Geber lead forehand Vorhand "
    "scorer scorekeeper Listenführer Schreiber referee Schiedsrichter by von signed signature "
    "Unterschrift"
)
# How long a match took. "Hands" alone may be a misspelt rule.
_LENGTHS = word_set(
    "HandsPlayed DealsPlayed RoundsPlayed NumberOfHands NoOfHands HandCount Deals GespielteHände "
    "AnzahlHände Hände"
)
WON = by_word(
    [
        (True, "W, win, won, wins, S, Sieg, G, gewonnen"),
        (False, "L, loss, lose, lost, N, Niederlage, V, verloren"),
    ]
)
# Whether a row's label leaves no doubt that it has only sums.
TOTALS_LABELS = by_word(
    [
        (True, "Total, Totals, Subtotal, Grand total, Final total, Final score, Final scores, Sum"),
        (True, "Total score, Summe, Summen, Zwischensumme, Gesamt, Endstand, Zwischenstand"),
        (False, "Final, Result, Score, End, Ergebnis, Stand"),
    ]
)
_MONEY = word_set(
    "fee fees Startgeld Gebühr Einsatz Verlustgeld paid bezahlt euro eur amount Betrag prize Preis "
    "beer Bier drinks Getränke"
)
PENALTY = re.compile("penalt|straf|abzug|deduct")
_WINNER = re.compile(
    r"winner|champion|\bw(on|ins)\b|sieger|gewinn(er|t)|gewonnen|\b(vereins|stadt)?meister(in)?\b",
    re.IGNORECASE,
)
# In any game, such a word says that a result is not what the figures alone make it.
_DECISION = re.compile(
    rf"{PENALTY.pattern}|disqual|\bdq|forfeit|walkover|aufg(eg|abe)|no.?show|void|invalid|annul|"
    r"ung[uü]e?ltig|cancel|storn|gestrichen|withdr|bonus|handicap|adjust|korrekt[ui]|correction|"
    r"\breneg|\bfined\b|\bdocked",
    re.IGNORECASE,
)
_RULINGS = re.compile(
    rf"{_DECISION.pattern}|{_WINNER.pattern}|doubl|doppel|loser|\blost\b|verl[io]e?re|"
    r"\bcount(s|ed)?\b|z[aä]e?hlt|gewertet|\bvalid|\bg[uü]e?ltig",
    re.IGNORECASE,
)
_SUM = re.compile(
    r"(\w*summen?|sums?|(sub|grand )?totals?|gesamt\w*|endergebnis|endstand|[uü]e?bertrag|Σ|∑)\b",
    re.IGNORECASE,
)
_DATE_OR_TIME = re.compile(
    r"\d{1,4}([./-])\d{1,2}\1\d{0,4}|([01]?\d|2[0-4])(:[0-5]\d){1,2}|20[0-4]\d"
)
_TELEPHONE_DIGITS = 7
_SHORTEST_MISSPELT = 4
_INITIALS = 2
_CHECKED = word_set("OK i.O.")


def says_sum(cells: Iterable[str]) -> bool:
    return any(map(_SUM.match, cells))


def says_penalty(text: str) -> bool:
    return bool(PENALTY.search(word(text)))


def is_remark(text: str) -> bool:
    """Words that are no label, such as a title's or a sum's."""
    is_label = says_sum([text]) or is_particular(text) or bool(in_title([text]))
    return not is_label and says_something(text) and any(map(str.isalpha, text))


def says_ruling(text: str) -> bool:
    return bool(_RULINGS.search(text[: limits.NAME_LENGTH]))


def says_decision(text: str) -> bool:
    return bool(_DECISION.search(text[: limits.NAME_LENGTH]))


def may_decide(text: str) -> bool:
    """However long the text is, since a remark may come to its point late."""
    return bool(_DECISION.search(text) or _WINNER.search(text))


def says_winner(text: str) -> bool:
    return bool(_WINNER.search(text[: limits.NAME_LENGTH]))


def are_wins_and_losses(texts: Iterable[str]) -> bool:
    said = {word(text) for text in texts}
    # These alone may as well be seats, or a plain no.
    return said <= WON.keys() and not said <= {"n", "s", "g", "v"}


def is_about_money(label: str) -> bool:
    return not _MONEY.isdisjoint(_parts(label))


def is_aside(heading: str) -> bool:
    return not _ASIDES.isdisjoint(_parts(heading))


def is_particular(heading: str) -> bool:
    """Such as "Start time" or "Checked by", but not "Table points"."""
    if word(heading) in _LENGTHS:
        return True
    parts = _parts(heading)
    is_named = word(heading) in _PARTICULARS or (bool(parts) and parts[-1] in _PARTICULARS)
    return is_aside(heading) or is_about_money(heading) or (is_named and not says_ruling(heading))


def is_label(text: str) -> bool:
    """Whether the figure in the next cell is its value, as after "Table" but not "Table 1"."""
    return is_particular(text) and not says_sum([text]) and not any(map(str.isdigit, text))


def names_a_rule(text: str, rule_words: Collection[str]) -> bool:
    """Even misspelt, since a misspelt heading is why its column was not read."""
    # Loaded here, since it takes megabytes that a worker without sheets can spare.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    return says_ruling(text) or any(
        part in rule_words
        or (
            len(part) >= _SHORTEST_MISSPELT
            and process.extractOne(part, rule_words, scorer=OSA.distance, score_cutoff=1)
        )
        for part in (word(text), *_parts(text))
    )


def may_be_short_for_a_rule(heading: str, rule_words: Collection[str]) -> bool:
    """A column of ticks is narrow, and so is its heading: "H", "SA", "Ouver."."""
    said = word(heading)
    if not said.isalpha() or said in _CHECKED:
        return False
    return len(said) <= _INITIALS or any(each.startswith(said) for each in rule_words)


def says_something(text: str) -> bool:
    """Formulas fill empty cells with a zero or a FALSE."""
    if is_blank(text):
        return False
    try:
        return tick(text)
    except UnreadableCell:
        return True


def is_tick(text: str) -> bool:
    try:
        return tick(text)
    except UnreadableCell:
        return False


def is_a_date(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,4}([./-])\d{1,2}\1\d{0,4}", text))


def may_be_a_score(text: str) -> bool:
    """A figure that is no zero, date, time, year or telephone number."""
    if not is_figure(text) or _DATE_OR_TIME.fullmatch(text):
        return False
    digits = re.findall(r"\d+", text)
    is_telephone = sum(map(len, digits)) >= _TELEPHONE_DIGITS and not re.search("[.,:]", text)
    return not is_telephone and any(each.strip("0") for each in digits)


def counts_on(texts: Sequence[str]) -> bool:
    """Row numbers go up by one, or begin again at 1."""
    plain = [text.rstrip(".") for text in texts]
    if not all(text.isascii() and text.isdigit() and len(text) < 10 for text in plain):
        return False
    numbers = list(map(int, plain))
    steps = [after - before for before, after in pairwise(numbers) if after != 1]
    return set(steps) in ({1}, {-1}) or numbers in ([1], [2, 1])


def numbers_columns(texts: Sequence[str]) -> bool:
    """As a row of a printed form does. A record such as 2, 1, 0 counts down instead."""
    return (
        len(texts) > 2
        and counts_on(texts)
        and int(texts[0].rstrip(".")) + 1 == int(texts[1].rstrip("."))
    )


@lru_cache(maxsize=1024)
def _parts(text: str) -> tuple[str, ...]:
    return tuple(map(word, re.findall(r"[^\W\d_]+|#", text[: limits.NAME_LENGTH])))
