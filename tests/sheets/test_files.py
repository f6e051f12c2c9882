"""A file gives the cells that a spreadsheet shows, or one sentence that says what to do."""

import csv
import io
import random
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlsxwriter

from cardref import limits
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.files.allowance import Allowance
from cardref.sheets.files.reading import grids_in
from cardref.sheets.grid import address
from tests.sheets.saving import as_csv, as_workbook, saved
from tests.sheets.small import workbook_with
from tests.support.wording import worded

ROWS = [["Liste, Tisch 2"], [], ["Spieler", "Spiel", "Punkte"], ["Jürgen; jun.", "Grün", "-96"]]
READ = {0: ("Liste, Tisch 2",), 2: tuple(ROWS[2]), 3: tuple(ROWS[3])}
COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)


def rows_of(data, worksheet=None):
    (grid,) = grids_in(data, worksheet)
    return grid.rows


def refusal(data, worksheet=None):
    with pytest.raises(UnreadableFile) as raised:
        list(grids_in(data, worksheet))
    return worded(raised.value).errors[0].code


def advice(data, worksheet=None, allowance=None):
    with pytest.raises(UnreadableFile) as raised:
        list(grids_in(data, worksheet, allowance))
    return raised.value.errors[0].message


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def with_one_cell(cell, value):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "title"
    workbook.active[cell].value, workbook.active[cell].number_format = value, "0.00"
    return saved(workbook)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "dialect", [{}, {"lineterminator": "\r"}, {"quoting": csv.QUOTE_ALL, "lineterminator": "\n"}]
)
def test_csv_in_every_form(encoding, separator, dialect):
    assert rows_of(as_csv(ROWS, separator, encoding, **dialect)) == READ


def test_rows_are_counted_as_a_spreadsheet_counts_them():
    assert rows_of(b'sep=;\r\n"two\nlines";b\r\n;;\r\n c ;d;;') == {
        0: ("two\nlines", "b"),
        2: ("c", "d"),
    }


def test_a_workbook_gives_the_same_cells():
    assert rows_of(as_workbook(ROWS)) == READ
    assert rows_of(as_workbook([[20.0, True, datetime(2026, 3, 1)]])) == {
        0: ("20", "True", "2026-03-01")
    }


def test_a_worksheet_can_be_named():
    data = as_workbook(Notes=[["a"]], Tisch=[["b"]])
    assert [grid.worksheet for grid in grids_in(data)] == ["Notes", "Tisch"]
    assert rows_of(data, "tisch") == {0: ("b",)}
    assert refusal(data, "Table") == "no_such_worksheet"


def test_a_formula_is_read_by_its_stored_value():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        workbook.add_worksheet().write_formula("A1", "=2*24", None, 48)
    assert rows_of(file.getvalue()) == {0: ("48",)}


