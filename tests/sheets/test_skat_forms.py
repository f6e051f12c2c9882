"""A list gives the same result in each form in which people save or type it."""

import csv
import io
import re
import unicodedata
from datetime import datetime
from random import Random

import openpyxl
import pytest

from cardref.games.skat.sheets import SHEETS as SKAT_SHEETS
from cardref.sheets.grid import address
from tests.sheets.saving import as_csv, as_workbook, saved
from tests.sheets.skat_checks import check, figures, findings, notes, slips
from tests.sheets.skat_sheets import official_sheet, random_list, rows_sheet, totals

PLAYED = random_list(Random(11), games=16, series=3, table=5)
# Typed in place of the last game's score, and so to be found in every form.
SLIP = "777"
ROWS, OFFICIAL = rows_sheet([PLAYED], "de"), official_sheet(PLAYED, "de")
ROWS[-1][-1] = OFFICIAL[-5][10 if PLAYED.games[-1].won else 11] = SLIP
SUM, TOTALS = sum(int(row[-1] or 0) for row in ROWS[1:]), totals([PLAYED]).items()
LAYOUTS = {"rows": (ROWS, 1), "official": (OFFICIAL, 3)}


def each_cell(change):
    return lambda rows, _: [[change(cell) for cell in row] for row in rows]


def each_figure(change):
    def form(rows, top):
        body = [[change(c) if re.fullmatch(r"-?\d+", c) else c for c in r] for r in rows[top:]]
        return [*rows[:top], *body]

    return form


def blanks_as(text):
    return lambda rows, top: [*rows[:top], *([c or text for c in row] for row in rows[top:])]


def typed(**texts):
    return each_cell(lambda cell: texts.get(cell, cell))


def without_columns(rows, *columns):
    return [[cell for at, cell in enumerate(row) if at not in columns] for row in rows]


def still_to_play(rows, top):
    number = rows[top - 1].index("Nr.")
    empty = ([*rows[top][:number], str(game)] for game in range(17, 21))
    return [*rows[: top + 16], *empty, *rows[top + 16 :]]


def as_formulas_fill_it(rows, top):
    """Every player's three figures are repeated in every row."""
    last, filled = ["0"] * 12, []
    for row in rows[top:-4]:
        last = [new or old for new, old in zip(row[12:24], last, strict=True)]
        filled.append([*row[:10], *(cell or "0" for cell in row[10:12]), *last, row[24]])
    return [*rows[:top], *filled, *rows[-4:]]


def names_in_the_headings(rows, _):
    named = [f"{name} {each}" for name in PLAYED.names for each in ("Punkte", "gew.", "verl.")]
    return [rows[0], [*rows[2][:12], *named, rows[2][24]], *rows[3:]]


def below_the_names(text):
    seats = [cell for seat in range(1, 5) for cell in (text.format(seat), "", "")]
    return lambda rows, _: [*rows[:2], [*[""] * 12, *seats], *rows[2:]]


def a_level_in_each_column(rows, _):
    levels = ("Hand", "Schneider", "Schneider angesagt", "Schwarz", "Schwarz angesagt", "offen")
    ticks = (["x" if level in row[6] else "" for level in levels] for row in rows[1:])
    return [[*r[:6], *own, *r[7:]] for r, own in zip(rows, [levels, *ticks], strict=True)]


def last_in(rows, column):
    return next((row[column] for row in reversed(rows) if row[column]), "")


