from pathlib import Path

import pytest

from cardref.cli.main import main
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import RIGHT, WITH_A_SLIP


@pytest.fixture
def cardref(capsys, monkeypatch, tmp_path):
    """Runs the command in a folder with two sheets; gives its status and what it printed."""

    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as refusal:
            status = refusal.code
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    Path("right.csv").write_bytes(as_csv(RIGHT))
    Path("slip.xlsx").write_bytes(as_workbook(List=WITH_A_SLIP))
    return run
