"""A list's rows, sent to the scorekeeper, and his answers put back in their cells."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from cardref.engine.errors import InvalidRequest, NoRuling
from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.engine.scoring.sheets import Figures
from cardref.games.skat import words
from cardref.games.skat.game import Skat
from cardref.games.skat.lists import paper
from cardref.games.skat.lists.keeping import SkatRow, SkatScorekeeper, SkatSheet, keep_list
from cardref.games.skat.lists.paper import BadRow
from cardref.games.skat.lists.ranking import ListResult
from cardref.games.skat.lists.seating import TABLE_SIZES
from cardref.games.skat.rules import RULEBOOK, SkatRules
from cardref.games.skat.scoring.values import Level
from cardref.games.skat.sheets.entries import MATADOR_COLUMNS, Entry
from cardref.games.skat.sheets.figures import Scored
from cardref.games.skat.sheets.footer import Footer, summaries
from cardref.games.skat.sheets.remarks import GameRemarks
from cardref.games.skat.sheets.uses import moved
from cardref.schema.game_fields import fields_of
from cardref.sheets import labels
from cardref.sheets.findings import (
    Additions,
    CheckedSheet,
    Finding,
    Note,
    finding,
    note,
    wrong_value,
)
from cardref.sheets.grid import Grid
from cardref.sheets.labels import Label
from cardref.sheets.layout import Checked, Meeting, Taken, Tournament

_MARGIN_COLUMNS = ("level", Level.SCHNEIDER, Level.SCHWARZ)
# They fill the table for a row that is checked on its own, and are never shown.
_NOBODY = ("\n", "\n\n", "\n\n\n")


@dataclass
class PaperList:
    """All that a layout has read of one list. `cell` is where to look for its players."""

    label: Label
    cell: str
    # The indexes of the rows that have its headings.
    headings: Sequence[int]
    names: Sequence[str] = ()
    entries: list[Entry] = field(default_factory=list)
    footer: Footer = field(default_factory=Footer)
    additions: Additions = field(default_factory=Additions)


def checked(
    written: PaperList, file: str, grid: Grid, layout: str, tournament: Tournament
) -> tuple[Checked, Taken]:
    names, entries, additions = tuple(written.names), written.entries, written.additions
    rules = RULEBOOK.rules_in({"rules": tournament.rules})
    sheet = None
    if len(names) in TABLE_SIZES:
        sheet = _as_it_is_kept(rules, names, written)
        additions.slips += written.footer.findings(sheet, rules)
        additions.figures += len(written.footer.figures)
    elif entries:
        # The bonuses hang on the size of the table, but each game can still be checked.
        # The length of a Bock round does too, so each row is taken at its word.
        rules = RULEBOOK.rules_in({"rules": {**tournament.rules, "bock_after": ()}})
        for entry in paced(entries):
            entry.running = {}
            _kept(rules, (*entry.players, *_NOBODY)[:3], [entry], {})
        key = "unknown_players.few" if len(names) < min(TABLE_SIZES) else "unknown_players.many"
        additions.doubts.append(finding(key, written.cell, found=len(names)))
    additions.notes += _notes(entries)
    rows = sheet.rows if sheet else ()
    checked_sheet = CheckedSheet.of_grid(
        file,
        grid,
        layout,
        label=labels.as_text(written.label),
        names=names,
        complete=sheet.complete if sheet else True,
        games=sum(row.problem is None for row in rows),
        findings=tuple(each for entry in entries for each in entry.findings),
        totals=tuple(row.totals for row in rows),
    )
    label = {**labels.in_title([grid.worksheet or ""]), **written.label}
    met = []
    if sheet and entries:
        result = ListResult.of(sheet.standings)
        met = [Meeting(names, label, written.cell, result, length=len(entries) / len(names))]
    games = [hash((*each.players, str(each.sent))) for each in paced(entries)]
    return Checked(additions.added_to(checked_sheet), met, games), _taken(written, sheet, rules)


def _notes(entries: Sequence[Entry]) -> Iterator[Note]:
    if not entries:
        yield note("no_games")
    elif not _has(entries[0], ("points", "plus", "value", "gain", "sum/0", "sum/1")):
        yield note("no_scores")
    elif not any(map(_has_matadors, entries)):
        yield note("no_matadors")
    yield from (each for entry in entries for each in entry.notes)
    if any(each.code == "conflicting_rules" for entry in entries for each in entry.findings):
        yield note("house_rules")


def _taken(written: PaperList, sheet: SkatSheet | None, rules: SkatRules) -> Taken:
    rows = [entry.row for entry in written.entries]
    columns = rows[0].columns if rows else {}
    owned = ((column, key.split("/")) for key, column in columns.items() if "/" in key)
    return Taken(
        rows,
        written.headings,
        written.footer.rows,
        columns.get("number"),
        owners={column: (written.names[int(player)], kind) for column, (kind, player) in owned},
        summaries=summaries(sheet.standings, rules) if sheet else {},
        contradicts=GameRemarks(written.entries, written.names, rules).contradicts,
        passed=tuple(each.row.index for each in written.entries if "passed" in (each.sent or ())),
    )


def _as_it_is_kept(rules: SkatRules, names: tuple[str, ...], written: PaperList) -> SkatSheet:
    """Points help to make out a game, so a list whose points are something else is scored again."""
    entries, footer = written.entries, written.footer.sent(len(names))
    as_read = [(each.sent, len(each.findings), len(each.notes)) for each in entries]
    sheet = _kept(rules, names, entries, footer)
    if others := Scored(entries, sheet, names).put_to_other_uses():
        for entry, (sent, findings, notes) in zip(entries, as_read, strict=True):
            entry.sent = sent
            del entry.findings[findings:], entry.notes[notes:]
        sheet = _kept(rules, names, entries, footer)
    scored = Scored(entries, sheet, names)
    written.additions.figures += scored.claims()
    for column in (*others, *scored.beside()):
        column.compare(names, written.additions)
    return sheet


def _kept(
    rules: SkatRules,
    names: tuple[str, ...],
    entries: Sequence[Entry],
    footer: Figures,
) -> SkatSheet:
    """Score the list, and give each entry its findings."""
    heading = {"rules": rules.given, "names": names}
    sheet = keep_list({**heading, "sheet": tuple(_rows(heading, rules, names, entries)), **footer})
    before = None
    for entry, row in zip(entries, sheet.rows, strict=True):
        if entry.sent is not None and row.problem is not None:
            _refuse(entry, row.problem)
        elif row.problem is None:
            if entry.findings or row.discrepancies:
                # A finding without a working of its own gets the recital of what was scored.
                entry.findings = [_with_recital(each, row) for each in entry.findings]
                entry.findings += _wrong_values(entry, names, before, row)
            if row.violations and _has(entry, MATADOR_COLUMNS):
                cell = entry.row.cell(entry.column_of("matadors"))
                entry.notes += (Note(each.code, each.wording, cell) for each in row.violations)
        before = row
    return sheet


def _rows(
    heading: Figures, rules: SkatRules, names: tuple[str, ...], entries: Sequence[Entry]
) -> Iterator[Figures]:
    """What a row's points say of its game hangs on whether the rows before make it a Bock deal."""
    if not rules.bock_after:
        yield from (_row(rules, names, entry, due=0) for entry in paced(entries))
        return
    keeper = SkatScorekeeper({**heading, "sheet": ()})
    totals, marks_bock = keeper.opening, any("bock" in (each.sent or ()) for each in entries)
    for entry in paced(entries):
        if marks_bock and entry.sent is not None and "passed" not in entry.sent:
            entry.sent.setdefault("bock", 0)
        yield (row := _row(rules, names, entry, totals.queue.bock))
        totals = keeper.after(totals, row)


