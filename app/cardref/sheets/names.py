"""The columns that say who an entrant is, and those that make a list of them one of results."""

import re
from collections.abc import Mapping

from cardref.sheets import harmless
from cardref.sheets.cells import by_word, is_blank, word
from cardref.sheets.headings import Row

NAME, FIRST_NAME, TEAM, CLUB, NUMBER = "name", "first_name", "team", "club", "number"
HEADINGS = {
    NAME: "Name, Player, Player name, Entrant, Team name, Full name, Pair, Surname, Last name, "
    "Spieler, Spielername, Teilnehmer, Nachname, Paar",
    FIRST_NAME: "First name, Given name, Vorname",
    TEAM: "Team, Mannschaft",
    CLUB: "Club, Verein, Klub",
    NUMBER: "No, Nr, Number, Nummer, #, ID, Entry no, Player no, Start no, Starting number, "
    "Startnummer, Startnr, Start-Nr",
}
RANK, POINTS, TOTAL = "rank", "points", "total"
# With one of these, it is no entry list.
RESULT_HEADINGS = {
    RANK: "Rank, Place, Pos, Position, Platz, Pl, Rang, Platzierung",
    POINTS: "Points, Pts, Score, Punkte, Pkt, Ergebnis",
    TOTAL: "Total, Total points, Total score, Grand total, Running total, Sum, Gesamt, "
    "Gesamtpunkte, Summe, Endergebnis, Endpunkte, Gesamtergebnis",
}
_OF_SUMS = re.compile(r"( totals?| gesamt|summen?):?$", re.IGNORECASE)
_NOBODY = by_word(
    [
        (True, "Average, Avg, Schnitt, Durchschnitt, Penalty, Penalties, Strafe, Abzug"),
        (True, "High score, Low score, Top score, Best score, Highest, Lowest, Maximum, Minimum"),
        (True, "Check, Checksum, Kontrolle, Probe, Pot, Players, Teilnehmer, Anzahl, Difference"),
    ]
)


def with_a_name(columns: Mapping[str, list[int]]) -> dict[str, list[int]]:
    """Where nothing else names him, a team is itself the entrant."""
    found = dict(columns)
    for key in (FIRST_NAME, TEAM):
        if NAME not in found and key in found:
            found[NAME] = found.pop(key)
    return found


def written_name(row: Row) -> str:
    return " ".join(text for key in (FIRST_NAME, NAME) if not is_blank(text := row.text(key)))


def says_sums(text: str) -> bool:
    """By its end, as "Weekly total" does, since a team may be called Total Recall."""
    return bool(harmless.TOTALS_LABELS.get(word(text)) or _OF_SUMS.search(text))


def is_an_entrants(name: str) -> bool:
    return bool(name) and not says_sums(name) and word(name) not in _NOBODY
