"""What the players are told, in English and in German."""

import pytest

from tests.games.euchre.positions import DEFEND, STUCK, call, euchre, made, pass_, passed

NAMES = ["Ada", "Ben", "Cem", "Dora"]


def said(operation, **body):
    path, body = f"/v1/euchre/{operation}", {**body, "names": NAMES}
    return [euchre.client.post(path, body, HTTP_ACCEPT_LANGUAGE=each).json for each in ("en", "de")]


@pytest.mark.parametrize(
    ("count", "move", "english", "german"),
    [
        (
            0,
            call(0, "clubs"),
            "only hearts may be called, not clubs",
            "nur Herz Trumpf werden, nicht Kreuz",
        ),
        (1, call(1), "Ben is the dealer's partner", "Ben spielt mit dem Geber"),
        (4, call(0), "Hearts were turned down", "Herz wurde abgelehnt"),
        (7, pass_(3), "Dora must call", "muss Dora Trumpf machen"),
    ],
)
def test_a_refused_call(count, move, english, german):
    answers = said("validate", state=passed(count, {"preset": "canadian"}), move=move)
    for answer, words in zip(answers, (english, german), strict=True):
        assert words in answer["violation"]["message"]


@pytest.mark.parametrize(
    ("tricks", "loners", "english", "german"),
    [
        (3, 0, "made trumps and took 3 tricks", "3 Stiche"),
        (5, 0, "made trumps and took all five", ": alle fünf"),
        (5, 1, "all five tricks with one player alone", "allein alle fünf"),
        (1, 0, "only 1 trick: euchred.", ": nur 1 Stich, also verloren"),
        (2, 1, "only 2 tricks with one player alone", "allein nur 2 Stiche"),
        (2, 2, "only 2 tricks: euchred by a lone defender", "einen einzelnen Gegner"),
    ],
)
def test_a_line_names_the_makers(tricks, loners, english, german):
    facts = {"makers": 1, "tricks_won": tricks, "alone": loners > 0, "defended_alone": loners > 1}
    for answer, words in zip(
        said("score-hand", rules=DEFEND, **facts), (english, german), strict=True
    ):
        assert words in answer["lines"][0]["message"]
        assert "Ben" in answer["lines"][0]["message"]


def test_a_passed_hand_that_the_dealer_had_to_call():
    english, _ = said("score-hand", rules=STUCK, makers=None)
    assert english["violations"][0]["message"] == "All passed, though the dealer had to call."


def test_defects_give_their_figures():
    english, german = said("view", state=made(1) | {"maker": 3})
    assert english["errors"][0]["params"] == {"passes": 1, "due": 1}
    assert "1-mal gepasst" in german["errors"][0]["message"]
    english, _ = said("score-hand", makers=0, tricks_won=6)
    assert english["errors"][0]["message"] == "A hand has five tricks, not 6."
