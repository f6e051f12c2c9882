"""What is said of a sheet is in a referee's words, and what it asks for is then accepted."""

import re

import pytest

from tests.support.client import client


def checked(game, text, language, **body):
    body = {"files": [("a.csv", text.encode())], **body}
    return client().post(f"/v1/{game}/check-sheets", body, HTTP_ACCEPT_LANGUAGE=language).json


def skat_rows(heading, cell):
    games = "Ben;Grand;1;gewonnen;48;\nCem;Null;;gewonnen;23;\n"
    return (
        f"Alleinspieler;Spiel;Spitzen;Ergebnis;Punkte;{heading}\nAda;Ramsch;;;-60;{cell}\n{games}"
    )


BLIND = "Owls Bid;Owls Tricks;Aces Bid;Aces Tricks\nblind 6;7;5;6\n"


@pytest.mark.parametrize(
    ("game", "preset", "text", "english", "german"),
    [
        ("skat", "pub", skat_rows("Geschoben", "1"), '"Schieberamsch"', "„Schieberamsch“"),
        ("skat", "pub", skat_rows("Reizwert", "18"), "no declarer", "keinen Alleinspieler"),
        ("spades", "standard", BLIND, '"Least blind bid"', "„Kleinstes Blindgebot“"),
    ],
    ids=["pushes", "bid", "blind"],
)
def test_a_row_that_the_rules_refuse_names_no_field(game, preset, text, english, german):
    for language, words in (("en", english), ("de", german)):
        (sheet,) = checked(game, text, language, rules={"preset": preset})["sheets"]
        (found,) = sheet["findings"]
        assert words in found["message"]
        assert "`" not in found["message"]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("skat", "{};Spiel;Spitzen;Ergebnis\nAda;Herz;2;gewonnen\n"),
        ("skat", "Alleinspieler;{};Spitzen;Ergebnis\nAda;Herz;2;gewonnen\n"),
        ("skat", "Alleinspieler;Spiel;Spitzen;{}\nAda;Herz;2;gewonnen\n"),
        ("spades", "Team 1;Score 1;Team 2;{}\nAces;512;Owls;340\n"),
        ("spades", "Team 1;Punkte 1;Team 2;{}\nAces;512;Owls;340\n"),
    ],
    ids=["declarer", "game", "result", "score", "points"],
)
def test_the_heading_that_a_refusal_asks_for_is_in_its_language_and_is_read(game, text, language):
    (refusal,) = checked(game, text.format("Xyz"), language)["errors"]
    asked = re.search(r"(?:It lacks|Es fehlt) (.+?):", refusal["message"])[1]
    columns = client().get(f"/v1/{game}/layouts", HTTP_ACCEPT_LANGUAGE=language).json["columns"]
    assert {"name": refusal["params"]["missing"][0], "title": asked} in columns
    assert len(checked(game, text.format(asked), language)["sheets"]) == 1


@pytest.mark.parametrize("headings", ["Score 1;Team 2;Punkte 2", "Punkte 1;Team 2;Score 2"])
def test_the_two_scores_of_a_match_may_be_headed_in_different_words(headings):
    ranked = checked("spades", f"Team 1;{headings}\nAces;340;Owls;512\n", "en")["standings"]
    assert [(each["name"], each["points_for"]) for each in ranked] == [("Owls", 512), ("Aces", 340)]
