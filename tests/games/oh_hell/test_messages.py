"""What the players are told, in English and in German."""

import pytest

from tests.games.oh_hell.positions import bid, having_bid, oh_hell, seeded

NAMES = ["Ada", "Ben", "Cem", "Dora"]


def said(operation, **body):
    path, body = f"/v1/oh-hell/{operation}", {**body, "names": NAMES}
    return [
        oh_hell.client.post(path, body, HTTP_ACCEPT_LANGUAGE=each).json for each in ("en", "de")
    ]


@pytest.mark.parametrize(
    ("tricks", "english", "german"),
    [
        (
            4,
            "Dora cannot bid 4 in a hand of 3 cards.",
            "Dora kann nicht 4 bieten; es gibt nur 3 Karten.",
        ),
        (
            1,
            "Dora deals, and may not bid 1: the bids would add up to the 3 tricks.",
            "Dora gibt und darf nicht 1 bieten: Die Gebote ergäben genau 3 Stiche.",
        ),
    ],
)
def test_a_refused_bid(tricks, english, german):
    answers = said("validate", state=having_bid(1, 1, 0), move=bid(3, tricks))
    assert [answer["violation"]["message"] for answer in answers] == [english, german]
    state = having_bid(1, 1, 0, 0) | {"bids": [1, 1, 0, tricks]}
    assert [each["errors"][0]["message"] for each in said("view", state=state)] == [english, german]


@pytest.mark.parametrize(
    ("miss", "english", "german"),
    [
        ("tricks", ", at 5 each.", ", zu je 5."),
        ("zero", ", which scores nothing.", "; das zählt nichts."),
        ("minus_difference", ": 2 off, at minus 5 each.", ": 2 daneben, zu je minus 5."),
    ],
)
def test_the_lines_of_a_score(miss, english, german):
    facts = {"bids": [1, 0, 0, 3], "tricks_won": [1, 0, 1, 1]}
    answers = said("score-hand", rules={"miss": miss, "trick_points": 5}, **facts)
    assert [answer["lines"][-1]["message"] for answer in answers] == [
        f"Dora bid 3 and took 1 trick{english}",
        f"Dora hat 3 geboten und macht 1 Stich{german}",
    ]
    assert answers[0]["lines"][1]["message"] == "Ada took just what was bid."


@pytest.mark.parametrize(
    ("rules", "changes", "english", "german"),
    [
        ({}, {"bids": [None, 0, None, None]}, "not yet been Ben's turn", "Ben war mit dem Bieten"),
        ({}, {"turn": 1}, "Ada must have bid", "Ada muss schon geboten"),
        ({}, {"upcard": None}, "a card is turned", "wird eine Karte"),
        ({"trumps": "spades"}, {"trump": None}, "are spades", "in diesem Spiel Pik"),
        ({"max_cards": 13}, {"trump": "clubs"}, "has no trumps", "keinen Trumpf"),
        ({"trumps": "spades"}, {"upcard": "2C", "hands": [None] * 4}, "no card is", "keine Karte"),
    ],
)
def test_a_defect(rules, changes, english, german):
    answers = said("view", state=seeded(0, **rules) | changes)
    for answer, words in zip(answers, (english, german), strict=True):
        assert words in answer["errors"][0]["message"]


def test_impossible_facts_give_their_figures():
    english, _ = said("score-hand", bids=[0] * 4, tricks_won=[3] * 4)
    assert (
        english["errors"][0]["message"] == "The tricks add up to 12, and a hand has from 1 to 10."
    )
    english, _ = said("score-hand", bids=[0, 5, 0, 0], tricks_won=[1] * 4)
    assert english["errors"][0]["message"] == "Ben cannot bid 5 in a hand of 4 cards."
