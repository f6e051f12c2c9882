"""`check-sheets`, over HTTP and in the library."""

import pytest

import cardref
from cardref import limits
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import HEADINGS, MATCHES, RIGHT, TOTALS, WITH_A_SLIP
from tests.support.client import Referee, client
from tests.support.contract import contract
from tests.support.forms import FORM, part, whole

PATH = "/v1/skat/check-sheets"
skat = Referee("skat")
TABLE = ("Tisch Ä.csv", as_csv(WITH_A_SLIP))
FILE = part("files", TABLE[1], TABLE[0])


def totals(answer):
    return [(each["name"], each["total"]) for each in answer["standings"]]


def causes(reply):
    return [(each["pointer"], each["code"]) for each in reply.json["errors"]]


def test_a_slip_is_found_at_its_cell_and_the_standings_are_the_true_ones():
    answer = skat.ask("check-sheets", files=[TABLE])
    contract().check_reply(PATH, answer)
    (sheet,) = answer["sheets"]
    (found,) = sheet["findings"]
    assert (answer["game"], answer["agrees"], answer["complete"]) == ("skat", False, True)
    assert (sheet["file"], sheet["names"]) == ("Tisch Ä.csv", ["Ada", "Ben", "Cem"])
    assert [found[name] for name in ("cell", "code", "claimed", "actual", "carried")] == [
        *("E3", "wrong_value", 36, 48, False)
    ]
    assert totals(answer) == TOTALS


def test_findings_are_in_the_language_asked_for():
    reply = client().post(PATH, {"files": [TABLE]}, HTTP_ACCEPT_LANGUAGE="de")
    (found,) = reply.json["sheets"][0]["findings"]
    assert found["message"] == "Eingetragen ist 36, richtig ist 48."
    assert "Mit 1, Spiel 2" in found["arithmetic"]


def test_the_library_takes_paths_and_gives_the_same_answer(tmp_path):
    (tmp_path / TABLE[0]).write_bytes(TABLE[1])
    over_http = skat.ask("check-sheets", files=[TABLE], rules={"preset": "pub"})
    for file in (tmp_path / TABLE[0], str(tmp_path / TABLE[0]), TABLE):
        checked = cardref.referee("skat").check_sheets(files=[file], rules={"preset": "pub"})
        assert cardref.to_json(checked) == over_http


def test_a_path_that_cannot_be_opened_is_a_problem(tmp_path):
    with pytest.raises(cardref.Problem) as raised:
        cardref.referee("skat").check_sheets(files=[TABLE, tmp_path / "lost.csv"])
    assert [(e.pointer, e.code) for e in raised.value.errors] == [("/files/1", "unopened_file")]


@pytest.mark.parametrize(
    "sent", [['["Ada", "Ben", "Cem", "Dörte"]'], ["Ada", "Ben", '"Cem"', "Dörte"]], ids=len
)
def test_players_make_it_a_table_of_four(sent):
    form = whole(FILE, *(part("players", each.encode()) for each in sent))
    answer = client().send("POST", PATH, form, FORM).json
    assert totals(answer) == [("Ben", 128), ("Ada", 110), ("Dörte", 30), ("Cem", -96)]


@pytest.mark.parametrize("sent", [b'"Runde 2"', b"Runde 2"], ids=["JSON", "bare"])
def test_only_the_worksheet_named_is_read(sent):
    workbook = as_workbook(**{"Runde 1": WITH_A_SLIP, "Runde 2": RIGHT})
    form = whole(part("files", workbook, "a.xlsx"), part("worksheet", sent), part("rules", b""))
    answer = client().send("POST", PATH, form, FORM).json
    assert (answer["agrees"], [s["worksheet"] for s in answer["sheets"]]) == (True, ["Runde 2"])


def test_a_worksheet_in_no_layout_is_named_as_skipped():
    workbook = as_workbook(Notes=[["Coffee at three"]], List=RIGHT)
    answer = skat.ask("check-sheets", files=[("a.xlsx", workbook)])
    assert answer["skipped"] == [{"file": "a.xlsx", "worksheet": "Notes"}]


def test_each_unreadable_file_is_named():
    files = [("a.png", b"\x89PNG\0\0\xff"), TABLE, ("teams.csv", as_csv(MATCHES))]
    reply = skat.post("check-sheets", files=files)
    assert (reply.status, reply.json["code"]) == (422, "unreadable_file")
    assert causes(reply) == [("/files/0", "no_sheet"), ("/files/2", "another_game")]
    assert reply.json["errors"][1]["message"].startswith("teams.csv")


