"""Speed's messages: their params, the players' names, and German."""

import pytest

from tests.games.speed.positions import FLIP, STUCK, draw, play, position, speed

NAMES = ["Ada", "Ben"]
GOING = position("7H QS | 2C", piles="9D | KC")


def asked(operation, language, **body):
    path = f"/v1/speed/{operation}"
    return speed.client.post(path, {**body, "names": NAMES}, HTTP_ACCEPT_LANGUAGE=language).json


@pytest.mark.parametrize(
    ("state", "move", "params", "english", "german"),
    [
        (
            GOING,
            play(0, "7H"),
            {"card": "7H", "pile": 0, "top": "9D"},
            "7♥ does not go on 9♦, on pile 0.",
            "Herz-Sieben passt nicht auf Karo-Neun (Stapel 0).",
        ),
        (
            GOING,
            play(0, "7H", on="8C"),
            {"case": "other_top", "pile": 0, "on": "8C", "top": "9D"},
            "Pile 0 shows 9♦, not 8♣.",
            "Zu spät: Auf Stapel 0 liegt Karo-Neun, nicht Kreuz-Acht.",
        ),
        (
            GOING,
            draw(1),
            {"seat": 1},
            "Ben has no stock left.",
            "Ben hat nichts mehr zum Nachziehen.",
        ),
        (
            position(STUCK, stocks="TC | TD"),
            draw(0),
            {"seat": 0, "count": 5},
            "Ada holds 5 cards.",
            "Ada hat schon 5 Karten auf der Hand.",
        ),
        (
            position("| 2C"),
            draw(1),
            {"reason": "out_of_cards"},
            "The game has ended (out of cards).",
            "Die Partie ist zu Ende (alle Karten abgelegt).",
        ),
    ],
)
def test_a_violation_has_the_same_params_in_each_language(state, move, params, english, german):
    for language, text in {"en": english, "de": german}.items():
        violation = asked("validate", language, state=state, move=move)["violation"]
        assert (violation["message"], violation["params"]) == (text, params)


def test_a_refused_flip_says_neither_who_can_play_nor_what():
    violation = asked("validate", "en", state=GOING, move=FLIP)["violation"]
    assert (violation["code"], violation["params"]) == ("not_stuck", {"case": "play"})


def test_a_card_that_is_not_held_is_not_traced_to_the_other_hand():
    violation = asked("validate", "en", state=GOING, move=play(0, "2C"))["violation"]
    assert violation["params"] == {"seat": 0, "card": "2C"}
    assert violation["message"] == "Ada does not hold 2♣."


def test_a_defect_names_the_player():
    state = GOING | {"outcome": {"winners": [1], "reason": "out_of_cards"}}
    (defect,) = asked("score-hand", "de", state=state)["errors"]
    assert defect["message"] == "Ben hat noch Karten."
    assert defect["params"] == {"case": "has_cards", "seat": 1}


def test_a_score_and_a_sheet_name_the_winner():
    (line,) = asked("score-hand", "en", state=position("2C |"))["lines"]
    assert (line["message"], line["params"]) == ("Ben wins the game.", {"seat": 1})
    (row,) = asked("score-game", "de", sheet=[{"winners": [0]}])["rows"]
    assert row["lines"][0]["message"] == "Das Spiel geht an Ada."
