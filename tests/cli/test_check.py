"""`cardref check` and `cardref template`."""

import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import HEADINGS, MATCHES, RIGHT, TOTALS, workbook_with
from tests.support.client import Referee
from tests.support.games import SHEET_GAMES

OFFICE = bytes.fromhex("d0cf11e0a1b11ae1")


def test_a_right_sheet_exits_with_0(cardref):
    status, out, err = cardref("check", "right.csv")
    assert (status, err) == (0, "")
    assert out.endswith("1 sheet checked (3 games, 3 figures), and all agrees.\n")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["E3    Written 36; it should be 48.", "With 1, game 2", "1 slip found"]),
        ("de-AT", ["E3    Eingetragen ist 36, richtig ist 48.", "Mit 1, Spiel 2", "Spielpunkte"]),
    ],
)
def test_a_slip_is_read_out_with_its_arithmetic(cardref, language, said):
    status, out, _ = cardref("check", "slip.xlsx", "--lang", language)
    assert status == 1
    assert [out.count(each) for each in said] == [1, 1, 1]
    assert ["1", "Ben", "48", "1", "0", "138"] in map(str.split, out.splitlines())


def test_json_is_the_reply_of_check_sheets(cardref):
    _, out, _ = cardref("check", "slip.xlsx", "--json", "--preset", "pub", "--rule", "kontra=false")
    files = [("slip.xlsx", Path("slip.xlsx").read_bytes())]
    rules = {"preset": "pub", "kontra": False}
    assert json.loads(out) == Referee("skat").ask("check-sheets", files=files, rules=rules)


@pytest.mark.parametrize("arguments", [["."], ["*.csv", "s*"], ["right.csv", "./right.csv", "."]])
def test_a_folder_or_a_wildcard_stands_for_its_sheets_each_once(cardref, arguments):
    Path("~$slip.xlsx").write_bytes(b"Excel's lock")
    Path("notes.docx").write_bytes(b"no sheet")
    _, out, _ = cardref("check", "--json", *arguments)
    assert [sheet["file"] for sheet in json.loads(out)["sheets"]] == ["right.csv", "slip.xlsx"]


def test_out_writes_the_standings_and_in_a_workbook_the_findings(cardref):
    assert cardref("check", "slip.xlsx", "--out", "Result.XLSX")[0] == 1
    standings, findings = (list(each.values) for each in openpyxl.load_workbook("Result.XLSX"))
    assert [(row[1], row[-1]) for row in standings[:4]] == [("Name", "Total"), *TOTALS]
    assert standings[5][:2] == ("Note", "1 sheet checked (3 games, 3 figures), 1 slip found.")
    assert [row[2:5] for row in findings] == [("Cell", "Written", "Right"), ("E3", 36, 48)]
    cardref("check", "slip.xlsx", "--out", "result.csv", "--lang", "de")
    assert Path("result.csv").read_text("utf-8-sig").splitlines()[1] == "1;Ben;48;1;0;138"


