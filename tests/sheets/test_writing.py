"""Tables as files to open and to print."""

import io
import zipfile

import openpyxl
import pytest

from cardref.sheets.files.writing import FileType, Table, written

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
