"""Slapjack's messages: their params, the players' names, and German."""

import pytest

from tests.games.slapjack.positions import PATTERNS, flip, position, slap, slapjack


def applied(language, state, move):
    body = {"state": state, "move": move, "names": ["Ada", "Ben"]}
    return slapjack.client.post("/v1/slapjack/apply", body, HTTP_ACCEPT_LANGUAGE=language).json


@pytest.mark.parametrize(
    ("state", "move", "params", "english", "german"),
    [
        (
            position("2C", "2D", showing="QH", turn=1, **PATTERNS),
            slap(1, "QH"),
            {"card": "QH", "targets": ["jack", "double", "sandwich"]},
            "Q♥ is no jack, double or sandwich.",
            "Fehlschlag auf Herz-Dame: Es zählt nur ein Bube, ein Pärchen oder ein Sandwich.",
        ),
        (
            position("2C", "2D", showing="JH", flips=3),
            slap(1, "JH", flips=2),
            {"case": "other_flip", "seen": 2, "flips": 3},
            "The move was made at flip 2, and this is flip 3.",
            "Der Zug gehört zu Runde 2, und dies ist Runde 3.",
        ),
        (
            position("2C", "", showing="JH", re_entry="never"),
            slap(1, "JH"),
            {"case": "never", "seat": 1},
            "Ben has no cards.",
            "Ben hat keine Karten mehr.",
        ),
        (
            position("2C", "2D", turn=1, flip="in_turn"),
            flip(),
            {"turn": 1},
            "It is for Ben alone to turn a card.",
            "Jetzt deckt nur Ben auf.",
        ),
    ],
)
def test_a_violation_has_the_same_params_in_each_language(state, move, params, english, german):
    for language, text in {"en": english, "de": german}.items():
        violation = applied(language, state, move)["violation"]
        assert (violation["message"], violation["params"]) == (text, params)


@pytest.mark.parametrize("false_slap", ["pay_each", "pay_flipper", "burn"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_penalty_and_its_event_name_the_payer_but_not_the_card_paid(false_slap, language):
    state = position("2C 3C", "2D 3D", showing="QH 9S", false_slap=false_slap)
    reply = applied(language, state, slap(1, "QH"))
    penalty = reply["violation"]["penalty"]
    assert (penalty["code"], penalty["params"]) == (false_slap, {"seat": 1})
    assert penalty["message"].startswith("Ben ")
    assert reply["events"][0] == {"type": "penalty", "seat": 1, **penalty}
