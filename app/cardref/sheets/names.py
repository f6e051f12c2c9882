"""The columns that say who an entrant is, on an entry list or in a table of results."""

from collections.abc import Mapping

from cardref.sheets.cells import is_blank
from cardref.sheets.headings import Row

NAME, FIRST_NAME, TEAM, CLUB, NUMBER = "name", "first_name", "team", "club", "number"
HEADINGS = {
    NAME: "Name, Player, Player name, Entrant, Team name, Pair, Surname, Last name, Spieler, "
    "Spielername, Teilnehmer, Nachname, Paar",
    FIRST_NAME: "First name, Given name, Vorname",
    TEAM: "Team, Mannschaft",
    CLUB: "Club, Verein, Klub",
    NUMBER: "No, Nr, Number, Nummer, #, ID, Entry no, Player no, Start no, Starting number, "
    "Startnummer, Startnr, Start-Nr",
}


def with_a_name(columns: Mapping[str, list[int]]) -> dict[str, list[int]]:
    """Where nothing else names him, a team is itself the entrant."""
    found = dict(columns)
    for key in (FIRST_NAME, TEAM):
        if NAME not in found and key in found:
            found[NAME] = found.pop(key)
    return found


def written_name(row: Row) -> str:
    return " ".join(text for key in (FIRST_NAME, NAME) if not is_blank(text := row.text(key)))
