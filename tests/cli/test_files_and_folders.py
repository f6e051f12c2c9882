"""Which files `cardref check` reads, and which the commands may write."""

import errno
import json
import subprocess
from pathlib import Path

import openpyxl
import pytest

from tests.sheets.saving import as_csv
from tests.sheets.small import MATCHES, WITH_A_SLIP
from tests.support.server import COMMAND

OTHERS = [MATCHES[0], ["Larks", "503", "Moles", "410"]]
COMMANDS = [("check", "right.csv"), ("template", "skat")]


def test_a_folders_subfolders_and_text_files_are_read_and_the_rest_is_named(cardref):
    Path("cup/day 2").mkdir(parents=True)
    Path("cup/day 2/round.csv").write_bytes(as_csv(MATCHES))
    Path("cup/late.txt").write_bytes(as_csv(OTHERS, "\t"))
    Path("cup/readme.txt").write_text("Bring your own cards.")
    Path("cup/table 3.jpg").write_bytes(b"\xff\xd8\0")
    Path("cup/again").symlink_to(".")
    status, out, _ = cardref("check", "cup", "--json")
    reply = json.loads(out)
    assert (status, len(reply["standings"])) == (0, 4)
    assert [Path(each["file"]).name for each in reply["skipped"]] == ["readme.txt", "table 3.jpg"]


def test_a_text_file_that_is_nearly_a_sheet_is_refused(cardref):
    Path("cup").mkdir()
    Path("cup/round.csv").write_bytes(as_csv(MATCHES))
    Path("cup/late.txt").write_bytes(as_csv(OTHERS).replace(b"Score 2", b"Scroe 2"))
    status, _, err = cardref("check", "cup")
    assert (status, "late.txt" in err) == (2, True)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("name", ["table 2.csv", "slip.xlsx"])
def test_out_replaces_no_sheet_without_force(cardref, command, name):
    Path("table 2.csv").write_bytes(as_csv(WITH_A_SLIP, encoding="utf-8-sig"))
    before = Path(name).read_bytes()
    status, _, err = cardref(*command, "--out", name)
    assert (status, "--force" in err, Path(name).read_bytes()) == (2, True, before)
    assert cardref(*command, "--out", name, "--force")[0] == 0
    assert Path(name).read_bytes() != before


def test_not_even_force_replaces_a_sheet_that_is_being_checked(cardref):
    before = Path("right.csv").read_bytes()
    assert cardref("check", "right.csv", "--out", "right.csv", "--force")[0] == 2
    assert Path("right.csv").read_bytes() == before


@pytest.mark.parametrize("command", [*COMMANDS, ("check", "slip.xlsx")])
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_out_replaces_an_empty_file_and_its_own_until_someone_writes_in_it(cardref, command, name):
    Path(name).touch()
    for language in ("en", "de", "en"):
        assert cardref(*command, "--out", name, "--lang", language)[2] == ""
    if name.endswith("csv"):
        with Path(name).open("a") as file:
            file.write("Ada,paid\n")
    else:
        book = openpyxl.load_workbook(name)
        book.active["A2"] = 7
        book.save(name)
    assert cardref(*command, "--out", name)[0] == 2


def test_one_command_does_not_replace_what_the_other_wrote(cardref):
    cardref("template", "skat", "--out", "form.csv")
    cardref("check", "right.csv", "--out", "ranks.csv")
    assert cardref("check", "right.csv", "--out", "form.csv")[0] == 2
    assert cardref("template", "skat", "--out", "ranks.csv")[0] == 2


def test_the_standings_may_be_saved_among_the_sheets_again(cardref):
    Path("slip.xlsx").unlink()
    assert [cardref("check", ".", "--out", "ranks.csv")[0] for _ in range(2)] == [0, 0]


def test_saved_standings_say_that_they_are_not_final(cardref):
    Path("cup.csv").write_bytes(as_csv([*MATCHES, ["Larks", "503", "Moles", "?"]]))
    cardref("check", "cup.csv", "--out", "ranks.csv")
    assert "The standings are not final" in Path("ranks.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("name", ["loop.csv", "x" * 300 + ".csv"], ids=["a link loop", "too long"])
@pytest.mark.parametrize("command", [("check",), *((*each, "--out") for each in COMMANDS)])
def test_a_name_that_leads_nowhere_gets_a_sentence(cardref, command, name):
    Path("loop.csv").symlink_to("loop.csv")
    status, _, err = cardref(*command, name)
    assert (status, err.count("\n"), name in err) == (2, 1, True)


def test_a_full_disk_gets_a_sentence_and_costs_nothing_that_was_saved(cardref, monkeypatch):
    def write_until_full(path, data):
        with path.open("wb") as file:
            file.write(data[:5])
        raise OSError(errno.ENOSPC, "No space left on device")

    cardref("check", "right.csv", "--out", "ranks.csv")
    before = {each: each.read_bytes() for each in Path().iterdir()}
    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    status, _, err = cardref("check", "slip.xlsx", "--out", "ranks.csv")
    assert (status, "No space left" in err) == (2, True)
    assert {each: each.read_bytes() for each in Path().iterdir()} == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.usefixtures("cardref")
def test_so_does_a_full_disk_under_the_report():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "check", "right.csv"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"cardref: No space left on device.\n")
