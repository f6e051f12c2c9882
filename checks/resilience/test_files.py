"""What a small file can cost `cardref check` and `check-sheets`."""

import resource
import subprocess

import pytest

from checks.resilience.measuring import capped_server, timed, within
from checks.resilience.test_costs import cost_of
from tests.sheets.saving import as_csv
from tests.sheets.small import HEADINGS, MATCHES, RIGHT, WITH_A_SLIP, workbook_with
from tests.support.bad_bodies import LIMIT
from tests.support.forms import as_form
from tests.support.server import COMMAND
from tests.support.sockets import sized

CAP, SECONDS, MEMORY_MB = 1_000_000_000, 5, 150
# For the most rows that a request may have: a list with a slip is reckoned twice.
SECONDS_OF_RULINGS = 20
# Names are counted once all the rows are read.
MEMORY_MB_OF_NAMES = 175
SHEET = "xl/worksheets/sheet1.xml"


def ending_in(xml, part=SHEET, tag="</sheetData>"):
    return workbook_with(part, lambda old: old.replace(tag, xml + tag))


def one_cell_at(column, row):
    return ending_in(f'<row r="{row}"><c r="{column}{row}"><v>1</v></c></row>')


# Each with what its answer must say.
FILES = {
    "a cell in the last row and column": (lambda: one_cell_at("XFD", 1_048_576), "past the limit"),
    "a cell at the limit": (lambda: one_cell_at("GR", 50_000), "Ada"),
    "a row far beyond Excel's": (lambda: one_cell_at("A", 10**12), "damaged"),
    "unpacking past the limit": (lambda: ending_in(" " * 2**26), "unpacks to over 50 MiB"),
    "ten million empty cells": (lambda: ending_in(f"<row>{'<c/>' * 10**7}</row>"), "too many"),
    "ten million formats": (
        lambda: ending_in("<xf/>" * 10**7, "xl/styles.xml", "</cellXfs>"),
        "too many",
    ),
    "two million commas": (lambda: as_csv(RIGHT) + b"," * (LIMIT - 999), "Ada"),
    "two million empty lines": (lambda: as_csv(RIGHT) + b"\n" * (LIMIT - 999), "Ada"),
    "a million lines of x": (lambda: b"x\n" * (LIMIT // 2 - 999), "past the limit"),
}
TOURNAMENTS = {
    "50,000 rows with slips": lambda: tables_of(WITH_A_SLIP[1:]),
    "50,000 unreadable rows": lambda: tables_of([[*row[:1], "?", *row[2:]] for row in RIGHT[1:]]),
}


def tables_of(rows, count=49_999):
    return as_csv([["Table", *HEADINGS], *([n // 60, *rows[n % 3]] for n in range(count))])


def request_with(data, path="/v1/skat/check-sheets", **parts):
    form, media_type = as_form({"files": [("sheet", data)], **parts})
    return sized(form, path, media_type)


@pytest.mark.parametrize("name", FILES)
def test_the_command_answers_within_seconds_under_1_gb(name, tmp_path, report):
    def check():
        done, seconds = timed(
            lambda: subprocess.run(
                [*COMMAND, "check", tmp_path / "sheet"],
                capture_output=True,
                text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
            )
        )
        assert said in done.stdout + done.stderr
        return seconds

    data, said = FILES[name]
    (tmp_path / "sheet").write_bytes(data())
    report(f"cardref check, {name}: {within(SECONDS, check):.1f} s")


@pytest.mark.parametrize("name", FILES | TOURNAMENTS)
def test_so_does_the_server_in_little_memory(name, report):
    data, said = FILES.get(name) or (TOURNAMENTS[name], "")
    seconds = SECONDS if name in FILES else SECONDS_OF_RULINGS
    with capped_server() as (server, worker):
        reply, cost = cost_of(request_with(data()), seconds, server, worker)
    report(f"check-sheets, {name}: {cost}")
    assert reply.status in (200, 422)
    assert said in reply.data.decode()
    assert cost.memory < MEMORY_MB


@pytest.mark.parametrize(("matches", "status"), [(5_000, 200), (49_999, 422)])
@pytest.mark.parametrize(
    ("operation", "parts"), [("check-sheets", {"cells": True}), ("standings-file", {})]
)
def test_a_table_of_matches_whose_teams_all_differ(operation, parts, matches, status, report):
    rows = [MATCHES[0], *([f"a{n}", n % 500, f"b{n}", n % 333] for n in range(matches))]
    request = request_with(as_csv(rows), f"/v1/spades/{operation}", **parts)
    with capped_server() as (server, worker):
        reply, cost = cost_of(request, SECONDS_OF_RULINGS, server, worker)
    report(f"{operation}, {2 * matches:,} teams: {cost}")
    assert reply.status == status
    assert cost.memory < MEMORY_MB_OF_NAMES
