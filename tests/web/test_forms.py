"""Forms as browsers and Windows programs write them."""

import pytest

from tests.support.client import client
from tests.support.forms import FORM, part, whole

SHEET = part("files", b"Team 1,Score 1,Team 2,Score 2\nLarks,507,Wrens,288\n", "final.csv")
LIST = part("files", b"Declarer,Game,Matadors,Result,Score\nIda,clubs,1,won,24\n", "list.csv")
NO_FILE_CHOSEN = part("files", b"", "")


def sent(*parts, to="spades/check-sheets"):
    return client().send("POST", f"/v1/{to}", whole(*parts), FORM)


def causes(reply):
    return reply.status, [(each["pointer"], each["code"]) for each in reply.json["errors"]]


@pytest.mark.parametrize("to", ["spades/check-sheets", "spades/standings-file"])
@pytest.mark.parametrize("unused", [NO_FILE_CHOSEN, part("files", b"")], ids=["file", "field"])
def test_a_file_input_left_empty_is_no_file(unused, to):
    assert sent(unused, SHEET, unused, to=to).status == 200


def test_an_empty_input_changes_no_answer():
    assert sent(NO_FILE_CHOSEN, SHEET).data == sent(SHEET).data


def test_a_form_still_needs_one_file():
    assert causes(sent(NO_FILE_CHOSEN)) == (400, [("/files", "required")])


def test_a_chosen_file_that_is_empty_is_not_passed_over():
    reply = sent(SHEET, part("files", b"", "semifinal.csv"))
    assert (reply.status, reply.json["code"]) == (422, "unreadable_file")


def test_a_file_needs_no_name():
    reply = sent(SHEET.replace(b"final.csv", b""))
    assert [sheet["file"] for sheet in reply.json["sheets"]] == ["file 1"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("name", "texts", "status"),
    [
        ("rules", ['{"kontra": true}\r\n'], 200),
        ("rules", ['{"kontrá": true}'], 400),
        ("players", ['["Ida", "Jörg", "Kai"]'], 200),
        ("players", ["Ida", "Jörg", '"Kai"'], 200),
        ("cells", ["True"], 200),
    ],
)
def test_a_byte_order_mark_changes_no_part(name, texts, status, encoding):
    to = "skat/check-sheets"
    table = [] if name == "players" else [part("players", b'["Ida", "Jo", "Kai"]')]
    plain = sent(LIST, *table, *(part(name, text.encode()) for text in texts), to=to)
    marked = [part(name, f"\ufeff{text}".encode(encoding)) for text in texts]
    reply = sent(LIST, *table, *marked, to=to)
    assert (reply.status, reply.data) == (status, plain.data)


def test_a_marked_part_with_broken_text_is_no_json():
    reply = sent(SHEET, part("rules", b'\xef\xbb\xbf{"preset": "\xff"}'))
    assert (reply.status, reply.json["code"]) == (400, "invalid_json")