def _row(rules: SkatRules, names: tuple[str, ...], entry: Entry, due: int) -> Figures:
    """The row as the scorekeeper takes it. One that has no score still has its claims."""
    players = [names.index(name) for name in entry.players]
    if entry.sent is not None:
        try:
            sent = fields_of(Skat).sheet_row.parse(_json(entry, entry.sent, players, names, due))
            return _settled(rules, entry, sent, due)
        except BadRow as error:
            entry.refuse(error)
        except NoRuling as problem:
            _refuse(entry, problem)
        except InvalidRequest as problem:
            entry.refuse(BadRow(_field(problem.errors[0].pointer), "out_of_range"))
    with suppress(InvalidRequest):
        claims = {"claimed": _claims(entry)}
        row: Figures = fields_of(Skat).sheet_row.parse(
            claims | {"declarer": players[0]} if players else claims
        )
        return row
    return {}


def _json(
    entry: Entry, sent: Figures, players: list[int], names: Sequence[str], due: int
) -> Figures:
    claimed = _claims(entry)
    if entry.is_ramsch:
        sent = paper.ramsch_row(sent, players, entry.points, due)
        if (points := claimed.pop("points", None)) is not None:
            claimed["seat_points"] = [
                points if i == players[0] else None for i in range(len(names))
            ]
    elif "passed" in sent:
        claimed.pop("points", None)
    else:
        sent = {**sent, "declarer": players[0]}
    return {**sent, "claimed": claimed}


