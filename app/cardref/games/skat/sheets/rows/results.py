"""Who declared a game, and how it ended."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from cardref.games.skat.lists.paper import BadRow
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.entries import (
    MATADOR_COLUMNS,
    Entry,
    add_result,
    read_game,
)
from cardref.games.skat.sheets.rows import players
from cardref.sheets.cells import UnreadableCell
from cardref.sheets.headings import Row
from cardref.sheets.roster import Roster


def entry_of(row: Row, known: Collection[str], roster: Roster) -> Entry:
    entry = Entry(row)
    entry.points = entry.figure("points")
    entry.read_beside(("value", "gain", "loss"))
    if "points" not in row.columns and row.columns.keys().isdisjoint(MATADOR_COLUMNS):
        # Without its matadors, only a game's score shows what it was worth.
        scores, entry.beside = entry.beside, {}
        entry.points = (
            scores.get("value") or scores.get("gain") or -abs(scores.get("loss", 0)) or None
        )
    try:
        sent = read_game(entry)
        if "passed" not in sent:
            _read_result(entry, sent)
            entry.players = _players(entry, known, roster)
        entry.sent = sent
    except (BadRow, UnreadableCell) as error:
        entry.refuse(error)
        # He still sits at this table, unless the row is so damaged that it may name nobody.
        if (name := name_in(row, roster)) and name in known:
            entry.players = players.tied_in(name, known, roster)
    return entry


def _read_result(entry: Entry, sent: dict[str, object]) -> None:
    row = entry.row
    if (won := row.read("won", spellings.won)) is not None:
        add_result(sent, won=won)
    elif row.columns.keys().isdisjoint(("won", "card_points")) and not entry.is_ramsch:
        # Only the sign of its score says so.
        score = (
            entry.points
            or entry.beside.get("value")
            or entry.beside.get("gain")
            or -abs(entry.beside.get("loss", 0))
        )
        if score:
            sent.setdefault("won", score > 0)
    if won is None or entry.is_ramsch:
        card_points = row.read("card_points", spellings.figure)
    else:
        card_points = entry.figure("card_points")
    if card_points is not None:
        sent["card_points"] = card_points


def name_in(row: Row, roster: Roster) -> str | None:
    text = row.text("declarer")
    with suppress(UnreadableCell):
        return roster.name(text) if is_a_name(text) else None
    return None


def is_a_name(text: str) -> bool:
    return any(map(str.isalnum, text))


def _players(entry: Entry, known: Collection[str], roster: Roster) -> Sequence[str]:
    name = entry.row.read("declarer", roster.name)
    if name is None or not is_a_name(name):
        raise BadRow(
            "declarer", "unknown_declarer.ramsch" if entry.is_ramsch else "unknown_declarer"
        )
    return players.tied_in(name, known, roster) if entry.is_ramsch else [name]
