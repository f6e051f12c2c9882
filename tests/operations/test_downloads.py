"""`standings-file`, `template` and `layouts`."""

import csv
import io

import openpyxl
import pytest

import cardref
from tests.sheets.saving import as_csv
from tests.sheets.small import MATCHES, TOTALS, WITH_A_SLIP
from tests.support.client import Referee, client
from tests.support.games import SHEET_GAMES

TABLE = ("table.csv", as_csv(WITH_A_SLIP))


def test_the_standings_come_as_a_workbook_with_the_true_totals():
    reply = Referee("skat").post("standings-file", files=[TABLE])
    assert reply.headers["Content-Disposition"] == "attachment; filename=skat-standings.xlsx"
    headings, *rows = openpyxl.load_workbook(io.BytesIO(reply.data)).active.values
    assert (headings[1], headings[-1]) == ("Name", "Total")
    assert [(row[1], row[-1]) for row in rows[:3]] == TOTALS
    assert "1 slip found" in rows[4][1]
    in_process = cardref.referee("skat").standings_file(files=[TABLE])
    assert in_process == ("skat-standings.xlsx", reply.data)


def test_german_standings_as_csv_keep_a_name_from_being_a_formula():
    matches = as_csv([MATCHES[0], ["=1+1", "512", "Owls", "340"]])
    body = {"files": [("a.csv", matches)], "format": "csv"}
    reply = client().post("/v1/spades/standings-file", body, HTTP_ACCEPT_LANGUAGE="de")
    rows = list(csv.reader(reply.data.decode("utf-8-sig").splitlines(), delimiter=";"))
    assert [row[:2] for row in rows] == [["Platz", "Name"], ["1", "'=1+1"], ["2", "Owls"]]
    assert cardref.referee("spades").standings_file(**body, language="de-AT").data == reply.data


def test_no_standings_are_given_without_one_of_the_files():
    problem = Referee("skat").problem("standings-file", files=[TABLE, ("a.png", b"\x89PNG\0")])
    assert problem == ("unreadable_file", ["/files/1"])


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("skat", ["rows", "official", "pad", "results"]),
        ("spades", ["hands", "matches", "pad", "results"]),
    ],
)
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_each_layout_has_a_template_that_is_read_back_in_that_layout(game, names, kind):
    listed = client().get(f"/v1/{game}/layouts").json
    assert listed == cardref.to_json(cardref.referee(game).layouts())
    assert [each["name"] for each in listed["layouts"]] == names
    for name in names:
        data = Referee(game).post("template", layout=name, format=kind).data
        checked = Referee(game).ask("check-sheets", files=[("empty", data)])
        assert [sheet["layout"] for sheet in checked["sheets"]] == [name]


def test_a_layout_of_the_other_game_is_refused():
    assert Referee("skat").problem("template", layout="hands") == ("invalid_request", ["/layout"])


@pytest.mark.parametrize("game", SHEET_GAMES, ids=lambda each: each.name)
def test_every_file_has_a_german_name(game):
    referee = cardref.referee(game.name)
    for layout in game.layouts_by_name:
        english, german = (
            referee.template(layout=layout, format="csv", language=each) for each in ("en", "de")
        )
        assert english.name == f"{game.name}-{layout}.csv" != german.name
    standings = referee.standings_file(files=[german], language="de")
    assert standings.name == f"{game.name}-rangliste.xlsx"