TYPED = {
    "clean": lambda rows, _: rows,
    "capitals": each_cell(str.upper),
    "small letters": each_cell(str.lower),
    "spaces": each_cell(lambda cell: f" {cell}\xa0"),
    "decomposed": each_cell(lambda cell: unicodedata.normalize("NFD", cell)),
    "titles": lambda rows, _: [["Skatclub Herz Bube"], [], ["Preisskat", "", "2026"], *rows],
    "reversed": lambda rows, _: [row[::-1] for row in rows],
    "margin": lambda rows, _: [["", "", *row] for row in rows],
    "empty rows": lambda rows, top: [*rows[:top], *(x for r in rows[top:] for x in ([], r))],
    "other column": lambda rows, top: [
        [*row, "Bemerkung" if at == top - 1 else "na ja" * (at > top)]
        for at, row in enumerate(rows)
    ],
    "remark": lambda rows, top: [*rows[: top + 5], ["Pause bis 14 Uhr"], *rows[top + 5 :]],
    "signature": lambda rows, _: [*rows, [], ["Listenführer:", "", "", "Ada"]],
    "second page": lambda rows, top: [*rows[: top + 8], *rows[:top], *rows[top + 8 :]],
    "still to play": still_to_play,
    "colons": lambda rows, top: [*rows[: top - 1], [f"{c}:" for c in rows[top - 1]], *rows[top:]],
    "decimals": each_figure(lambda cell: f"{cell},00"),
    "plus signs": each_figure(lambda cell: f"{int(cell):+}"),
    "true minus": each_figure(lambda cell: cell.replace("-", "\u2212")),
    "brackets": each_figure(lambda cell: re.sub(r"-(.*)", r"(\1)", cell)),
    "dashes": blanks_as("-"),
    "ticks": typed(x="WAHR"),
    "ones": typed(x="1"),
}
ONLY_IN = {
    "rows": {
        "labels once": lambda rows, _: [*rows[:2], *(["", "", *row[2:]] for row in rows[2:])],
        "labels above": lambda rows, _: [["Serie 3, Tisch 5"], *without_columns(rows, 0, 1)],
        "sum": lambda rows, _: [*rows, ["Summe", *[""] * 8, str(SUM)]],
        "totals": lambda rows, _: [*rows, [], *(["", "", "", n, str(t)] for n, t in TOTALS)],
        "german pack": typed(Kreuz="Eichel", Pik="Grün", Herz="Rot", Karo="Schellen"),
        "letters": typed(gewonnen="G", verloren="V"),
        "ticked levels": a_level_in_each_column,
    },
    "official": {
        "no footer": lambda rows, _: rows[:-4],
        "no numbers": lambda rows, _: without_columns(rows[:-4], 0),
        "numbers with stops": lambda rows, _: [
            [re.sub(r"^\d+$", r"\g<0>.", r[0]), *r[1:]] for r in rows
        ],
        "signed losses": lambda rows, top: [
            *rows[:top],
            *([*row[:11], row[11] and f"-{row[11]}", *row[12:]] for row in rows[top:]),
        ],
        "centred names": lambda rows, _: [rows[0], [*rows[1][:12], "", *rows[1][12:]], *rows[2:]],
        "names in headings": names_in_the_headings,
        "seats": below_the_names("Platz {}"),
        "starting numbers": below_the_names("Start-Nr. 1{}"),
        "bare starting numbers": below_the_names("1{}"),
        "short headings": typed(Schneider="Schn.", angesagt="anges.", mit="mit Buben"),
        "formulas": as_formulas_fill_it,
        "zeros": lambda rows, top: [*blanks_as("0")(rows[:-4], top), *rows[-4:]],
        "players first": lambda rows, _: [[r[0], *r[12:24], *r[1:12], r[24]] for r in rows],
        "no passed column": lambda rows, _: without_columns(rows, 24),
        "words for signs": typed(**{"+": "Plus", "-": "Minus"}),
        "suits": lambda rows, _: [
            [r[0], {"9": "Karo", "10": "Herz", "24": "Grand"}.get(r[1], r[1]), *r[2:]] for r in rows
        ],
        "subtotal": lambda rows, top: [
            *rows[: top + 8],
            ["Übertrag", *[""] * 11, *(last_in(rows[top : top + 8], at) for at in range(12, 24))],
            *rows[top + 8 :],
        ],
    },
}
SAVED = {
    "semicolons in Windows-1252": lambda rows: as_csv(rows, ";", "cp1252"),
    "tabs in UTF-16": lambda rows: as_csv(rows, "\t", "utf-16"),
    "UTF-8 with its mark": lambda rows: as_csv(rows, encoding="utf-8-sig", lineterminator="\n"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "separator named": lambda rows: b"sep=;\r\n" + as_csv(rows, ";"),
    "among worksheets": lambda rows: as_workbook(Deckblatt=[["Preisskat"]], Liste=rows),
}


def assert_read(data, rows):
    checked = check(data)
    cells = [address(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if SLIP in x]
    assert ([each.cell for each in findings(checked)], checked.complete) == (cells, True)
    assert len(checked.sheets) == 1
    read = {name.title(): total for name, total in figures(checked).items()}
    assert read == totals([PLAYED])
    return checked


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize(
    ("layout", "form"), [(each, form) for each in LAYOUTS for form in TYPED | ONLY_IN[each]]
)
def test_each_way_to_type_a_list(layout, form, save):
    rows = (TYPED | ONLY_IN[layout])[form](*LAYOUTS[layout])
    assert assert_read(save(rows), rows).sheets[0].layout == layout


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_way_to_save_a_list(layout, form):
    rows, _ = LAYOUTS[layout]
    assert assert_read(SAVED[form](rows), rows).sheets[0].label == "Serie 3, Tisch 5"


def test_a_workbook_with_merged_headings_and_a_date():
    workbook = openpyxl.load_workbook(io.BytesIO(as_workbook(OFFICIAL)))
    sheet = workbook.active
    sheet["F1"], sheet["G1"] = "Datum:", datetime.fromisoformat("2026-03-14")
    for column in "ABY":
        sheet[f"{column}2"] = sheet[f"{column}3"].value
    for cells in ("A2:A3", "B2:B3", "Y2:Y3", "C2:D2", "M2:O2", "P2:R2", "A20:L20"):
        sheet.merge_cells(cells)
    assert assert_read(saved(workbook), OFFICIAL).sheets[0].label == "2026-03-14, Serie 3, Tisch 5"


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("layout", SKAT_SHEETS.layouts[:2], ids=lambda layout: layout.name)
def test_an_empty_template_is_read_back(layout, language, save):
    checked = check(save(layout.template(language)))
    assert (checked.sheets[0].layout, checked.agrees) == (layout.name, True)
    assert (notes(checked), checked.standings) == ([(None, "no_games")], ())


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_template_of_rows_is_filled_in(language):
    (headings,) = SKAT_SHEETS.layouts[0].template(language)
    rows = (["", *row[:-1], "", row[-1]] for row in rows_sheet([PLAYED], language)[1:])
    checked = check([headings, *rows])
    assert (checked.agrees, figures(checked)) == (True, totals([PLAYED]))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_official_template_is_filled_in_by_three_or_four(language, players):
    played = random_list(Random(players), PLAYED.names[:players], games=12)
    own = official_sheet(played, language)
    rows = [[*row, *[""] * (25 - len(row))] for row in SKAT_SHEETS.layouts[1].template(language)]
    for into, row in zip([rows[1], *rows[3:15], *rows[-4:]], [own[1], *own[3:]], strict=True):
        into[1 : len(row) - 1], into[-1] = row[1:-1], row[-1]
    rows[-2][12] = SLIP
    checked = check(rows)
    assert (slips(checked), figures(checked)) == ([("M54", "wrong_value")], totals([played]))
    assert notes(checked) == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_another_column_may_stand_anywhere(layout):
    rows, top = LAYOUTS[layout]
    for column in range(len(rows[-1])):
        other = [*[""] * (top - 1), "geprüft", *["ja"] * len(PLAYED.games), *[""] * 4]
        wider = [[*r[:column], own, *r[column:]] for r, own in zip(rows, other, strict=False)]
        assert_read(as_csv(wider), wider)