def _claims(entry: Entry) -> dict[str, Any]:
    return (
        dict(entry.running) if entry.points is None else {"points": entry.points, **entry.running}
    )


def _settled(rules: SkatRules, entry: Entry, row: Figures, due: int) -> Figures:
    if "contract" not in row:
        return row
    has_matadors, has_margins = _has(entry, MATADOR_COLUMNS), _has(entry, _MARGIN_COLUMNS)
    written = paper.Written(entry.points, entry.booked, has_matadors, has_margins)
    facts, faults, notes = paper.settle_on_list(rules, row, written, due)
    for fault in faults:
        entry.report(fault.field, fault)
    for each in notes:
        cell = entry.row.cell(entry.column_of(each.field))
        entry.notes.append(Note(each.code, each.wording, cell))
    return facts


def _has_matadors(entry: Entry) -> bool:
    return _has(entry, MATADOR_COLUMNS) or "matadors" in (entry.sent or ())


def _has(entry: Entry, keys: Sequence[str]) -> bool:
    return not entry.row.columns.keys().isdisjoint(keys)


def _refuse(entry: Entry, problem: NoRuling) -> None:
    entry.sent, cause = None, problem.errors[0]
    entry.report(_field(cause.pointer), cause)


def _field(pointer: str) -> str:
    """What a pointer's last steps name: `bid`, or a player's `games_won/2`."""
    if "/ramsch/points" in pointer:
        return "card_points"
    if "/claimed/" in pointer:
        return "points" if "seat_points" in pointer else pointer.partition("/claimed/")[2]
    return pointer.rpartition("/")[2]


def _with_recital(found: Finding, row: SkatRow) -> Finding:
    return replace(found, working=row.spoken)


def _wrong_values(
    entry: Entry, names: Sequence[str], before: SkatRow | None, row: SkatRow
) -> Iterator[Finding]:
    for found in row.discrepancies:
        name = _field(found.pointer)
        cell = entry.row.cell(entry.column_of(name))
        if name == "bock":
            yield wrong_value(
                cell,
                found,
                words.message("working.bock" if found.actual else "working.no_bock"),
            )
        elif name == "points":
            yield wrong_value(cell, _unsigned(found) if entry.is_unsigned else found, row.spoken)
        else:
            figure, _, player = name.partition("/")
            yield wrong_value(cell, found, moved(figure, int(player), names, before, row))


def _unsigned(found: Discrepancy) -> Discrepancy:
    """A loss as this list writes it."""
    claimed, actual = found.claimed, found.actual
    if isinstance(claimed, int) and isinstance(actual, int) and actual < 0:
        return replace(found, claimed=-claimed, actual=-actual)
    return found