def test_a_name_stays_text_in_files_and_on_the_terminal(cardref):
    rows = [MATCHES[0], ["=1+1", "512", "\x1b[2JOwls", "340"]]
    Path("odd.csv").write_bytes(as_csv(rows))
    assert "\x1b" not in cardref("check", "odd.csv", "--out", "out.xlsx")[1]
    cell = openpyxl.load_workbook("out.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    cardref("check", "odd.csv", "--out", "out.csv")
    assert "1,'=1+1," in Path("out.csv").read_text("utf-8")


@pytest.mark.parametrize("out", ["right.csv", "./right.csv", "link.csv"])
def test_out_never_replaces_an_input(cardref, out):
    Path("link.csv").hardlink_to("right.csv")
    status, _, err = cardref("check", "right.csv", "--out", out)
    assert (status, "one of the sheets to check" in err) == (2, True)
    assert Path("right.csv").read_bytes() == as_csv(RIGHT)


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"%PDF-1.7\0\xff\xfe", "save the sheet as .csv or .xlsx"),
        (b"Milk,Eggs\n1,12\n", "a column for Milk and Eggs"),
        (as_csv([HEADINGS[:3], RIGHT[1][:3]]), "It lacks Result"),
        (as_workbook(RIGHT)[:900], "The workbook is damaged"),
        (workbook_with("xl/workbook.xml", lambda _: "<"), "The workbook is damaged"),
        (OFFICE + bytes(99), "save it as .xlsx"),
        (OFFICE + "EncryptedPackage".encode("utf-16-le"), "save a copy without one"),
        (as_workbook([HEADINGS, [*RIGHT[1][:4], "=3*10"]]), "E2 has no stored value"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_unreadable_file_gets_one_sentence_and_no_standings(cardref, data, advice):
    Path("bad").write_bytes(data)
    status, out, err = cardref("check", "right.csv", "bad", "--out", "out.csv")
    assert (status, out, Path("out.csv").exists()) == (2, "", False)
    line, *hint = err.splitlines()
    assert line.startswith("cardref check: bad: ")
    assert ["--column" in each for each in hint] == [True] * ("lacks" in advice)
    assert advice in line


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("check lost.csv", "There is no sheet at lost.csv"),
        ("check right.csv --out out.pdf", "must end in .csv or .xlsx"),
        ("check right.csv --out no/such/folder.csv", "cannot be written"),
        ("check right.csv --rule kontra", "must be OPTION=VALUE"),
        ("check right.csv --rule kontr=true", 'Did you mean "kontra"'),
        ("check right.csv --rule kontra=perhaps", "--rule kontra: Expected true or false"),
        ("check right.csv --preset pup", '"pub"'),
        (f"check right.csv --players Ada,Ben,{'C' * 201}", "a name may have 200 characters"),
        ("check slip.xlsx --worksheet Final", "List"),
        ("template poker --out a.csv", "invalid choice"),
        ("template skat --layout hands --out a.csv", "choose rows, official, pad or results"),
        ("template skat --out right.csv", "would be lost"),
    ],
    ids=lambda each: each[:40],
)
def test_a_bad_command_line_says_what_is_wrong(cardref, arguments, complaint):
    status, _, err = cardref(*arguments.split())
    assert status == 2
    assert complaint in err
    assert Path("right.csv").read_bytes() == as_csv(RIGHT)


@pytest.mark.parametrize(("language", "suffix"), [("en", "csv"), ("de", "xlsx")])
@pytest.mark.parametrize(
    ("game", "layout"), [(game.name, each.name) for game in SHEET_GAMES for each in game.layouts]
)
def test_check_reads_every_template_back(cardref, game, layout, language, suffix):
    out = f"empty.{suffix}"
    assert cardref("template", game, "--layout", layout, "--lang", language, "--out", out)[0] == 0
    status, printed, err = cardref("check", out, "--game", game, "--json")
    assert (status, err, json.loads(printed)["sheets"][0]["layout"]) == (0, "", layout)


@pytest.mark.usefixtures("cardref")
def test_it_needs_nothing_that_windows_lacks():
    script = """
import signal, sys
unix = "fcntl termios resource pwd grp".split()
for name in (*unix, "gunicorn", "gevent", "flask", "cardref.server", "cardref.web"):
    sys.modules[name] = None
del signal.SIGPIPE, signal.SIGHUP, signal.SIGKILL
from cardref.cli.main import main
main(["template", "skat", "--out", "new.xlsx"])
sys.exit(main(["check", "slip.xlsx", "--lang", "de", "--out", "out.xlsx"]))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert {"new.xlsx", "out.xlsx"} <= {each.name for each in Path().iterdir()}


@pytest.mark.parametrize(
    ("text", "flags", "hint"),
    [
        ("Declarer,Game,Score\nAda,Ramsch,-60\nBen,null,23\nCem,null,23", [], "--preset pub"),
        (
            "Round,Name,Total\n1,Ada,10\n1,Ben,20\n1,Cem,30\n1,Dee,40\n"
            "2,Ada,30\n2,Ben,50\n2,Cem,60\n2,Dee,90\n3,Ada,70\n3,Ben,80\n3,Cem,95\n3,Dee,120",
            ["--game", "spades"],
            "--figures running",
        ),
    ],
    ids=["a note", "a finding"],
)
def test_the_command_adds_the_flag_that_a_message_asks_for(cardref, text, flags, hint):
    Path("sheet.csv").write_text(text)
    assert hint in cardref("check", "sheet.csv", *flags)[1]
    assert "--" not in cardref("check", "--json", "sheet.csv", *flags)[1]
