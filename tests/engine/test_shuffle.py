"""The shuffle follows its specification in docs/apps/api.md, and favours nothing."""

import hashlib
import math
import re
from collections import Counter
from itertools import permutations, product

import pytest

from cardref.engine.cards.shuffle import drawn_dealer, shuffled
from tests.support.client import Referee

spades = Referee("spades")

DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
SEEDS = ["example", "0", " padded ", "a:1:b", "\u00e9", "e\u0301", "♠🂡", "\0", "x" * 1024]


class Draws:
    """The specification's random numbers, written from its text and not from the code."""

    def __init__(self, purpose, seed):
        texts = [f"{purpose}:{block}:{seed}" for block in range(8)]
        self.unread = bytearray().join(hashlib.sha256(t.encode("utf-8")).digest() for t in texts)

    def below(self, bound):
        while self.unread[0] >= 256 - 256 % bound:
            del self.unread[0]
        return self.unread.pop(0) % bound


def specified_shuffle(deck, seed):
    cards, draws = list(deck), Draws("shuffle", seed)
    for size in range(len(cards), 1, -1):
        drawn = draws.below(size)
        cards[drawn], cards[size - 1] = cards[size - 1], cards[drawn]
    return cards


def specified_hands(deck, seed, dealer, seats, size):
    hands = [[] for _ in range(seats)]
    for place, card in enumerate(specified_shuffle(deck, seed)[: seats * size]):
        hands[(dealer + 1 + place) % seats].append(card)
    return [sorted(hand, key=deck.index) for hand in hands]


@pytest.mark.parametrize("size", [0, 1, 2, 32, 52, 54])
def test_the_shuffle_is_the_specified_one(size):
    deck = [*DECK, "X1", "X2"][:size]
    for seed in [*SEEDS, *map(str, range(300))]:
        assert list(shuffled(deck, seed)) == specified_shuffle(deck, seed)


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_dealer_is_the_specified_one(seats):
    # So many seeds that, even with three seats, some first byte has to be passed over.
    for seed in [*SEEDS, *map(str, range(1500))]:
        assert drawn_dealer(seats, seed) == Draws("dealer", seed).below(seats)


@pytest.mark.parametrize(
    ("preset", "deck", "seats", "size"),
    [
        ("standard", DECK, 4, 13),
        ("ten_trick", DECK, 4, 10),
        ("cutthroat", [card for card in DECK if card != "2C"], 3, 17),
        ("jokers", [card for card in DECK if card not in ("2C", "2H")] + ["X1", "X2"], 4, 13),
    ],
)
def test_a_deal_can_be_repeated_from_the_specification(preset, deck, seats, size):
    for seed in SEEDS:
        state = spades.ask("deal", rules={"preset": preset}, seed=seed)["state"]
        dealer = Draws("dealer", seed).below(seats)
        assert state["dealer"] == dealer
        assert state["hands"] == specified_hands(deck, seed, dealer, seats, size)


@pytest.mark.parametrize("dealer", range(4))
def test_naming_the_dealer_does_not_change_the_shuffle(dealer):
    state = spades.ask("deal", seed="example", dealer=dealer)["state"]
    assert state["hands"] == specified_hands(DECK, "example", dealer, 4, 13)


def test_a_deal_without_a_seed_returns_256_fresh_bits_that_repeat_it():
    first, second = spades.ask("deal"), spades.ask("deal")
    assert re.fullmatch("[0-9a-f]{64}", first["seed"])
    assert first["seed"] != second["seed"]
    assert spades.ask("deal", seed=first["seed"]) == first


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def critical(freedom):
    """What chance exceeds once in 1,000 times, by Wilson and Hilferty's approximation."""
    spread = 2 / (9 * freedom)
    return freedom * (1 - spread + 3.09 * math.sqrt(spread)) ** 3


def test_every_order_of_a_small_deck_is_as_likely():
    orders = list(permutations(DECK[:4]))
    counts = Counter(shuffled(DECK[:4], str(seed)) for seed in range(12_000))
    assert chi_square(counts, orders) < critical(len(orders) - 1)


def test_every_card_is_as_likely_in_every_place():
    counts = Counter()
    for seed in range(10_000):
        counts.update(enumerate(shuffled(DECK, str(seed))))
    # A shuffle fills each place once and uses each card once, which inflates the sum by 52/51.
    assert chi_square(counts, list(product(range(52), DECK))) * 51 / 52 < critical(51 * 51)


@pytest.mark.parametrize("seats", [3, 4])
def test_every_seat_is_as_likely_to_deal(seats):
    counts = Counter(drawn_dealer(seats, str(seed)) for seed in range(12_000))
    assert chi_square(counts, range(seats)) < critical(seats - 1)
