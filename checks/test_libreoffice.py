"""Workbooks that a real spreadsheet program has saved, and ours as it opens them."""

import csv
import json
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import openpyxl
import pytest

from tests.support.server import CHECKOUT, COMMAND, PATIENCE, environment

EXAMPLES = CHECKOUT / "examples"
GAMES = ("euchre", "gin-rummy", "hearts", "oh-hell", "skat", "spades")
SHEETS = sorted((EXAMPLES / "sheets").glob("*.csv"))
TOURNAMENT = sorted((EXAMPLES / "tournament").glob("*.csv"))
# Commas, double quotes and UTF-8. What looks like a number becomes one, as when it is typed.
AS_CSV = "Text - txt - csv (StarCalc):44,34,76"
# Base value, matadors, whether won, and the declarer's first column.
GAMES_PLAYED = [(10, 2, True, "P"), (24, 1, True, "S"), (12, 1, False, "V"), (9, 3, True, "M")]
# 30, 48, -48 and 36; 50 for a win or off for a loss; 30 for another's loss at a table of four.
TOTALS = [("Cem", 48 + 80), ("Jörg", 36 + 80), ("Bärbel", 30 + 80), ("Dora", -48 - 50)]

Save = Callable[[Iterable[Path], str], Path]


@pytest.fixture(scope="module")
def save(tmp_path_factory: pytest.TempPathFactory) -> Save:
    """Has LibreOffice open the files and save them as `xlsx` or `csv`, in a new folder."""
    program = shutil.which("soffice")
    assert program, "found no soffice: install LibreOffice Calc"
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('profile').as_uri()}"

    def saved(files: Iterable[Path], kind: str) -> Path:
        folder, sources = tmp_path_factory.mktemp(kind), list(files)
        reading = [f"--infilter={AS_CSV}"] if sources[0].suffix == ".csv" else []
        writing = ["--convert-to", f"csv:{AS_CSV}" if kind == "csv" else kind]
        command = [program, profile, "--headless", *reading, *writing, "--outdir", str(folder)]
        subprocess.run([*command, *sources], check=True, capture_output=True, timeout=3 * PATIENCE)
        # It exits with 0 even where it could not open a file.
        assert {each.stem for each in folder.iterdir()} == {each.stem for each in sources}
        return folder

    return saved


@pytest.fixture(scope="module")
def workbooks(save: Save) -> Path:
    return save([*SHEETS, *TOURNAMENT], "xlsx")


def cardref(*arguments: str | Path) -> str:
    command, env = [*COMMAND, *arguments], environment()
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def checked(*arguments: str | Path) -> Any:
    """The whole report, but for the names of files and worksheets."""

    def unnamed(part: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in part.items() if key not in ("file", "worksheet")}

    report = json.loads(cardref("check", "--json", *arguments), object_hook=unnamed)
    assert report["standings"]
    return report


def cells(file: Path, separator: str = ",") -> list[list[str]]:
    """Those that are filled, row by row."""
    with file.open(encoding="utf-8-sig", newline="") as text:
        return [list(filter(None, row)) for row in csv.reader(text, delimiter=separator)]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.stem)
def test_an_example_reads_as_its_csv_does(workbooks: Path, sheet: Path) -> None:
    game = next(each for each in GAMES if sheet.stem.startswith(each))
    workbook = workbooks / f"{sheet.stem}.xlsx"
    assert checked(workbook, "--game", game) == checked(sheet, "--game", game)


def test_a_tournament_reads_as_its_csv_files_do(workbooks: Path) -> None:
    saved = [workbooks / f"{each.stem}.xlsx" for each in TOURNAMENT]
    assert checked(*saved) == checked(*TOURNAMENT)


def test_a_template_filled_in_with_formulas_is_read_by_their_values(
    save: Save, tmp_path: Path
) -> None:
    file = tmp_path / "liste.xlsx"
    cardref("template", "skat", "--layout", "official", "--lang", "de", "--out", file)
    fill_in(file)
    workbook, text = (save([file], kind) / f"liste.{kind}" for kind in ("xlsx", "csv"))
    assert openpyxl.load_workbook(workbook).worksheets[0]["M55"].value == "=SUM(M52:M54)"
    report = checked(workbook)
    assert report["agrees"]
    assert [(each["name"], each["total"]) for each in report["standings"]] == TOTALS
    assert report == checked(text)


def fill_in(file: Path) -> None:
    """Every value and sum is a formula, which only LibreOffice will have worked out."""
    workbook = openpyxl.load_workbook(file)
    sheet = workbook.worksheets[0]
    columns = {"MNO": "Jörg", "PQR": "Bärbel", "STU": "Cem", "VWX": "Dora"}
    for row, (base, matadors, is_won, declarer) in enumerate(GAMES_PLAYED, 4):
        sheet[f"B{row}"], sheet[f"C{row}"] = base, matadors
        value = f"B{row}*(C{row}+1)"
        sheet[f"K{row}"] = f"={value}" if is_won else '=""'
        sheet[f"L{row}"] = '=""' if is_won else f"=2*{value}"
        sheet[f"{declarer}{row}"] = f"=SUM(K{row})-SUM(L{row})"
        sheet[f"{declarer}{row}"].offset(column=1 if is_won else 2).value = 1
    for its, name in columns.items():
        points, won, lost = (f"{each}4:{each}51" for each in its)
        others = ",".join(f"{each[2]}4:{each[2]}51" for each in columns if each != its)
        sheet[f"{its[0]}2"] = name
        sheet[f"{its[0]}52"] = f"=SUM({points})"
        sheet[f"{its[0]}53"] = f"=(SUM({won})-SUM({lost}))*50"
        sheet[f"{its[0]}54"] = f"=SUM({others})*30"
        sheet[f"{its[0]}55"] = f"=SUM({its[0]}52:{its[0]}54)"
    workbook.save(file)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";")])
def test_it_shows_the_standings_that_cardref_saved(
    save: Save, tmp_path: Path, language: str, separator: str
) -> None:
    lists = [each for each in SHEETS if each.stem.startswith("skat")]
    workbook, text = tmp_path / "standings.xlsx", tmp_path / "standings.csv"
    for out in (workbook, text):
        cardref("check", *lists, "--lang", language, "--out", out)
    shown = cells(save([workbook], "csv") / text.name)
    assert len(shown) > 8
    assert shown == cells(text, separator)