def test_a_formula_without_one_is_refused_where_it_is_needed():
    (grid,) = grids_in(as_workbook([["a", "=2*24"]]))
    assert grid.text(0, 0) == "a"
    with pytest.raises(UnreadableFile, match="B1 has no stored value"):
        grid.text(0, 1)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (COMPOUND, "old_workbook"),
        (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "password_protected"),
        (as_workbook(ROWS)[:-300], "damaged_workbook"),
        (zipped({"xl/workbook.xml": "<"}), "damaged_workbook"),
        (zipped({"word/document.xml": ""}), "no_sheet"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "no_sheet"),
        (b'a,b\n"c,d\ne,f\n', "open_quote"),
        (b"\n" * 50_000 + b"a", "sheet_too_large"),
        (b"," * 200 + b"a", "sheet_too_large"),
        (with_one_cell("XFD1", 1), "sheet_too_large"),
        (with_one_cell("A50001", 1), "sheet_too_large"),
        (zipped({"xl/workbook.xml": bytes(50 * 2**20 + 1)}), "file_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused(data, code):
    assert refusal(data) == code


def test_a_far_cell_that_is_only_formatted_is_no_fault():
    assert rows_of(with_one_cell("XFD60000", None)) == {0: ("title",)}


def test_a_workbook_with_any_part_damaged_is_read_or_refused():
    dice, source = random.Random(1), zipfile.ZipFile(io.BytesIO(as_workbook(ROWS)))
    members, refused = {name: source.read(name) for name in source.namelist()}, 0
    for _ in range(60):
        name = dice.choice(list(members))
        damaged = bytearray(members[name])
        damaged[dice.randrange(len(damaged))] = dice.choice(b'<>"/9Z ')
        try:
            list(grids_in(zipped({**members, name: bytes(damaged)})))
        except UnreadableFile:
            refused += 1
    assert refused > 5


def test_addresses():
    places = [(0, 0), (8, 10), (0, 25), (0, 26), (49_999, 199)]
    assert [address(*each) for each in places] == ["A1", "K9", "Z1", "AA1", "GR50000"]


@pytest.mark.parametrize(
    ("part", "before", "filler", "limit"),
    [
        ("xl/styles.xml", "</cellXfs>", "<xf/>", limits.STYLE_ELEMENTS),
        ("xl/workbook.xml", "</sheets>", "<a/>", limits.STYLE_ELEMENTS),
        ("xl/worksheets/sheet1.xml", "</sheetData>", "<row/>", limits.WORKSHEET_ELEMENTS),
    ],
)
def test_a_workbook_of_too_many_elements_is_refused_unparsed(part, before, filler, limit):
    data = workbook_with(part, lambda xml: xml.replace(before, filler * limit + before))
    with pytest.raises(UnreadableFile, match="too many cells or formats"):
        list(grids_in(data))


@pytest.mark.parametrize("text", ["\u221240", "李", "♣♠♥♦" * 9, "Jürgen", "Ž", "☑", "€5", "ß"])
@pytest.mark.parametrize("rows_before", [0, 3, 500])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_few_signs_in_plain_text_are_read_as_they_were_saved(text, rows_before, encoding):
    text = text.encode(encoding, errors="replace").decode(encoding)
    rows = [["Aces", "512", "Owls", "340"]] * rows_before + [["Aces", "512", "Owls", text]]
    (grid,) = grids_in(as_csv(rows, encoding=encoding))
    assert grid.text(rows_before, 3) == text


@pytest.mark.parametrize(
    ("data", "begins"),
    [
        (
            b"\n" * 50_000 + b"a,b",
            "The cell B50001 lies past the limit of 50000 rows and 200 columns",
        ),
        (b"," * 200 + b"a", "The cell GS1 lies past"),
        (b'a,b\nc,"d\ne,f\n', "A quotation mark in B2 makes one cell of the rows after it"),
        (b"a," + b"b" * 200_000, "This is neither a CSV file"),
    ],
    ids=["rows", "columns", "quote", "one huge cell"],
)
def test_a_refusal_names_the_cell_and_the_limit(data, begins):
    assert advice(data).startswith(begins)


def test_the_last_row_and_the_last_column_are_read():
    assert len(rows_of(b"\n" * 49_999 + b"," * 199 + b"a")[49_999]) == 200


def test_a_file_may_have_just_its_limit_and_unpack_to_it(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2**21)
    assert rows_of(b"a" + b" \r\n" * 3 + (b" " * 2038 + b"\n") * 1028 + b" " * 1050) == {0: ("a",)}
    assert advice(bytes(2**21 + 1)).startswith("The file has over 2 MiB")
    assert refusal(zipped({"xl/workbook.xml": bytes(2**21)})) == "damaged_workbook"
    too_much = zipped({"xl/workbook.xml": bytes(2**21 + 1)})
    assert advice(too_much).startswith("The workbook unpacks to over 2 MiB")


@pytest.mark.parametrize(
    ("spend", "most", "begins"),
    [
        (Allowance.pass_over, 50_000 * 200, "The worksheets reach over more than 10000000 cells"),
        (Allowance.parse, 5 * 2_000_000 + 2 * 200_000, "The workbook has too many cells"),
    ],
)
def test_an_allowance_is_spent_by_all_the_files_that_share_it(spend, most, begins):
    allowance = Allowance()
    spend(allowance, most - 1)
    spend(allowance, 1)
    with pytest.raises(UnreadableFile, match=begins):
        spend(allowance, 1)
    assert advice(as_workbook(ROWS), allowance=allowance).startswith(begins)


def test_a_missing_worksheet_is_answered_with_those_that_there_are():
    data = as_workbook(Notes=[["a"]], Tisch=[["b"]])
    assert advice(data, "Table") == 'There is no worksheet "Table": choose Notes or Tisch.'


def test_of_two_worksheets_that_are_spelt_alike_the_very_one_is_read():
    assert rows_of(as_workbook(**{"Tisch 1": [["a"]], "Tisch-1": [["b"]]}), "Tisch-1") == {
        0: ("b",)
    }


def test_a_row_of_formulas_without_values_is_not_taken_for_empty():
    (grid,) = grids_in(as_workbook([["=1"], ["a", "=2", None, "b"]]))
    assert (grid.rows[0], grid.uncalculated) == ((), {(0, 0), (1, 1)})


def test_a_formula_beside_a_blank_is_read_by_its_value_even_an_empty_one():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_blank("A1", None, workbook.add_format({"bold": True}))
        sheet.write_formula("B1", "=2*24", None, 48)
    (grid,) = grids_in(file.getvalue())
    assert (grid.text(0, 0), grid.text(0, 1)) == ("", "48")
    cell = '<row r="9"><c r="A9" t="str"><f>""</f><v></v></c><c r="B9"><v>2.0E1</v></c></row>'
    end = "</sheetData>"
    (grid,) = grids_in(
        workbook_with("xl/worksheets/sheet1.xml", lambda xml: xml.replace(end, cell + end))
    )
    assert (grid.text(8, 0), grid.text(8, 1)) == ("", "20")


def test_a_row_that_no_spreadsheet_has_is_damage():
    end = "</sheetData>"
    far = f'<row r="{2**20 + 1}"/>{end}'
    data = workbook_with("xl/worksheets/sheet1.xml", lambda xml: xml.replace(end, far))
    assert refusal(data) == "damaged_workbook"


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (b'a;"b,c,d"\n', [("a", "b,c,d")]),
        (b'a, "b,c"\n', [("a", "b,c")]),
        (b"\n" * 300 + b"a,b", [("a", "b")]),
        (b'5" disk,b\nc,d\n', [('5" disk', "b"), ("c", "d")]),
        (b'"a\r\nb",c', [("a\r\nb", "c")]),
    ],
    ids=["quoted commas", "a space before a quote", "empty lines", "an inch", "a line's end"],
)
def test_quotation_marks_and_empty_lines_mislead_no_reading(data, rows):
    assert list(rows_of(data).values()) == rows


def test_a_closing_tag_is_no_element():
    filler = "<a></a>" * (limits.STYLE_ELEMENTS * 2 // 3)
    data = workbook_with(
        "xl/workbook.xml", lambda xml: xml.replace("</sheets>", f"</sheets>{filler}")
    )
    assert rows_of(data)[1] == ("Ada", "hearts", "2", "won", "30")


def test_a_sheet_of_signs_is_text_though_it_looks_like_no_prose():
    rows = [["1", "\u00d7", "\u00d7", "\u00d7"]] * 20
    assert list(rows_of(as_csv(rows, ";", "cp1252")).values()) == [tuple(row) for row in rows]
