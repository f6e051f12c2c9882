"""`Accept-Language` picks the language of what players read, and `names` say who they are."""

import pytest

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


def test_a_422_is_translated_and_a_400_is_not():
    impossible = client().post("/v1/spades/deal", {"dealer": 4}, **GERMAN)
    assert impossible.headers["Content-Language"] == "de"
    assert impossible.json["errors"][0]["params"] == {"seat": 4, "last": 3}
    assert "Platz" in impossible.json["detail"]
    invalid = client().post("/v1/spades/deal", {"a": 1, "b": 1}, **GERMAN)
    assert invalid.headers["Content-Language"] == "en"
    assert invalid.json["detail"] == '/a: Unknown field "a". (1 more in `errors`.)'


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
