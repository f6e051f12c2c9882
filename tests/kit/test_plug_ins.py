"""A game from outside is served only if it is named, and a bad one stops the start."""

import json
from typing import Annotated

import pytest

from cardref import kit
from tests.kit.plug_ins import installed, python

SERVE = ("-m", "cardref", "serve", "--port", "0")
GAMES = """import cardref, json
app = cardref.create_app().test_client()
print(json.dumps([[game["name"] for game in app.get("/v1/games").json["games"]],
                  app.post("/v1/whist/deal", json={}).status_code]))"""


@pytest.mark.parametrize(("named", "status"), [("", 404), (" whist, ", 200)])
def test_installing_is_not_enough_for_a_service(tmp_path, named, status):
    done = python(
        "-c", GAMES, **installed(tmp_path), CARDREF_PLUGINS=named, CARDREF_LOG_LEVEL="error"
    )
    games, dealt = json.loads(done.stdout)
    assert ("whist" in games, dealt) == (status == 200, status)


def test_the_library_finds_it_by_name(tmp_path):
    code = "import cardref; print(cardref.referee('whist').score_hand(tricks_won=[9, 4]).points)"
    assert python("-c", code, **installed(tmp_path)).stdout == "(3, 0)\n"


@pytest.mark.parametrize(
    ("named", "changes", "how", "said"),
    [
        ("wist", [], {}, 'No plug-in "wist" is installed; installed are "whist".'),
        ("hearts", [], {"name": "hearts"}, 'The name "hearts" is taken by another game.'),
        ("whist", [('"Whist"\n', '"Skat"\n')], {}, 'The title of the plug-in "whist" is taken.'),
        ("bridge", [], {"name": "bridge"}, "its `name` must be its entry point's"),
        ("whist", [("kit.Public[kit.Suit]", "kit.Suit")], {}, "State.trump must be Public, Owner"),
        ("whist", [('"odd_tricks"', '"odd"')], {}, "Its words lack the message `line.odd`."),
        (
            "whist",
            [("    tricks_won: A", "    honours: bool\n    tricks_won: A")],
            {},
            "field.honours",
        ),
        ("whist", [("{tricks:", "{count:")], {"file": "words/en.po"}, "is not given its `count`."),
        ("whist", [("side:Side", "side:sdie")], {"file": "words/en.po"}, "has the form `sdie`"),
        ("whist", [("@dataclass(frozen=True)", "")], {}, "Rules needs @dataclass(frozen=True)"),
        ("whist", [('OVER = "over"', 'END = "end"')], {}, 'need OVER = "over"'),
    ],
)
def test_a_bad_one_stops_the_start_with_one_line(tmp_path, named, changes, how, said):
    done = python(*SERVE, **installed(tmp_path, *changes, **how), CARDREF_PLUGINS=named)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 2
    assert line.startswith("cardref serve: ")
    assert said in line


def test_a_field_must_say_who_may_see_it():
    with pytest.raises(TypeError, match=r"State\.bribe must be Public, Owner or Secret"):

        class State(kit.Table):
            bribe: Annotated[int, "What the dealer was paid."]
