"""Every layout that fits is as likely as any other."""

import random
from collections import Counter
from itertools import permutations

import pytest

from cardref.families.analysis.layouts import Layouts, Room

CARDS = ("2C", "3C", "4C", "2D", "3D", "2H")


def room(size, suits):
    return Room(size, frozenset(card for card in CARDS if card[1] in suits))


def every_layout(rooms):
    found = set()
    for order in permutations(CARDS):
        cards = iter(order)
        layout = tuple(frozenset(next(cards) for _ in range(each.size)) for each in rooms)
        if all(held <= each.allowed for held, each in zip(layout, rooms, strict=True)):
            found.add(layout)
    return found


@pytest.mark.parametrize(
    "rooms",
    [
        [room(2, "CD"), room(2, "CH"), room(2, "CDH")],
        [room(2, "CD"), room(2, "DH"), room(2, "CH")],
        [room(1, "CDH"), room(3, "CH"), room(2, "CDH")],
    ],
)
def test_draws_are_even_over_a_full_enumeration(rooms):
    due, layouts, dice = every_layout(rooms), Layouts(CARDS, rooms), random.Random(1)
    drawn = Counter(tuple(map(frozenset, layouts.draw(dice))) for _ in range(300 * len(due)))
    assert drawn.keys() == due
    # Four standard deviations, each of about 17.
    assert 230 < min(drawn.values()) <= max(drawn.values()) < 370


@pytest.mark.parametrize(
    "rooms", [[room(3, "DH"), room(3, "CD"), room(1, "C")], [room(2, "D"), room(4, "DH")]]
)
def test_rooms_that_no_layout_fills_are_known_at_once(rooms):
    assert not Layouts(CARDS, rooms).exist
