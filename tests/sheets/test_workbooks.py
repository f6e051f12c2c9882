"""What a workbook hides, merges or stores in ways of its own; and a CSV file's quotation marks."""

import io
import zipfile

import pytest
from xlsxwriter import Workbook

from cardref.sheets.files.writing import FileType, Table, written
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.spades_checks import check, points, refusal, slips

TOP = ["Team 1", "Score 1", "Team 2", "Score 2"]
ROWS = [TOP, ["Larks", 503, "Moles", 410], ["Newts", 288, "Otters", 521]]
POINTS = {"Larks": 503, "Moles": 410, "Newts": 288, "Otters": 521}


def workbook(change):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Spring")
        for index, row in enumerate(ROWS):
            sheet.write_row(index, 0, row)
        change(book, sheet)
    return file.getvalue()


def rewritten(data, *pairs):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            for old, new in pairs:
                part = part.replace(old, new)
            target.writestr(name, part)
    return file.getvalue()


def with_last_year(book, _):
    old = book.add_worksheet("Autumn")
    for index, row in enumerate([TOP, ["Larks", 100, "Moles", 600]]):
        old.write_row(index, 0, row)
    old.hide()


def test_a_hidden_worksheet_is_skipped_and_named_unless_it_is_asked_for():
    reply = check(workbook(with_last_year))
    assert (points(reply), reply["skipped"][0]["worksheet"]) == (POINTS, "Autumn")
    assert reply["verdict"][-1]["message"] == "Skipped sheet [Autumn]: it is hidden."
    assert points(check(workbook(with_last_year), worksheet="Autumn"))["Moles"] == 600


def test_a_hidden_row_counts_and_is_named_beside_the_verdict():
    reply = check(workbook(lambda _, sheet: sheet.set_row(2, options={"hidden": True})))
    assert (points(reply), reply["verdict"][-1]["params"]["rows"]) == (POINTS, ["3"])


def test_a_filter_changes_nothing():
    def filtered(_, sheet):
        sheet.autofilter(0, 0, 2, 3)
        sheet.filter_column(0, "x == NonBlanks")

    assert points(check(workbook(filtered))) == POINTS


def test_a_name_that_is_merged_over_two_rows_is_in_both():
    reply = check(
        workbook(lambda book, sheet: sheet.merge_range("A2:A3", "Larks", book.formats[0]))
    )
    assert (reply["agrees"], points(reply)["Larks"]) == (True, 503 + 288)


def test_a_formulas_zero_counts_only_if_it_was_calculated():
    data = workbook(lambda _, sheet: sheet.write_formula("D2", "=400+10"))
    assert refusal(data).code == "no_stored_value"
    assert points(check(rewritten(data, (b' fullCalcOnLoad="1"', b""))))["Moles"] == 0


@pytest.mark.parametrize("value", [410.375, 410.5])
def test_a_fraction_is_no_score_and_no_thousands(value):
    reply = check(workbook(lambda _, sheet: sheet.write("D2", value)))
    assert slips(reply) == [("D2", "unreadable_cell")]


@pytest.mark.parametrize("value", [4.1 * 100, 410.00000000000006])
def test_a_calculations_noise_is_no_fraction(value):
    assert value != 410
    assert points(check(workbook(lambda _, sheet: sheet.write("D2", value)))) == POINTS
    assert points(check(as_csv([TOP, ["Larks", 503, "Moles", value], ROWS[2]]))) == POINTS


def test_a_line_break_in_a_name_is_a_space():
    assert points(check(workbook(lambda _, sheet: sheet.write("A2", "Larks\r\n")))) == POINTS


def test_a_strict_workbook_is_read():
    usual, strict = b"http://schemas.openxmlformats.org/%s/2006/", b"http://purl.oclc.org/ooxml/%s/"
    names = [(usual % each, strict % each) for each in (b"spreadsheetml", b"officeDocument")]
    assert points(check(rewritten(workbook(lambda *_: None), *names))) == POINTS


@pytest.mark.parametrize(
    "other",
    [
        [["Team 1", "Score 1", "Taem 2", "Score 2"], ["Pikes", "500", "Quails", "20"]],
        [["Team 1", "Scor 1", "Team 2", "Scor 2"], ["Pikes", "500", "Quails", "20"]],
        [["Larks", "500", "Otters", "20"]],
    ],
    ids=["a heading misspelt", "two misspelt", "no headings"],
)
def test_a_worksheet_that_is_nearly_a_sheet_is_refused_as_a_file_would_be(other):
    cause = refusal(as_workbook(Second=other, First=ROWS))
    assert (cause.code, cause.params["file"]) == ("unknown_layout", "sheet [Second]")


@pytest.mark.parametrize(
    "other",
    [
        [["Team", "Captain", "Phone"], ["Larks", "Ida", "555-0199"]],
        [["Rank", "Name", "Points"], ["1", "Otters", "521"]],
        [["Table", "Team 1", "Team 2"], ["1", "Larks", "Otters"]],
    ],
    ids=["entries", "standings", "seating"],
)
def test_one_that_is_nothing_like_a_sheet_is_skipped_and_named(other):
    reply = check(as_workbook(First=ROWS, Second=other))
    assert (reply["agrees"], reply["verdict"][-1]["code"]) == (True, "skipped")


@pytest.mark.parametrize(
    "text",
    [
        'Round,Team 1,Score 1,Team 2,Score 2\n1,A,5,B,3\n",C,5,D,3\n",E,5,F,3\n',
        'Team 1,Score 1,Team 2,Score 2,Note\nA,5,B,3,"\nC,5,D,3,\nE,5,F,3,"\n',
        'Team 1,Score 1,Team 2,Score 2,Note\nA,5,B,3,"late\nC,5,D,3,\nE,5,F,3,again"\n',
    ],
)
def test_quotation_marks_swallow_no_rows(text):
    assert refusal(text.encode()).code == "open_quote"


def test_a_remark_may_have_lines_and_commas():
    rows = [[*TOP, "Note"], [*ROWS[1], "late, again,\nand loud, too"], ROWS[2]]
    assert points(check(as_csv(rows))) == POINTS


@pytest.mark.parametrize("first", ["", "sep=;\n"])
def test_the_separator_is_the_one_that_gives_the_headings(first):
    text = f"{first}{';'.join(TOP)}\nLund, I., Moll, J.;503,00;Noll, K., Ott, L.;410,00\n"
    assert points(check(text.encode())) == {"Lund, I., Moll, J.": 503, "Noll, K., Ott, L.": 410}


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("separator", ",;\t\n")
@pytest.mark.parametrize("sign", "=+-@")
def test_a_saved_name_is_no_formula_under_any_separator(language, separator, sign):
    name = f'a{separator}{sign}1+1{separator} "{sign}2{separator}'
    text = written([Table("", [[name, name]])], FileType.CSV, language).decode("utf-8-sig")
    cells = text.replace("\n", separator).split(separator)
    assert [cell for cell in cells if cell.lstrip(' "').startswith(sign)] == []
