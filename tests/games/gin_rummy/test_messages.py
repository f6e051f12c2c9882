"""What the players are told, in English and in German."""

import pytest

from tests.games.gin_rummy.positions import (
    NINE,
    PASSES,
    dealt,
    discard,
    draw,
    facts,
    gin,
    holding,
    knock,
    melds,
    take,
)

ELEVEN = f"{NINE} KD AD"


def said(operation, language, **body):
    path, body = f"/v1/gin-rummy/{operation}", {**body, "names": ["Ada", "Ben"]}
    return gin.client.post(path, body, HTTP_ACCEPT_LANGUAGE=language).json


@pytest.mark.parametrize(
    ("state", "move", "english", "german"),
    [
        (dealt(), draw(0), "Ada may take the upcard or pass", "Ada darf die offene Karte nehmen"),
        (
            gin.after(dealt(), *PASSES),
            take(0),
            "so Ada draws from the stock",
            "zieht Ada vom Stapel",
        ),
        (
            dealt(),
            discard(0, "KD"),
            "not while the upcard is offered",
            "beim Angebot der offenen Karte",
        ),
        (
            holding(ELEVEN, just_taken="AD"),
            discard(0, "AD"),
            "Ada has just taken A♦",
            "Karo-Ass",
        ),
        (holding(ELEVEN, {"knock_limit": 0}), knock(0, "KD"), "1 point of", "1 Restpunkt,"),
        (
            holding(ELEVEN),
            knock(0, "KD", melds=melds("56H")),
            "no meld: 5♥ and 6♥",
            "keine Auslage",
        ),
        (holding(ELEVEN), discard(0, "KD", melds=[]), "only with a knock", "nur beim Klopfen"),
    ],
)
def test_a_refusal(state, move, english, german):
    for language, words in (("en", english), ("de", german)):
        assert words in said("validate", language, state=state, move=move)["violation"]["message"]


@pytest.mark.parametrize(
    ("language", "asked", "messages"),
    [
        (
            "en",
            facts(f"{NINE} 9H", scores=[99, 0]),
            [
                "Ben has 57 points of deadwood, and Ada has 0.",
                "Ada went gin.",
                "Ada won the game to nothing, which doubles the bonus.",
                "Ada won 1 hand, at 25 each.",
            ],
        ),
        (
            "de",
            facts(f"{NINE} 4D", "A23S 456C TJQD 3D", scores=[5, 99], hands_won=[0, 2]),
            [
                "Ada hat 4 Restpunkte, Ben hat 3.",
                "Ben hat den Klopfer unterboten.",
                "Ben hat die Partie gewonnen.",
                "Ben hat 3 Spiele gewonnen, zu je 25.",
            ],
        ),
    ],
)
def test_the_lines_of_a_last_hand(language, asked, messages):
    score = said("score-hand", language, **asked)
    assert [line["message"] for line in score["lines"] + score["final_lines"]] == messages