def test_rules_that_conflict_are_refused():
    rules = {"bid_style": "suicide", "nil": False}
    reply = Referee("spades").post("check-sheets", files=[("a", as_csv(MATCHES))], rules=rules)
    assert (reply.status, reply.json["code"]) == (422, "conflicting_rules")


def test_the_limit_on_rows_holds_for_all_the_files_together(monkeypatch):
    monkeypatch.setattr(limits, "TOURNAMENT_ROWS", 2 * len(RIGHT) - 1)
    other = ("b.csv", as_csv([HEADINGS, *reversed(RIGHT[1:])]))
    assert causes(skat.post("check-sheets", files=[TABLE, other])) == [
        ("/files/1", "too_many_rows")
    ]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (whole(), ("/files", "required")),
        (whole(*[FILE] * 51), ("/files", "wrong_length")),
        (whole(FILE, *[part("rules", b"{}")] * 2), ("", "duplicate_field")),
        (whole(*[part("files", b"")] * 201), ("", "wrong_length")),
        (whole(part("file", TABLE[1], "a.csv")), ("/file", "unknown_field")),
        (whole(FILE, part("rules", b"pub")), ("/rules", "wrong_type")),
        (whole(FILE, part("rules", b'{"kontr": true}')), ("/rules/kontr", "unknown_field")),
        (whole(FILE, part("players", b"[1, 2, 3]")), ("/players/0", "wrong_type")),
    ],
    ids=lambda each: each[1] if isinstance(each, tuple) else "",
)
def test_a_form_with_wrong_parts_is_refused(form, cause):
    reply = client().send("POST", PATH, form, FORM)
    assert reply.status == 400
    assert cause in causes(reply)


@pytest.mark.parametrize(
    ("form", "media_type", "refusal"),
    [
        (whole(FILE), "multipart/form-data", (400, "invalid_form")),
        (whole(FILE), "multipart/form-data; boundary=other", (400, "invalid_form")),
        (whole(FILE)[:-40], FORM, (400, "invalid_form")),
        (b"", FORM, (400, "invalid_form")),
        (whole(FILE, part("rules", b"{kontra}")), FORM, (400, "invalid_json")),
        (b"{}", "application/json", (415, "unsupported_media_type")),
        (whole(part("files", b"x" * limits.BODY_BYTES, "a")), FORM, (413, "body_too_large")),
    ],
    ids=range(7),
)
def test_a_body_that_is_no_form_is_refused(form, media_type, refusal):
    reply = client().send("POST", PATH, form, media_type)
    assert (reply.status, reply.json["code"]) == refusal


@pytest.mark.parametrize("sent", [b"true", b"True"])
def test_the_cells_are_given_as_read_with_the_numbers_of_their_rows(sent):
    workbook = as_workbook(Notes=[["Coffee"]], List=[["<b>Cup</b>"], [], *RIGHT])
    form = whole(FILE, part("files", workbook, "a.xlsx"), part("cells", sent))
    answer = client().send("POST", PATH, form, FORM).json
    contract().check_reply(PATH, answer)
    first, second = answer["grids"]
    assert [row["cells"] for row in first["rows"]] == WITH_A_SLIP
    assert (first["file"], first["worksheet"], first["sheets"]) == (TABLE[0], None, [0])
    assert (second["file"], second["worksheet"], second["sheets"]) == ("a.xlsx", "List", [1])
    assert [(row["number"], row["cells"][0]) for row in second["rows"][:3]] == [
        *((1, "<b>Cup</b>"), (3, "Declarer"), (4, "Ada"))
    ]
    assert "grids" not in skat.ask("check-sheets", files=[TABLE])


def test_a_bare_name_may_start_with_a_bracket():
    form = whole(FILE, *(part("players", each) for each in (b"Ada", b"Ben", b"Cem", b"[AC] Dee")))
    assert ("[AC] Dee", 30) in totals(client().send("POST", PATH, form, FORM).json)


def test_the_limit_on_names_holds_for_all_the_files_together(monkeypatch):
    monkeypatch.setattr(limits, "TOURNAMENT_NAMES", 3)
    other = ("b.csv", as_csv(RIGHT).replace(b"Cem", b"Dee"))
    assert skat.post("check-sheets", files=[TABLE]).status == 200
    assert causes(skat.post("check-sheets", files=[TABLE, other])) == [("/files", "too_many_names")]
