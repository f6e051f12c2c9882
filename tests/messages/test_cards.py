"""Cards in sentences."""

import pytest

from cardref.engine.errors import defect
from cardref.testing.playouts import cards_in


@pytest.mark.parametrize(
    ("card", "english", "german"),
    [
        ("7D", "7♦", "Karo-Sieben"),
        ("TD", "10♦", "Karo-Zehn"),
        ("AS", "A♠", "Pik-Ass"),
        ("JC", "J♣", "Kreuz-Bube"),
        ("QH", "Q♥", "Herz-Dame"),
        ("X1", "The big joker", "Großer Joker"),
        ("X2", "The little joker", "Kleiner Joker"),
    ],
)
def test_a_card_has_its_name_and_the_conformance_suite_knows_it_by_that(card, english, german):
    said = defect("", "not_in_deck", card=card).wording
    assert said.text() == f"{english} is not in the deck of this game."
    assert said.text("de").startswith(f"{german} gehört nicht")
    assert cards_in(said.text()) == [card]


@pytest.mark.parametrize(("card", "name"), [("X1", "the big joker"), ("??", "a hidden card")])
def test_a_name_has_no_capital_within_a_sentence(card, name):
    said = defect("", "suit_not_followed.held", seat=1, played=card, suit="clubs", cards=("2C",))
    assert said.message == f"Seat 1 played {name} when clubs were led, yet holds 2♣."
