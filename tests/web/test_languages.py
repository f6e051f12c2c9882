"""`Accept-Language` picks the language of what players read, and `names` say who they are."""

import pytest

import cardref
from tests.support.client import Referee, client

VALIDATE = "/v1/spades/validate"
REVOKE = {
    "state": {
        "phase": "play",
        "turn": 2,
        "trick": ["KH", "9H"],
        "hands": [None, None, ["AS", "4H", "2C"], None],
    },
    "move": {"type": "play", "seat": 2, "card": "AS"},
}
GERMAN = {"HTTP_ACCEPT_LANGUAGE": "de"}
spades = Referee("spades")


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("de-DE, en;q=0.5", "de"),
        ("en;q=0.4, de;q=0.6", "de"),
        ("fr, de;q=0.1", "de"),
        ("en-GB, de;q=0.9", "en"),
        ("de;q=0", "en"),
        ("fr", "en"),
        ("*", "en"),
        ("", "en"),
        ("../de;q=x,,;\xff", "en"),
    ],
)
def test_the_best_known_language_is_picked(header, language):
    reply = client().post(VALIDATE, REVOKE, HTTP_ACCEPT_LANGUAGE=header)
    assert reply.headers["Content-Language"] == language
    assert reply.headers["Vary"] == "Accept-Language"
    held = {"en": "4♥", "de": "Herz-Vier"}[language]
    assert held in reply.json["violation"]["message"]


def test_only_the_words_differ_between_languages():
    english, german = (client().post(VALIDATE, REVOKE, **each).json for each in ({}, GERMAN))
    for words in ("message", "rule"):
        assert english["violation"].pop(words) != german["violation"].pop(words)
    assert english == german


def test_a_422_and_a_400_are_translated():
    impossible = client().post("/v1/spades/deal", {"dealer": 4}, **GERMAN)
    assert impossible.headers["Content-Language"] == "de"
    assert impossible.json["errors"][0]["params"] == {"seat": 4, "last": 3}
    assert "Platz" in impossible.json["detail"]
    invalid = client().post("/v1/spades/deal", {"a": 1, "b": 1}, **GERMAN)
    assert invalid.headers["Content-Language"] == "de"
    assert invalid.json["detail"] == "/a: Unbekanntes Feld „a“. (Dazu 1 in `errors`.)"


@pytest.mark.parametrize("name", ["Ada", "{seat}", "{0!r:>9}", "100%s %(a)d", "}{", "é" * 200])
def test_a_name_is_text(name):
    violation = spades.ask("validate", **REVOKE, names=["N", "E", name, "W"])["violation"]
    assert violation["message"] == f"Hearts were led and {name} holds 4♥."
    assert violation["params"]["seat"] == 2


def test_each_item_of_a_batch_has_its_own_names():
    items = [{**REVOKE, "names": ["N", "E", "Ada", "W"]}, REVOKE]
    answers = spades.ask("batch", validate=items)["validate"]
    said = [each["result"]["violation"]["message"] for each in answers]
    assert said == [f"Hearts were led and {who} holds 4♥." for who in ("Ada", "seat 2")]


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["N", "E", "x" * 201, "W"], ("invalid_request", ["/names/2"])),
        (["N", "E", "S"], ("impossible_state", ["/names"])),
    ],
)
def test_there_is_one_short_name_for_each_seat(names, problem):
    assert spades.problem("validate", **REVOKE, names=names) == problem


@pytest.mark.parametrize(
    ("body", "english", "german", "params"),
    [
        (
            {"rules": {"target": "x"}},
            'Expected a whole number, not "x".',
            "Erwartet wird eine ganze Zahl, nicht „x“.",
            {"expected": "whole", "sent": '"x"'},
        ),
        (
            {"seed": [1]},
            "Expected a string, not a list.",
            "Erwartet wird ein Text, nicht eine Liste.",
            {"expected": "text", "sent": "[...]"},
        ),
        (
            {"rules": {"players": 999}},
            "Must be from 3 to 4, not 999.",
            "Möglich ist 3 bis 4, nicht 999.",
            {"least": 3, "most": 4, "sent": "999"},
        ),
        (
            {"bags": [-1, 0]},
            "Must be at least 0, not -1.",
            "Nötig ist mindestens 0, nicht -1.",
            {"case": "low", "least": 0, "sent": "-1"},
        ),
        (
            {"bags": [10**300, 0]},
            "Must be at most 2147483647, not 1e+300.",
            "Möglich ist höchstens 2147483647, nicht 1e+300.",
            {"case": "high", "most": 2**31 - 1, "sent": "1e+300"},
        ),
        (
            {"rules": {"seating": "sollo"}},
            'Must be "partners" or "solo", not "sollo". Did you mean "solo"?',
            "Möglich ist „partners“ oder „solo“, nicht „sollo“. Ist „solo“ gemeint?",
            {"case": "slip", "allowed": ["partners", "solo"], "sent": '"sollo"', "meant": "solo"},
        ),
        (
            {"{seed}": 1},
            'Unknown field "{seed}". Did you mean "seed"?',
            "Unbekanntes Feld „{seed}“. Ist „seed“ gemeint?",
            {"case": "slip", "sent": '"{seed}"', "meant": "seed"},
        ),
    ],
)
def test_a_400_is_worded_in_the_language_over_http_and_in_the_library(
    body, english, german, params
):
    with pytest.raises(cardref.Problem) as raised:
        cardref.referee("spades").deal(**body)
    for language, said in (("en", english), ("de", german)):
        problem = client().post("/v1/spades/deal", body, HTTP_ACCEPT_LANGUAGE=language).json
        assert [(each["message"], each["params"]) for each in problem["errors"]] == [(said, params)]
        assert cardref.to_json(raised.value, language) == problem


@pytest.mark.parametrize(
    ("path", "data", "status", "said"),
    [
        ("spades/deal", b"", 400, "Der Inhalt fehlt."),
        ("spades/deal", b'{"seed": ?}', 400, "Zeile 1, Spalte 10, bei „?}“."),
        ("spades/deal", b'{"seed":', 400, "Er bricht in Zeile 1, Spalte 9 ab."),
        ("spades/deal", b" " * (2 * 1024 * 1024 + 1), 413, "Die Grenze liegt bei 2 MiB."),
        ("spades/check-sheets", b"{}", 415, "Bitte die Kopfzeile Content-Type"),
        ("spades/rules", b"{}", 405, "Unter dieser Adresse geht nur GET"),
        ("poker/deal", b"{}", 404, "Das Spiel „poker“ gibt es nicht."),
    ],
    ids=["empty", "misspelt", "cut off", "large", "media type", "method", "game"],
)
def test_the_problems_that_only_http_has_are_translated(path, data, status, said):
    reply = client().send("POST", f"/v1/{path}", data, **GERMAN)
    assert (reply.status, reply.headers["Content-Language"]) == (status, "de")
    assert said in reply.json["detail"]
