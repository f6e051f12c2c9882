"""The card parser accepts exactly what the contract's patterns do, and reads it rightly."""

import string
from itertools import product

import jsonschema_rs
import pytest
from marshmallow import ValidationError

from cardref.schema.cards import CardField, CardList
from tests.support.client import Referee
from tests.support.contract import contract

spades = Referee("spades")

SUITS = {"C": "Cc♣♧", "D": "Dd♦♢", "H": "Hh♥♡", "S": "Ss♠♤"}
SELECTORS = "\ufe0e\ufe0f"
# Characters that upper(), lower() or int() would turn into a card's, and some that do not show.
LOOKALIKES = "\u017f\u212a\uff21\uff12\u0662\u00b2\u00a0\u200d\ufe0d\0"
EVERY_CHARACTER = string.printable + "♣♧♦♢♥♡♠♤" + SELECTORS + LOOKALIKES
ONE_OF_EACH_KIND = "012TaSh♠♡X? \n" + SELECTORS


def strings(alphabet, longest):
    for length in range(longest + 1):
        yield from map("".join, product(alphabet, repeat=length))


# The longest spelling has four characters: 1, 0, a symbol and its selector.
CANDIDATES = {*strings(EVERY_CHARACTER, 2), *strings(ONE_OF_EACH_KIND, 4)}


def spellings():
    """Each spelling that the docs promise, with its card."""
    for rank, (suit, signs) in product("23456789TJQKA", SUITS.items()):
        ranks = {rank, rank.lower()} | ({"10", "0"} if rank == "T" else set())
        suits = [*signs, *(symbol + selector for symbol in signs[2:] for selector in SELECTORS)]
        for left, right in product(ranks, suits):
            yield from [(left + right, rank + suit), (right + left, rank + suit)]
    for letter, number in product("Xx", "12"):
        yield from [(letter + number, f"X{number}"), (number + letter, f"X{number}")]


def read(field, value):
    try:
        return field.read(value)
    except ValidationError:
        return None


@pytest.mark.parametrize(("name", "hidden"), [("Card", False), ("CardOrHidden", True)])
def test_the_parser_and_the_pattern_accept_the_promised_spellings_and_no_other(name, hidden):
    promised = dict(spellings()) | ({"??": "??"} if hidden else {})
    padded = {
        form for text in promised for extra in "\n 1S" for form in (text + extra, extra + text)
    }
    candidates = CANDIDATES | promised.keys() | padded
    field, pattern = CardField(hidden=hidden), jsonschema_rs.validator_for(contract().schema(name))
    assert set(filter(pattern.is_valid, candidates)) == promised.keys()
    assert {text: card for text in candidates if (card := read(field, text))} == promised


@pytest.mark.parametrize("hidden", [False, True])
def test_a_list_reads_cards_as_a_single_field_does(hidden):
    one, many = CardField(hidden=hidden), CardList(hidden=hidden)
    for value in [*dict(spellings()), *strings(ONE_OF_EACH_KIND, 2), None, 2, True, [], {}]:
        card = read(one, value)
        assert read(many, [value]) == (card and (card,))


def following(hand):
    return {"phase": "play", "turn": 1, "trick": ["♥k"], "hands": [None, hand, None, None]}


def test_replies_use_the_first_spelling():
    moves = spades.ask("legal-moves", state=following(["10♥\ufe0f", "h2", "♡a", "0s"]))
    assert {move["card"] for move in moves["legal_moves"]} == {"TH", "2H", "AH"}


def test_two_spellings_are_one_card():
    code, _ = spades.problem("legal-moves", state=following(["TH", "♥10"]))
    assert code == "impossible_state"


@pytest.mark.parametrize(
    ("value", "code"),
    [
        *((text, "not_a_card") for text in ["", "1S", "11S", "AS\n", " AS", "X3", "?S", "AS KS"]),
        *((other, "wrong_type") for other in [None, 10, True, ["AS"], {"rank": "A"}]),
    ],
)
def test_what_is_no_card_is_pointed_at(value, code):
    reply = spades.post("legal-moves", state=following(["2H", value]))
    assert reply.status == 400
    assert [(e["pointer"], e["code"]) for e in reply.json["errors"]] == [("/state/hands/1/1", code)]


def test_a_card_on_the_table_cannot_be_hidden():
    state = following(["2H"]) | {"trick": ["??"]}
    assert spades.problem("legal-moves", state=state) == ("invalid_request", ["/state/trick/0"])
