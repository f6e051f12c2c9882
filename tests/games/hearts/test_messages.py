"""What the players are told, in English and in German."""

import pytest

from tests.games.hearts.positions import dealt, hearts, holding, pass_cards
from tests.support.notation import play

NAMES = ["Ada", "Ben", "Cem", "Dora"]


def said(operation, language, **body):
    path = f"/v1/hearts/{operation}"
    return hearts.client.post(path, {**body, "names": NAMES}, HTTP_ACCEPT_LANGUAGE=language).json


@pytest.mark.parametrize(
    ("state", "card", "params", "english", "german"),
    [
        (holding("23456789TJQKAC"), "3C", ["2C"], "first lead must be", "ausgespielt werden"),
        (holding("23456789TJQKH 3D", "2C"), "2H", ["3D"], "first trick", "im ersten Stich"),
        (holding("2H 3D", hearts_broken=False), "2H", ["3D"], "not broken", "nicht gefallen"),
    ],
)
def test_a_barred_card_is_told_what_to_play_instead(state, card, params, english, german):
    for language, words in (("en", english), ("de", german)):
        violation = said("validate", language, state=state, move=play(0, card))["violation"]
        assert words in violation["message"]
        assert violation["params"]["cards"] == params


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "Ada has 3 cards left to pass, not 4."),
        ("de", "Ada hat noch 3 Karten weiterzugeben, nicht 4."),
    ],
)
def test_a_pass_of_the_wrong_size(language, message):
    answer = said("validate", language, state=dealt(), move=pass_cards(0, "2345C"))
    assert answer["violation"]["message"] == message


def test_a_move_out_of_phase_in_german():
    answer = said("validate", "de", state=dealt(), move=play(0, "2C"))
    assert "beim Weitergeben" in answer["violation"]["message"]


def test_a_score_in_german():
    rules = {"preset": "omnibus", "no_trick_bonus": 5}
    facts = {"hearts": [1, 12, 0, 0], "queen": 2, "jack": 0, "tricks_won": [1, 6, 6, 0]}
    assert [
        line["message"] for line in said("score-hand", "de", rules=rules, **facts)["lines"]
    ] == [
        "Ada hat 1 Herzkarte bekommen.",
        "Ben hat 12 Herzkarten bekommen.",
        "Cem hat die Pik-Dame bekommen.",
        "Ada hat den Karo-Buben bekommen.",
        "Dora hat keinen Stich gemacht.",
    ]


@pytest.mark.parametrize(
    ("moon", "words"), [("others", "Ada zahlt"), ("self", "zieht ihn sich ab")]
)
def test_a_moon_in_german(moon, words):
    line = said("score-hand", "de", rules={"moon": moon}, hearts=[0, 13, 0, 0], queen=1)["lines"][0]
    assert line["message"].startswith("Ben hat einen Durchmarsch")
    assert words in line["message"]


def test_a_defect_in_german():
    (defect,) = said("score-hand", "de", hearts=[1, 2, 3, 4], queen=0)["errors"]
    assert defect["message"] == "Die Herzkarten ergeben 10, das Blatt hat aber 13."
