"""Tables as files to open and to print."""

import io
import zipfile

import openpyxl
import pytest

from cardref.games.spades.sheets import SHEETS
from cardref.sheets.checking import Checker
from cardref.sheets.files.writing import FileType, Table, written
from cardref.sheets.pile import File
from cardref.sheets.tables import findings_table, standings_table, template_table
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import MATCHES, WITH_A_SLIP
from tests.support.games import SHEET_GAMES

TABLE = Table("Standings", [["Club"], ["Name", "Total"], ["Ada Lovelace", 0], ["", -5]], 2)


def worksheet(table):
    return openpyxl.load_workbook(io.BytesIO(written([table], FileType.XLSX, "en"))).active


def test_csv_has_a_mark_its_languages_separator_and_no_formula():
    table = Table("", [["-", "=1", "Jürgen", -5, None, "\udc80"]])
    assert written([table], FileType.CSV, "de") == "\ufeff-;'=1;Jürgen;-5;;?\r\n".encode()


def test_a_worksheet_has_its_title_its_cells_and_bold_headings():
    sheet = worksheet(TABLE)
    assert (sheet.title, list(sheet.values)[2:]) == ("Standings", [("Ada Lovelace", 0), (None, -5)])
    assert [sheet[cell].font.bold for cell in ("A1", "B2", "A3", "B3")] == [
        True,
        True,
        False,
        False,
    ]
    for cell in (sheet["A3"], sheet["B3"]):
        assert (cell.alignment.wrap_text, cell.alignment.vertical) == (True, "top")


def test_the_headings_stay_in_sight_on_the_screen_and_on_each_page():
    sheet = worksheet(TABLE)
    assert (sheet.freeze_panes, sheet.print_title_rows) == ("A3", "$1:$2")


def test_it_prints_one_page_wide_on_a4_with_its_grid():
    sheet = worksheet(TABLE)
    setup = sheet.page_setup
    assert (setup.paperSize, setup.fitToWidth or 1, setup.fitToHeight) == (9, 1, 0)
    assert sheet.print_options.gridLines


def test_a_column_is_as_wide_as_its_longest_cell_within_bounds():
    sheet = worksheet(Table("T", [["a", "a" * 20, "a" * 200], ["a", "a", "a"]]))
    assert [int(sheet.column_dimensions[each].width) for each in "ABC"] == [6, 22, 70]


@pytest.mark.parametrize(("letters", "way"), [(43, "portrait"), (44, "landscape")])
def test_a_wide_table_is_printed_across(letters, way):
    assert worksheet(Table("T", [["a" * letters] * 2])).page_setup.orientation == way


def test_a_workbook_does_not_say_when_it_was_written():
    with zipfile.ZipFile(io.BytesIO(written([TABLE], FileType.XLSX, "en"))) as archive:
        assert b"2000-01-01" in archive.read("docProps/core.xml")


def test_each_finding_is_a_row_with_its_place_its_figures_and_its_words():
    rows = "A,,,B\nBid,Tricks,Total,Bid,Tricks\n4,4,41,9,9\n4,4,81,9,9\nx,4,,9,9"
    files = [File("a.csv", rows.encode()), File("b.xlsx", as_workbook(Day=WITH_A_SLIP))]
    table = findings_table(Checker(SHEET_GAMES).check(files[:1]), "en")
    assert table.title == "Findings"
    assert [row[:6] for row in table.rows[1:]] == [
        ["a.csv", "", "C3", 41, 40, None],
        ["a.csv", "", "C4", 81, 80, "x"],
        ["a.csv", "", "A5", "x", None, None],
    ]
    assert table.rows[3][7] is None
    (_, row) = findings_table(Checker(SHEET_GAMES).check(files[1:]), "en").rows
    assert (row[0], row[6]) == ("b.xlsx [Day]", "Written 36; it should be 48.")


def test_a_team_alone_has_its_row_of_standings():
    checked = Checker(SHEET_GAMES).check([File("a", as_csv([MATCHES[0], ["Aces", "", "bye"]]))])
    assert standings_table(checked, "en").rows[1][:3] == [1, "Aces", 1]


def test_a_template_has_a_title_and_keeps_all_its_headings_in_sight():
    table = template_table(SHEETS.layouts_by_name["hands"], "en")
    assert (table.title, table.heading_rows) == ("Score sheet", 2)
    assert [table.rows[0].index(f"Team {side}") for side in "AB"] == [1, 6]
    assert table.rows[0][0] == ""


def test_a_workbook_is_written_where_no_file_can_be(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert worksheet(TABLE).title == "Standings"
